export function survey(
  nodes: Element[],
): Map<string, { id: string; x: number; y: number; kind: string; like?: string; face?: string }>;
export function animate(board: HTMLElement, changed: { gone: Element[]; come: Element[] }, duration: number): void;

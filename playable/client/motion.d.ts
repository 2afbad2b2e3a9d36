export function animate(board: HTMLElement, changed: { gone: Element[]; come: Element[] }, duration: number): void;

export const SLACK: number;
export class Drag {
  constructor(board: HTMLElement, frame: () => object | null, press: (pick: string) => unknown, signal: AbortSignal);
}

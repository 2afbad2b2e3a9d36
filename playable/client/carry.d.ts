export class Carry {
  constructor(board: HTMLElement, press: (pick: string) => unknown, signal: AbortSignal);
}

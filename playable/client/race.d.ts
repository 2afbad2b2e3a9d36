export class Race {
  constructor(root: HTMLElement, pace: number, send: (request: { do: string }) => unknown, signal: AbortSignal);
  show(frame: object, audible: boolean): void;
  stop(): void;
}

export class Race {
  constructor(root: HTMLElement, pace: number, send: (request: { do: string }) => unknown, signal: AbortSignal);
  alone: boolean;
  show(frame: object, audible: boolean): void;
  stop(): void;
}

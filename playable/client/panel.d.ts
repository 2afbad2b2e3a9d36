export class Panel {
  constructor(dialog: HTMLElement, onStart: (form: Record<string, string>) => unknown, signal: AbortSignal);
  current: Record<string, unknown> | null;
  show(solved: string[]): void;
}

export class Panel {
  constructor(dialog: HTMLElement, onStart: (form: Record<string, string>) => unknown, signal: AbortSignal);
  current: Record<string, unknown> | null;
  atLevel(level: string | undefined): Record<string, string>;
  offerGuests(label: string): void;
  show(solved: string[]): void;
}

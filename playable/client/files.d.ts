export class Files {
  constructor(
    root: HTMLElement,
    open: (source: { file: string }) => Promise<object | null>,
    signal: AbortSignal,
  );
  show(): void;
}

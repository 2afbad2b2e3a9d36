export class Files {
  constructor(
    root: HTMLElement,
    open: (source: { file: string }, cause: Element) => Promise<object | null>,
    signal: AbortSignal,
  );
  show(): void;
}

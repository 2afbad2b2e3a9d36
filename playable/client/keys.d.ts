export class Keys {
  constructor(board: HTMLElement, buttons: HTMLElement, signal: AbortSignal);
  remember(): boolean;
  forget(): void;
  arrange(focused?: boolean): void;
}

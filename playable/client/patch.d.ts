export function lines(list: HTMLElement): { show(texts: string[]): unknown };
export class Picture {
  constructor(board: HTMLElement);
  show(markup: string, keep: boolean): { gone: Element[]; come: Element[] };
}
export const SEAM: string;

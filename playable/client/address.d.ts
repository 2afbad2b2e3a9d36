export class Address {
  constructor(listening: boolean, options: string[]);
  pace: number;
  seed(): number;
  source(): { link?: string; saved?: string; form?: Record<string, string> } | null;
  clear(): void;
  linkTo(page: string, code: string): string;
}

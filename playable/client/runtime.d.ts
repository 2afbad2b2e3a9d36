import type { Message } from "./messages.js";

export function warmUp(manifest: object, assets: URL): void;
export class Python {
  constructor(manifest: object, assets: URL, listener: { onProgress(fraction: number): void; onLost(): void });
  call(request: object, patience: number): Promise<Message[]>;
  close(): void;
}

// Python's memory just after it starts, kept in Cache Storage so that later visits skip the start.
// Nothing here may fail a game: storage can be missing (plain http), blocked, full or corrupt.

const CACHE = "fogliaccio-python";
const READ_TIMEOUT_MS = 8000;
const BLOCK = 16_384; // words

/** Enough to notice damage, at a fraction of the time of a cryptographic hash. */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = bytes.length;
  for (let index = 0; index < words.length; index++) sum = (Math.imul(sum, 31) + words[index]) | 0;
  return String(sum);
}

/** Two thirds of the memory is zeros. Kept are its length, then each other block after its place. */
function squeezed(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const blocks = Array.from({ length: Math.ceil(words.length / BLOCK) }, (_, n) => n * BLOCK);
  const used = blocks.filter((place) => !isBlank(words.subarray(place, place + BLOCK)));
  const kept = new Int32Array(1 + used.length * (1 + BLOCK));
  kept[0] = words.length;
  used.forEach((place, n) => {
    kept[1 + n * (1 + BLOCK)] = place;
    kept.set(words.subarray(place, place + BLOCK), 2 + n * (1 + BLOCK));
  });
  return new Uint8Array(kept.buffer);
}

function isBlank(words) {
  for (let index = 0; index < words.length; index++) if (words[index]) return false;
  return true;
}

function spreadOut(bytes) {
  const kept = new Int32Array(bytes.buffer);
  const words = new Int32Array(kept[0]);
  for (let at = 1; at < kept.length; at += 1 + BLOCK) {
    words.set(kept.subarray(at + 1, at + 1 + Math.min(BLOCK, words.length - kept[at])), kept[at]);
  }
  return new Uint8Array(words.buffer);
}

export class Snapshots {
  available = false;
  #folder;
  #url;
  #cache;
  #unwritten = null;

  constructor(assetsUrl, name) {
    this.#folder = assetsUrl;
    this.#url = new URL(name, assetsUrl).href;
  }

  /** This release's snapshot, if a sound one is stored. */
  read() {
    const timeout = new Promise((resolve) => setTimeout(resolve, READ_TIMEOUT_MS));
    return Promise.race([this.#read().catch(() => {}), timeout]);
  }

  async discard() {
    await this.#cache.delete(this.#url).catch(() => {});
  }

  take(pyodide) {
    try {
      if (this.available) this.#unwritten = pyodide.makeMemorySnapshot();
    } catch {
      // The next visit starts as this one did.
    }
  }

  /** Store the snapshot that was taken, if any, once. */
  writeAfter(milliseconds) {
    const bytes = this.#unwritten;
    this.#unwritten = null;
    if (bytes) setTimeout(() => this.#write(bytes).catch(() => {}), milliseconds);
  }

  async #read() {
    this.#cache = await caches.open(CACHE);
    this.available = true;
    const stored = await this.#cache.match(this.#url);
    if (!stored) return;
    const bytes = new Uint8Array(await stored.arrayBuffer());
    if (checksum(bytes) === stored.headers.get("Checksum")) return spreadOut(bytes);
    await this.discard();
  }

  async #write(memory) {
    const bytes = squeezed(memory);
    // Older releases go first, to make room. Another site on this origin keeps its own.
    for (const { url } of await this.#cache.keys()) {
      if (url.startsWith(this.#folder)) await this.#cache.delete(url);
    }
    await this.#cache.put(this.#url, new Response(bytes, { headers: { Checksum: checksum(bytes) } }));
  }
}

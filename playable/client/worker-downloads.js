// The worker's downloads: in parallel, each file once, checked, with one figure of progress for all.

// Progress needs a weight for scripts, whose bytes the browser does not show us.
const SCRIPT_WEIGHT = 100_000;
const REPORT_EVERY_MS = 50;

export class Failure extends Error {
  constructor(reason, message, path) {
    super(message);
    this.reason = reason;
    this.path = path;
  }
}

export class Downloads {
  #report;
  #results = new Map();
  #expected = 0;
  #received = 0;
  #reported = -Infinity;

  constructor(report) {
    this.#report = report;
  }

  script(path, { assetsUrl }) {
    return this.#once({ path, size: SCRIPT_WEIGHT }, () => import(new URL(path, assetsUrl).href));
  }

  /** A compiled module. Streaming is faster and lets the browser keep the code, but needs the right type. */
  wasm(file, from) {
    return this.#once(file, async (advance) => {
      const response = await request(file, from);
      const typed = response.headers.get("Content-Type") === "application/wasm";
      const chunks = read(typed ? response.clone() : response, file, advance);
      const streamed = typed && WebAssembly.compileStreaming(response).catch(() => null);
      const whole = await chunks;
      return (await streamed) || WebAssembly.compile(await new Blob(whole).arrayBuffer()).catch(unsupported);
    });
  }

  /** The zip inside a gzipped bundle. */
  bundle(file, from) {
    return this.#once(file, async (advance) => {
      const chunks = await read(await request(file, from), file, advance);
      const packed = new ReadableStream({ pull: (to) => (chunks.length ? to.enqueue(chunks.shift()) : to.close()) });
      const zip = packed.pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(zip).arrayBuffer());
    });
  }

  #once(file, get) {
    if (!this.#results.has(file.path)) {
      const result = this.#track(file, get);
      this.#results.set(file.path, result);
      result.catch(() => this.#results.delete(file.path));
    }
    return this.#results.get(file.path);
  }

  async #track({ path, size }, get) {
    if (this.#received === this.#expected) this.#received = this.#expected = 0;
    this.#expected += size;
    let left = size;
    const advance = (bytes) => {
      left -= bytes;
      this.#received += bytes;
      this.#tell();
    };
    advance(0);
    try {
      return await get(advance);
    } catch (error) {
      throw new Failure("download", `${path}: ${error.message}`, path);
    } finally {
      if (left) advance(left);
    }
  }

  /** The beginning and the end are always reported, and the way between only now and then. */
  #tell() {
    const done = this.#received >= this.#expected;
    if (!done && performance.now() - this.#reported < REPORT_EVERY_MS) return;
    this.#reported = done ? -Infinity : performance.now();
    this.#report(this.#received / this.#expected);
  }
}

function unsupported(error) {
  throw new Error(`damaged, or too new for this browser (${error.message})`);
}

async function request({ path }, { assetsUrl, suspects }) {
  const response = await fetch(new URL(path, assetsUrl), { cache: suspects.has(path) ? "reload" : "default" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

async function read(response, { size }, advance) {
  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    length += part.value.length;
    if (length > size) throw new Error(`more than the ${size} bytes expected`);
    chunks.push(part.value);
    advance(part.value.length);
  }
  if (length < size) throw new Error(`${length} bytes of ${size} arrived`);
  return chunks;
}

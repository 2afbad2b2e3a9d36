// The page's side of Python: one worker, shared by every board, started when first needed.

// Seconds of silence after which a download has stalled, or Python has failed to start.
const PATIENCE = { download: 30, died: 60 };

// One host for each release of the engine: a page has two only if it outlives a deployment.
const hosts = new Map();

function failure(reason, message) {
  return Object.assign(new Error(message), { reason });
}

/** A worker, its unanswered calls and the boards that use it. */
class Host {
  boards = new Set();
  #worker = null;
  #calls = new Map();
  #lastId = 0;
  #hasState = false;
  // Files that arrived wrong. The browser's cache may hold the bad copy, so they are fetched anew.
  #suspects = new Set();
  #waitingFor = "download";
  #silence = 0;
  #watchdog = 0;
  #leniency = 1; // doubles at each restart, in case the device is merely slow

  call(board, job, patience) {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#start();
      const id = ++this.#lastId;
      this.#worker.postMessage({ id, ...job, suspects: this.#suspects });
      if (!this.#calls.size) this.#watch();
      this.#calls.set(id, { board, resolve, reject, patience });
    });
  }

  /** A job with no request only starts the downloads. Any failure is left for the first call to meet. */
  warmUp(job) {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ ...job, suspects: this.#suspects });
  }

  /** Stop computing at once, without telling the boards. */
  halt() {
    this.#worker?.terminate();
    clearInterval(this.#watchdog);
  }

  /** Back from the back/forward cache. Boards that were still loading also start again. */
  wake() {
    if (this.#worker) this.#fail("died", "Python stopped when the page was left", true);
  }

  #fail(reason, message, lost = this.#hasState) {
    const calls = [...this.#calls.values()];
    this.halt();
    this.#worker = null;
    this.#calls.clear();
    this.#hasState = false;
    for (const { reject } of calls) reject(failure(reason, message));
    if (!lost) return;
    // After the rejections are handled, so that a board can tell whether its own call was the cause.
    for (const board of this.boards) setTimeout(() => this.boards.has(board) && board.onLost?.());
  }

  #start() {
    let worker = self.fogliaccioWorker; // the page may have started one
    delete self.fogliaccioWorker;
    try {
      worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch (error) {
      throw failure("died", `Python cannot start: ${error.message}`);
    }
    this.#waitingFor = "download";
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker !== this.#worker) return;
      // A script that never arrived has no message.
      this.#fail(event.message ? "died" : "download", event.message ?? "worker.js did not arrive");
    };
    return worker;
  }

  #receive({ id, progress, reply, error, fatal }) {
    this.#silence = 0;
    if (progress !== undefined) return this.#progress(progress);
    if (error?.path) this.#suspects.add(error.path);
    if (fatal) return this.#fail(error.reason, error.message);
    const { resolve, reject } = this.#calls.get(id);
    this.#calls.delete(id);
    if (!this.#calls.size) clearInterval(this.#watchdog);
    this.#hasState = true;
    if (error) reject(failure(error.reason, error.message));
    else resolve(reply);
  }

  #progress(fraction) {
    this.#waitingFor = fraction < 1 ? "download" : "died";
    const waiting = new Set([...this.#calls.values()].map((call) => call.board));
    for (const board of waiting) if (this.boards.has(board)) board.onProgress?.(fraction);
  }

  // Ticks are counted, not the clock, so that a phone that slept does not wake to a failure.
  #watch() {
    this.#silence = 0;
    this.#watchdog = setInterval(() => {
      const running = this.#hasState && this.#waitingFor === "died";
      const [{ patience }] = this.#calls.values();
      if (++this.#silence < (running ? patience * this.#leniency : PATIENCE[this.#waitingFor])) return;
      if (running) this.#leniency *= 2;
      this.#fail(running ? "silent" : this.#waitingFor, `No sign of life for ${this.#silence} s`);
    }, 1000);
  }
}

function hostFor(release) {
  if (!hosts.has(release)) hosts.set(release, new Host());
  return hosts.get(release);
}

/** Start Python for a board that is about to call it. */
export function warmUp(manifest, assetsUrl) {
  hostFor(manifest.snapshot).warmUp({ manifest, assetsUrl: String(assetsUrl) });
}

addEventListener("pagehide", () => hosts.forEach((host) => host.halt()));
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) hosts.forEach((host) => host.wake());
});

/**
 * One board's line to Python.
 *
 * `call` rejects with an Error whose `reason` is "file", "download", "died", "python" or, when a running
 * worker has not answered in `patience` seconds, "silent". It may then be tried again.
 * An exception in Python, or a game's bundle that fails to arrive, spares the worker and the
 * other boards' games. `onLost` says that the worker has gone, and every game in it.
 */
export class Python {
  #job;
  #host;
  #board;

  constructor(manifest, assetsUrl, { onProgress, onLost } = {}) {
    this.#job = { manifest, assetsUrl: String(assetsUrl) };
    this.#board = { onProgress, onLost };
    this.#host = hostFor(manifest.snapshot);
    this.#host.boards.add(this.#board);
  }

  async call(request, patience) {
    if (location.protocol === "file:") throw failure("file", "Python cannot start in a page opened as a file");
    const opensFile = request.file !== undefined;
    return this.#host.call(this.#board, { ...this.#job, opensFile, request: JSON.stringify(request) }, patience);
  }

  /** No more callbacks. The worker stays, warm for the next board. */
  close() {
    this.#host.boards.delete(this.#board);
  }
}

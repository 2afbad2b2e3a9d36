// A socket to the room server that mends itself, whether the network, the server or the phone went to sleep.

/** @import { Request } from "./messages.js" */

import { SEAM } from "./patch.js";

/** @typedef {{says: string} & Record<string, any>} Said */

// Milliseconds. The server speaks at least every ten seconds.
const [SILENCE, UNANSWERED, ON_WAKING] = [25_000, 8000, 2500];
const [SOONEST, LATEST] = [250, 5000];

/** @param {URL} server */
function socketTo(server) {
  const address = new URL(`rooms/?language=${document.documentElement.lang.slice(0, 2)}`, server);
  return new WebSocket(address.href.replace(/^http/, "ws"));
}

/**
 * One question that needs no room, and its answer.
 * @param {URL} server
 * @param {Request} request
 * @returns {Promise<Said | null>} Null if the server cannot be reached.
 */
export function askOnce(server, request) {
  return new Promise((answered) => {
    const socket = socketTo(server);
    socket.onopen = () => socket.send(JSON.stringify({ ...request, n: 1 }));
    socket.onmessage = ({ data }) => answered(JSON.parse(data)[0]);
    socket.onclose = () => answered(null);
    setTimeout(() => answered(null), UNANSWERED);
  });
}

export class Line {
  #server;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #number = 0;
  /** @type {Map<number, (answer: Said[] | null) => void>} */
  #waiting = new Map();
  #timer = 0; // for the next sign of life, or the next attempt
  #deadline = 0;
  #failures = 0;
  #stopped = false;
  /** @type {number | null} The server's clock less ours, as it seems from here. */
  #offset = null;
  /** @type {string[][]} */
  #before = [];
  /** Whether the server has answered the greeting. */
  isUp = false;

  /**
   * @param {URL} server
   * @param {{greeting: () => Request, hear: (messages: Said[], first: boolean) => void, onDown: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(server, listener, signal) {
    this.#server = server;
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    for (const name of ["online", "pageshow"]) addEventListener(name, () => this.#wake(), { signal });
    addEventListener("offline", () => this.#wake(), { signal });
    addEventListener("pagehide", () => this.#lost(), { signal });
    signal.addEventListener("abort", () => this.stop());
    this.connect();
  }

  connect() {
    this.#drop();
    this.#stopped = false;
    const socket = socketTo(this.#server);
    this.#socket = socket;
    socket.onopen = () => this.#write(this.#listener.greeting());
    socket.onmessage = ({ data }) => this.#heard(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#expect(UNANSWERED);
  }

  /** For good, unless it is told to connect again. */
  stop() {
    this.#stopped = true;
    this.#drop();
  }

  /**
   * Resolves to the messages that came with its acknowledgement; or to null, if it may not have arrived.
   * @param {Request} request
   * @returns {Promise<Said[] | null>}
   */
  send(request) {
    return new Promise((answered) => (this.isUp ? this.#waiting.set(this.#write(request), answered) : answered(null)));
  }

  /** @param {Request} request */
  #write(request) {
    const at = this.#offset === null ? undefined : Math.round(performance.now() + this.#offset);
    this.#socket?.send(JSON.stringify({ ...request, n: ++this.#number, at }));
    this.#expect(UNANSWERED);
    return this.#number;
  }

  /** @param {Said[]} messages */
  #heard(messages) {
    const [ack, clock] = ["ack", "clock"].map((kind) => messages.find(({ says }) => says === kind));
    const [answered, first] = [this.#waiting.get(ack?.n), Boolean(ack) && !this.isUp];
    this.#waiting.delete(ack?.n);
    this.#deadline = Infinity;
    this.#expect(this.#waiting.size ? UNANSWERED : SILENCE);
    if (first) [this.isUp, this.#failures] = [true, 0];
    if (clock) this.#offset = clock.at - performance.now();
    if (messages[0].says === "beat" && this.isUp) this.#write({ do: "beat" });
    for (const { frame } of messages) if (frame) this.#restore(frame);
    this.#listener.hear(messages, first);
    answered?.(messages);
  }

  /**
   * A piece of the picture or a line of the log that the frame before had comes as its number there.
   * @param {{html: Record<string, any>, log: any[]}} frame
   */
  #restore(frame) {
    this.#before = [frame.html.board, frame.log].map((pieces, n) =>
      pieces.map((/** @type {string | number} */ piece) =>
        typeof piece === "number" ? this.#before[n][piece] : piece,
      ),
    );
    [frame.html.board, frame.log] = [this.#before[0].join(SEAM), this.#before[1]];
  }

  /** @param {number} within */
  #expect(within) {
    if (performance.now() + within > this.#deadline) return;
    this.#deadline = performance.now() + within;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), within);
  }

  /** A socket that has slept may look open and be dead. */
  #wake() {
    if (this.#stopped) return;
    if (!this.#socket) return this.connect();
    if (!this.isUp) return;
    this.#write({ do: "beat" });
    this.#expect(ON_WAKING);
  }

  #lost() {
    this.#drop();
    if (this.#stopped) return;
    this.#listener.onDown();
    // By lot, so that a server that comes back is not met by everyone at once.
    const pause = Math.min(LATEST, SOONEST * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.connect(), pause);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#offset, this.#deadline, this.isUp] = [null, null, Infinity, false];
    for (const answered of this.#waiting.values()) answered(null);
    this.#waiting.clear();
  }
}

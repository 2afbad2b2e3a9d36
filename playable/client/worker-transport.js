// The transport to the host that runs in this page's worker.

/** @import { Listener, Message, Request, Transport } from "./messages.js" */

import { Python, warmUp } from "./runtime.js";

// Seconds that a running worker is given to answer. A computer stops itself after 1.4 s; a problem's search does not.
const [BRISK, THOUGHTFUL, LENGTHY] = [4, 6, 30];
const THOUGHTS = ["think", "advance", "hint", "mistake", "line"];
let boards = 0;

/** @implements {Transport} */
export class WorkerTransport {
  #board = `board-${++boards}`;
  #python;
  warm;
  #used = false;
  #problem = false;
  /** @type {Listener | null} */
  #listener = null;

  /**
   * @param {object} manifest What the game needs downloaded.
   * @param {URL} assets
   */
  constructor(manifest, assets) {
    this.warm = () => warmUp(manifest, assets);
    this.#python = new Python(manifest, assets, {
      onProgress: (fraction) => this.#listener?.onProgress(fraction),
      onLost: () => {
        this.#used = false;
        this.#listener?.onLost();
      },
    });
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.#listener = listener;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Message[]>}
   */
  async send(request) {
    if (request.do === "open") this.#problem = Boolean(request.problem);
    const patience =
      request.do === "open" || this.#problem ? LENGTHY : THOUGHTS.includes(request.do) ? THOUGHTFUL : BRISK;
    const messages = await this.#python.call({ ...request, board: this.#board }, patience);
    this.#used = true;
    return messages;
  }

  close() {
    if (this.#used) this.send({ do: "close" }).catch(() => {});
    this.#python.close();
  }
}

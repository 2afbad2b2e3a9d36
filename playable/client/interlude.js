// The time without a host: before Python has come, after Back, or while it is restarted.
// The last frame stays on show, and what is pressed on it waits.

/** @import { Frame } from "./messages.js" */

import { digest, fields, tab } from "./storage.js";

/** @param {string} save */
const keyOf = (save) => digest(`${import.meta.url} ${document.documentElement.lang} ${save}`);

export class Interlude {
  /** @type {Frame | null} */
  #frame = null;
  /** @type {string | null} */
  #pick = null;

  /** @param {Frame} frame */
  follow(frame) {
    this.#frame = frame;
  }

  /**
   * For the next page of this tab that opens that save. What others must not see is not kept, nor is a race.
   * @param {string | undefined} save
   */
  store(save) {
    const frame = this.#frame;
    if (!save || !frame || frame.state !== "ready" || frame.private || frame.race) return;
    if (frame.cursor === frame.moves) tab.set("frame", JSON.stringify({ key: keyOf(save), frame }));
  }

  /**
   * @param {string | undefined} save
   * @returns {Frame | null}
   */
  recall(save) {
    const { key, frame } = fields(save && tab.get("frame"));
    this.#frame = save && key === keyOf(save) ? frame : null;
    return this.#frame;
  }

  /**
   * Says whether it was taken: only one press can wait.
   * @param {string} pick
   */
  hold(pick) {
    if (this.#pick !== null) return false;
    this.#pick = pick;
    return true;
  }

  /** How things stand, to be asked before the game is opened again. */
  get before() {
    return this.#frame;
  }

  /**
   * The presses that bring the reopened game to where the reader's finger left it.
   * @param {Frame | null} before With null, the page's own picture of a new game.
   * @param {boolean} isNew Whether that is the game that has opened.
   */
  release(before, isNew) {
    const pick = this.#pick;
    this.#pick = null;
    const same = before ? before.moves === this.#frame?.moves && before.asked === this.#frame.asked : isNew;
    return same ? [...(before?.chosen ?? []), ...(pick === null ? [] : [pick])] : [];
  }
}

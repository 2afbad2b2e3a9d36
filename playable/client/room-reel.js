// The frames that a room has sent, shown one after another at the reader's pace.

/** @import { Frame, FrameMessage } from "./messages.js" */

const FURTHEST_BEHIND = 6000; // milliseconds of pauses, past which it hurries

export class Reel {
  #pace;
  #show;
  /** @type {{message: FrameMessage, holds: boolean}[]} */
  #coming = [];
  #timer = 0;
  #hurried = false;
  /** @type {FrameMessage | null} */
  shown = null;

  /**
   * @param {(frame: Frame) => number} pace Multiplies a frame's pause.
   * @param {(message: FrameMessage, pace: number) => void} show
   * @param {AbortSignal} signal
   */
  constructor(pace, show, signal) {
    this.#pace = pace;
    this.#show = show;
    document.addEventListener("visibilitychange", () => this.#timer || this.#next(), { signal });
    signal.addEventListener("abort", () => this.clear());
  }

  get isBehind() {
    return this.#coming.length > 0;
  }

  /** How things now stand, whether or not that is on show yet. */
  get latest() {
    return this.#coming.at(-1)?.message ?? this.shown;
  }

  /** @param {FrameMessage[]} messages That came together. After the last of them, the server makes the pause. */
  add(messages) {
    this.#coming.push(...messages.map((message, n) => ({ message, holds: n < messages.length - 1 })));
    const behind = this.#coming.reduce((sum, { message, holds }) => sum + (holds ? message.frame.wait : 0), 0);
    const isOld = this.#coming.length > messages.length;
    if (isOld && (behind > FURTHEST_BEHIND || Object(this.latest?.frame.race).open)) this.skip();
    else if (!this.#timer) this.#next();
  }

  /** What can be seen only once is never hurried past. */
  skip() {
    this.#hurried = this.isBehind;
    if (this.#timer && this.shown?.frame.fleeting) return;
    clearTimeout(this.#timer);
    this.#next();
  }

  clear() {
    clearTimeout(this.#timer);
    [this.#coming, this.#timer, this.#hurried] = [[], 0, false];
  }

  #next() {
    this.#timer = 0;
    while (this.isBehind && !this.#timer) {
      const { message, holds } = this.#coming[0];
      const glimpse = holds && message.frame.fleeting;
      if (glimpse && document.hidden) return; // it waits until someone is looking
      this.#coming.shift();
      this.shown = message;
      const pace = (this.#hurried || document.hidden) && !glimpse ? 0 : this.#pace(message.frame);
      const wait = holds && message.frame.state === "busy" ? message.frame.wait * pace : 0;
      if (wait) this.#timer = setTimeout(() => this.#next(), wait);
      this.#show(message, pace);
    }
    this.#hurried &&= this.isBehind;
  }
}

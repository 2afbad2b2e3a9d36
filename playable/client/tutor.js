// A board's lesson: whether it is on, how far the reader has come, and to whom it is offered.
// It stands between the client and the host's transport, which it leaves alone while the lesson lasts.

/** @import { Frame, Listener, Request, Transport } from "./messages.js" */

import * as library from "./library.js";
import { Recording } from "./recording.js";
import { lasting } from "./storage.js";

const KEPT_WAITING = 2500; // milliseconds

/** @implements {Transport} */
export class Tutor {
  #root;
  #game;
  #host;
  #recording;
  #ownsAddress;
  #waiting = 0;
  isOn;

  /**
   * @param {HTMLElement} root
   * @param {Transport} host
   * @param {string | null} address Of the recording, if the game has a lesson.
   */
  constructor(root, host, address) {
    this.#root = root;
    this.#game = root.getAttribute("game") ?? "";
    this.#host = host;
    this.#recording = address ? new Recording(new URL(address, document.baseURI)) : null;
    this.#ownsAddress = document.querySelector("fogliaccio-game") === root;
    this.isOn = Boolean(address) && this.#ownsAddress && new URLSearchParams(location.search).get("lesson") === "1";
    this.#offer(!(library.all(this.#game).length || library.solved("lessons").includes(this.#game)));
  }

  /** @param {Request} request */
  async send(request) {
    if (!(this.isOn && this.#recording)) return this.#host.send(request);
    const messages = await this.#recording.send({ ...request, lesson: lasting.get(`lesson:${this.#game}`) });
    // Only now, or the two would share the line. Python has arrived by the time that the lesson ends.
    if (request.do === "open") this.#host.warm();
    return messages;
  }

  /** @param {Listener} listener */
  listen({ onProgress, onLost }) {
    this.#host.listen({
      onProgress: (fraction) => {
        if (this.isOn) return;
        this.#waiting ||= setTimeout(
          () => this.#root.getAttribute("state") === "preview" && this.#offer(true),
          KEPT_WAITING,
        );
        onProgress(fraction);
      },
      onLost: () => this.isOn || onLost(),
    });
  }

  warm() {
    this.#host.warm();
  }

  close() {
    this.#host.close();
  }

  /** @param {boolean} on */
  turn(on) {
    this.isOn = on;
    this.#offer(false);
    this.#root.removeAttribute("lesson");
    this.markAddress();
  }

  /** So that a reload, or a change of language, stays in the lesson or out of it. */
  markAddress() {
    if (!this.#ownsAddress) return;
    const url = new URL(location.href);
    if (this.isOn) url.searchParams.set("lesson", "1");
    else url.searchParams.delete("lesson");
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  }

  /** The reader is playing, and has no more need of it. */
  withdrawOffer() {
    this.#offer(false);
  }

  /** @param {NonNullable<Frame["lesson"]>} lesson */
  follow(lesson) {
    this.#root.setAttribute("lesson", lesson.step ? String(lesson.step) : "done");
    const heading = /** @type {HTMLElement} */ (this.#root.querySelector(".fg-step"));
    if (heading.textContent !== lesson.heading) heading.textContent = lesson.heading;
    heading.style.setProperty("--fg-done", String(lesson.step ? (lesson.step - 1) / lesson.steps : 1));
    if (lesson.step) return lasting.set(`lesson:${this.#game}`, String(lesson.step));
    lasting.remove(`lesson:${this.#game}`);
    library.keepSolved("lessons", [this.#game]);
    dispatchEvent(new Event("fogliaccio-learned"));
  }

  /** @param {boolean} offered */
  #offer(offered) {
    this.#root.querySelector(".fg-offer")?.toggleAttribute("hidden", !offered || this.isOn);
  }
}

// The board alone: it is given frames, and calls back with what is pressed on it. It knows no game and no host.

/** @import { Frame } from "./messages.js" */

import { Carry } from "./carry.js";
import { Drag } from "./drag.js";
import { Keys } from "./keys.js";
import { animate } from "./motion.js";
import { Picture } from "./patch.js";

const LONGEST_MOTION = 380; // milliseconds

export class Board {
  #element;
  #buttons;
  #keys;
  #picture;
  /** @type {Frame | null} */
  #shown = null;

  /**
   * @param {HTMLElement} element Holds the picture.
   * @param {HTMLElement} buttons Holds the picks that have no object on the table.
   * @param {{onPick: (pick: string) => unknown, onTip: (tip: string) => void, onCancel: () => void}} calls
   * @param {AbortSignal} signal
   */
  constructor(element, buttons, { onPick, onTip, onCancel }, signal) {
    this.#element = element;
    this.#buttons = buttons;
    this.#keys = new Keys(element, buttons, signal);
    this.#keys.arrange();
    this.#picture = new Picture(element);
    new Drag(element, () => this.#shown, onPick, signal);
    new Carry(element, onPick, signal);
    /** @param {MouseEvent} event */
    const pressed = ({ target }) => {
      const spot = /** @type {Element} */ (target).closest("[data-spot], button");
      const pick = spot?.getAttribute("data-pick") ?? spot?.getAttribute("data-repick");
      if (pick) onPick(pick);
      else if (spot?.hasAttribute("data-spot")) onTip(spot.querySelector("title")?.textContent ?? "");
    };
    for (const part of [element, buttons]) part.addEventListener("click", pressed, { signal });
    element.addEventListener("keydown", ({ key }) => key === "Escape" && onCancel(), { signal });
  }

  /** Its width over its height. A variant may have another board. */
  get shape() {
    const { width, height } = /** @type {SVGSVGElement} */ (this.#element.firstElementChild).viewBox.baseVal;
    return width / height;
  }

  /**
   * @param {Frame} frame
   * @param {{fresh: boolean, handedOver: boolean, pace: number}} how `fresh` is for another game.
   */
  show(frame, { fresh, handedOver, pace }) {
    const shown = this.#shown;
    const focused = this.#keys.remember();
    // A second press of the same key must not lift the next player's curtain, or make their move.
    const onButton = this.#buttons.contains(document.activeElement);
    const changedHands = frame.curtain !== Boolean(shown?.curtain) || (onButton && frame.asked !== shown?.asked);
    if (handedOver) this.#keys.forget();
    if (frame.html.buttons !== shown?.html.buttons) this.#buttons.innerHTML = frame.html.buttons;
    if (frame.html.board !== shown?.html.board) {
      // A hand must not linger, fading, once the curtain is down.
      const follows = !fresh && !(handedOver && frame.curtain);
      const changed = this.#picture.show(frame.html.board, follows);
      if (follows && pace) animate(this.#element, changed, Math.min(frame.wait || Infinity, LONGEST_MOTION) * pace);
    }
    this.#shown = frame;
    this.#keys.arrange(focused && !changedHands);
    if (focused && changedHands) this.focus();
  }

  focus() {
    this.#element.focus({ preventScroll: true });
  }

  /** The picture that came with the page is of a new game, and must not take presses meant for another. */
  disable() {
    for (const target of [this.#element, this.#buttons].flatMap((part) => [...part.querySelectorAll("[data-pick]")])) {
      target.removeAttribute("data-pick");
      target.setAttribute("aria-disabled", "true");
    }
  }

  /** @param {string} pick A press that waits for the host. */
  markPending(pick) {
    const selector = `[data-pick="${CSS.escape(pick)}"]`;
    (this.#element.querySelector(selector) ?? this.#buttons.querySelector(selector))?.classList.add("fg-pending");
  }
}

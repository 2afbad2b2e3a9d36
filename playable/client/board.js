// The board alone: it is given frames, and calls back with what is pressed on it. It knows no game and no host.

/** @import { Spot } from "./fitting.js" */
/** @import { Frame } from "./messages.js" */

import { aimedAt } from "./aim.js";
import { Carry } from "./carry.js";
import { Drag, SLACK } from "./drag.js";
import { fitted, withoutPicks } from "./fitting.js";
import { Keys } from "./keys.js";
import { Layout } from "./layout.js";
import { Loupe } from "./loupe.js";
import { animate } from "./motion.js";
import { Picture } from "./patch.js";

const LONGEST_MOTION = 380; // milliseconds
const UNCHANGED = { gone: [], come: [] };
let boards = 0;

/**
 * @typedef {object} Calls
 * @property {(pick: string) => unknown} onPick
 * @property {(spot: string | null) => unknown} onTouch Of what is not on offer; with null, of the bare table.
 * @property {() => unknown} onCancel
 */

export class Board {
  #name = `fg-board-${++boards}`;
  #root;
  #element;
  #buttons;
  #calls;
  #keys;
  #picture;
  #loupe;
  #markup;
  /** @type {{spots: Spot[], scale: number}} */
  #fit = { spots: [], scale: 1 };
  /** @type {Frame | null} */
  #shown = null;
  /** @type {PointerEvent | null} */
  #landing = null;
  layout;

  /**
   * @param {HTMLElement} root
   * @param {Calls} calls
   * @param {AbortSignal} signal
   */
  constructor(root, calls, signal) {
    const [element, buttons, loupe] = [".fg-board", ".fg-buttons", ".fg-loupe"].map(
      (name) => /** @type {HTMLElement} */ (root.querySelector(name)),
    );
    this.#root = root;
    this.#element = element;
    this.#buttons = buttons;
    this.#calls = calls;
    this.#markup = element.innerHTML;
    this.#keys = new Keys(element, buttons, signal);
    this.#picture = new Picture(element);
    this.#loupe = new Loupe(loupe, (pick) => this.#magnified(pick), signal);
    this.layout = new Layout(root, () => this.#redraw(), signal);
    new Drag(element, () => this.#shown, calls.onPick, signal);
    new Carry(element, calls.onPick, signal);
    element.addEventListener("pointerdown", (event) => this.#landed(event), { signal });
    element.addEventListener("click", (event) => this.#clicked(event), { signal });
    buttons.addEventListener("click", ({ target }) => this.#pressed(/** @type {Element} */ (target)), { signal });
    element.addEventListener("keydown", ({ key }) => key === "Escape" && calls.onCancel(), { signal });
    this.#keys.arrange();
  }

  /**
   * Returns the drawn elements that went and came.
   * @param {Frame} frame
   * @param {{fresh: boolean, handedOver: boolean, pace: number}} how `fresh` is for another game.
   */
  show(frame, { fresh, handedOver, pace }) {
    const shown = this.#shown;
    const focused = this.#keys.remember();
    // A second press of the same key must not lift the next player's curtain, or make their move.
    const onButton = this.#buttons.contains(document.activeElement);
    const changedHands = frame.curtain !== Boolean(shown?.curtain) || (onButton && frame.asked !== shown?.asked);
    // A hand must not linger, fading, once the curtain is down.
    const follows = !fresh && !(handedOver && frame.curtain);
    const differs = frame.html.board !== this.#markup || this.#loupe.isOpen || !shown;
    if (handedOver) this.#keys.forget();
    this.#loupe.close();
    this.clearPending();
    if (frame.html.buttons !== shown?.html.buttons) this.#buttons.innerHTML = frame.html.buttons;
    this.#markup = frame.html.board;
    this.#shown = frame;
    this.layout.allowFor(this.#markup);
    const changed = differs ? this.#draw(follows) : UNCHANGED;
    if (follows && pace) animate(this.#element, changed, Math.min(frame.wait || Infinity, LONGEST_MOTION) * pace);
    this.#keys.arrange(focused && !changedHands);
    if (focused && changedHands) this.focus();
    return follows ? changed : UNCHANGED;
  }

  /** @param {boolean} keep Whether what is unchanged may stay. */
  #draw(keep) {
    const { room } = this.layout;
    const markup = this.#loupe.isOpen ? withoutPicks(this.#markup) : this.#markup;
    const fit = room ? fitted(markup, room, this.#name) : { markup, spots: [], scale: 1 };
    this.#fit = fit;
    return this.#picture.show(fit.markup, keep);
  }

  #redraw() {
    const focused = this.#keys.remember() && this.#element.contains(document.activeElement);
    const onTarget = focused && document.activeElement !== this.#element;
    this.#draw(true);
    this.#keys.arrange(onTarget);
  }

  /** @param {PointerEvent} event */
  #landed(event) {
    this.#landing = event;
  }

  /** @param {MouseEvent} event */
  #clicked({ detail, target, x, y }) {
    const [landing, pressed] = [this.#landing, /** @type {Element} */ (target)];
    this.#landing = null;
    if (!detail || !landing) return this.#pressed(pressed); // by a key or a screen reader
    const dragged = Math.hypot(x - landing.x, y - landing.y) >= SLACK && !pressed.hasAttribute("data-spot");
    if (dragged) return;
    const picture = /** @type {SVGSVGElement} */ (this.#element.firstElementChild);
    const point = new DOMPoint(x, y).matrixTransform(picture.getScreenCTM()?.inverse());
    const spot = aimedAt(this.#fit.spots, point, this.#fit.scale);
    if (!spot?.pick) return this.#calls.onTouch(spot?.id ?? null);
    if (!spot.crowded || landing.pointerType === "mouse" || this.#shown?.race) return this.#calls.onPick(spot.pick);
    this.#loupe.open(picture, spot, this.#fit.scale);
    this.#draw(true);
  }

  /** @param {Element} target */
  #pressed(target) {
    const spot = target.closest("[data-spot], button");
    const pick = spot?.getAttribute("data-pick") ?? spot?.getAttribute("data-repick");
    if (pick) this.#calls.onPick(pick);
    else if (spot?.hasAttribute("data-spot")) this.#calls.onTouch(spot.getAttribute("data-spot"));
  }

  /** @param {string | null} pick */
  #magnified(pick) {
    this.unzoom();
    if (pick) this.#calls.onPick(pick);
  }

  unzoom() {
    this.#loupe.close();
    this.#redraw();
  }

  focus() {
    this.#element.focus({ preventScroll: true });
  }

  /** The picture that came with the page is of a new game, and must not take presses meant for another. */
  disable() {
    this.#markup = withoutPicks(this.#markup);
    this.#buttons.innerHTML = withoutPicks(this.#buttons.innerHTML);
    this.#redraw();
  }

  /** @param {string} pick */
  #target(pick) {
    const selector = `[data-pick="${CSS.escape(pick)}"], [data-repick="${CSS.escape(pick)}"]`;
    return this.#root.querySelector(selector);
  }

  /** @param {string} pick */
  offers(pick) {
    return this.#target(pick) !== null;
  }

  /** @param {string} pick A press that waits for the host. */
  markPending(pick) {
    this.#target(pick)?.classList.add("fg-pending");
  }

  clearPending() {
    for (const target of this.#root.querySelectorAll(".fg-pending")) target.classList.remove("fg-pending");
  }

  /** Draw the eye to what can be pressed. */
  beckon() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const glow = { fill: ["#fff0", "#fffa", "#fff0"] };
    for (const target of this.#element.querySelectorAll("[data-pick]")) target.animate(glow, 700);
    if (!this.#element.querySelector("[data-pick]")) this.#buttons.animate({ scale: [1, 1.04, 1] }, 400);
  }
}

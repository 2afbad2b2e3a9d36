// An item that asks for it is carried by finger or mouse, and dropped on the nearest place that has a preview.

import { SLACK } from "./drag.js";

const ABOVE_FINGER = 36; // units, so that the finger does not hide what it carries
const REACH = 34; // units from a place within which a drop lands on it

export class Carry {
  #board;
  #press;
  #grip = null;

  /** `press` sends a pick. */
  constructor(board, press, signal) {
    this.#board = board;
    this.#press = press;
    board.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    // Safari ignores `touch-action` inside a picture.
    board.addEventListener("touchmove", (event) => this.#holdPage(event), { signal, passive: false });
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => this.#up(event), { signal });
    // Taking a piece up, or turning it on the way, changes the picture.
    const watcher = new MutationObserver(() => this.#grip?.lifting && this.#follow(this.#grip.latest));
    watcher.observe(board, { childList: true, subtree: true });
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  #down(event) {
    const { drag, pick } = event.target.dataset;
    if (!drag || !pick || event.button || !event.isPrimary) return;
    this.#grip = { pick: drag === "lift" ? pick : null, start: event };
    // A touch stays with its first target, even once that has left the page.
    event.target.addEventListener("touchmove", (touch) => this.#holdPage(touch), { passive: false });
  }

  #holdPage(touch) {
    if (this.#grip?.lifting && touch.cancelable) touch.preventDefault();
  }

  #move(event) {
    const grip = this.#grip;
    if (event.pointerId !== grip?.start.pointerId) return;
    if (!grip.lifting && Math.hypot(event.x - grip.start.x, event.y - grip.start.y) < SLACK) return;
    grip.latest = event;
    if (!grip.lifting) {
      this.#board.setPointerCapture(event.pointerId);
      this.#board.toggleAttribute("data-carrying", true);
      grip.lifting = Promise.resolve(grip.pick && this.#press(grip.pick)).then(() => (grip.lifted = true));
    }
    if (grip.lifted || !grip.pick) this.#follow(event);
  }

  /** Bring what is carried to the pointer, and return the target that it would land on. */
  #follow(event) {
    const picture = this.#board.firstElementChild;
    const at = new DOMPoint(event.x, event.y).matrixTransform(picture.getScreenCTM().inverse());
    if (event.pointerType === "touch") at.y -= ABOVE_FINGER;
    picture.querySelector(".fg-carried")?.setAttribute("transform", `translate(${at.x} ${at.y})`);
    const distance = (preview) => {
      const { x, y, width, height } = preview.previousElementSibling.getBBox();
      return Math.hypot(x + width / 2 - at.x, y + height / 2 - at.y);
    };
    const previews = [...picture.querySelectorAll("[data-pick] + .fg-preview")];
    const [aim] = previews.filter((one) => distance(one) < REACH).sort((one, other) => distance(one) - distance(other));
    for (const preview of previews) preview.classList.toggle("fg-aimed", preview === aim);
    return aim?.previousElementSibling;
  }

  async #up(event) {
    const grip = this.#grip;
    if (event.pointerId !== grip?.start.pointerId) return;
    this.#grip = null;
    if (!grip.lifting) return;
    await grip.lifting;
    const target = this.#follow(grip.latest);
    if (target && event.type === "pointerup") await this.#press(target.dataset.pick);
    this.#board.removeAttribute("data-carrying");
    this.#board.querySelector(".fg-aimed")?.classList.remove("fg-aimed");
    this.#board.querySelector(".fg-carried")?.removeAttribute("transform");
  }
}

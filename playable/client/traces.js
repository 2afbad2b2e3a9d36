// What one player's hands leave behind for the next to read: where the mouse rests, and what was typed.

// The mouse shows again after a journey of unknown length, so that where it appears tells nothing.
const [SHORTEST, LONGEST] = [60, 180]; // pixels

export class Traces {
  #root;
  /** @type {{x: number, y: number} | null} */
  #mouse = null;
  #journey = 0;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.#root = root;
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      addEventListener(type, (event) => this.#follow(event), { signal });
    }
  }

  /** A page cannot move the mouse off the card that it chose. It can only stop showing it. */
  hideMouse() {
    if (!this.#mouse) return;
    this.#journey = SHORTEST + Math.random() * (LONGEST - SHORTEST);
    this.#root.toggleAttribute("pointerless", true);
  }

  /** @param {PointerEvent} event */
  #follow({ pointerType, x, y }) {
    if (pointerType !== "mouse") return;
    this.#journey -= this.#mouse ? Math.hypot(x - this.#mouse.x, y - this.#mouse.y) : 0;
    this.#mouse = { x, y };
    if (this.#journey <= 0) this.#root.removeAttribute("pointerless");
  }

  /** Emptying the field would leave its text in the browser's undo history. A new field has none. */
  forgetTyping() {
    const field = this.#root.querySelector(".fg-typing input");
    if (!(field instanceof HTMLInputElement)) return;
    const focused = field === document.activeElement;
    const fresh = document.createElement("input");
    for (const { name, value } of field.attributes) fresh.setAttribute(name, value);
    field.replaceWith(fresh);
    if (focused) fresh.focus({ preventScroll: true });
  }
}

// Where targets are too close for a finger, a first touch magnifies them and a second chooses.

/** @import { Spot } from "./fitting.js" */

const TARGET = 46; // pixels that the crowded target gets
const [LEAST, MOST] = [1.6, 4];
const MARGIN = 48; // pixels between the place touched and the edge

export class Loupe {
  #element;

  /**
   * @param {HTMLElement} element
   * @param {(pick: string | null) => void} onPress With null where nothing on offer was pressed.
   * @param {AbortSignal} signal
   */
  constructor(element, onPress, signal) {
    this.#element = element;
    /** @param {MouseEvent} event */
    const pressed = ({ target }) => {
      const spot = /** @type {Element} */ (target);
      onPress(spot.getAttribute("data-pick") ?? spot.getAttribute("data-repick"));
    };
    element.addEventListener("click", pressed, { signal });
  }

  get isOpen() {
    return !this.#element.hidden;
  }

  /**
   * The spot stays under the finger, unless that is near the edge.
   * @param {SVGSVGElement} picture
   * @param {Spot} spot
   * @param {number} scale The picture's, in pixels to a unit.
   */
  open(picture, spot, scale) {
    this.#element.hidden = false;
    const box = this.#element.getBoundingClientRect();
    const seen = new DOMPoint(spot.x, spot.y).matrixTransform(picture.getScreenCTM() ?? undefined);
    const zoom = scale * within(TARGET / (Math.min(spot.width, spot.height) * scale), LEAST, MOST);
    const left = spot.x - within(seen.x - box.x, MARGIN, box.width - MARGIN) / zoom;
    const top = spot.y - within(seen.y - box.y, MARGIN, box.height - MARGIN) / zoom;
    const [right, bottom] = [left + box.width / zoom, top + box.height / zoom];
    const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
    copy.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
    for (const target of copy.querySelectorAll("[data-spot]")) {
      const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(target.getAttribute(name)));
      const [from, to] = [Math.max(x, left), Math.min(x + width, right)];
      const [up, down] = [Math.max(y, top), Math.min(y + height, bottom)];
      target.classList.toggle("fg-touched", target.getAttribute("data-spot") === spot.id);
      const shown = { x: from, y: up, width: to - from, height: down - up };
      if (shown.width < width * 0.7 || shown.height < height * 0.7) target.remove();
      else for (const [name, value] of Object.entries(shown)) target.setAttribute(name, String(value));
    }
    this.#element.prepend(copy);
  }

  close() {
    this.#element.hidden = true;
    this.#element.querySelector(":scope > svg")?.remove();
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function within(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

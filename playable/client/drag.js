// With a mouse, a piece can be dragged: taking it up is one press, and putting it down the next.
// A finger is left free to scroll the page, unless an item asks otherwise: see carry.js.

import { survey } from "./motion.js";

export const SLACK = 8; // pixels that a mere click may wander

export class Drag {
  #board;
  #press;
  #grip = null;

  /** `frame` gives the frame on show, and `press` sends a pick. */
  constructor(board, frame, press, signal) {
    this.#board = board;
    this.#press = press;
    board.addEventListener("pointerdown", (event) => this.#down(event, frame()), { signal });
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#up(event), { signal });
  }

  #down(event, frame) {
    const { pick, repick } = event.target.dataset;
    const from = pick ?? repick;
    if (event.pointerType !== "mouse" || event.button || !frame?.stems.includes(from)) return;
    this.#grip = { from, chosen: frame.chosen.includes(from), area: event.target.getBBox(), start: event };
  }

  async #move(event) {
    const grip = this.#grip;
    if (!grip || (!grip.lifting && Math.hypot(event.x - grip.start.x, event.y - grip.start.y) < SLACK)) return;
    await (grip.lifting ??= this.#lift(grip));
    if (grip !== this.#grip || !grip.piece?.node.isConnected) return;
    const { x, y } = new DOMPoint(event.x, event.y).matrixTransform(grip.piece.node.parentNode.getScreenCTM().inverse());
    grip.piece.node.setAttribute("transform", `translate(${x} ${y})`);
  }

  async #lift(grip) {
    if (!grip.chosen) await this.#press(grip.from);
    const { x, y, width, height } = grip.area;
    const within = (thing) => thing.x >= x && thing.x <= x + width && thing.y >= y && thing.y <= y + height;
    grip.piece = [...survey(this.#board.querySelectorAll("[data-id]")).values()].findLast((thing) => thing.kind === "piece" && within(thing));
    grip.piece?.node.parentNode.append(grip.piece.node);
  }

  async #up(event) {
    const grip = this.#grip;
    this.#grip = null;
    if (!grip?.lifting) return;
    await grip.lifting;
    const to = document.elementFromPoint(event.x, event.y);
    if (this.#board.contains(to) && to.dataset.pick) await this.#press(to.dataset.pick);
    // If no new picture has come, the piece goes back.
    grip.piece?.node.setAttribute("transform", `translate(${grip.piece.x} ${grip.piece.y})`);
  }
}

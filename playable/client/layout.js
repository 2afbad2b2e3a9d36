// Measures the room that board.css leaves for the picture.

/** @import { Room } from "./fitting.js" */

import { measures } from "./fitting.js";

const FIRST_SCREEN = 0.45; // a board that begins within this share of the window must end in it

export class Layout {
  #root;
  #parts;
  #shape = "";
  /** @type {Room | null} */
  room = null;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(root, onChange, signal) {
    this.#root = root;
    this.#parts = [".fg-table", ".fg-stage", ".fg-annex"].map(
      (name) => /** @type {Element} */ (root.querySelector(name)),
    );
    const watcher = new ResizeObserver(() => this.#measure() && onChange());
    // The annex may move and keep its size, when what is above it grows.
    for (const part of [...this.#parts, ...root.querySelectorAll(".fg-head, .fg-seats")]) watcher.observe(part);
    signal.addEventListener("abort", () => watcher.disconnect());
    addEventListener("resize", () => this.fitWindow(), { signal });
    document.fonts.ready.then(() => this.fitWindow());
  }

  /** Allow for what stands above a board on the page's first screen. */
  fitWindow() {
    if (this.#root.hasAttribute("view")) return;
    const above = this.#root.getBoundingClientRect().top + scrollY;
    this.#root.style.setProperty("--fg-above", `${above < innerHeight * FIRST_SCREEN ? Math.ceil(above) : 0}px`);
  }

  /**
   * A variant may have another board, and a picture may grow in mid-game.
   * @param {string} markup
   */
  allowFor(markup) {
    const { width, height, band } = measures(markup);
    if (this.#shape === `${width} ${height} ${band}`) return;
    this.#shape = `${width} ${height} ${band}`;
    const board = band ? band[1] - band[0] : height;
    const shapes = { shape: width / height, band: width / board, annex: width / (height - board || 1) };
    for (const [name, shape] of Object.entries(shapes)) this.#root.style.setProperty(`--fg-${name}`, shape.toFixed(3));
    this.#root.toggleAttribute("banded", band !== null);
    this.#measure();
  }

  /** Says whether the room has changed. A board that is out of sight has none. */
  #measure() {
    const boxes = this.#parts.map((part) => part.getBoundingClientRect());
    const [table, stage, annex] = boxes.map(({ x, y, width, height }) => ({
      x: Math.round(x - boxes[0].x),
      y: Math.round(y - boxes[0].y),
      width,
      height,
    }));
    const before = JSON.stringify(this.room);
    this.room = stage.width && stage.height ? { table, stage, annex: annex.height ? annex : null } : null;
    return JSON.stringify(this.room) !== before;
  }
}

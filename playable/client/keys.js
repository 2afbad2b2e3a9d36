// The board by keyboard: one tab stop, arrows between the targets, Enter or Space to press.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TARGETS = "[data-pick], [data-repick]";
const SIDEWAYS_COST = 2.5;

function centre(target) {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(target.getAttribute(name)));
  return [x + width / 2, y + height / 2];
}

function cheapest(targets, cost) {
  const costed = targets.map((target) => [cost(centre(target)), target]).filter(([price]) => price < Infinity);
  return costed.sort(([one], [other]) => one - other)[0]?.[1];
}

export class Keys {
  #board;
  #buttons;
  #place = null; // where the keyboard last was

  constructor(board, buttons, signal) {
    this.#board = board;
    this.#buttons = buttons;
    board.addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /** Whether the keyboard is on the board now, before the picture is replaced. */
  remember() {
    const active = document.activeElement;
    if (this.#board.contains(active) && active.matches(TARGETS)) this.#place = centre(active);
    return this.#board.contains(active) || this.#buttons.contains(active);
  }

  /** Where one player pressed must not be shown to the next. */
  forget() {
    this.#place = null;
  }

  /** Put the tab stop on the target nearest to where it was; between turns, the board itself holds it. */
  arrange(focused = false) {
    const offered = [...this.#board.querySelectorAll("[data-pick]")];
    const [x, y] = this.#place ?? [];
    const stop = this.#place ? cheapest(offered, (at) => Math.hypot(at[0] - x, at[1] - y)) : offered[0];
    for (const target of this.#board.querySelectorAll(TARGETS)) target.tabIndex = target === stop ? 0 : -1;
    if (focused) (stop ?? this.#buttons.querySelector("button") ?? this.#board).focus({ preventScroll: true });
  }

  #key(event) {
    const from = event.target;
    if (event.altKey || event.ctrlKey || event.metaKey) return; // Alt+Left is the browser's Back
    if (!from.matches(TARGETS)) {
      if (event.key !== " " && !(event.key in ARROWS)) return;
      event.preventDefault(); // an early press must not scroll the board away
      this.arrange(true);
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) from.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else if (event.key in ARROWS) {
      event.preventDefault();
      const next = this.#towards(from, ARROWS[event.key]);
      from.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
    }
  }

  /** Left and right go through every target in reading order; up and down go to the nearest that way. */
  #towards(from, [dx, dy]) {
    const targets = [...this.#board.querySelectorAll(TARGETS)];
    if (dx) {
      targets.sort((one, other) => centre(one)[1] - centre(other)[1] || centre(one)[0] - centre(other)[0]);
      return targets.at((targets.indexOf(from) + dx) % targets.length);
    }
    const [x, y] = centre(from);
    const cost = (at) => ((at[1] - y) * dy > 0 ? (at[1] - y) * dy + SIDEWAYS_COST * Math.abs(at[0] - x) : Infinity);
    return cheapest(targets, cost) ?? from;
  }
}

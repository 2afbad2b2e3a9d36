// A double press acts once. Its second half must not land on what the first half put in its place:
// the next player's Pass, their curtain, or a button of a panel that has just opened.

const NEAR = 24; // pixels
const LONGEST = 600; // milliseconds, for what the system itself calls a double click
const HASTY = 350; // milliseconds, where it does not say: keys, and fingers on some phones

/** @param {EventTarget | null} target */
function nameOf(target) {
  const control = target instanceof Element && target.closest("[data-spot], button, a");
  return control
    ? ["data-pick", "data-do", "data-switch", "value"].map((name) => control.getAttribute(name)).join()
    : "";
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export class Doubles {
  #hasty;
  /** @type {{by: string, name: string, at: number, x: number, y: number} | null} */
  #first = null;
  #spent = false;
  #hands = ""; // whose the screen was at the last frame
  #twice = false; // the pointer that is down is where the last press was, and soon after it

  /**
   * @param {HTMLElement} root
   * @param {number} pace With no pauses, only the system says what is double.
   * @param {AbortSignal} signal
   */
  constructor(root, pace, signal) {
    this.#hasty = HASTY * Math.min(pace, 1);
    const early = { signal, capture: true };
    root.addEventListener("pointerdown", (event) => this.#down(event), early);
    root.addEventListener("click", (event) => this.#click(event), early);
    root.addEventListener("keydown", (event) => this.#key(event), early);
    // Beside a panel that has just opened, the second half would close it again.
    root.addEventListener("cancel", (event) => this.#twice && event.preventDefault(), early);
  }

  /** @param {{curtain: boolean, asked: number | null}} frame */
  follow({ curtain, asked }) {
    if (this.#hands !== `${curtain} ${asked}`) this.spend();
    this.#hands = `${curtain} ${asked}`;
  }

  /** The game has gone on to someone else, so that even the same press now means another thing. */
  spend() {
    this.#spent = true;
  }

  /** @param {PointerEvent} event */
  #down({ x, y, timeStamp }) {
    const first = this.#first;
    this.#twice =
      first?.by === "pointer" && timeStamp - first.at < LONGEST && Math.hypot(x - first.x, y - first.y) < NEAR;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { detail, target, timeStamp, x, y } = event;
    if (!detail) return; // from a key or a screen reader
    const [first, name] = [this.#first, nameOf(target)];
    const double = first && this.#twice && (detail > 1 || timeStamp - first.at < this.#hasty);
    if (double && (this.#spent || name !== first.name)) return swallow(event);
    this.#first = { by: "pointer", name, at: timeStamp, x, y };
    this.#spent = false;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, repeat, target, timeStamp } = event;
    const first = this.#first;
    this.#twice = false;
    if (["Enter", " "].includes(key) && !(target instanceof Element && target.closest("input, textarea, .fg-steps"))) {
      if (repeat || (first?.by === key && this.#spent && timeStamp - first.at < this.#hasty)) return swallow(event);
    }
    this.#first = { by: key, name: "", at: timeStamp, x: 0, y: 0 };
    this.#spent = false;
  }
}

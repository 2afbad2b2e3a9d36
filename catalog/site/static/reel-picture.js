// The picture of an example that is being tried. Between two shots, things slide, roll and appear.

/** @import { Shot } from "./reel.js" */

const SVG = "http://www.w3.org/2000/svg";
const MOTION_MS = 320;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Picture {
  element = document.createElementNS(SVG, "svg");
  #parts;
  /** @type {Map<number, SVGElement>} */
  #shown = new Map();

  /** @param {string[]} parts */
  constructor(parts) {
    this.#parts = parts;
    this.element.setAttribute("aria-hidden", "true");
  }

  /**
   * @param {Shot} shot
   * @param {number} within Milliseconds that its motion may take.
   */
  show({ size, parts }, within) {
    const before = this.#shown;
    this.element.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    this.element.innerHTML = parts.map((part) => this.#parts[part]).join("");
    const nodes = /** @type {SVGElement[]} */ ([...this.element.children]);
    this.#shown = new Map(parts.map((part, index) => [part, nodes[index]]));
    if (within && !calm.matches) {
      animate(only(before, this.#shown), only(this.#shown, before), Math.min(within, MOTION_MS));
    }
  }
}

/**
 * The things that one picture has and the other lacks.
 * @param {Map<number, SVGElement>} one
 * @param {Map<number, SVGElement>} other
 */
function only(one, other) {
  return [...one].filter(([part, node]) => !other.has(part) && node.dataset.id).map(([, node]) => node);
}

/**
 * From where one thing lies to where the other does.
 * @param {SVGElement} from
 * @param {SVGElement} to
 */
function offset(from, to) {
  const place = (/** @type {SVGElement} */ node) => node.getAttribute("transform")?.match(/-?[\d.]+/g) ?? [];
  return [0, 1].map((axis) => Number(place(from)[axis]) - Number(place(to)[axis]));
}

/**
 * @param {SVGElement[]} gone
 * @param {SVGElement[]} come
 * @param {number} duration
 */
function animate(gone, come, duration) {
  const spare = new Set(gone.filter((old) => !come.some((thing) => thing.dataset.id === old.dataset.id)));
  for (const thing of come) {
    const { id, like, kind, face } = thing.dataset;
    const far = (/** @type {SVGElement} */ old) => Math.hypot(...offset(old, thing));
    const alike = [...spare].filter((old) => like && old.dataset.like === like).sort((a, b) => far(a) - far(b));
    const old = gone.find((each) => each.dataset.id === id) ?? alike[0];
    const art = thing.firstElementChild;
    spare.delete(old);
    if (!old) {
      if (kind !== "shape" && kind !== "cell") art?.animate({ opacity: [0, 1], scale: [1.3, 1] }, duration);
      continue;
    }
    const [x, y] = offset(old, thing);
    art?.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration, easing: "ease-out" });
    if (old.dataset.face === face) continue;
    art?.animate(kind === "die" ? { rotate: ["-360deg", "0deg"] } : { scale: ["0 1", "1 1"] }, duration);
  }
}

// The transport to a lesson. Its frames were made when the site was built, so it needs no Python.
// catalog/site/boards/recorder.py makes the cells.

/** @import { Frame, Message, Request } from "./messages.js" */

import { SEAM } from "./patch.js";

const TRIES = 3; // wrong ones, after which the way is shown
const BACK = -1; // leads to the start of the step

/**
 * @typedef {object} Cell
 * @property {Omit<Frame, "html" | "log"> & {html: Record<string, number[]>, log: number[]}} frame
 * @property {number} step From 1, and 0 when the lesson is done.
 * @property {string} heading
 * @property {number | null} next
 * @property {Record<string, number>} picks
 * @property {Record<string, string>} misses
 * @property {Record<string, string>} reasons
 * @property {string} otherwise
 * @property {number | null} root
 * @property {number | null} help
 *
 * @typedef {{texts: string[], cells: Cell[], steps: number[]}} Tape
 */

/**
 * @template T
 * @param {Record<string, T>} fields
 * @param {unknown} name
 */
const own = (fields, name) => (Object.hasOwn(fields, String(name)) ? fields[String(name)] : undefined);

export class Recording {
  #address;
  /** @type {Tape} */
  #tape = { texts: [], cells: [], steps: [] };
  #at = 0;
  #misses = 0;

  /** @param {URL} address */
  constructor(address) {
    this.#address = address;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Message[]>}
   */
  async send(request) {
    if (request.do === "think") return [];
    if (request.do === "open" && !this.#tape.cells.length) this.#tape = await this.#fetch();
    const step = this.#cell.step;
    const notice = this.#obey(request) ?? null;
    if (this.#cell.step !== step || request.do === "open") this.#misses = 0;
    return [{ says: "frame", frame: this.#frame(), seat: null, decision: 0, notice }];
  }

  /** @returns {Promise<Tape>} */
  async #fetch() {
    try {
      const { ok, body } = await fetch(this.#address, { priority: "high", signal: AbortSignal.timeout(30_000) });
      if (!ok) throw new Error("The lesson is not there");
      return await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
    } catch (error) {
      throw Object.assign(Object(error), { reason: "download" });
    }
  }

  get #cell() {
    return this.#tape.cells[this.#at];
  }

  /**
   * Returns a notice, if there is something to say.
   * @param {Request} request
   */
  #obey(request) {
    const { cells, steps } = this.#tape;
    const { step, next, root, help, reasons, otherwise } = this.#cell;
    const end = cells.findIndex((cell) => !cell.step);
    switch (request.do) {
      case "open":
        return this.#go(steps[Number(request.lesson) - 1] ?? steps[0]);
      case "earlier":
        return this.#go(steps[Math.max(0, (step || steps.length + 1) - 2)]);
      case "later":
        return this.#go(step ? (steps[step] ?? end) : null);
      case "advance":
        return this.#go(next);
      case "cancel":
        return this.#go(root);
      case "hint":
        return this.#go(help);
      case "pick":
        return this.#pick(request.pick);
      default:
        return own(reasons, request.spot) ?? otherwise;
    }
  }

  /** @param {unknown} pick */
  #pick(pick) {
    const { step, picks, misses, root, help, otherwise } = this.#cell;
    const [to, why] = [own(picks, pick), own(misses, pick)];
    if (to === undefined && why === undefined) return otherwise;
    if (to !== undefined && to !== BACK) return this.#go(to);
    this.#go(to === BACK ? this.#tape.steps[step - 1] : root);
    if (++this.#misses >= TRIES) this.#go(to === BACK ? this.#cell.help : help);
    return why;
  }

  /** @param {number | null} cell */
  #go(cell) {
    this.#at = cell ?? this.#at;
    return undefined;
  }

  /** @returns {Frame} */
  #frame() {
    const { texts, steps } = this.#tape;
    const { frame, step, heading, help } = this.#cell;
    const html = Object.entries(frame.html).map(([name, parts]) => [name, parts.map((n) => texts[n]).join(SEAM)]);
    const helped = help !== null;
    return {
      ...frame,
      html: Object.fromEntries(html),
      log: frame.log.map((n) => texts[n]),
      can: { ...frame.can, playing: helped, hint: helped, earlier: step !== 1, later: step > 0, learned: !step },
      lesson: { step, steps: steps.length, heading },
    };
  }
}

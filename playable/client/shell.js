// All that stands round the board in a game's page: seats, prompt, controls, log and notices.

/** @import { Board } from "./board.js" */
/** @import { Frame } from "./messages.js" */

import { lines } from "./patch.js";
import { Traces } from "./traces.js";

const LONG_PROMPT = 66; // characters that fill two lines on a phone
const SPOKEN_LINES = 12;
const WORDS = ["seats", "prompt", "lesson", "switches"];

/**
 * The lines that an earlier log lacks. Another viewer's log has other lines, so they cannot just be counted.
 * @param {string[]} log
 * @param {string[]} earlier
 */
function newLines(log, earlier) {
  const old = [...earlier];
  return log.filter((line) => !old.includes(line) || !old.splice(old.indexOf(line), 1));
}

export class Shell {
  #root;
  #board;
  #lines;
  #traces;
  #width = innerWidth;
  /** @type {Frame | null} */
  #shown = null;

  /**
   * @param {HTMLElement} root
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  constructor(root, board, signal) {
    this.#root = root;
    this.#board = board;
    this.#lines = lines(this.#part("log"));
    this.#traces = new Traces(root, signal);
    addEventListener("resize", () => this.#relax(), { signal });
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(`.fg-${name}`));
  }

  get state() {
    return this.#root.getAttribute("state") ?? "preview";
  }

  set state(state) {
    this.#root.setAttribute("state", state);
  }

  /**
   * @param {Frame} frame
   * @param {{fresh: boolean, pace: number}} how `fresh` is for another game.
   */
  show(frame, how) {
    const board = this.#part("board");
    const { top, bottom } = board.getBoundingClientRect();
    // Within a game, what lies above and below the board may grow but never shrinks, or the page would jump.
    const parts = [this.#part("top"), this.#part("stage")];
    const heights = parts.map((part) => (how.fresh ? "" : `${part.getBoundingClientRect().height}px`));
    for (const [n, part] of parts.entries()) part.style.minHeight = heights[n];
    const newButtons = frame.html.buttons !== this.#shown?.html.buttons;
    this.#fill(frame, how);
    if (how.fresh || bottom <= 0 || top >= innerHeight) return;
    const shift = board.getBoundingClientRect().top - top;
    if (shift) scrollBy({ top: shift, behavior: "instant" });
    if (newButtons && !frame.race) this.#revealAnswers();
  }

  /** A question's answers may lie just off the screen, under a tall board. A lone Pass is no question. */
  #revealAnswers() {
    const buttons = this.#part("buttons");
    if (!buttons.querySelector("[data-pick]:not(.fg-beside:only-child)")) return;
    const hidden = buttons.getBoundingClientRect().bottom + 8 - innerHeight;
    if (hidden > 0 && hidden < innerHeight / 3) scrollBy({ top: hidden, behavior: "instant" });
  }

  /** The heights kept by `show` hold for one width only. */
  #relax() {
    if (this.#width === innerWidth) return;
    this.#width = innerWidth;
    for (const name of ["top", "stage"]) this.#part(name).style.minHeight = "";
  }

  /**
   * @param {Frame} frame
   * @param {{fresh: boolean, pace: number}} how
   */
  #fill(frame, { fresh, pace }) {
    const [root, shown] = [this.#root, this.#shown];
    const handedOver = shown !== null && shown.viewer !== null && frame.viewer !== shown.viewer;
    const focusedSwitch = root.contains(document.activeElement) && document.activeElement?.getAttribute("data-switch");
    if (handedOver) this.#wipe(frame.viewer === null);
    for (const name of WORDS) if (frame.html[name] !== shown?.html[name]) this.#part(name).innerHTML = frame.html[name];
    this.#board.show(frame, { fresh, handedOver, pace });
    this.#shown = frame;
    if (fresh) root.style.setProperty("--fg-shape", this.#board.shape.toFixed(3));
    root.toggleAttribute("still", !pace);
    root.toggleAttribute("curtain", frame.curtain);
    root.setAttribute("moves", String(frame.moves));
    if (frame.viewer === null) root.removeAttribute("viewer");
    else root.setAttribute("viewer", String(frame.viewer));
    root.removeAttribute("stale");
    for (const name of ["loading", "retry", "share"]) this.#part(name).hidden = true;
    this.#allow(frame.can);
    Object.assign(this.#part("steps [type=range]"), { max: frame.moves, value: frame.cursor });
    if (focusedSwitch) /** @type {HTMLElement?} */ (root.querySelector(`[data-switch="${focusedSwitch}"]`))?.focus();
    this.#log(frame.log);
    const prompt = this.#part("prompt").textContent ?? "";
    this.#part("prompt").classList.toggle("fg-long", prompt.length > LONG_PROMPT);
    const news = fresh ? frame.log.slice(-1) : newLines(frame.log, shown?.log ?? []);
    if (frame.html.prompt !== shown?.html.prompt && !news.includes(prompt)) news.push(prompt);
    this.#announce(news, frame.fleeting ? prompt : null);
  }

  /**
   * Leave no trace of one player for the next.
   * @param {boolean} shared Whether the screen is now everyone's.
   */
  #wipe(shared) {
    this.#part("live").replaceChildren();
    this.#traces.forgetTyping();
    if (shared) this.#traces.hideMouse();
    this.notice(null);
  }

  /**
   * A control is greyed when its ability is missing, or hidden if it is marked as passing.
   * @param {Record<string, boolean>} can
   */
  #allow(can) {
    for (const control of this.#root.querySelectorAll("[data-needs]")) {
      const missing = !can[control.getAttribute("data-needs") ?? ""];
      if (missing && control.contains(document.activeElement)) this.#board.focus();
      control.toggleAttribute(control.hasAttribute("data-passing") ? "hidden" : "disabled", missing);
    }
  }

  /** @param {string[]} log */
  #log(log) {
    this.#lines.show(log);
    // Reading scrollHeight would lay the page out twice; any large number reaches the end.
    requestAnimationFrame(() => {
      this.#part("scroll").scrollTop = 1e6;
    });
  }

  /**
   * @param {string[]} news
   * @param {string | null} glimpse It is spoken, but cannot be read back once it is over.
   */
  #announce(news, glimpse) {
    const live = this.#part("live");
    for (const old of live.querySelectorAll(".fg-glimpse")) if (old.textContent !== glimpse) old.remove();
    for (const line of news) {
      const className = line === glimpse ? "fg-glimpse" : "";
      live.append(Object.assign(document.createElement("p"), { textContent: line, className }));
    }
    while (live.children.length > SPOKEN_LINES) live.firstChild?.remove();
  }

  /**
   * @param {string | null} text
   * @param {Element | null} cause The notice stands just under this control, if that is far from the board.
   */
  notice(text, cause = null) {
    this.#part("message").dataset.under = cause?.closest(".fg-typing, .fg-more")?.className ?? "";
    this.#part("notice").textContent = text ?? "";
  }

  /**
   * On a phone, the answer to a press may lie off the screen.
   * @param {string} name
   */
  reveal(name) {
    this.#part(name).scrollIntoView({ block: "nearest" });
  }

  /** @param {number} fraction */
  progress(fraction) {
    if (this.state !== "preview") return;
    this.#part("loading").hidden = false;
    this.#part("loading progress").setAttribute("value", String(fraction));
  }

  stale() {
    this.#root.setAttribute("stale", "");
    this.#board.disable();
  }

  /** @param {string} message */
  failed(message) {
    this.state = "error";
    this.notice(message);
    this.#part("loading").hidden = true;
    this.#part("retry").hidden = false;
  }

  retrying() {
    this.state = this.#shown ? "busy" : "preview";
    this.notice(null);
    this.#part("retry").hidden = true;
  }

  /**
   * While a game is not stored, that is said above the board.
   * @param {boolean} unstored
   */
  warn(unstored) {
    const warning = this.#part("unstored");
    if (!warning || warning.hidden !== unstored) return;
    warning.hidden = !unstored;
    warning.removeAttribute("data-read");
  }

  /**
   * @param {string} link
   * @param {Record<string, string>} words
   * @param {Element} cause
   */
  async share(link, words, cause) {
    const field = Object.assign(/** @type {HTMLInputElement} */ (this.#part("share")), { value: link });
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    this.notice(copied ? words.copied : words.copy, cause);
    field.hidden = false;
    if (!copied) field.select();
    this.reveal("message");
  }
}

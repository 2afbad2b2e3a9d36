// All that stands round the board: seats, prompt, news, controls, log and notices.

/** @import { Board } from "./board.js" */
/** @import { Frame } from "./messages.js" */

import { News } from "./news.js";
import { lines } from "./patch.js";
import { Traces } from "./traces.js";

const LONG_PROMPT = 84; // characters that fill two lines on a phone
const SPOKEN_LINES = 12;
const WORDS = ["seats", "prompt", "guidance", "ending", "switches"];
const READING_TIME = 70; // milliseconds a character, after which a passing notice goes
const SHORTEST_NOTICE = 4000;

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
  #news;
  #traces;
  #fading = 0;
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
    this.#news = new News(this.#part("news"), signal);
    this.#traces = new Traces(root, signal);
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
   * Returns the picture's elements that went and came.
   * @param {Frame} frame
   * @param {{fresh: boolean, pace: number}} how `fresh` is for another game.
   */
  show(frame, { fresh, pace }) {
    const [root, shown] = [this.#root, this.#shown];
    const handedOver = shown !== null && shown.viewer !== null && frame.viewer !== shown.viewer;
    const focusedSwitch = root.contains(document.activeElement) && document.activeElement?.getAttribute("data-switch");
    if (handedOver) this.#wipe(frame.viewer === null);
    for (const name of WORDS) if (frame.html[name] !== shown?.html[name]) this.#part(name).innerHTML = frame.html[name];
    if (frame.html.news !== shown?.html.news) this.#news.show(frame.html.news);
    if (frame.html.review !== shown?.html.review) this.#showReview(frame.html.review ?? "");
    this.#shown = frame;
    this.#mark(frame, pace);
    for (const name of ["loading", "retry", "share"]) this.#part(name).hidden = true;
    const changed = this.#board.show(frame, { fresh, handedOver, pace });
    this.#allow(frame.can);
    Object.assign(this.#part("steps [type=range]"), { max: frame.moves, value: frame.cursor });
    if (focusedSwitch) /** @type {HTMLElement?} */ (root.querySelector(`[data-switch="${focusedSwitch}"]`))?.focus();
    if (frame.log.length !== shown?.log.length || frame.log.some((line, n) => line !== shown.log[n])) {
      this.#lines.show(frame.log);
      this.scrollLog();
    }
    const prompt = this.#part("prompt").textContent ?? "";
    this.#part("prompt").classList.toggle("fg-long", prompt.length > LONG_PROMPT && !frame.lesson);
    const news = fresh ? frame.log.slice(-1) : newLines(frame.log, shown?.log ?? []);
    if (frame.html.prompt !== shown?.html.prompt && !news.includes(prompt)) news.push(prompt);
    if (frame.html.ending !== shown?.html.ending)
      news.push(...[...this.#part("ending").children].map((line) => line.textContent ?? ""));
    this.#announce(news.filter(Boolean), frame.fleeting ? prompt : null);
    return changed;
  }

  /**
   * A button that is being pressed, or that has the focus, must outlast the frames of a review under way.
   * @param {string} markup
   */
  #showReview(markup) {
    const [part, verdict] = [this.#part("analysis"), this.#part("verdict")?.textContent];
    const focused = part.contains(document.activeElement) ? /** @type {HTMLElement} */ (document.activeElement) : null;
    const next = Object.assign(document.createElement("div"), { innerHTML: markup });
    const [bar, nextBar] = [part, next].map((each) => each.querySelector("progress"));
    if (bar && nextBar) return bar.replaceWith(nextBar);
    part.replaceChildren(...next.children);
    const said = this.#part("verdict")?.textContent;
    if (said && said !== verdict) this.#announce([said], null);
    if (!focused) return;
    const same = [...part.querySelectorAll("button")].find(({ dataset }) =>
      ["do", "move"].every((key) => dataset[key] === focused.dataset[key]),
    );
    (same ?? part.querySelector("button") ?? this.#board).focus();
  }

  /**
   * What the style sheet and scripts outside need to know of a frame.
   * @param {Frame} frame
   * @param {number} pace
   */
  #mark(frame, pace) {
    const root = this.#root;
    const flags = {
      still: !pace,
      curtain: frame.curtain,
      ended: (frame.state === "over" || "review" in frame.html) && !frame.lesson,
      showing: frame.state === "busy" && !frame.race && !("review" in frame.html),
      stale: false,
    };
    for (const [name, on] of Object.entries(flags)) root.toggleAttribute(name, on);
    root.setAttribute("moves", String(frame.moves));
    if (frame.viewer === null) root.removeAttribute("viewer");
    else root.setAttribute("viewer", String(frame.viewer));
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

  /** Reading scrollHeight would lay the page out twice; any large number reaches the end. */
  scrollLog() {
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

  /** @param {string | null} text It stands until another takes its place. */
  notice(text) {
    clearTimeout(this.#fading);
    this.#fading = 0;
    this.#part("notice").textContent = text ?? "";
    this.#part("share").hidden = true;
  }

  /** The notice on show is out of date, and goes as soon as there has been time to read it. */
  letNoticeFade() {
    const { length } = this.#part("notice").textContent ?? "";
    if (length) this.#fading ||= setTimeout(() => this.notice(null), Math.max(SHORTEST_NOTICE, length * READING_TIME));
  }

  /**
   * In a page, the answer to a press may lie off the screen.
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

  /** @param {boolean} late Whether the host's answer is overdue. */
  wait(late) {
    this.#part("late").hidden = !late;
  }

  stale() {
    this.#root.setAttribute("stale", "");
    this.#board.disable();
  }

  /** @param {string} message */
  failed(message) {
    this.state = "error";
    this.notice(message);
    this.#board.clearPending();
    this.#part("loading").hidden = true;
    this.#part("retry").hidden = false;
  }

  /** @param {boolean} answered Whether the host has ever answered. */
  retrying(answered) {
    this.state = answered ? "busy" : "preview";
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
   */
  async share(link, words) {
    const field = Object.assign(/** @type {HTMLInputElement} */ (this.#part("share")), { value: link });
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    this.notice(copied ? words.copied : words.copy);
    field.hidden = false;
    if (!copied) field.select();
    this.reveal("message");
  }
}

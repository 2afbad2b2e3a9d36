// Puts a frame into the element's markup.

import { Keys } from "./keys.js";
import { animate } from "./motion.js";
import { lines, Picture } from "./patch.js";
import { Traces } from "./traces.js";

const LONG_PROMPT = 66; // characters that fill two lines on a phone

/** The lines that an earlier log lacks. Another viewer's log has other lines, so they cannot just be counted. */
function newLines(log, earlier) {
  const old = [...earlier];
  return log.filter((line) => !old.includes(line) || !old.splice(old.indexOf(line), 1));
}

export class Screen {
  #root;
  #keys;
  #picture;
  #lines;
  #traces;
  #width = innerWidth;
  #shown = { html: {}, log: [], viewer: null, curtain: false };

  constructor(root, signal) {
    this.#root = root;
    this.#keys = new Keys(this.#part("board"), this.#part("buttons"), signal);
    this.#keys.arrange();
    this.#picture = new Picture(this.#part("board"));
    this.#lines = lines(this.#part("log"));
    this.#traces = new Traces(root, signal);
    addEventListener("resize", () => this.#relax(), { signal });
  }

  #part(name) {
    return this.#root.querySelector(`.fg-${name}`);
  }

  get state() {
    return this.#root.getAttribute("state");
  }

  set state(state) {
    this.#root.setAttribute("state", state);
  }

  show(frame, options) {
    const board = this.#part("board");
    const { top, bottom } = board.getBoundingClientRect();
    // Within a game, what lies above and below the board may grow but never shrinks, or the page would jump.
    const parts = [this.#part("top"), this.#part("stage")];
    const heights = parts.map((part) => (options.fresh ? "" : `${part.getBoundingClientRect().height}px`));
    parts.forEach((part, n) => (part.style.minHeight = heights[n]));
    const newButtons = frame.html.buttons !== this.#shown.html.buttons;
    this.#fill(frame, options);
    if (options.fresh || bottom <= 0 || top >= innerHeight) return;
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

  #fill(frame, { fresh, pace }) {
    const board = this.#part("board");
    const shown = this.#shown;
    const handedOver = shown.viewer !== null && frame.viewer !== shown.viewer;
    // A hand must not linger, fading, once the curtain is down.
    const follows = !fresh && !(handedOver && frame.curtain);
    const focus = this.#keys.remember();
    const focusedSwitch = this.#root.contains(document.activeElement) && document.activeElement.dataset.switch;
    // A second press of the same key must not lift the next player's curtain, or make their move.
    const onButton = this.#part("buttons").contains(document.activeElement);
    const changedHands = frame.curtain !== shown.curtain || (onButton && frame.asked !== shown.asked);
    if (handedOver) this.#wipe();
    if (handedOver && frame.viewer === null) this.#traces.hideMouse();
    const { board: picture, ...words } = frame.html;
    for (const [name, html] of Object.entries(words)) if (html !== shown.html[name]) this.#part(name).innerHTML = html;
    if (picture !== shown.html.board) {
      const changed = this.#picture.show(picture, follows);
      if (follows && pace) animate(board, changed, Math.min(frame.wait || Infinity, 380) * pace);
    }
    const { width, height } = board.firstElementChild.viewBox.baseVal; // a variant may have another board
    if (fresh) this.#root.style.setProperty("--fg-shape", (width / height).toFixed(3));
    this.#shown = frame;
    this.#root.toggleAttribute("still", !pace);
    this.#root.toggleAttribute("curtain", frame.curtain);
    this.#root.setAttribute("moves", frame.moves);
    frame.viewer === null ? this.#root.removeAttribute("viewer") : this.#root.setAttribute("viewer", frame.viewer);
    this.#root.removeAttribute("stale");
    this.#part("loading").hidden = true;
    this.#part("retry").hidden = true;
    this.#part("share").hidden = true;
    this.#allow(frame.can);
    Object.assign(this.#root.querySelector("[type=range]"), { max: frame.moves, value: frame.cursor });
    this.#keys.arrange(focus && !changedHands);
    if (focus && changedHands) board.focus({ preventScroll: true });
    if (focusedSwitch) this.#root.querySelector(`[data-switch="${focusedSwitch}"]`)?.focus();
    this.#log(frame.log);
    const prompt = this.#part("prompt").textContent;
    this.#part("prompt").classList.toggle("fg-long", prompt.length > LONG_PROMPT);
    const news = fresh ? frame.log.slice(-1) : newLines(frame.log, shown.log);
    if (frame.html.prompt !== shown.html.prompt && !news.includes(prompt)) news.push(prompt);
    this.#announce(news, frame.fleeting ? prompt : null);
  }

  /** Leave no trace of one player for the next. */
  #wipe() {
    this.#keys.forget();
    this.#part("live").replaceChildren();
    this.#traces.forgetTyping();
    this.notice(null);
  }

  /** A control is greyed when its ability is missing, or hidden if it is marked as passing. */
  #allow(can) {
    for (const control of this.#root.querySelectorAll("[data-needs]")) {
      const missing = !can[control.dataset.needs];
      if (missing && control.contains(document.activeElement)) this.#part("board").focus({ preventScroll: true });
      control["passing" in control.dataset ? "hidden" : "disabled"] = missing;
    }
  }

  #log(log) {
    this.#lines.show(log);
    // Reading scrollHeight would lay the page out twice; any large number reaches the end.
    requestAnimationFrame(() => (this.#part("scroll").scrollTop = 1e6));
  }

  /** A `glimpse` is spoken, but cannot be read back once it is over. */
  #announce(news, glimpse) {
    const live = this.#part("live");
    for (const old of live.querySelectorAll(".fg-glimpse")) if (old.textContent !== glimpse) old.remove();
    for (const line of news) {
      const className = line === glimpse ? "fg-glimpse" : "";
      live.append(Object.assign(document.createElement("p"), { textContent: line, className }));
    }
    while (live.children.length > 12) live.firstChild.remove();
  }

  /** A notice stands just under the control that caused it, if that is far from the board. */
  notice(text, cause = null) {
    this.#part("message").dataset.under = cause?.closest(".fg-typing, .fg-more")?.className ?? "";
    this.#part("notice").textContent = text ?? "";
  }

  /** On a phone, the answer to a press may lie off the screen. */
  reveal(name) {
    this.#part(name).scrollIntoView({ block: "nearest" });
  }

  progress(fraction) {
    if (this.state !== "preview") return;
    this.#part("loading").hidden = false;
    this.#root.querySelector("progress").value = fraction;
  }

  stale() {
    this.#root.setAttribute("stale", "");
    for (const target of this.#root.querySelectorAll("[data-pick]")) {
      target.removeAttribute("data-pick");
      target.setAttribute("aria-disabled", "true");
    }
  }

  pending(pick) {
    this.#root.querySelector(`[data-pick="${CSS.escape(pick)}"]`)?.classList.add("fg-pending");
  }

  failed(message) {
    this.state = "error";
    this.notice(message);
    this.#part("loading").hidden = true;
    this.#part("retry").hidden = false;
  }

  retrying() {
    this.state = this.#shown.html.board ? "busy" : "preview";
    this.notice(null);
    this.#part("retry").hidden = true;
  }

  /** While a game is not stored, that is said above the board. */
  warn(unstored) {
    const warning = this.#part("unstored");
    if (!warning || warning.hidden !== unstored) return;
    warning.hidden = !unstored;
    warning.removeAttribute("data-read");
  }

  async share(link, words, cause) {
    const field = Object.assign(this.#part("share"), { value: link });
    const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    this.notice(copied ? words.copied : words.copy, cause);
    field.hidden = false;
    if (!copied) field.select();
    this.reveal("message");
  }
}

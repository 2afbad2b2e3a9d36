// A term's page. Pressing an example's figure lights what to press, and then shows what follows.

/** @import { Press, Reel, Shot } from "./reel.js" */

import { fetchReel } from "./reel.js";
import { Picture } from "./reel-picture.js";

const words = /** @type {HTMLElement} */ (document.querySelector(".fg-atlas")).dataset;
const pace = new URLSearchParams(location.search).get("pace") === "0" ? 0 : 1;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(string | Node)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

class Example {
  #root;
  #table;
  /** @type {Reel | null} */
  #reel = null;
  #running = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#table = this.#part(".fg-example__table");
    this.#part(".fg-example__try").hidden = false;
    for (const start of ["img", ".fg-example__try", "[data-do=again]"]) {
      this.#part(start).addEventListener("click", () => this.#try());
    }
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  async #try() {
    if (this.#running) return;
    this.#running = true;
    this.#root.dataset.state = "loading";
    this.#reel ??= await fetchReel(this.#root.dataset.frames ?? "").catch(() => null);
    if (this.#reel) await this.#run(this.#reel);
    else this.#say(words.failed ?? "");
    this.#root.dataset.state = this.#reel ? "over" : "error";
    this.#running = false;
  }

  /** @param {Reel} reel */
  async #run(reel) {
    const { sides, shots } = reel.told[document.documentElement.lang];
    const [picture, log] = [new Picture(reel.parts), this.#part(".fg-example__log")];
    this.#table.focus({ preventScroll: true });
    this.#table.replaceChildren(picture.element);
    this.#root.querySelector(".fg-example__try")?.remove();
    log.replaceChildren();
    this.#offerMore(false);
    this.#root.dataset.state = "busy";
    for (const [number, shot] of shots.entries()) {
      picture.show(shot, number && pace * (shot.wait || Infinity));
      this.#seat(reel, sides, shot);
      this.#say(shot.heard, shot.prompt, shot.press ? (words.press ?? "") : "");
      log.append(...shot.told.map((line) => element("li", line)));
      if (!number) this.#reveal();
      else if (shot.press) await this.#pressed(shot.press, shot.size);
      else await this.#watched(shot.wait * pace);
    }
    this.#offerMore(true);
    this.#follow(this.#part("[data-do=again]"));
  }

  /** The table and the words under it, as far as the screen can hold both. */
  #reveal() {
    for (const part of [this.#part(".fg-example__play"), this.#table]) part.scrollIntoView({ block: "nearest" });
  }

  /** @param {string[]} lines */
  #say(...lines) {
    const prompt = this.#part(".fg-example__prompt");
    prompt.replaceChildren(...lines.filter(Boolean).map((line) => element("span", line, " ")));
  }

  /** @param {boolean} offered */
  #offerMore(offered) {
    for (const way of this.#root.querySelectorAll("[data-do]")) way.toggleAttribute("hidden", !offered);
  }

  /**
   * @param {Reel} reel
   * @param {string[]} sides
   * @param {Shot} shot
   */
  #seat({ badges, seat }, sides, { scores }) {
    const seats = sides.map((side, number) => {
      const name = element("b", number === seat ? `${side} (${words.you})` : side);
      const item = element("li", element("span", name, " ", scores[number] ?? ""));
      item.insertAdjacentHTML("afterbegin", `<svg viewBox="-21 -21 42 42" aria-hidden="true">${badges[number]}</svg>`);
      return item;
    });
    this.#part(".fg-example__seats").replaceChildren(...seats);
  }

  /**
   * Moves the focus, unless the reader has gone elsewhere meanwhile.
   * @param {HTMLElement} next
   */
  #follow(next) {
    if (this.#root.contains(document.activeElement)) next.focus({ preventScroll: true });
  }

  /**
   * @param {Press} press
   * @param {number[]} size
   */
  async #pressed({ pick, name, area }, [width, height]) {
    const target = element("button", area ? "" : name);
    Object.assign(target, { type: "button", className: area ? "fg-example__target" : "fg-button" });
    target.dataset.pick = pick;
    if (area) {
      const [left, top, wide, high] = area.map(
        (measure, index) => `${(100 * measure) / (index % 2 ? height : width)}%`,
      );
      const borderRadius = area[4] * 2 >= Math.max(area[2], area[3]) ? "50%" : "8px";
      Object.assign(target.style, { left, top, width: wide, height: high, borderRadius });
      target.ariaLabel = name;
    }
    (area ? this.#table : this.#part(".fg-example__buttons")).append(target);
    this.#root.dataset.state = "ready";
    this.#follow(target);
    if (document.activeElement === target) target.scrollIntoView({ block: "nearest" });
    await new Promise((pressed) => {
      target.onclick = (event) => pressed(event.stopPropagation());
    });
    this.#root.dataset.state = "busy";
    this.#table.focus({ preventScroll: true });
    target.remove();
  }

  /** @param {number} milliseconds */
  #watched(milliseconds) {
    return new Promise((over) => {
      setTimeout(over, milliseconds);
      this.#table.onclick = over;
    });
  }
}

for (const root of document.querySelectorAll("[data-example]")) new Example(/** @type {HTMLElement} */ (root));

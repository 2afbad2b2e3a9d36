// <fogliaccio-game>: joins a board and its shell to the worker's host and the saved games, or else to a room.

import { asksForRoom, handedOver, whereabouts } from "./room-address.js";
import { Sitting } from "./sitting.js";
import { WorkerTransport } from "./worker-transport.js";

class FogliaccioGame extends HTMLElement {
  /** @type {Sitting | import("./room-sitting.js").RoomSitting | null} */
  #sitting = null;

  connectedCallback() {
    const config = JSON.parse(this.querySelector("script[type='application/json']")?.textContent ?? "");
    const ownsAddress = document.querySelector("fogliaccio-game") === this && !config.problem;
    if (ownsAddress && asksForRoom()) this.#enterRoom(config).catch(() => this.#unreached(config));
    else this.#playHere(config, ownsAddress ? handedOver() : null);
  }

  /**
   * @param {any} config
   * @param {import("./sitting.js").Source | null} source
   */
  #playHere(config, source = null) {
    const transport = new WorkerTransport(config.runtime, new URL(config.assets, document.baseURI));
    const sitting = new Sitting(this, config, transport);
    this.#sitting = sitting;
    if (source) sitting.open(source);
    return sitting;
  }

  /** @param {import("./sitting.js").Config} config */
  async #enterRoom(config) {
    this.toggleAttribute("stale", true);
    for (const target of this.querySelectorAll("[data-pick]")) target.removeAttribute("data-pick");
    const href = new URL("room.css", import.meta.url).href;
    const style = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const styled = new Promise((onload, onerror) => this.before(Object.assign(style, { onload, onerror })));
    const [found, { RoomSitting }] = await Promise.all([whereabouts(), import("./room-sitting.js"), styled]);
    if (!this.isConnected) return;
    if (found) {
      this.toggleAttribute("room", true);
      this.#sitting = new RoomSitting(this, config, found);
      return;
    }
    history.replaceState(history.state, "", location.pathname);
    handedOver();
    this.#playHere(config).apologise(config.words.roomless);
  }

  /** @param {import("./sitting.js").Config} config */
  #unreached({ words }) {
    this.setAttribute("state", "error");
    Object.assign(Object(this.querySelector(".fg-notice")), { textContent: words.unreached });
    Object.assign(Object(this.querySelector(".fg-retry")), { hidden: false, onclick: () => location.reload() });
  }

  disconnectedCallback() {
    this.#sitting?.leave();
  }

  /**
   * Begin another game from `{form}`, `{record}` or `{link}`. Says whether it opened.
   * @param {import("./sitting.js").Source} source
   */
  async open(source) {
    return Boolean((await this.#sitting?.open(source))?.frame);
  }
}

if (!customElements.get("fogliaccio-game")) {
  customElements.define("fogliaccio-game", FogliaccioGame);
  // A figure in the rules hands its position to the board of its game.
  document.addEventListener("click", ({ target }) => {
    const figure = target instanceof Element && target.closest("[data-record]");
    if (!figure) return;
    const record = JSON.parse(figure.getAttribute("data-record") ?? "");
    const board = document.querySelector(`fogliaccio-game[game="${record.game}"]`);
    if (!(board instanceof FogliaccioGame)) return;
    board.scrollIntoView({ block: "start" });
    /** @type {HTMLElement} */ (board.querySelector(".fg-board")).focus({ preventScroll: true });
    board.open({ record, figure: true });
  });
}

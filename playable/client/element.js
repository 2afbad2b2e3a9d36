// <fogliaccio-game>: joins a board and its shell to the worker's host, and to the saved games.

import { Sitting } from "./sitting.js";
import { WorkerTransport } from "./worker-transport.js";

class FogliaccioGame extends HTMLElement {
  /** @type {Sitting | null} */
  #sitting = null;

  connectedCallback() {
    const config = JSON.parse(this.querySelector("script[type='application/json']")?.textContent ?? "");
    const transport = new WorkerTransport(config.runtime, new URL(config.assets, document.baseURI));
    this.#sitting = new Sitting(this, config, transport);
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

// The controls round a board, the typed move and the shortcut keys: what each asks for.

/** @import { Board } from "./board.js" */
/** @import { Doubles } from "./doubles.js" */
/** @import { Frame, Message, Request } from "./messages.js" */
/** @import { Shell } from "./shell.js" */
/** @import { TableView } from "./table-view.js" */

const STEPS = new Map(Object.entries({ first: -Infinity, back: -1, forward: 1, last: Infinity }));

/**
 * @typedef {object} Orders
 * @property {() => Frame | undefined} frame
 * @property {(request: Request) => Promise<Message[] | null>} ask
 * @property {(pick: string) => unknown} pick
 * @property {(action: string, control: HTMLElement) => unknown} act For what concerns the game or its saves.
 *
 * @typedef {{view: TableView, board: Board, shell: Shell, doubles: Doubles}} Screen
 */

export class Controls {
  #root;
  #screen;
  #orders;
  #typing = false; // a typed move is on its way

  /**
   * @param {HTMLElement} root
   * @param {Screen} screen
   * @param {Orders} orders
   * @param {AbortSignal} signal
   */
  constructor(root, screen, orders, signal) {
    this.#root = root;
    this.#screen = screen;
    this.#orders = orders;
    const slider = /** @type {HTMLInputElement} */ (this.#part("[type=range]"));
    root.addEventListener("click", (event) => this.#pressed(event), { signal });
    root.addEventListener("keydown", (event) => this.#shortcut(event), { signal });
    slider.addEventListener("input", () => this.#seek(Number(slider.value)), { signal });
    this.#part(".fg-typing").addEventListener("submit", (event) => this.#typed(event), { signal });
    this.#part(".fg-resigning")?.addEventListener("submit", (event) => this.#resign(event), { signal });
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  /** @param {MouseEvent} event */
  #pressed(event) {
    const { target } = event;
    const control = target instanceof Element && target.closest("[data-do], [data-switch]");
    if (!(control instanceof HTMLElement)) return;
    const { do: action, switch: name } = control.dataset;
    if (control.matches("a")) event.preventDefault(); // its address is for before the scripts have come
    this.#screen.view.closeMenu(); // what follows is on the table
    if (name) return this.#orders.ask({ do: "switch", name });
    if (action === "seek") return this.#seek(Number(control.dataset.move));
    const step = STEPS.get(action ?? "");
    if (step) return this.#seek((this.#orders.frame()?.cursor ?? 0) + step);
    if (action !== "undo") this.#screen.doubles.spend();
    return this.#act(action ?? "", control);
  }

  /**
   * What only changes the screen is done here.
   * @param {string} action
   * @param {HTMLElement} control
   */
  #act(action, control) {
    const { view, board, shell } = this.#screen;
    switch (action) {
      case "unzoom":
        return board.unzoom();
      case "enter":
        view.enter();
        return board.focus();
      case "leave":
        return view.leave();
      case "menu":
      case "log":
        if (view.isOpen) view.showMenu();
        if (action === "log") shell.reveal("scroll");
        return shell.scrollLog();
      case "resign":
        return /** @type {HTMLDialogElement} */ (this.#part(".fg-resigning")).showModal();
      case "read":
        return this.#part(".fg-unstored").toggleAttribute("data-read", true);
      default:
        return this.#orders.act(action, control);
    }
  }

  /** @param {number} move */
  #seek(move) {
    return this.#orders.ask({ do: "seek", move: Math.max(0, Math.min(move, this.#orders.frame()?.moves ?? 0)) });
  }

  /** @param {SubmitEvent} event */
  async #resign({ submitter }) {
    if (submitter?.getAttribute("value") !== "resign") return;
    await this.#orders.ask({ do: "resign" });
    this.#part(".fg-table").scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const typing = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (event.altKey || event.ctrlKey || event.metaKey || typing) return;
    const pick = this.#part(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`)?.dataset.pick;
    if (!pick) return;
    event.preventDefault();
    event.stopPropagation(); // the theme has shortcuts of its own
    this.#orders.pick(pick);
  }

  /** @param {SubmitEvent} event */
  async #typed(event) {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (this.#part(".fg-typing input"));
    if (!field.value.trim() || this.#typing) return;
    this.#typing = true;
    this.#screen.view.closeMenu();
    const messages = await this.#orders.ask({ do: "type", text: field.value });
    this.#typing = false;
    if (messages?.some(({ says }) => says === "frame")) field.value = "";
  }
}

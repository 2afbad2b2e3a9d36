// The full-screen table. It has its own entry in the browser's history, so Back leaves it.

const PHONE = matchMedia("(max-width: 599px), (max-height: 499px)");

export class TableView {
  #root;
  #number;
  #menu;
  #drawer;
  #onLeft;
  #pressing = false; // a finger is down
  #declined = false; // the reader has left it once, and is not to be taken there again
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #awake;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onLeft
   * @param {AbortSignal} signal
   */
  constructor(root, onLeft, signal) {
    this.#root = root;
    this.#onLeft = onLeft;
    this.#number = [...document.querySelectorAll("fogliaccio-game")].indexOf(root);
    this.#menu = /** @type {HTMLDialogElement} */ (root.querySelector(".fg-menu"));
    this.#drawer = /** @type {HTMLElement} */ (root.querySelector(".fg-drawer"));
    addEventListener("popstate", () => this.#follow(), { signal });
    for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
      const note = () => {
        this.#pressing = type === "pointerdown";
      };
      addEventListener(type, note, { signal, capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#keepAwake(), { signal });
    signal.addEventListener("abort", () => this.#show(false));
    root.removeAttribute("view"); // the page's first guess
    this.#follow();
  }

  get isOpen() {
    return this.#root.hasAttribute("view");
  }

  #follow() {
    const asked = new URLSearchParams(location.search).get("view") === "table";
    this.#show(asked && (history.state?.table ?? 0) === this.#number);
  }

  /** An address that opened at the table gets the game's page behind it, for Back to find. */
  takeRoot() {
    if (!this.isOpen || history.state?.table !== undefined) return;
    history.replaceState(null, "", addressWith(false));
    history.pushState({ table: this.#number }, "", addressWith(true));
  }

  enter() {
    if (this.isOpen) return;
    history.pushState({ table: this.#number }, "", addressWith(true));
    this.#show(true);
  }

  /** On a phone, starting to play leads to the table. */
  begin() {
    if (!PHONE.matches || this.#declined) return;
    // What is being dragged must land before the board moves.
    if (this.#pressing) addEventListener("pointerup", () => setTimeout(() => this.enter(), 100), { once: true });
    else this.enter();
  }

  leave() {
    this.takeRoot();
    if (this.isOpen) history.back();
  }

  showMenu() {
    this.#menu.showModal();
  }

  closeMenu() {
    this.#menu.close();
  }

  /** @param {boolean} open */
  #show(open) {
    if (open === this.isOpen) return;
    const root = this.#root;
    if (open) root.setAttribute("view", "table");
    else root.removeAttribute("view");
    for (let part = /** @type {Element} */ (root); part.parentElement && part !== document.body; ) {
      for (const other of part.parentElement.children) other.toggleAttribute("data-behind", open && other !== part);
      part = part.parentElement;
    }
    if (open) this.#menu.append(this.#drawer);
    else root.querySelector(".fg-table")?.after(this.#drawer);
    this.closeMenu();
    coverTheScreen(open);
    this.#keepAwake();
    if (open) return;
    this.#declined = true;
    this.#onLeft();
  }

  /** The browser lets go of the lock whenever the page is hidden. */
  #keepAwake() {
    this.#awake?.then((lock) => lock?.release());
    const wanted = this.isOpen && !document.hidden;
    this.#awake = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
}

/** @param {boolean} table */
function addressWith(table) {
  const url = new URL(location.href);
  if (table) url.searchParams.set("view", "table");
  else url.searchParams.delete("view");
  return url;
}

/**
 * The table reaches under a notch, and board.css keeps its parts clear of it.
 * @param {boolean} covering
 */
function coverTheScreen(covering) {
  const viewport = document.querySelector("meta[name=viewport]");
  const usual = viewport?.getAttribute("content")?.replace(",viewport-fit=cover", "");
  viewport?.setAttribute("content", `${usual}${covering ? ",viewport-fit=cover" : ""}`);
}

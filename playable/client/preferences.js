// How the reader likes every table: its sound and its speed.

import { lasting } from "./storage.js";

export class Preferences {
  #sound;
  #speed;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.#sound = /** @type {HTMLElement} */ (root.querySelector(".fg-sound"));
    this.#speed = /** @type {HTMLSelectElement} */ (root.querySelector(".fg-speed select"));
    this.#sound.addEventListener("click", () => this.#keep("sound", this.sound ? "off" : "on"), { signal });
    this.#speed.addEventListener("change", () => this.#keep("speed", this.#speed.value), { signal });
    addEventListener("fogliaccio-preference", (event) => this.#show(...Object(event).detail), { signal });
    for (const name of ["sound", "speed"]) this.#show(name, lasting.get(name));
  }

  get sound() {
    return this.#sound.ariaChecked === "true";
  }

  /** It multiplies every pause. */
  get slowness() {
    return Number(this.#speed.selectedOptions[0].dataset.slowness);
  }

  /**
   * The page's other boards follow.
   * @param {string} name
   * @param {string} value
   */
  #keep(name, value) {
    lasting.set(name, value);
    dispatchEvent(new CustomEvent("fogliaccio-preference", { detail: [name, value] }));
  }

  /** @param {(string | null)[]} preference Its name and its value. */
  #show(...[name, value]) {
    if (name === "sound") this.#sound.ariaChecked = String(value !== "off");
    else this.#speed.value = [...this.#speed.options].find((option) => option.value === value)?.value ?? "normal";
  }
}

// This site's part of the browser's storage. Nothing here throws: storage may be full or blocked.

/** Two sites on one origin differ in their path. This script lies in assets/play/<release>/. */
export const SITE = `fogliaccio@${new URL("../../../", import.meta.url).pathname}:`;

export class Store {
  #name;
  #prefix;

  /**
   * @param {"localStorage" | "sessionStorage"} name
   * @param {string} prefix
   */
  constructor(name, prefix = SITE) {
    this.#name = name;
    this.#prefix = prefix;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @returns {T | null}
   */
  #attempt(use) {
    try {
      return use(window[this.#name]);
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  get(key) {
    return this.#attempt((storage) => storage.getItem(this.#prefix + key));
  }

  /**
   * Says whether the value was stored. If it was not, the old one stands.
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    return this.#attempt((storage) => storage.setItem(this.#prefix + key, value)) !== null;
  }

  /** @param {string} key */
  remove(key) {
    this.#attempt((storage) => storage.removeItem(this.#prefix + key));
  }

  /** The keys that begin so. */
  keys(start = "") {
    const all = this.#attempt(Object.keys) ?? [];
    return all.filter((key) => key.startsWith(this.#prefix + start)).map((key) => key.slice(this.#prefix.length));
  }
}

/** Lasts as long as the tab or, where that cannot be had, as long as the page. */
class TabStore extends Store {
  /** @type {Map<string, string>} */
  #held = new Map();

  /** @param {string} key */
  get(key) {
    return this.#held.get(key) ?? super.get(key);
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    if (super.set(key, value)) this.#held.delete(key);
    else this.#held.set(key, value);
    return true;
  }

  /** @param {string} key */
  remove(key) {
    this.#held.delete(key);
    super.remove(key);
  }

  keys(start = "") {
    return [...new Set([...super.keys(start), ...this.#held.keys()])].filter((key) => key.startsWith(start));
  }
}

export const lasting = new Store("localStorage");
export const tab = new TabStore("sessionStorage");

/**
 * The object in a stored text, or an empty one.
 * @param {string | null | undefined} text
 * @returns {Record<string, any>}
 */
export function fields(text) {
  try {
    return Object(JSON.parse(text ?? ""));
  } catch {
    return {};
  }
}

/**
 * A short name for a text: FNV-1a, and the length.
 * @param {string} text
 */
export function digest(text) {
  let hash = 0x811c9dc5;
  for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
  return `${(hash >>> 0).toString(36)}-${text.length.toString(36)}`;
}

export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

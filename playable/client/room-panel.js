// A room's own panel: the invitation, who sits where, and the line beside the prompt. The server writes its words.

/** @import { Request } from "./messages.js" */
/** @import { Whereabouts } from "./room-address.js" */
/** @import { Said } from "./room-line.js" */

import { addressOf, ROOT } from "./room-address.js";

const isLoopback = () => /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0|\[::\])$/.test(location.hostname);

/**
 * @param {string} name
 * @param {string} className
 */
const made = (name, className) => Object.assign(document.createElement(name), { className });

export class RoomPanel {
  #root;
  #page;
  #home;
  #element = made("section", "fg-room");
  /** @type {Record<string, HTMLElement>} */
  #parts = {
    invitation: made("div", "fg-inviting"),
    people: made("ul", "fg-people"),
    name: made("div", "fg-own"),
    more: made("div", "fg-room-more"),
    bar: made("div", "fg-room-bar"),
  };
  /** @type {Record<string, string>} */
  #html = {};
  /** @type {Promise<{id: string, title: string, most: number}[]> | undefined} */
  #games;

  /**
   * @param {HTMLElement} root
   * @param {string} page The game's.
   * @param {Whereabouts} whereabouts
   * @param {{order: (request: Request) => unknown, share: (link: string, words: Record<string, string>) => unknown}} calls
   * @param {AbortSignal} signal
   */
  constructor(root, page, { home }, { order, share }, signal) {
    this.#root = root;
    this.#page = new URL(page, document.baseURI);
    this.#home = isLoopback() ? home : null;
    const { bar, ...rest } = this.#parts;
    this.#element.append(...Object.values(rest));
    bar.role = "status";
    root.querySelector(".fg-message")?.before(bar);
    /** @param {Event} event */
    const pressed = ({ target }) => {
      const { dataset } = (target instanceof Element && target.closest("button")) || { dataset: Object() };
      if (dataset.order) order(JSON.parse(dataset.order));
      if (!("share" in dataset)) return;
      const url = String(this.#element.querySelector("[data-invite]")?.getAttribute("href"));
      if (navigator.share && matchMedia("(hover: none)").matches) navigator.share({ url }).catch(() => {});
      else share(url, { ...dataset });
    };
    /** @param {Event} event */
    const submitted = (event) => {
      event.preventDefault();
      const form = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)));
      order({ do: "game" in form ? "another" : "name", ...form });
    };
    for (const part of [this.#element, bar]) {
      part.addEventListener("click", pressed, { signal });
      part.addEventListener("submit", submitted, { signal });
    }
  }

  /**
   * @param {string} id
   * @param {Said} room
   */
  show(id, room) {
    this.#root.toggleAttribute("lobby", !room.full);
    this.#root.toggleAttribute("hosting", room.host);
    const typing = this.#parts.name.querySelector("input:focus");
    const place = this.#root.querySelector(room.full ? ".fg-drawer" : ".fg-table");
    if (this.#element.parentElement !== place) place?.prepend(this.#element);
    for (const [name, part] of Object.entries(this.#parts)) {
      if (room.html[name] === this.#html[name]) continue; // a name that is being typed must stay
      const hadFocus = part.contains(document.activeElement);
      part.innerHTML = room.html[name];
      if (name === "invitation") this.#invite(id);
      if (name === "more") this.#link(id);
      if (hadFocus) this.#refocus(part);
    }
    this.#html = room.html;
    const field = this.#parts.bar.querySelector("input");
    // The game has started under the fingers of someone who was giving their name.
    if (field && typing instanceof HTMLInputElement && typing !== document.activeElement) field.value = typing.value;
    if (room.host) this.#listGames(room);
  }

  /** @param {HTMLElement} part */
  #refocus(part) {
    const next = part.querySelector("button") ?? this.#root.querySelector(".fg-board");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /**
   * As another device must write it.
   * @param {URL} address
   */
  #outward(address) {
    return this.#home ? new URL(address.pathname + address.search, this.#home) : address;
  }

  /** @param {string} name */
  #anchor(name) {
    return /** @type {HTMLAnchorElement} */ (this.#element.querySelector(`[data-${name}]`));
  }

  /** @param {string} id */
  async #invite(id) {
    const [invite, join] = [this.#anchor("invite"), this.#outward(new URL("../../join/", this.#page))];
    invite.href = this.#outward(new URL(`?room=${id}`, this.#page)).href;
    Object.assign(this.#anchor("join"), { href: join.href, textContent: join.host + join.pathname.slice(0, -1) });
    this.#anchor("loopback").hidden = !isLoopback() || Boolean(this.#home);
    const { qrCode } = await import(new URL("assets/qr.js", ROOT).href);
    invite.replaceChildren(qrCode(invite.href) ?? invite.href);
  }

  /** @param {string} id */
  #link(id) {
    const { language } = this.#anchor("language").dataset;
    const game = this.#root.getAttribute("game");
    const elsewhere = addressOf(`${ROOT}${language === "en" ? "" : `${language}/`}games/${game}/`, { room: id });
    if (new URLSearchParams(location.search).has("watch")) elsewhere.searchParams.set("watch", "1");
    this.#anchor("language").href = elsewhere.href;
    this.#anchor("watch").href = this.#outward(new URL(`?room=${id}&watch=1&view=table`, this.#page)).href;
    this.#anchor("away").href = this.#page.href;
  }

  /** @param {Said} room */
  async #listGames({ game, people }) {
    this.#games ??= fetch(new URL("assets/room-games.json", ROOT)).then((response) => response.json());
    const all = await this.#games.catch(() => []);
    const list = this.#element.querySelector("select");
    if (!list || list.dataset.people === String(people)) return;
    const fit = all.filter(({ id, most }) => id !== game && most >= people);
    fit.sort((one, other) => one.title.localeCompare(other.title));
    list.replaceChildren(list.options[0], ...fit.map(({ id, title }) => new Option(title, id)));
    list.dataset.people = people;
  }
}

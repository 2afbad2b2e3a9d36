// Whether a page is asked for a room, and where this site's rooms are. Every board loads this; only a room loads more.

import { fields, tab } from "./storage.js";

/** This script lies in assets/play/<release>/. */
export const ROOT = new URL("../../../", import.meta.url);

/** @typedef {{server: URL, home: string | null}} Whereabouts `home` is the site's address on the local network. */

/** @type {Promise<Whereabouts | null> | undefined} */
let found;

/** Null if the site has no room server. It rejects if the site cannot be reached. */
export function whereabouts() {
  found ??= fetch(new URL("rooms.json", ROOT), { cache: "no-cache" }).then(
    async (response) => {
      const { server, home = null } = fields(await response.text());
      return typeof server === "string" ? { server: new URL(server, ROOT), home } : null;
    },
    (error) => {
      found = undefined;
      throw error;
    },
  );
  return found;
}

/** @param {unknown} seats */
export const hasGuest = (seats) => /(^|,)\s*guest\s*(,|$)/i.test(String(seats));

export function asksForRoom() {
  const query = new URLSearchParams(location.search);
  return query.has("room") || hasGuest(query.get("seats"));
}

/**
 * Go to a game's page with that query, at the same pace and in the same view.
 * @param {string} page
 * @param {Record<string, string>} query
 */
export function addressOf(page, query) {
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => ["pace", "view"].includes(name));
  const address = new URL(page, document.baseURI);
  address.search = String(new URLSearchParams([...Object.entries(query), ...kept]));
  return address;
}

/**
 * Into a room or out of one, by a new page, so that a guest's holds no Python. Names stay out of the address.
 * @param {string} page
 * @param {Record<string, any>} source
 */
export function openAfresh(page, source) {
  const { seats } = source.form ?? {};
  tab.set("opening", JSON.stringify(source));
  location.assign(addressOf(page, hasGuest(seats) ? { seats } : {}));
}

/** What the page before this one asked to be opened, once. */
export function handedOver() {
  const source = tab.get("opening");
  tab.remove("opening");
  return source ? fields(source) : null;
}

// Takes over the first release's saves and ticks: one save and one spare a title, for the whole origin.
// They are copied and left in place, since another site on the origin may still be using them.

import { find, keep, keepSolved, unstored } from "./library.js";
import { digest, fields, lasting, Store } from "./storage.js";

const SAVE = /^([a-z0-9-]+)(:\d+)?(:earlier|:unreadable)?$/;
const TICKS = /^([a-z0-9-]+)(:\d+)?:solved$/;

/**
 * That release did not note a result, only whether a game would be missed. One by link never was.
 * @param {string} save
 * @param {string | null} unfinished
 */
function about(save, unfinished) {
  const { seats, record } = fields(save);
  return unfinished === "" && record?.moves?.length && !String(seats).includes("friend") ? { status: "past" } : null;
}

/**
 * Says whether the value is now in lasting storage.
 * @param {Store} old
 * @param {string} key
 * @param {string} value
 * @param {number} at
 */
function copy(old, key, value, at) {
  const ticks = key.match(TICKS);
  if (ticks) keepSolved(ticks[1], value.match(/\S+/g) ?? []);
  if (key === "problems:switches" && lasting.get(key) === null) lasting.set(key, value);
  const [, game, twin, spare] = key.match(SAVE) ?? [];
  if (!game) return false;
  const id = digest(value);
  const known = about(value, spare ? null : old.get(`${key}:unfinished`));
  if (!find(game, id)) keep({ id, game, at: twin || spare ? 1 : at, save: value, about: known });
  return !unstored().some((saved) => saved.id === id);
}

export function migrate() {
  // A tab's own copy comes before the shared one, as it did.
  for (const [name, at] of /** @type {const} */ ([
    ["sessionStorage", 3],
    ["localStorage", 2],
  ])) {
    const old = new Store(name, "fogliaccio:");
    for (const key of old.keys()) {
      const value = old.get(key);
      // The mark keeps a deleted game from coming back.
      const mark = `copied:${digest(value ?? "")}`;
      if (value && lasting.get(mark) === null && copy(old, key, value, at)) lasting.set(mark, "");
    }
  }
}

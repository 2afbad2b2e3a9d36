// What this device keeps of each room that it has been in. The token is all that makes a seat its own.

import { fields, lasting, tab } from "./storage.js";

/**
 * @typedef {object} Ticket
 * @property {string} token
 * @property {string} [game] Known once the room has answered.
 * @property {number} [at]
 * @property {string[]} [names] The other people's.
 * @property {number[]} [shown] The round, and the moves of it that have been on the screen.
 */

export function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} room
 * @returns {Ticket | null}
 */
export function ticketFor(room) {
  const ticket = fields(tab.get(`room:${room}`) ?? lasting.get(`room:${room}`));
  return typeof ticket.token === "string" ? /** @type {Ticket} */ (ticket) : null;
}

/**
 * Says whether it will outlast this tab.
 * @param {string} room
 * @param {Ticket} ticket
 */
export function keepTicket(room, ticket) {
  const text = JSON.stringify({ format: 1, ...ticket });
  const lasts = lasting.set(`room:${room}`, text);
  if (lasts) tab.remove(`room:${room}`);
  else tab.set(`room:${room}`, text);
  return lasts || fields(lasting.get(`room:${room}`)).token === ticket.token;
}

/** @param {string} room */
export function dropTicket(room) {
  for (const store of [tab, lasting]) store.remove(`room:${room}`);
}

/** By room, the latest first. */
export function tickets() {
  const rooms = new Set([tab, lasting].flatMap((store) => store.keys("room:")).map((key) => key.slice("room:".length)));
  const all = [...rooms].map((room) => ({ room, token: "", ...ticketFor(room) }));
  return all.filter(({ game }) => game).sort((one, other) => (other.at ?? 0) - (one.at ?? 0));
}

export const ownName = () => lasting.get("name") ?? String(fields(lasting.get("names")).name1 ?? "");

/** @param {string} name */
export const keepName = (name) => lasting.set("name", name);

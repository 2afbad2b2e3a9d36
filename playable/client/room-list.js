// The rooms in My games. The server says how each stands, where it can be reached.

import { whereabouts } from "./room-address.js";
import { askOnce } from "./room-line.js";
import { dropTicket, tickets } from "./room-tickets.js";

const AT_ONCE = 30; // rooms that fit in one message

/** @typedef {ReturnType<typeof tickets>[number] & {status?: string}} Listed */

/**
 * Shows them as this device knows them, and then again as the server does.
 * @param {(rooms: Listed[], offered: boolean) => void} show `offered` is whether the site has rooms.
 */
export async function listRooms(show) {
  const known = tickets();
  show(known, false);
  const found = await whereabouts().catch(() => null);
  if (!found) return;
  show(known, true);
  const rooms = {};
  for (let n = 0; n < known.length; n += AT_ONCE) {
    const tokens = Object.fromEntries(known.slice(n, n + AT_ONCE).map(({ room, token }) => [room, token]));
    Object.assign(rooms, (await askOnce(found.server, { do: "glance", tokens }))?.rooms);
  }
  const listed = tickets().map((ticket) => ({ ...ticket, ...Object(rooms)[ticket.room] }));
  // Only one that has had time to expire is forgotten: the server may have been given another database by mistake.
  const expired = listed.filter(({ status, at }) => status === "gone" && Date.now() - at > 30 * 86_400_000);
  for (const { room } of expired) dropTicket(room);
  show(
    listed.filter((room) => !expired.includes(room)),
    true,
  );
}

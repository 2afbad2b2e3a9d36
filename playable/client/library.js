// Every saved game and every tick of this site. No write replaces moves that its writer has not seen.
// What lasting storage refuses waits in the tab's, and the last good save stays beside it.

import { digest, fields, lasting, newId, tab } from "./storage.js";

/**
 * @typedef {object} About What Python says of a save, for the list.
 * @property {string} status
 * @property {number} [moves]
 *
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} game
 * @property {number} at When it was last played, in milliseconds. Under a second if that is unknown.
 * @property {string} save Python's text.
 * @property {About | null} about
 * @property {string} [follows] The line of the stored copy that this one may replace.
 */

/** @param {{game: string, id: string}} saved */
const keyOf = ({ game, id }) => `game:${game}:${id}`;

/**
 * A name for the moves so far. It stays the same when only a switch or a tip has changed.
 * @param {string} save
 */
export const lineOf = (save) => digest(JSON.stringify(fields(save).record ?? save));

/**
 * A damaged entry is still listed and backed up, with its whole text for a save.
 * @param {string} key
 * @param {string | null} text
 * @returns {Saved | null}
 */
function parsed(key, text) {
  if (text === null) return null;
  const [, game, id] = key.split(":");
  const { at, save, about, follows } = fields(text);
  return { id, game, at: Number(at) || 0, save: typeof save === "string" ? save : text, about: about ?? null, follows };
}

/** @param {string} key */
const read = (key) => parsed(key, tab.get(key) ?? lasting.get(key));

/**
 * A saved game, ready to be played on and kept again.
 * @param {string} game
 * @param {string} id
 */
export function find(game, id) {
  const key = keyOf({ game, id });
  const saved = read(key);
  return saved && tab.get(key) === null ? { ...saved, follows: lineOf(saved.save) } : saved;
}

/** The games of one title, or of all, the latest first. */
export function all(game = "") {
  const start = game ? `game:${game}:` : "game:";
  const keys = new Set([...tab.keys(start), ...lasting.keys(start)]);
  return [...keys].flatMap((key) => read(key) ?? []).sort((one, other) => other.at - one.at);
}

/**
 * One from the first release does not say how it stands.
 * @param {Saved} saved
 */
export const isUnfinished = ({ about }) => !about || ["playing", "waiting"].includes(about.status);

/** The games that would go with this tab. */
export function unstored() {
  return tab.keys("game:").flatMap((key) => read(key) ?? []);
}

/**
 * Returns the game as it is now kept. It has a new id if another tab played on from the old one.
 * @param {Saved} saved
 * @returns {Saved}
 */
export function keep(saved) {
  const stored = parsed(keyOf(saved), lasting.get(keyOf(saved)));
  const [line, storedLine] = [lineOf(saved.save), stored && lineOf(stored.save)];
  tab.remove(keyOf(saved));
  // With no new move, there is nothing to add to a game that was played on or deleted elsewhere.
  if (line === saved.follows && (line !== storedLine || saved.save === stored?.save)) return saved;
  const overtaken = stored && storedLine !== saved.follows && storedLine !== line;
  const { id, game, follows, ...rest } = overtaken ? { ...saved, id: newId(), follows: undefined } : saved;
  if (lasting.set(keyOf({ game, id }), JSON.stringify(rest))) return { id, game, ...rest, follows: line };
  tab.set(keyOf({ game, id }), JSON.stringify({ ...rest, follows }));
  return { id, game, ...rest, follows };
}

/** @param {Saved} saved */
export function remove(saved) {
  for (const store of [tab, lasting]) store.remove(keyOf(saved));
}

/**
 * The problems, or a solitaire's puzzles, that have been solved.
 * @param {string} kind
 * @returns {string[]}
 */
export function solved(kind) {
  return [...new Set([lasting, tab].flatMap((store) => store.get(`solved:${kind}`)?.match(/\S+/g) ?? []))];
}

export function solvedKinds() {
  return [...new Set([lasting, tab].flatMap((store) => store.keys("solved:")))].map((key) =>
    key.slice("solved:".length),
  );
}

/**
 * @param {string} kind
 * @param {string[]} more
 */
export function keepSolved(kind, more) {
  const ticks = [...new Set([...solved(kind), ...more])].join(" ");
  if (!lasting.set(`solved:${kind}`, ticks)) tab.set(`solved:${kind}`, ticks);
}

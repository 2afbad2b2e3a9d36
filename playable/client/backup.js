// Saved games and ticks in one file, and back. Restoring adds to what is here, and replaces no move.

import * as library from "./library.js";
import { removePicture } from "./pictures.js";
import { fields } from "./storage.js";

const KIND = "fogliaccio-games";
const FORMAT = 1;
const NAME = /^[a-z0-9][a-z0-9-]{0,79}$/;
export const MAX_BYTES = 20_000_000;

/** Its message names the cause: "foreign", "later" or "damaged". */
export class BackupError extends Error {}

/**
 * A save holds every secret and the coming throws. A look at the file must not show them.
 * @param {string} text
 */
const veil = (text) => btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} code */
export const unveil = (code) => new TextDecoder().decode(Uint8Array.from(atob(code), (byte) => byte.charCodeAt(0)));

/** @param {library.Saved[]} games */
export function backup(games) {
  const text = JSON.stringify({
    kind: KIND,
    format: FORMAT,
    games: games.map(({ id, game, at, about, save }) => ({ id, game, at, about, save: veil(save) })),
    solved: Object.fromEntries(library.solvedKinds().map((kind) => [kind, library.solved(kind)])),
  });
  return { name: `${KIND}-${new Date().toLocaleDateString("sv")}.json`, text: `${text}\n` };
}

/** @param {string} text */
export const isBackup = (text) => text.slice(0, 200).includes(`"${KIND}"`);

/**
 * @param {string} text
 * @returns {{games: library.Saved[], solved: [string, string[]][]}}
 */
function checked(text) {
  if (!isBackup(text)) throw new BackupError("foreign");
  const file = fields(text);
  if (file.format > FORMAT) throw new BackupError("later");
  try {
    const games = file.games.map((/** @type {Record<string, any>} */ { id, game, at, about, save }) => {
      if (!(id.match(NAME) && game.match(NAME) && Number.isFinite(at))) throw new TypeError("no saved game");
      return { id, game, at, about: about ?? null, save: unveil(save.trim()) };
    });
    const solved = Object.entries(file.solved);
    return { games, solved: solved.filter(([kind]) => NAME.test(kind)).map(([kind, ids]) => [kind, ids.map(String)]) };
  } catch {
    throw new BackupError("damaged");
  }
}

/**
 * Whether the second save has all that the first has.
 * @param {string} earlier
 * @param {string} later
 */
function leadsTo(earlier, later) {
  const [one, other] = [earlier, later].map((save) => fields(save).record);
  if (library.lineOf(earlier) === library.lineOf(later)) return true;
  if (!(Array.isArray(one?.moves) && Array.isArray(other?.moves))) return false;
  return (
    JSON.stringify(one) ===
    JSON.stringify({
      ...other,
      moves: other.moves.slice(0, one.moves.length),
      resigned: undefined,
      adjudged: undefined,
    })
  );
}

/**
 * Returns the games of the file as they are kept here, and how many of them are new or further on.
 * A file with any fault adds nothing.
 * @param {string} text
 */
export function restore(text) {
  const { games, solved } = checked(text);
  let added = 0;
  /** @type {(saved: library.Saved) => library.Saved} */
  const take = (saved) => {
    const here = library.find(saved.game, saved.id);
    if (here && leadsTo(saved.save, here.save)) return here;
    // Both were played on, each its own way. The new id is the same at every restoring of this file.
    if (here && !leadsTo(here.save, saved.save))
      return take({ ...saved, id: `${saved.id.slice(0, 40)}-${library.lineOf(saved.save + here.id)}` });
    if (here) removePicture(here.id);
    added++;
    return library.keep({ ...saved, follows: here?.follows });
  };
  const kept = games.map(take);
  for (const [kind, ids] of solved) library.keepSolved(kind, ids);
  return { games: kept, added };
}

/**
 * Hands a file to the browser.
 * @param {{name: string, text: string}} file
 */
export function download({ name, text }) {
  const type = name.endsWith(".json") ? "application/json" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

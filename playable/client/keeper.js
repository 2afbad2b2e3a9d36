// Which saved game a board is playing. A tab stays with its own game; a new tab takes the title's latest.

/** @import { Frame, SaveMessage } from "./messages.js" */

import * as library from "./library.js";
import { migrate } from "./migration.js";
import { keepPicture } from "./pictures.js";
import { fields, lasting, newId, tab } from "./storage.js";

migrate();
let askedToPersist = false;

export class Keeper {
  #game;
  #twin;
  #place;
  /** @type {library.Saved | null} */
  #saved = null;

  /**
   * @param {string} game
   * @param {number} twin Tells apart the boards of one game on a page.
   */
  constructor(game, twin) {
    this.#game = game;
    this.#twin = twin;
    this.#place = `board:${game}:${twin}`;
  }

  /** What to open when the page asks for nothing else. */
  get current() {
    const { id, save } = fields(tab.get(this.#place));
    if (typeof save === "string") return { save };
    const latest = () => (this.#twin ? undefined : library.all(this.#game)[0]?.id);
    return this.source(id) ?? this.source(latest());
  }

  /**
   * What opens this saved game, if there is one.
   * @param {string | undefined} id
   */
  source(id) {
    const saved = id ? library.find(this.#game, id) : null;
    return saved && { save: saved.save, saved: saved.id };
  }

  /** This title's saves by id, among which a link finds its game. */
  get saves() {
    return Object.fromEntries(library.all(this.#game).map(({ id, save }) => [id, save]));
  }

  /** This title's finished games, the latest first, provided that the latest is the one on the board. */
  get finished() {
    const id = this.#saved && !library.isUnfinished(this.#saved) ? this.#saved.id : null;
    const games = id ? library.all(this.#game).filter((each) => !library.isUnfinished(each)) : [];
    return games[0]?.id === id ? games : [];
  }

  /** What outlives any one game, and goes with every opening. */
  get remembered() {
    return { solved: library.solved(this.#game) };
  }

  /**
   * @param {SaveMessage} message
   * @param {boolean} untouched The page's own new game, which is not kept until someone acts.
   */
  keep({ save, about, another, saved, solved }, untouched = false) {
    if (solved.length) library.keepSolved(this.#game, solved);
    if (save === null) return;
    if (another) this.#saved = saved === null ? null : library.find(this.#game, saved);
    if (!(about || this.#saved)) {
      if (!untouched) tab.set(this.#place, JSON.stringify({ save }));
      return;
    }
    const before = this.#saved ?? { id: newId(), game: this.#game, at: 0, save: "", about };
    const at = library.lineOf(save) === library.lineOf(before.save) ? before.at : Date.now();
    const kept = library.keep({ ...before, at, save, about: about ?? before.about });
    this.#saved = kept;
    tab.set(this.#place, JSON.stringify({ id: kept.id }));
    // There may be room by now for a game that found none.
    for (const other of library.unstored()) if (other.id !== kept.id) library.keep(other);
    if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
    askedToPersist = true;
  }

  /**
   * A game that cannot be sent in a link, for its secrets or its race, is not pictured either.
   * @param {Frame} frame
   */
  picture({ can, state, cursor, moves, html }) {
    if (this.#saved && can.link && state !== "busy" && cursor === moves) keepPicture(this.#saved.id, html.board);
  }

  /** The games that would be lost with this tab. */
  get unstored() {
    return library.unstored();
  }
}

/** The problem corner keeps what is solved and how the pieces are drawn. It touches no saved game. */
export class ProblemKeeper extends Keeper {
  constructor() {
    super("problems", 0);
  }

  get remembered() {
    return { ...super.remembered, switches: lasting.get("problems:switches")?.match(/\S+/g) ?? [] };
  }

  /** @param {SaveMessage} message */
  keep(message) {
    super.keep(message);
    lasting.set("problems:switches", message.switches.join(" "));
  }
}

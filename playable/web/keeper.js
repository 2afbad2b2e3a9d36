// Which saved game a board is playing. A tab stays with its own game; a new tab takes the title's latest.

import * as library from "./library.js";
import { migrate } from "./migration.js";
import { keepPicture } from "./pictures.js";
import { fields, lasting, newId, tab } from "./storage.js";

/**
 * @typedef {object} Reply What Python sends with a frame.
 * @property {string} save
 * @property {library.About | null} about Null until a move has been made.
 * @property {string | null} [sitting] Only when another game is now on the table: its id, if it is a saved one.
 * @property {{state: string, cursor: number, moves: number, can: {link: boolean}, html: {board: string}}} frame
 */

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

  get solved() {
    return library.solved(this.#game);
  }

  /** @param {string[]} puzzles */
  keepSolved(puzzles) {
    library.keepSolved(this.#game, puzzles);
  }

  /** @param {Reply} reply */
  keep({ save, about, sitting, frame }) {
    if (sitting !== undefined) this.#saved = sitting === null ? null : library.find(this.#game, sitting);
    if (!(about || this.#saved)) {
      tab.set(this.#place, JSON.stringify({ save }));
      return;
    }
    const before = this.#saved ?? { id: newId(), game: this.#game, at: 0, save: "", about };
    const at = library.lineOf(save) === library.lineOf(before.save) ? before.at : Date.now();
    const saved = library.keep({ ...before, at, save, about: about ?? before.about });
    this.#saved = saved;
    tab.set(this.#place, JSON.stringify({ id: saved.id }));
    // There may be room by now for a game that found none.
    for (const other of library.unstored()) if (other.id !== saved.id) library.keep(other);
    // A game that cannot be sent in a link, for its secrets or its race, is not pictured either.
    if (frame.can.link && frame.state !== "busy" && frame.cursor === frame.moves)
      keepPicture(saved.id, frame.html.board);
    if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
    askedToPersist = true;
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

  get switches() {
    return lasting.get("problems:switches")?.match(/\S+/g) ?? [];
  }

  /** @param {Reply} reply */
  keep({ save }) {
    lasting.set("problems:switches", fields(save).switches.join(" "));
  }
}

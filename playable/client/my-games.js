// The page of saved games: it lists, deletes, backs up and restores them. It loads no Python.

import { BackupError, backup, download, MAX_BYTES, restore } from "./backup.js";
import * as library from "./library.js";
import { migrate } from "./migration.js";
import { pictureOf, removePicture } from "./pictures.js";
import { listRooms } from "./room-list.js";
import { dropTicket } from "./room-tickets.js";
import { fields } from "./storage.js";

/**
 * @typedef {{title: string, page: string, picture: string, colour: string, secrets: boolean}} Title
 * @typedef {string | [string, string]} Words With a singular and a plural, if they take a number.
 */

const KNOWN_DATES = 1000; // from this instant on
const AT_FIRST = 24; // finished games that are listed before the reader asks for more

/**
 * @param {string} name
 * @param {ParentNode} within
 */
const part = (name, within = document) => /** @type {HTMLElement} */ (within.querySelector(`[data-part="${name}"]`));

/** @type {{titles: Record<string, Title>, words: Record<string, Words>}} */
const { titles, words } = JSON.parse(part("data").textContent ?? "");
const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
const lists = new Intl.ListFormat(document.documentElement.lang);
let listed = AT_FIRST;

/**
 * @param {string} name
 * @param {number} [n]
 */
function say(name, n) {
  const forms = Object.hasOwn(words, name) ? words[name] : "";
  return (typeof forms === "string" ? forms : forms[n === 1 ? 0 : 1]).replace("{n}", String(n));
}

/** @param {library.Saved} saved */
function company({ save }) {
  const { seats, names } = fields(save);
  if (!Array.isArray(seats) || seats.length < 2) return "";
  const people = seats.filter((seat) => seat === "human").length;
  const named = seats.map((seat, n) =>
    ["human", "friend"].includes(seat) && typeof names?.[n] === "string" ? names[n] : null,
  );
  const rest = seats.filter((_, n) => named[n] === null);
  /** @param {string[]} kinds */
  const count = (...kinds) => rest.filter((seat) => kinds.includes(seat)).length;
  const others = /** @type {[string, number][]} */ ([
    [people > 1 ? "people" : "you", count("human")],
    ["friends", count("friend")],
    ["computers", count("random", "easy", "medium", "hard")],
  ]);
  const said = lists.format([
    ...named.filter((name) => name !== null),
    ...others.filter(([, n]) => n).map(([kind, n]) => say(kind, n)),
  ]);
  return said.charAt(0).toUpperCase() + said.slice(1);
}

const emptyCard = () =>
  /** @type {HTMLElement} */ (
    /** @type {HTMLTemplateElement} */ (part("card")).content.firstElementChild?.cloneNode(true)
  );

/** @param {import("./room-list.js").Listed} listed */
function roomCard({ room, game = "", status = "room", names = [], at = 0 }) {
  const [item, title] = [emptyCard(), Object.hasOwn(titles, game) ? titles[game] : null];
  const link = Object.assign(part("resume", item), { textContent: title?.title ?? game });
  Object.assign(part("status", item), { textContent: say(status) }).dataset.status = status;
  part("company", item).textContent = lists.format(names);
  part("when", item).textContent = dates.format(at);
  part("secrets", item).hidden = true;
  part("delete", item).ariaLabel = `${part("delete", item).textContent}: ${link.textContent}, ${dates.format(at)}`;
  part("delete", item).onclick = () => confirmDeleting(item, () => dropTicket(room));
  if (title) {
    Object.assign(link, { href: `${title.page}?room=${room}` }).dataset.saved = game;
    Object.assign(part("picture", item), { src: title.picture }).style.background = title.colour;
  }
  return item;
}

/** @param {library.Saved} saved */
function card(saved) {
  const item = emptyCard();
  const title = Object.hasOwn(titles, saved.game) ? titles[saved.game] : null;
  const [link, picture] = [part("resume", item), /** @type {HTMLImageElement} */ (part("picture", item))];
  const { status = "", moves = 0 } = saved.about ?? {};
  const date = new Date(saved.at);
  link.textContent = title?.title ?? saved.game;
  part("status", item).textContent = title ? say(status) : say("elsewhere");
  part("status", item).dataset.status = status;
  part("company", item).textContent = company(saved);
  part("when", item).textContent = [moves && say("moves", moves), Number(date) > KNOWN_DATES && dates.format(date)]
    .filter(Boolean)
    .join(" · ");
  part("secrets", item).hidden = !title?.secrets;
  part("delete", item).ariaLabel =
    `${part("delete", item).textContent}: ${link.textContent}, ${part("when", item).textContent}`;
  part("delete", item).onclick = () =>
    confirmDeleting(item, () => {
      library.remove(saved);
      removePicture(saved.id);
    });
  if (title) {
    Object.assign(link, { href: `${title.page}?saved=${saved.id}` }).dataset.saved = saved.game;
    picture.style.background = title.colour;
    pictureOf(saved.id).then((svg) => {
      picture.src = svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : title.picture;
      picture.toggleAttribute("data-stock", !svg); // it is of the game, not of this playing of it
    });
  }
  return item;
}

/**
 * @param {HTMLElement} item
 * @param {() => void} remove
 */
function confirmDeleting(item, remove) {
  const dialog = /** @type {HTMLDialogElement} */ (part("deleting"));
  const lines = ["resume", "company", "when"].map((name) => part(name, item).textContent);
  part("doomed").textContent = lines.filter(Boolean).join(" · ");
  dialog.onsubmit = ({ submitter }) => {
    if (submitter?.getAttribute("value") !== "delete") return;
    remove();
    show();
    tell(say("deleted"));
  };
  dialog.showModal();
}

/** @param {string} text */
function tell(text) {
  part("notice").textContent = text;
}

function show() {
  const games = library.all();
  const unfinished = games.filter(library.isUnfinished);
  const finished = games.filter((saved) => !library.isUnfinished(saved));
  for (const [name, some] of /** @type {const} */ ([
    ["unfinished", unfinished],
    ["finished", finished.slice(0, listed)],
  ])) {
    part(name).hidden = !some.length;
    part(name)
      .querySelector("ul")
      ?.replaceChildren(...some.map(card));
  }
  part("more").hidden = finished.length <= listed;
  listRooms((rooms, offered) => {
    part("rooms").hidden = !(rooms.length || offered);
    part("rooms")
      .querySelector("ul")
      ?.replaceChildren(...rooms.map(roomCard));
    part("none").hidden = games.length + rooms.length > 0;
  });
  part("unstored").hidden = !library.unstored().length;
  const solved = showSolved();
  const counts = {
    played: games.length,
    titles: new Set(games.map(({ game }) => game)).size,
    won: games.filter(({ about }) => about?.status === "won").length,
    solved,
  };
  for (const [name, n] of Object.entries(counts)) {
    part(name).replaceChildren(
      Object.assign(document.createElement("b"), { textContent: n }),
      ` ${say(`count-${name}`, n)}`,
    );
  }
  part("backup").toggleAttribute("disabled", !(games.length || library.solvedKinds().length));
}

function showSolved() {
  let total = 0;
  for (const section of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-ticks]"))) {
    const solved = library.solved(section.dataset.ticks ?? "");
    const links = [...section.querySelectorAll("a")];
    for (const link of links) link.hidden = !solved.includes(link.dataset.tick ?? "");
    const count = links.filter((link) => !link.hidden).length;
    part("tally", section).textContent = `${count}/${links.length}`;
    section.hidden = !count;
    if (section.dataset.ticks !== "lessons") total += count;
  }
  return total;
}

/** @param {HTMLInputElement} input */
async function restoreFrom(input) {
  const file = input.files?.[0];
  if (!file) return;
  try {
    if (file.size > MAX_BYTES) throw new BackupError("large");
    const { games, added } = restore(await file.text());
    tell([say("restored", added), games.length > added ? say("had", games.length - added) : ""].join(" "));
  } catch (error) {
    tell(`${say(error instanceof BackupError ? error.message : "unreadable")} ${say("unchanged")}`);
  }
  input.value = "";
  show();
}

const chooser = /** @type {HTMLInputElement} */ (part("file"));
chooser.onchange = () => restoreFrom(chooser);
part("restore").onclick = () => chooser.click();
part("backup").onclick = () => download(backup(library.all()));
part("more").onclick = () => {
  listed = Number.POSITIVE_INFINITY;
  show();
};
migrate();
show();
addEventListener("pageshow", ({ persisted }) => persisted && show());
document.addEventListener("visibilitychange", () => document.hidden || show());

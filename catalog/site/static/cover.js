// The home page: the game and the problem of the reader's day, and their unfinished games. It loads no Python.

/** @typedef {import("../../../playable/client/library.js").Saved} Saved */

const DAY_MS = 86_400_000;
const KNOWN_DATES = 1000; // from this instant on
const SHOWN = 3;

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
const one = (within, selector) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {ParentNode} within */
const templated = (within) => [.../** @type {HTMLTemplateElement} */ (one(within, "template")).content.children];

/** The same for everyone whose calendar shows the same date. */
function dayNumber() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

function showToday() {
  for (const section of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-daily]"))) {
    const [rota, heading, day] = [templated(section), one(section, "h2"), dayNumber()];
    if (section.dataset.day === String(day)) continue;
    section.dataset.day = String(day);
    heading.textContent = heading.dataset.heading ?? "";
    one(section, ".fg-pick").replaceWith(rota[Math.abs(day) % rota.length].cloneNode(true));
  }
}

showToday();

const box = one(document, ".fg-continue");
/** @type {{moves: [string, string], waiting: string}} */
const words = JSON.parse(box.dataset.words ?? "");
const dates = new Intl.DateTimeFormat(document.documentElement.lang, { day: "numeric", month: "short" });
const client = new URL(box.dataset.client ?? "", location.href);
/** @type {[typeof import("../../../playable/client/library.js"), typeof import("../../../playable/client/migration.js")]} */
const [library, { migrate }] = await Promise.all([import(`${client}library.js`), import(`${client}migration.js`)]);

/** @param {Saved} saved */
function progress({ about, at }) {
  if (about?.status === "waiting") return words.waiting;
  const moves = about?.moves && words.moves[about.moves === 1 ? 0 : 1].replace("{n}", String(about.moves));
  return [moves, Number(new Date(at)) > KNOWN_DATES && dates.format(at)].filter(Boolean).join(" · ");
}

/**
 * Its title and picture are those of its card, further down. A game that this edition lacks has none.
 * @param {Saved} saved
 */
function row(saved) {
  const card = document.querySelector(`[data-entry="${CSS.escape(saved.game)}"]`);
  if (!card) return [];
  const item = /** @type {HTMLElement} */ (templated(box)[0].cloneNode(true));
  const [link, page] = [one(item, "a"), one(card, "h3 a")];
  link.setAttribute("href", `${page.getAttribute("href")}?${new URLSearchParams({ saved: saved.id })}`);
  link.dataset.saved = saved.game;
  one(item, "img").setAttribute("src", one(card, "img").getAttribute("src") ?? "");
  one(item, "b").textContent = page.textContent;
  one(item, "small").textContent = progress(saved);
  return [item];
}

function showUnfinished() {
  const unfinished = library.all().filter(library.isUnfinished);
  const rows = unfinished.flatMap(row).slice(0, SHOWN);
  one(box, "ul").replaceChildren(...rows);
  box.hidden = !rows.length;
  one(document, ".fg-front__art").inert = !box.hidden;
}

function refresh() {
  showToday();
  showUnfinished();
}

migrate();
showUnfinished();
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());

export {};

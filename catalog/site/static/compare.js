// compare/?games=a,b: lays out the parts that the page holds for each game. The address is its only state.

const MOST = 4;
const LONGEST_NAME = 40; // of an unknown game, as it is quoted
const MOST_QUOTED = 4;

/** @type {typeof import("./qr.js")} */
const { qrCode } = await import(`./qr.js${new URL(import.meta.url).search}`);

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
const one = (within, selector) => /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

const page = one(document, ".fg-compare");

/**
 * @param {string} name
 * @param {ParentNode} within
 */
const part = (name, within = page) => one(within, `[data-part="${name}"]`);

/** @param {HTMLElement} template */
const contentOf = (template) => /** @type {HTMLTemplateElement} */ (template).content;

/** @param {HTMLElement} element */
const copy = (element) => document.importNode(element, true);

/**
 * @param {string} tag
 * @param {object} properties
 */
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {HTMLElement} template */
function gameIn(template) {
  const { game = "", terms = "", alike = "" } = template.dataset;
  const parts = contentOf(template);
  const title = one(parts, "h2").textContent;
  /** @type {Record<string, string>} */
  const marks = JSON.parse(terms);
  return { id: game, title, parts, marks, alike: alike.split(" ") };
}

/** @typedef {ReturnType<typeof gameIn>} Game */

/** @type {{unknown: string, surplus: string}} */
const words = JSON.parse(page.dataset.words ?? "");
const games = new Map(all(page, "template[data-game]").map((template) => [template.dataset.game, gameIn(template)]));
const select = /** @type {HTMLSelectElement} */ (one(page, "select"));

function asked() {
  const written = new URLSearchParams(location.search).getAll("games").flatMap((some) => some.split(","));
  const names = [...new Set(written.map((name) => name.trim().toLowerCase()))].filter(Boolean);
  const known = names.flatMap((name) => games.get(name) ?? []);
  return { chosen: known.slice(0, MOST), surplus: known.slice(MOST), unknown: names.filter((it) => !games.has(it)) };
}

/** @param {string[]} ids */
function choose(ids) {
  history.pushState(null, "", ids.length ? `?games=${ids.join(",")}` : location.pathname);
  show();
}

/**
 * @param {string[]} unknown
 * @param {Game[]} surplus
 */
function showNotice(unknown, surplus) {
  const quoted = unknown.map((name) => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name));
  const lines = quoted.slice(0, MOST_QUOTED).map((name) => words.unknown.replace("{name}", () => name));
  const titles = new Intl.ListFormat(document.documentElement.lang).format(surplus.map(({ title }) => title));
  if (surplus.length) lines.push(words.surplus.replace("{games}", () => titles));
  part("notice").replaceChildren(...lines.map((textContent) => made("p", { textContent })));
}

/**
 * Its code and address are for paper. They are those of the site as the reader reached it.
 * @param {Game} game
 * @param {Game[]} chosen
 */
function head(game, chosen) {
  const item = copy(one(game.parts, "li"));
  const address = /** @type {HTMLAnchorElement} */ (one(item, "a")).href;
  const code = made("div", { className: "fg-compare__code" });
  code.append(qrCode(address) ?? "", made("small", { textContent: address }));
  item.append(code);
  one(item, "button").onclick = () => {
    choose(chosen.filter((other) => other !== game).map(({ id }) => id));
    select.focus();
  };
  return item;
}

/** @param {Game[]} chosen */
function showTools(chosen) {
  const taken = chosen.map(({ id }) => id);
  const alike = [...new Set(chosen.flatMap((game) => game.alike))].filter((id) => !taken.includes(id));
  const offered = alike.flatMap((id) => games.get(id) ?? []).map(({ id, title }) => new Option(title, id));
  part("alike").replaceChildren(...offered);
  part("alike").hidden = !offered.length;
  for (const option of part("all").querySelectorAll("option")) option.disabled = taken.includes(option.value);
  select.value = "";
  part("add").hidden = chosen.length === MOST;
  part("full").hidden = chosen.length < MOST;
  part("print").hidden = !chosen.length;
  part("tools").hidden = false;
}

/** @param {string} name */
const stockCell = (name) => copy(one(contentOf(part("cells")), `[data-cell="${name}"]`));

/**
 * @param {string} row
 * @param {Game} game
 */
function cellOf(row, game) {
  if (row === "game") {
    const heading = made("th", { scope: "col" });
    heading.append(copy(one(game.parts, "img")), made("span", { textContent: game.title }));
    return heading;
  }
  const cell = one(game.parts, `[data-cell="${row}"]`);
  return cell && copy(cell);
}

/**
 * A row that is blank for every game is left out.
 * @param {Game[]} chosen
 */
function showRows(chosen) {
  for (const row of all(page, "[data-row]")) {
    const cells = chosen.map((game) => cellOf(row.dataset.row ?? "", game));
    row.replaceChildren(row.children[0], ...cells.map((cell) => cell ?? stockCell("blank")));
    row.hidden = !cells.some(Boolean);
  }
  part("measures").hidden = !part("measures").querySelector("tbody tr:not([hidden])");
}

/** @param {Game[]} chosen */
function showTerms(chosen) {
  const rows = all(contentOf(part("terms")), "tr").map((blank) => {
    const marks = chosen.map((game) => game.marks[blank.dataset.term ?? ""]);
    const row = copy(blank);
    row.append(...marks.map((mark) => stockCell(mark ?? "without")));
    return { row, holders: marks.filter(Boolean).length, first: marks.findIndex(Boolean) };
  });
  // The most widely shared first, then what each game has alone, game by game.
  const held = rows.filter(({ holders }) => holders).sort((a, b) => b.holders - a.holders || a.first - b.first);
  for (const name of ["shared", "differing"]) {
    const section = part(name);
    const some = held.filter(({ holders }) => (holders === chosen.length) === (name === "shared"));
    one(section, "tbody").replaceChildren(...some.map(({ row }) => row));
    one(section, "table").hidden = !some.length;
    for (const key of all(section, "[data-key]")) key.hidden = !one(section, `td [data-mark="${key.dataset.key}"]`);
    part("nothing", section).hidden = some.length > 0;
    section.hidden = chosen.length < 2;
  }
}

function show() {
  const { chosen, surplus, unknown } = asked();
  page.dataset.count = String(chosen.length);
  page.style.setProperty("--fg-count", String(Math.max(2, chosen.length)));
  showNotice(unknown, surplus);
  part("none").hidden = chosen.length > 1;
  part("comparison").hidden = !chosen.length;
  part("games").replaceChildren(...chosen.map((game) => head(game, chosen)));
  showTools(chosen);
  showRows(chosen);
  showTerms(chosen);
  part("rules").replaceChildren(...chosen.flatMap((game) => all(game.parts, "section").map(copy)));
  part("rules").parentElement?.toggleAttribute("hidden", !part("rules").children.length);
}

part("add").onsubmit = (event) => {
  event.preventDefault();
  choose([...asked().chosen.map(({ id }) => id), select.value]);
  if (part("add").hidden) part("games").focus();
};
part("print").onclick = () => print();
addEventListener("popstate", show);
show();

export {};

// The masthead's search. site.js loads it when the box is first used; until then the box is a form for the finder.
import { asking, waysOut } from "./search-finding.js";
import { pageSearch } from "./search-pages.js";
import { conditionText, make, reasons, remarks, say } from "./search-wording.js";

/** @import {Index} from "./search-words.js" */

const SHOWN = { games: 6, pages: 6 };

const form = /** @type {HTMLFormElement} */ (document.querySelector(".fg-search"));
const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
const [status, results] = ["[role=status]", ".fg-search__results"].map(
  (selector) => /** @type {HTMLElement} */ (form.querySelector(selector)),
);
const home = new URL("../", form.action);
const links = () => [...results.querySelectorAll("a")];

/** @type {Promise<[Index, ReturnType<typeof pageSearch>]> | undefined} */
let loading;

/** @param {string | undefined} address */
async function fetched(address) {
  const response = await fetch(address ?? "", { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.json();
}

/** @type {(address: string, title: string, line: string) => HTMLLIElement} */
function item(address, title, line) {
  const link = make("a", { href: `${new URL(address, home)}` }, make("b", {}, title), " ", make("span", {}, line));
  return make("li", {}, link);
}

/** @type {(name: string, items: HTMLLIElement[]) => HTMLElement[]} */
const group = (name, items) =>
  items.length
    ? [make("p", { className: "fg-kicker", ariaHidden: "true" }, name), make("ul", { ariaLabel: name }, ...items)]
    : [];

/** @type {(index: Index, searchPages: ReturnType<typeof pageSearch>) => void} */
function draw(index, searchPages) {
  const question = box.value;
  const finding = asking(index, question)([]);
  const places = finding.conditions.length || finding.titled.size ? finding.places : [];
  const pages = searchPages(question, finding);
  const why = reasons(index, finding, []);
  const games = places.slice(0, SHOWN.games).map((place) => {
    const { id, titles } = index.entries[place];
    return item(`games/${id}/`, titles[0].label, why(place).join(" · "));
  });
  const ways = places.length ? [] : waysOut(index, [], question);
  const finder = `catalog/?${new URLSearchParams({ q: question })}`;
  if (places.length > SHOWN.games) games.push(item(finder, say("in finder", { n: places.length }), ""));
  else if (ways.length) games.push(item(finder, say("no game"), say("see ways")));
  const chips = finding.conditions.map((it) =>
    make("span", { className: "fg-search__chip" }, conditionText(index, it)),
  );
  const notes = places.length ? remarks(finding).map((remark) => make("p", {}, remark)) : [];
  const found = `${say("games", { n: places.length })}, ${say("pages", { n: pages.length })}`;
  status.textContent = !question.trim() ? say("hint") : places.length + pages.length ? found : say("nothing");
  results.replaceChildren(
    ...(chips.length ? [make("p", { className: "fg-search__reading" }, ...chips.flatMap((chip) => [chip, " "]))] : []),
    ...notes,
    ...group(say("Games"), games),
    ...group(
      say("Pages"),
      pages.slice(0, SHOWN.pages).map((page) => item(page.address, page.title, page.excerpt)),
    ),
  );
  // Enter opens the finder, unless there is one plain answer or the finder would have none.
  const [first] = links();
  form.onsubmit = (event) => {
    if (!first || places.length > 1) return;
    event.preventDefault();
    first.click();
  };
}

export async function search() {
  loading ??= Promise.all([form.dataset.games, form.dataset.pages].map(fetched)).then(([index, pages]) => [
    index,
    pageSearch(index, pages),
  ]);
  const loaded = await loading.catch(() => (loading = undefined)); // the next key tries again
  if (loaded) draw(...loaded);
  else status.textContent = say("unloaded");
}

form.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  /** @type {HTMLElement[]} */
  const stops = [box, ...links()];
  stops.at((stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step) % stops.length)?.focus();
});

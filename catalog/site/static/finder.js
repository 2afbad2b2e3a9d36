// The finder's page. The address holds the state; every change writes the address and draws from the state.
import { addressOf, MOST_COMPARED, stateOf, without } from "./finder-address.js";
import { filterControls } from "./finder-filters.js";
import { conditionOf, fold, same, unique } from "./search-conditions.js";
import { asking, waysOut } from "./search-finding.js";
import { read } from "./search-question.js";
import { conditionText, make, reasons, remarks, say, testText } from "./search-wording.js";
import { within, wordsOf } from "./search-words.js";

/** @import {State, Stranger} from "./finder-address.js" */
/** @import {Condition} from "./search-conditions.js" */
/** @import {Finding, Way} from "./search-finding.js" */
/** @import {Index} from "./search-words.js" */

const LARGE = 100; // entries

const finder = /** @type {HTMLElement} */ (document.getElementById("finder"));
const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (finder.querySelector(`[data-part="${name}"]`));
const box = /** @type {HTMLInputElement} */ (finder.querySelector("[name=q]"));
const results = /** @type {HTMLElement} */ (finder.querySelector(".fg-cards"));
/** @type {Index} */
const index = JSON.parse(part("index").textContent ?? "");
const words = JSON.parse(part("words").textContent ?? "");
const word = (/** @type {string} */ key, values = {}) => say(key, values, words);
const games = (/** @type {number} */ n) => say("games", { n });

/** @type {State} */
let state = { filters: [], q: "", compare: [] };
let find = asking(index, "");
let typing = false; // one run of keystrokes is one step of the history

const cards = index.entries.map(({ id, titles }, place) => {
  const card = /** @type {HTMLElement} */ (results.children[place]);
  const why = make("p", { className: "fg-finder__why" });
  const tick = make("input", { type: "checkbox", ariaLabel: word("compare one", { title: titles[0].label }) });
  tick.onchange = () => go({ compare: [...state.compare.filter((it) => it !== id), ...(tick.checked ? [id] : [])] });
  card.querySelector(".fg-card__line")?.after(why);
  card.querySelector(".fg-card__words")?.append(make("label", { className: "fg-finder__tick" }, tick, word("compare")));
  return { id, card, why, tick };
});

/** @type {(className: string, change: () => Partial<State>, text: string) => HTMLButtonElement} */
function button(className, change, text) {
  const onclick = () => {
    go(change());
    part("total").focus({ preventScroll: true }); // the button has gone, and would take the focus with it
  };
  return make("button", { type: "button", className, onclick }, make("span", {}, text));
}

// State

/** @type {(change: Partial<State>, typed?: boolean) => void} */
function go(change, typed = false) {
  const before = addressOf(index, state);
  state = { ...state, ...change };
  draw();
  if (change.filters && !part("fold").offsetParent && results.getBoundingClientRect().bottom < innerHeight / 2) {
    part("total").scrollIntoView(); // the filters are beside the results, and reach further down
  }
  const address = addressOf(index, state);
  if (address === before) return;
  const step = (typed && typing) || change.compare ? "replaceState" : "pushState";
  history[step](null, "", address ? `?${address}` : location.pathname);
  typing = typed;
}

function followAddress() {
  const found = stateOf(index, new URLSearchParams(location.search));
  state = found.state;
  typing = false;
  draw(found.strangers);
}

/**
 * The change that lifts a condition, whether a filter or the question says it.
 * @type {(condition: Condition, instead?: Condition) => Partial<State>}
 */
function lifting(condition, instead) {
  const filters = [...state.filters.filter((it) => !same(it, condition)), ...(instead ? [instead] : [])];
  const asked = read(index, state.q).conditions;
  const said = asked.find((it) => same(it, condition));
  if (!said) return { filters };
  const isIdle = (/** @type {string} */ text) =>
    wordsOf(index.spelling, text).every(({ word }) => index.fillers.includes(word));
  const others = asked.filter((it) => it !== said);
  const q = others.length ? without(state.q, said, others, isIdle) : "";
  // Where the cut took another condition with it, or changed one, that one goes on as a filter.
  const left = read(index, q).conditions;
  const isLost = (/** @type {Condition} */ it) => !left.some((other) => same(it, other));
  if (!others.some(isLost)) return { filters, q };
  const isWord = (/** @type {Condition} */ { tests }) =>
    tests.some(([facet]) => ["word", "game", "like"].includes(facet));
  const spoken = others.filter(isWord).flatMap(({ spans = [] }) => spans.map((span) => state.q.slice(...span)));
  return { filters: [...filters, ...others.filter((it) => !isWord(it))], q: spoken.join(" ") };
}

// Drawing

/** @param {Stranger[]} strangers */
function draw(strangers = []) {
  if (box.value !== state.q) box.value = state.q;
  find = asking(index, state.q);
  const finding = find(state.filters);
  const n = finding.places.length;
  const conditions = unique([...finding.conditions, ...state.filters]);
  const notes = remarks(finding);
  drawFilters();
  part("total").textContent = games(n);
  part("done").textContent = word("show", { n });
  part("active").hidden = !conditions.length;
  part("examples").hidden = conditions.length > 0 || state.q.trim() !== "";
  part("chips").replaceChildren(...conditions.map(chip));
  part("unknown").hidden = !strangers.length;
  part("unknown").replaceChildren(...strangers.slice(0, 5).map(strangerNotice));
  part("remarks").replaceChildren(...notes.map((note) => make("p", {}, note)));
  part("empty").hidden = n > 0;
  part("ways").replaceChildren(...(n ? [] : waysOut(index, state.filters, state.q).map(wayOut)));
  drawCards(finding);
  drawShortlist();
}

/**
 * Cards that do not fit leave the page, so that `data-entry` marks the results and nothing else.
 * @param {Finding} finding
 */
function drawCards(finding) {
  const reasonsOf = reasons(index, finding, state.filters);
  const shown = finding.places.map((place) => {
    const { id, card, why, tick } = cards[place];
    const text = reasonsOf(place).join(" · ");
    if (why.textContent !== text) why.textContent = text;
    const ticked = state.compare.includes(id);
    const barred = !ticked && state.compare.length >= MOST_COMPARED;
    if (tick.checked !== ticked || tick.disabled !== barred) Object.assign(tick, { checked: ticked, disabled: barred });
    return card;
  });
  // A card that keeps its place is not touched, and so is not laid out again.
  const staying = new Set(shown);
  for (const { card } of cards) if (!staying.has(card)) card.remove();
  let next = results.firstElementChild;
  for (const card of shown) {
    if (card === next) next = next.nextElementSibling;
    else results.insertBefore(card, next);
  }
}

function drawShortlist() {
  const link = /** @type {HTMLAnchorElement} */ (part("compare"));
  const n = state.compare.length;
  part("shortlist").hidden = !n;
  const titles = state.compare.map((id) => testText(index, ["game", id])).join(", ");
  part("ticked").textContent = n === 1 ? word("tick another", { title: titles }) : titles;
  link.hidden = n < 2;
  link.textContent = word("compare these", { n });
  link.search = `games=${state.compare.join(",")}`;
}

/** @param {Condition} condition */
function chip(condition) {
  const text = conditionText(index, condition);
  const element = button("fg-finder__chip", () => lifting(condition), text);
  element.ariaLabel = word("remove", { filter: text });
  element.toggleAttribute("data-denied", condition.denied);
  return element;
}

/** @param {Way} way */
function wayOut({ condition, games: n, tables, instead }) {
  const text = instead
    ? word(tables === 2 ? "two tables" : "tables", {
        tables,
        seats: instead.tests[0][1].replace("-", "–"),
        games: games(n),
      })
    : word("drop", { filter: conditionText(index, condition), games: games(n) });
  return button("fg-button", () => lifting(condition, instead), text);
}

/** @param {Stranger} stranger */
function strangerNotice({ name, value }) {
  const shown = value.length > 40 ? `${value.slice(0, 40)}…` : value;
  const notice = make("p", {}, word("unknown", { name: words.names[name], value: shown }), " ");
  const typed = fold(index, value);
  const near = Object.keys(index.facets[name]?.ids ?? {}).find((known) => typed.length > 2 && within(1, typed, known));
  const meant = near && conditionOf(index, name, near);
  if (meant) {
    const text = word("meant", { name: conditionText(index, meant) });
    notice.append(button("fg-finder__link", () => ({ filters: [...state.filters, meant] }), text));
  }
  return notice;
}

/** @param {boolean} open */
function unfold(open) {
  part("fold").ariaExpanded = `${open}`;
  finder.toggleAttribute("data-filters-open", open);
}

// Wiring

const drawFilters = filterControls(
  {
    index,
    word,
    filters: () => state.filters,
    choose: (filters) => go({ filters }),
    places: (filters) => find(filters).places,
  },
  part("filters"),
);

box.oninput = () => go({ q: box.value }, true);
box.onblur = () => {
  typing = false;
};
box.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  typing = false;
  if (matchMedia("(pointer: coarse)").matches) box.blur(); // the keyboard hides the results
});
/** @type {[name: string, change: Partial<State>][]} */
const CLEARINGS = [
  ["all", { filters: [], q: "" }],
  ["ticks", { compare: [] }],
];
for (const [name, change] of CLEARINGS) {
  for (const clear of finder.querySelectorAll(`[data-clear=${name}]`)) {
    clear.addEventListener("click", () => {
      go(change);
      part("total").focus({ preventScroll: true });
    });
  }
}
part("fold").onclick = () => unfold(!finder.hasAttribute("data-filters-open"));
part("done").onclick = () => {
  unfold(false);
  part("fold").focus();
};
addEventListener("popstate", followAddress);

finder.toggleAttribute("data-large", cards.length > LARGE);
// Compiles the phrases, which takes two runs, before the first question needs them.
setTimeout(() => ["a zzzz", "a zzzz"].map((question) => asking(index, question)([])));

const typedEarly = box.value;
followAddress();
if (typedEarly) go({ q: typedEarly }, true);

// The finder's page. The address holds the state; every change writes the address and draws from the query.
import { FACETS, fold, holds, isTypo, readQuery, search, writeQuery } from "./finder-match.js";

const FOLDED_OPTIONS = { players: 10, other: 6 };

const finder = document.getElementById("finder");
const part = (name) => finder.querySelector(`[data-part="${name}"]`);
const control = (name) => finder.querySelector(`[name="${name}"]`);
const index = JSON.parse(part("index").textContent);
const words = JSON.parse(part("words").textContent);
const results = finder.querySelector(".fg-cards");
const cards = new Map([...results.children].map((card) => [card.dataset.entry, card]));
const EVERYTHING = readQuery(index, new URLSearchParams()).query;
const YEARS = [...new Set(index.entries.flatMap((entry) => entry.year ?? []))].sort((a, b) => a - b);
const SCALES = ["size", "length", "luck"]; // facets whose options have an order of their own
const LABELS = Object.fromEntries(
  FACETS.map((name) => [name, new Map(index.facets[name].options.map((it) => [it.id, it.label[words.language]]))]),
);

let query = EVERYTHING;
let typing = false; // one run of keystrokes is one step of the history

function say(message, values) {
  const form = Array.isArray(message) ? message[values.n === 1 ? 0 : 1] : message;
  return form.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const button = (className, onclick, ...children) => make("button", { type: "button", className, onclick }, ...children);
const games = (n) => say(words.games, { n });
const fitting = (hits, change) => {
  const changed = { ...query, ...change };
  return hits.filter(({ entry }) => holds(entry, changed));
};

function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

// State

function go(change, { typed = false } = {}) {
  const before = `${writeQuery(query)}`;
  query = { ...query, ...change };
  draw();
  const filtersAreBeside = !part("fold").offsetParent;
  if (filtersAreBeside && part("total").getBoundingClientRect().top < 0) part("total").scrollIntoView();
  const params = `${writeQuery(query)}`;
  if (params === before) return;
  history[typed && typing ? "replaceState" : "pushState"](null, "", params ? `?${params}` : location.pathname);
  typing = typed;
}

// For a button that removes itself, and would take the focus with it.
function goFromButton(change) {
  go(change);
  part("total").focus({ preventScroll: true });
}

function followAddress() {
  const read = readQuery(index, new URLSearchParams(location.search));
  query = read.query;
  typing = false;
  draw(read.unknown);
}

// Filters

/** One list of options. Mechanisms add up; in the other lists a choice replaces the last. */
function facetList(fieldset) {
  const name = fieldset.dataset.facet;
  const [list, more] = fieldset.querySelectorAll("div, button");
  const valuesOf = (entry) => (name === "players" ? entry.players : entry.facets[name]);
  const chosen = () => [query[name] ?? []].flat();
  const choosing = (values) => ({ [name]: name === "players" ? (values[0] ?? null) : values });
  const label = (value) => (name === "players" ? `${value}` : LABELS[name].get(value));
  const totals = tally(index.entries.flatMap(valuesOf));
  const commonFirst = (a, b) => totals.get(b) - totals.get(a) || label(a).localeCompare(label(b), words.language);
  const place = (value) => (SCALES.includes(name) ? [...LABELS[name].keys()].indexOf(value) : value);
  const scale = name === "players" || SCALES.includes(name);
  const values = [...totals.keys()].sort(scale ? (a, b) => place(a) - place(b) : commonFirst);

  function toggle(value) {
    if (chosen().includes(value)) go(choosing(chosen().filter((other) => other !== value)));
    else go(choosing(name === "mechanism" ? [...chosen(), value] : [value]));
  }

  // The name holds the words as they are shown, for those who press by voice.
  const kind = name === "players" ? `${fieldset.querySelector("legend").firstChild.data.trim()} ` : "";
  const options = values.map((value) => {
    const count = make("span", { className: "fg-facet__count" });
    const option = button("fg-facet__option", () => toggle(value), make("span", {}, label(value)), " ", count);
    option.value = value;
    return { value, option, count };
  });
  list.append(...options.map(({ option }) => option));
  fieldset.hidden = !options.length;
  more.onclick = () => {
    more.setAttribute("aria-expanded", more.getAttribute("aria-expanded") !== "true");
    draw();
  };

  return (hits) => {
    const counts = tally(fitting(hits, name === "mechanism" ? {} : choosing([])).flatMap((it) => valuesOf(it.entry)));
    const unfolded = more.getAttribute("aria-expanded") === "true";
    // Options that find nothing fill up the list, so that it keeps its height under the pointer.
    const useful = (value) => name === "players" || counts.has(value) || chosen().includes(value);
    const ranked = [...values.filter(useful), ...values.filter((value) => !useful(value))];
    const leading = ranked.slice(0, FOLDED_OPTIONS[name] ?? FOLDED_OPTIONS.other);
    let spare = 0;
    for (const { value, option, count } of options) {
      const [n, pressed] = [counts.get(value) ?? 0, chosen().includes(value)];
      const stays = leading.includes(value) || pressed || option === document.activeElement;
      count.textContent = n;
      option.hidden = !stays && !unfolded;
      option.classList.toggle("fg-facet__option--none", !n);
      option.setAttribute("aria-pressed", pressed);
      option.setAttribute("aria-label", `${kind}${label(value)}: ${games(n)}`);
      if (!stays) spare += 1;
    }
    more.hidden = !spare;
    more.textContent = unfolded ? words.fewer : say(words.more, { n: spare });
  };
}

/** The range of years with one end moved. The other end gives way rather than run backwards. */
function yearsWith(end, year) {
  const range = [...(query.year ?? [null, null])];
  range[end] = year;
  if (!range.includes(null) && range[0] > range[1]) range[1 - end] = year;
  return { year: range.every((it) => it === null) ? null : range };
}

function yearMenu(select, end) {
  select.onchange = () => go(yearsWith(end, select.value ? Number(select.value) : null));
  return (hits) => {
    const chosen = query.year?.[end] ?? null;
    const years = [...new Set([...YEARS, chosen ?? []].flat())].sort((a, b) => a - b);
    const undated = fitting(hits, { year: null });
    const option = (year) => {
      const text = `${year ?? words.any} (${fitting(undated, yearsWith(end, year)).length})`;
      return new Option(text, year ?? "", false, year === chosen);
    };
    select.replaceChildren(option(null), ...years.map(option));
  };
}

const playersText = (n) => say(words.players, { n });

function yearsText([first, last]) {
  if (first === null) return say(words.until, { year: last });
  if (last === null) return say(words.from, { year: first });
  return first === last ? `${first}` : `${first}–${last}`;
}

/** Each filter in force: its name, its value in words, and the change that lifts it. */
function activeFilters() {
  const terms = FACETS.flatMap((name) =>
    query[name].map((id) => [name, LABELS[name].get(id), query[name].filter((other) => other !== id)]),
  );
  return [
    query.q.trim() && ["q", say(words.quoted, { text: query.q.trim() }), ""],
    query.playable && ["playable", words.names.playable, false],
    query.players && ["players", playersText(query.players), null],
    ...terms,
    query.year && ["year", yearsText(query.year), null],
  ]
    .filter(Boolean)
    .map(([name, text, lifted]) => ({ name, text, lift: { [name]: lifted } }));
}

// Drawing

function draw(unknown = []) {
  const { hits, forgaveTypo } = search(index, query.q);
  const found = fitting(hits, {});
  const filters = activeFilters();
  if (control("q").value !== query.q) control("q").value = query.q;
  control("playable").checked = query.playable;
  part("playable").textContent = fitting(hits, { playable: true }).length;
  for (const drawFilter of filterDrawers) drawFilter(hits);
  part("total").textContent = games(found.length);
  part("done").textContent = say(words.show, { n: found.length });
  part("active").hidden = !filters.length;
  part("chips").replaceChildren(...filters.map(chip));
  part("unknown").hidden = !unknown.length;
  part("unknown").replaceChildren(...unknown.slice(0, 5).map(unknownNotice));
  part("typo").hidden = !forgaveTypo || !found.length;
  part("empty").hidden = found.length > 0;
  part("ways").replaceChildren(...(found.length ? [] : filters.flatMap((filter) => wayOut(filter, hits))));
  drawCards(found);
}

// Cards that do not fit leave the page, so that `data-entry` marks the results and nothing else.
function drawCards(found) {
  const shown = found.map(({ entry, via }) => {
    const card = cards.get(entry.id);
    card.querySelector(".fg-finder__via")?.remove();
    const note = via && make("p", { className: "fg-finder__via" }, say(words.via, { title: via }));
    if (note) card.querySelector(".fg-card__title").after(note);
    return card;
  });
  const before = [...results.children];
  if (shown.length !== before.length || shown.some((card, at) => card !== before[at])) results.replaceChildren(...shown);
}

function chip({ name, text, lift }) {
  const kind = FACETS.includes(name) ? [make("small", {}, words.names[name]), " "] : [];
  const element = button("fg-finder__chip", () => goFromButton(lift), make("span", {}, ...kind, text));
  element.setAttribute("aria-label", say(words.remove, { filter: element.textContent }));
  return element;
}

function wayOut({ name, text, lift }, hits) {
  const { length } = fitting(name === "q" ? search(index, "").hits : hits, lift);
  const label = say(words.without, { filter: text, games: games(length) });
  return length ? [button("fg-button", () => goFromButton(lift), label)] : [];
}

function unknownNotice({ name, value }) {
  const shown = value.length > 40 ? `${value.slice(0, 40)}…` : value;
  const notice = make("p", {}, say(words.unknown, { name: words.names[name], value: shown }), " ");
  const typed = fold(index, value);
  const [, id] = Object.entries(index.facets[name]?.ids ?? {}).find(([known]) => isTypo(typed, known)) ?? [];
  if (id) {
    const accept = () => goFromButton({ [name]: [...new Set([...query[name], id])] });
    notice.append(button("fg-finder__link", accept, say(words.meant, { name: LABELS[name].get(id) })));
  }
  return notice;
}

function unfold(open) {
  part("fold").setAttribute("aria-expanded", open);
  finder.toggleAttribute("data-filters-open", open);
}

// Wiring

const filterDrawers = [
  ...[...finder.querySelectorAll("[data-facet]")].map(facetList),
  yearMenu(control("from"), 0),
  yearMenu(control("until"), 1),
];

control("q").oninput = () => go({ q: control("q").value }, { typed: true });
control("q").onblur = () => (typing = false);
control("q").form.onsubmit = (event) => {
  event.preventDefault();
  typing = false;
  if (matchMedia("(pointer: coarse)").matches) control("q").blur(); // the keyboard hides the results
};
control("playable").onchange = () => go({ playable: control("playable").checked });
for (const clear of finder.querySelectorAll("[data-clear]")) clear.onclick = () => goFromButton(EVERYTHING);
part("fold").onclick = () => unfold(!finder.hasAttribute("data-filters-open"));
part("done").onclick = () => {
  unfold(false);
  part("fold").focus();
};
addEventListener("popstate", followAddress);

const typedEarly = control("q").value;
followAddress();
if (typedEarly) go({ q: typedEarly }, { typed: true });

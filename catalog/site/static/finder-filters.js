// The finder's filters. Each control says which conditions it wants, and draws itself from those in force.
import { conditionOf, ENDLESS, endsOf, rangeText } from "./search-conditions.js";
import { LANGUAGE, make, say, testText } from "./search-wording.js";

/** @import {Condition} from "./search-conditions.js" */
/** @import {Index, Test} from "./search-words.js" */
/**
 * @typedef {object} Desk What a control is given.
 * @property {Index} index
 * @property {() => Condition[]} filters
 * @property {(filters: Condition[]) => void} choose
 * @property {(filters: Condition[]) => number[]} places What the question finds under those filters.
 * @property {(key: string, values?: Record<string, string | number>) => string} word
 */
/** @typedef {(desk: Desk, element: HTMLElement) => () => void} Control Returns what draws it. */

const SCALES = ["size", "luck"]; // their options have an order of their own

/** @type {(condition: Condition, facet: string) => boolean} */
const isAbout = ({ tests }, facet) => tests.every(([other]) => other === facet);

/** @type {(desk: Desk, facet: string, text: string) => Condition[]} */
function replacing({ index, filters }, facet, text) {
  const condition = conditionOf(index, facet, text);
  return [...filters().filter((it) => !isAbout(it, facet)), ...(condition ? [condition] : [])];
}

/** @type {(desk: Desk, facet: string) => string} */
function inForce({ filters }, facet) {
  return filters().find((it) => isAbout(it, facet) && !it.denied && it.tests.length === 1)?.tests[0][1] ?? "";
}

/**
 * A list of options, each of which can be wanted or ruled out.
 * @type {Control}
 */
function options(desk, fieldset) {
  const { index, word } = desk;
  const facet = fieldset.dataset.facet ?? "";
  const list = /** @type {HTMLElement} */ (fieldset.querySelector(".fg-facet__options"));
  const more = /** @type {HTMLElement} */ (fieldset.querySelector(".fg-finder__link"));
  const modes = [...fieldset.querySelectorAll("input")];
  /** @type {[id: string, name: string][]} */
  const groups = JSON.parse(fieldset.dataset.groups ?? "[]");
  const known = index.facets[facet].options;
  const wantsAll = () => modes[0]?.checked ?? false;
  const chosen = (/** @type {boolean} */ denied) =>
    desk.filters().flatMap((it) => (isAbout(it, facet) && it.denied === denied ? it.tests.map(([, id]) => id) : []));

  /** @type {(wanted: string[], unwanted: string[]) => Condition[]} */
  function filtersWith(wanted, unwanted) {
    const anyOf = (/** @type {string[]} */ ids, denied = false) => ({
      tests: ids.map((id) => /** @type {Test} */ ([facet, id])),
      denied,
    });
    const sets = wantsAll() ? wanted.map((id) => [id]) : wanted.length ? [wanted] : [];
    const others = desk.filters().filter((it) => !isAbout(it, facet));
    return [...others, ...sets.map((ids) => anyOf(ids)), ...unwanted.map((id) => anyOf([id], true))];
  }

  /** @type {(id: string, denied: boolean) => void} */
  function toggle(id, denied) {
    const lists = [false, true].map((side) => chosen(side).filter((other) => other !== id));
    if (!chosen(denied).includes(id)) lists[Number(denied)].push(id);
    desk.choose(filtersWith(lists[0], lists[1]));
  }

  /** @param {number[]} places */
  function tally(places) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const at of places)
      for (const id of index.entries[at].facets[facet]) counts.set(id, (counts.get(id) ?? 0) + 1);
    return counts;
  }

  const totals = tally([...index.entries.keys()]);
  const rows = Object.keys(known)
    .filter((id) => totals.has(id))
    .map((id) => {
      const [name, count] = [known[id].label[LANGUAGE], make("span", { className: "fg-facet__count" })];
      const button = { type: /** @type {const} */ ("button"), value: id };
      const option = make("button", { ...button, className: "fg-facet__option" }, make("span", {}, name), " ", count);
      const title = word("rule out", { name });
      const veto = make("button", { type: "button", className: "fg-facet__veto", ariaLabel: title, title });
      option.onclick = () => toggle(id, false);
      veto.onclick = () => toggle(id, true);
      const row = make("div", { className: "fg-facet__row" }, option, veto);
      return { id, name, count, option, veto, row, look: "" };
    });
  const byName = rows.toSorted((a, b) => a.name.localeCompare(b.name, LANGUAGE));
  const total = (/** @type {{id: string}} */ { id }) => totals.get(id) ?? 0;
  const folded = SCALES.includes(facet) ? rows : byName.toSorted((a, b) => total(b) - total(a));
  const grouped = [...groups, [null, word("others")]].flatMap(([group, name]) => {
    const members = byName.filter(({ id }) => known[id].group === group).map(({ row }) => row);
    return members.length ? [make("p", { className: "fg-kicker" }, name ?? ""), ...members] : [];
  });

  list.append(...folded.map(({ row }) => row));
  fieldset.hidden = !rows.length;
  for (const mode of modes) mode.onchange = () => desk.choose(filtersWith(chosen(false), chosen(true)));
  more.onclick = () => {
    const open = more.ariaExpanded !== "true";
    more.ariaExpanded = `${open}`;
    list.replaceChildren(...(open && groups.length ? grouped : folded.map(({ row }) => row)));
    draw();
    more.focus({ preventScroll: open });
  };

  function draw() {
    const [wanted, unwanted] = [chosen(false), chosen(true)];
    if (modes.length && wanted.length > 1) {
      modes[Number(desk.filters().some((it) => isAbout(it, facet) && !it.denied && it.tests.length > 1))].checked =
        true;
    }
    const counts = tally(desk.places(wantsAll() ? desk.filters() : filtersWith([], unwanted)));
    const unfolded = more.ariaExpanded === "true";
    // Options that find nothing fill up the list, so that it keeps its height under the pointer.
    const useful = (/** @type {{id: string}} */ { id }) => counts.has(id) || [...wanted, ...unwanted].includes(id);
    const leading = [...folded.filter(useful), ...folded.filter((it) => !useful(it))].slice(
      0,
      Number(fieldset.dataset.shown),
    );
    let spare = 0;
    for (const each of rows) {
      const { id, name, count, option, veto, row } = each;
      const n = counts.get(id) ?? 0;
      const stays =
        leading.includes(each) || [...wanted, ...unwanted].includes(id) || row.contains(document.activeElement);
      if (!stays) spare += 1;
      if (row.hidden === (stays || unfolded)) row.hidden = !row.hidden;
      const look = `${n} ${wanted.includes(id)} ${unwanted.includes(id)}`;
      if (row.hidden || each.look === look) continue; // a row that is not touched is not laid out again
      each.look = look;
      count.textContent = `${n}`;
      option.classList.toggle("fg-facet__option--none", !n);
      [option.ariaPressed, veto.ariaPressed] = [`${wanted.includes(id)}`, `${unwanted.includes(id)}`];
      option.ariaLabel = `${name}: ${say("games", { n })}`;
    }
    more.hidden = !spare && !unfolded;
    more.textContent = unfolded ? word("fewer") : word("more", { n: spare });
  }
  return draw;
}

/** @type {Control} */
function players(desk, fieldset) {
  const counts = [...new Set(desk.index.entries.flatMap((entry) => entry.players))].sort((a, b) => a - b);
  const buttons = counts.map((count) => {
    const value = `${count}`;
    const onclick = () => desk.choose(replacing(desk, "players", inForce(desk, "players") === value ? "" : value));
    return make("button", { type: "button", className: "fg-facet__option", value, onclick }, value);
  });
  fieldset.querySelector(".fg-facet__options")?.append(...buttons);
  return () => {
    for (const button of buttons) {
      const n = desk.places(replacing(desk, "players", button.value)).length;
      button.classList.toggle("fg-facet__option--none", !n);
      button.ariaPressed = `${inForce(desk, "players") === button.value}`;
      button.title = `${testText(desk.index, ["players", button.value])}: ${say("games", { n })}`;
      button.ariaLabel = button.title;
    }
  };
}

/**
 * A menu of ranges. One that only the address has is added to it.
 * @type {Control}
 */
function menu(desk, element) {
  const select = /** @type {HTMLSelectElement} */ (element);
  const offered = select.dataset.menu?.split(" ") ?? [];
  select.onchange = () => desk.choose(replacing(desk, select.name, select.value));
  return () => {
    const chosen = inForce(desk, select.name);
    if (select.length && select.value === chosen) return;
    const option = (/** @type {string} */ value) =>
      new Option(value ? testText(desk.index, [select.name, value]) : desk.word("any"), value, false, value === chosen);
    select.replaceChildren(...[...new Set(["", ...offered, chosen])].map(option));
  };
}

/** @type {Control} */
function yearEnd(desk, element) {
  const select = /** @type {HTMLSelectElement} */ (element);
  const end = Number(select.dataset.end);
  const open = [-ENDLESS, ENDLESS];
  const ends = () => endsOf(inForce(desk, "year")) ?? [...open];
  // Of a span, its last year: the first may lie at the start of time.
  const years = desk.index.entries.flatMap((entry) => entry.year?.[1] ?? []);
  select.onchange = () => {
    const range = ends();
    range[end] = select.value ? Number(select.value) : open[end];
    if (range[0] > range[1]) range[1 - end] = range[end]; // the other end gives way
    desk.choose(replacing(desk, "year", rangeText(range[0], range[1])));
  };
  return () => {
    const chosen = ends()[end];
    if (select.length && select.value === `${chosen === open[end] ? "" : chosen}`) return;
    const offered = [...new Set([...years, chosen])].filter((year) => year !== open[end]).sort((a, b) => a - b);
    const option = (/** @type {number} */ year) => new Option(`${year}`, `${year}`, false, year === chosen);
    select.replaceChildren(new Option(desk.word("any year"), ""), ...offered.map(option));
  };
}

/** @type {Control} */
function playable(desk, element) {
  const box = /** @type {HTMLInputElement} */ (element);
  box.onchange = () => desk.choose(replacing(desk, "playable", box.checked ? "1" : ""));
  return () => {
    box.checked = inForce(desk, "playable") !== "";
  };
}

/**
 * Returns what draws them all.
 * @type {Control}
 */
export function filterControls(desk, panel) {
  const kinds = {
    "[data-facet][data-shown]": options,
    "[data-facet=players]": players,
    "[data-menu]": menu,
    "[data-end]": yearEnd,
    "[name=playable]": playable,
  };
  const drawers = Object.entries(kinds).flatMap(([selector, control]) =>
    [...panel.querySelectorAll(selector)].map((element) => control(desk, /** @type {HTMLElement} */ (element))),
  );
  return () => {
    for (const draw of drawers) draw();
  };
}

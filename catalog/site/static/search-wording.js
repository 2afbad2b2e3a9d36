// Conditions, and the reasons why a game meets them, in the page's language.
import { ENDLESS, endsOf } from "./search-conditions.js";
import { holders, isPart, mentions, minutesAt, RANK } from "./search-holding.js";
import { stemOf } from "./search-words.js";

/** @import {Condition} from "./search-conditions.js" */
/** @import {Finding} from "./search-finding.js" */
/** @import {Index, Test} from "./search-words.js" */

/** @type {Record<string, string | string[]>} From docs/theme/partials/search.html. */
const WORDS = JSON.parse(document.getElementById("search-words")?.textContent ?? "{}");
export const LANGUAGE = document.documentElement.lang;

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}, words = WORDS) {
  const message = words[key];
  const form = Array.isArray(message) ? message[values.n === 1 ? 0 : 1] : message;
  return form.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(index: Index, test: Test) => string} */
export function testText(index, [facet, value]) {
  if (facet in index.facets) {
    const name = index.facets[facet].options[value].label[LANGUAGE];
    return facet in WORDS ? say(facet, { name }) : name;
  }
  if (facet === "word") return say("quoted", { text: value });
  if (facet === "playable") return say(facet);
  const title = index.entries.find(({ id }) => id === value)?.titles[0].label ?? "";
  if (facet === "game" || facet === "like") return facet === "like" ? say(facet, { title }) : title;
  const [low, high] = endsOf(value) ?? [0, 0];
  if (facet === "age") return say(facet, { n: low > 0 ? low : high });
  if (low === -ENDLESS) return say(`${facet} until`, { n: high });
  if (high === ENDLESS) return say(`${facet} from`, { n: low });
  const n = low === high ? low : `${low}–${high}`;
  return facet === "year" ? `${n}` : say(facet, { n });
}

/** @type {(index: Index, condition: Condition) => string} */
export function conditionText(index, { tests, denied }) {
  const [[facet, value]] = tests;
  const [low, high] = endsOf(value) ?? [0, 0];
  if (denied && tests.length === 1 && facet === "age") return say("age above", { n: low > 0 ? low : high });
  if (denied && tests.length === 1 && facet === "players" && high === ENDLESS) return say("seats", { n: low - 1 });
  if (denied && tests.length === 1 && facet === "luck" && value === "none") return say("some luck");
  const texts = new Set(tests.map((test) => testText(index, test)));
  const text = new Intl.ListFormat(LANGUAGE, { type: "disjunction" }).format(texts);
  return denied ? say("not", { text }) : text;
}

/**
 * What it is about each game that meets the conditions.
 * @type {(index: Index, finding: Finding, filters: Condition[]) => (place: number) => string[]}
 */
export function reasons(index, { conditions, titled }, filters) {
  const all = [...conditions, ...filters];
  const minutesOf = minutesAt(all);
  const judged = all.map((condition) => ({
    denial: condition.denied && conditionText(index, condition),
    tests: condition.tests.map((test) => ({
      test,
      text: testText(index, test),
      found: test[0] === "word" ? mentions(index, test[1]) : holders(index, test, all),
    })),
  }));

  /** @type {(place: number, title: string) => string} */
  const titleText = (place, title) =>
    title === index.entries[place].titles[0].label ? say("in title") : say("via", { title });

  /** @type {(place: number, test: Test, text: string, rank: number) => string} */
  function reason(place, [facet, value], text, rank) {
    const { titles, age, year, dated } = index.entries[place];
    if (facet === "game") return titled.has(place) ? "" : say("in title");
    if (facet === "like" && value === index.entries[place].id) return say("in title");
    if (facet === "age") return say("suits", { n: age ?? "" });
    if (facet === "year") return dated[LANGUAGE] ?? `${year?.[0]}`;
    if (facet === "minutes") {
      const times = minutesOf(index.entries[place]);
      return say("about", { n: [...new Set([Math.min(...times), Math.max(...times)])].join("–") });
    }
    if (facet !== "word") return text;
    if (rank > RANK.edition)
      return say(["in themes", "in facts", "in summary"][rank - RANK.theme] ?? "in rules", { text });
    const stem = stemOf(index.spelling, value);
    const has = (/** @type {string} */ form) => form.split(" ").some((word) => stemOf(index.spelling, word) === stem);
    const title = titles.find((it) => it.rank === rank && (isPart(value, it.forms) || it.forms.some(has)));
    return titled.has(place) ? "" : titleText(place, (title ?? titles[0]).label);
  }

  return (place) => {
    const title = titled.get(place);
    const said = judged.map(({ denial, tests }) => {
      const met = tests.find(({ found }) => found.has(place));
      if (denial) return met ? "" : denial;
      return met ? reason(place, met.test, met.text, Number(met.found.get(place))) : "";
    });
    return [...new Set([title ? titleText(place, title) : "", ...said])].filter(Boolean);
  };
}

/**
 * What was done with the words that could not be taken as they stood.
 * @type {(finding: Finding) => string[]}
 */
export function remarks({ mended, leftOut, conditions, partly }) {
  const quoted = new Intl.ListFormat(LANGUAGE).format(leftOut.map((text) => say("quoted", { text })));
  return [
    ...(partly ? [say("partly")] : []),
    ...mended.map(([typed, meant]) => say("mended", { typed, meant })),
    ...(leftOut.length ? [say(conditions.length ? "left out" : "nowhere", { words: quoted })] : []),
  ];
}

// A condition on games, and how an address writes one. The twin of catalog/search/conditions.py.
import { lookUp, wordsOf } from "./search-words.js";

/** @import {Index, Test} from "./search-words.js" */
/**
 * @typedef {object} Condition
 * @property {Test[]} tests Any of them will do.
 * @property {boolean} denied
 * @property {[from: number, to: number][]} [spans] Where a question says it.
 */

const NOT = "not:";
const MOST_PLAYERS = 99;
export const RANGES = ["players", "age", "minutes", "year"];
const DESCRIBING = ["family", "objective", "mechanism", "component", "theme", "need", "word"];
export const ENDLESS = 99_999;

/** @param {Condition} condition */
export const describes = ({ tests, denied }) => !denied && tests.every(([facet]) => DESCRIBING.includes(facet));

/** @param {Test[]} tests */
export const distinct = (tests) => [...new Map(tests.map((test) => [test.join(":"), test])).values()];

/**
 * A name as the facets' `ids` have it.
 * @param {Index} index
 * @param {string} name
 */
export function fold(index, name) {
  const bare = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).join(" ").replace(/./gu, (it) => index.spelling.letters[it] ?? it);
}

/**
 * Null if any part of it means nothing.
 * @param {Index} index
 * @param {string} facet
 * @param {string} written
 * @returns {Condition | null}
 */
export function conditionOf(index, facet, written) {
  const denied = written.trim().startsWith(NOT);
  const body = written.trim().slice(denied ? NOT.length : 0);
  const whole = testOf(index, facet, body); // a name may hold a comma
  const partOf = (/** @type {string} */ part) => {
    const [, other, value] = /^(?:([^:]*):)?(.*)$/s.exec(part) ?? [];
    return testOf(index, other?.trim() ?? facet, value);
  };
  const tests = whole ? [whole] : body.split(",").map(partOf);
  return tests.every((test) => test !== null) ? { tests: distinct(tests), denied } : null;
}

/**
 * @param {Condition} condition
 * @returns {[facet: string, written: string]}
 */
export function written({ tests, denied }) {
  const [[facet]] = tests;
  return [facet, (denied ? NOT : "") + tests.map((test) => (test[0] === facet ? test[1] : test.join(":"))).join(",")];
}

/** @type {(a: Condition, b: Condition) => boolean} */
export const same = (a, b) => `${written(a)}` === `${written(b)}`;

/** @type {(conditions: Condition[]) => Condition[]} */
export const unique = (conditions) =>
  conditions.filter((it, at) => conditions.findIndex((other) => same(it, other)) === at);

/**
 * Of 4, 2-4, 4- or -4.
 * @param {string} text
 * @returns {[number, number] | null}
 */
export function endsOf(text) {
  const plain = text.replaceAll(" ", "").replace(/[–—]/g, "-");
  if (/^\d{1,4}$/.test(plain)) return [Number(plain), Number(plain)];
  const ends = /^(-?\d{1,4})?-(-?\d{1,4})?$/.exec(plain);
  return ends && plain !== "-" ? [Number(ends[1] ?? -ENDLESS), Number(ends[2] ?? ENDLESS)] : null;
}

/** @type {(low: number, high: number) => string} */
export const rangeText = (low, high) =>
  low === high && low >= 0 ? `${low}` : [low, high].map((end) => (Math.abs(end) < ENDLESS ? end : "")).join("-");

/** @type {(index: Index, facet: string, text: string) => Test | null} */
function testOf(index, facet, text) {
  const ends = RANGES.includes(facet) && endsOf(text);
  let value;
  if (lookUp(index.facets, facet)) {
    value = lookUp(index.facets[facet].ids, fold(index, text));
  } else if (ends && ends[0] <= ends[1]) {
    const most = facet === "players" ? MOST_PLAYERS : ENDLESS;
    const sound = facet === "year" || ends.every((end) => Math.abs(end) === ENDLESS || (end >= 1 && end <= most));
    value = sound ? rangeText(...ends) : undefined;
  } else if (facet === "playable" && ["1", "true"].includes(text)) {
    value = "1";
  } else if (facet === "like" && index.entries.some(({ id }) => id === text)) {
    value = text;
  } else if (facet === "word") {
    const words = wordsOf(index.spelling, text);
    value = words.length === 1 ? words[0].word : undefined;
  }
  return value === undefined ? null : [facet, value];
}

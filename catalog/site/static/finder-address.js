// The finder's whole state, to and from its address.
import { conditionOf, RANGES, same, written } from "./search-conditions.js";

/** @import {Condition} from "./search-conditions.js" */
/** @import {Index} from "./search-words.js" */
/** @typedef {{filters: Condition[], q: string, compare: string[]}} State */
/** @typedef {{name: string, value: string}} Stranger A part of the address that means nothing. */

export const MOST_COMPARED = 4;

/** @param {Index} index */
const namesOf = (index) => [...Object.keys(index.facets), ...RANGES, "playable"];

/** @type {(index: Index, params: URLSearchParams) => {state: State, strangers: Stranger[]}} */
export function stateOf(index, params) {
  /** @type {State} */
  const state = { filters: [], q: "", compare: [] };
  const strangers = [];
  for (const [name, value] of params) {
    if (!value.trim() || (name === "playable" && ["0", "false"].includes(value))) continue;
    if (name === "compare") {
      const known = [...new Set(value.split(","))].filter((id) => index.entries.some((entry) => entry.id === id));
      state.compare = known.slice(0, MOST_COMPARED);
    } else if (name === "q") {
      if ([...value].length > index.longest_query) strangers.push({ name, value });
      else state.q = value;
    } else if (namesOf(index).includes(name)) {
      const condition = conditionOf(index, name, value);
      if (!condition) strangers.push({ name, value });
      else if (!state.filters.some((other) => same(other, condition))) state.filters.push(condition);
    }
  }
  return { state, strangers };
}

/** @type {(index: Index, state: State) => string} */
export function addressOf(index, { filters, q, compare }) {
  const names = namesOf(index);
  const params = new URLSearchParams(filters.map(written).sort(([a], [b]) => names.indexOf(a) - names.indexOf(b)));
  if (q.trim()) params.set("q", q);
  if (compare.length) params.set("compare", compare.join(","));
  return `${params}`.replace(/%2C|%3A/g, decodeURIComponent);
}

/**
 * The question without the words that say a condition, nor the small words that led up to them.
 * @type {(question: string, condition: Condition, others: Condition[], isIdle: (text: string) => boolean) => string}
 */
export function without(question, { spans = [] }, others, isIdle) {
  const ends = others.flatMap((other) => other.spans ?? []).map(([, to]) => to);
  let rest = question;
  for (const [from, to] of spans.toReversed()) {
    const before = Math.max(0, ...ends.filter((end) => end <= from));
    const start = before && isIdle(question.slice(before, from)) ? before : from;
    rest = `${rest.slice(0, start)} ${rest.slice(to)}`;
  }
  return rest.replace(/\s+/g, " ").replace(/ (?=[,;.?!])|^[\s,;]+|[\s,;]+$/g, "");
}

// Which entries pass a test, and at what cost: the lower, the better the match. The twin of catalog/search/holding.py.
import { ENDLESS, endsOf, RANGES } from "./search-conditions.js";
import { lookUp, remembering, stemOf } from "./search-words.js";

/** @import {Condition} from "./search-conditions.js" */
/** @import {Entry, Index, Test} from "./search-words.js" */
/** @typedef {Map<number, number>} Costs By the entry's place. */

export const RANK = {
  title: 0,
  otherName: 1,
  edition: 2,
  theme: 3,
  fact: 4,
  summary: 5,
  rules: 6,
  common: 7,
  passing: 8,
};
export const RANKS = 9;
const INSIDE = 4;
const [ALIKE, MOST_ALIKE] = [5, 10];

/** @type {(costs: Costs, keeps: (place: number, cost: number) => boolean) => Costs} */
export const only = (costs, keeps) => new Map([...costs].filter(([place, cost]) => keeps(place, cost)));

/** @type {(index: Index, passes: (entry: Entry, place: number) => boolean) => Costs} */
export function those(index, passes) {
  const costs = new Map();
  index.entries.forEach((entry, place) => {
    if (passes(entry, place)) costs.set(place, 0);
  });
  return costs;
}

/**
 * The conditions `beside` it say for how many players its minutes are counted.
 * @type {(index: Index, test: Test, beside: Condition[]) => Costs}
 */
export function holders(index, [facet, value], beside) {
  if (facet === "word") return only(mentions(index, value), (_, rank) => rank < RANK.passing);
  return facet === "like" ? alike(index, value) : those(index, passing(facet, value, beside));
}

/** @type {(index: Index, condition: Condition, beside: Condition[]) => Costs} */
export function meeting(index, { tests, denied }, beside) {
  /** @type {Costs} */
  const costs = new Map();
  tests.forEach((test, order) => {
    for (const [place, cost] of holders(index, test, beside)) if (!costs.has(place)) costs.set(place, cost + order);
  });
  if (!denied) return costs;
  return those(index, (entry, place) => !costs.has(place) && tests.every(([facet]) => isKnown(entry, facet)));
}

const concordanceOf = remembering((/** @type {Index} */ index) =>
  remembering((/** @type {string} */ word) => mentionsIn(index, word)),
);

/**
 * The rank at which each entry has a word. A word that is a whole title is sought in titles alone.
 * @type {(index: Index, word: string) => Costs}
 */
export const mentions = (index, word) => concordanceOf(index)(word);

/** @type {(index: Index, word: string) => Costs} */
function mentionsIn(index, word) {
  const stem = stemOf(index.spelling, word);
  const found = new Map((lookUp(index.mentions, stem) ?? []).map((it) => [Math.floor(it / RANKS), it % RANKS]));
  if (lookUp(index.names, stem)?.some(([facet]) => facet === "game")) {
    return only(found, (_, rank) => rank <= RANK.edition);
  }
  if (word.length > 1 && !/^\d+$/.test(word) && [...found.values()].every((rank) => rank > RANK.fact)) {
    index.entries.forEach(({ titles }, place) => {
      const title = titles.find(({ forms }) => isPart(word, forms));
      if (title) found.set(place, title.rank);
    });
  }
  return found;
}

/** @type {(word: string, forms: string[]) => boolean} */
export const isPart = (word, forms) =>
  forms.some((form) => form.includes(word) && (word.length >= INSIDE || ` ${form}`.includes(` ${word}`)));

/** @type {(beside: Condition[]) => (entry: Entry) => number[]} */
export function minutesAt(beside) {
  const tests = beside.flatMap(({ tests, denied }) => (denied ? [] : tests));
  const seats = tests.flatMap(([facet, value]) => (facet === "players" ? [endsOf(value) ?? [0, 0]] : []));
  const isSeated = (/** @type {number} */ count) => seats.some(([low, high]) => low <= count && count <= high);
  return (entry) => entry.minutes.filter(([count]) => !seats.length || isSeated(count)).map(([, time]) => time);
}

/** @type {(facet: string, value: string, beside: Condition[]) => (entry: Entry) => boolean} */
function passing(facet, value, beside) {
  if (facet === "game") return (entry) => entry.id === value;
  if (facet === "playable") return (entry) => entry.playable;
  if (!RANGES.includes(facet)) return (entry) => entry.facets[facet].includes(value);
  const [low, high] = endsOf(value) ?? [0, 0];
  const inside = (/** @type {number | null} */ number) => number !== null && low <= number && number <= high;
  if (facet === "age") return ({ age }) => age !== null && age <= (low > 0 ? low : high);
  if (facet === "year") return ({ year }) => year !== null && low <= year[1] && year[0] <= high;
  const minutesOf = minutesAt(beside);
  if (facet === "minutes") return (entry) => minutesOf(entry).some(inside);
  return ({ players }) => players.filter(inside).length > (low > 0 && high < ENDLESS ? high - low : 0);
}

/** @type {(entry: Entry, facet: string) => boolean} */
function isKnown({ facets, players, age, minutes, year }, facet) {
  if (["luck", "length", "size"].includes(facet)) return facets[facet].length > 0;
  return !RANGES.includes(facet) || Boolean(lookUp({ players: players[0], age, minutes: minutes.length, year }, facet));
}

/** @type {(index: Index, game: string) => Costs} */
function alike(index, game) {
  const itself = index.entries.findIndex(({ id }) => id === game);
  const traits = Object.entries(index.entries[itself].traits);
  const weightIn = (/** @type {Entry | null} */ entry) =>
    traits.reduce((sum, [trait, weight]) => sum + (!entry || trait in entry.traits ? weight : 0), 0);
  const whole = weightIn(null);
  const near = index.entries
    .map((entry, place) => ({ place, weight: entry.id === game ? 0 : weightIn(entry) }))
    .filter(({ weight }) => weight && weight * ALIKE >= whole)
    .sort((a, b) => b.weight - a.weight);
  return new Map([...near.slice(0, MOST_ALIKE), { place: itself }].map(({ place }, order) => [place, order]));
}

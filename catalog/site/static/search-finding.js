// The entries that fit some filters and a question, or else what to give up. The twin of catalog/search/finding.py.
import { endsOf, RANGES, rangeText, same, unique, written } from "./search-conditions.js";
import { meeting, mentions, only, RANK, RANKS, those } from "./search-holding.js";
import { read } from "./search-question.js";

/** @import {Condition} from "./search-conditions.js" */
/** @import {Costs} from "./search-holding.js" */
/** @import {Reading} from "./search-question.js" */
/** @import {Index} from "./search-words.js" */
/**
 * @typedef {object} Finding
 * @property {number[]} places Of the entries: the best match first, else in the catalog's order.
 * @property {Condition[]} conditions Those of the question that were held to.
 * @property {string[]} leftOut Its words that match nothing, or nothing that fits the rest.
 * @property {[typed: string, meant: string][]} mended
 * @property {Map<number, string>} titled The title that the question is or begins, by the entry's place.
 */
/** @typedef {{condition: Condition, games: number, tables: number, instead?: Condition}} Way */

const [WHOLE_TITLE, TITLE_BEGUN] = [-200, -100];
const SHORT = 3;

/**
 * Reads the question once, to be asked under any filters.
 * @type {(index: Index, question: string) => (filters: Condition[]) => Finding}
 */
export function asking(index, question) {
  const reading = read(index, question);
  const [first, titled] = titlesIn(index, question.trim(), reading);
  const isIdle = question.trim() !== "" && reading.words.every((word) => word.length <= SHORT);

  /** @type {(filters: Condition[]) => Finding} */
  function unfiltered(filters) {
    let [costs, conditions] = answer(index, reading.conditions, filters);
    const spare = reading.conditions.filter((condition) => !conditions.includes(condition));
    let leftOut = [...reading.unknown, ...spare.map(({ tests }) => tests[0][1])];
    if (!conditions.length && (titled.size || leftOut.length || (isIdle && !filters.length))) {
      [costs, leftOut] = [new Map(), titled.size ? [] : leftOut];
    }
    for (const [place, cost] of first) costs.set(place, cost);
    const places = [...costs].sort((a, b) => a[1] - b[1] || a[0] - b[0]).map(([place]) => place);
    return { places, conditions, leftOut, mended: conditions.length ? reading.mended : [], titled };
  }

  // The finder asks again for each of its counts. Filters change the answer itself only through its minutes.
  const timed = isIdle || reading.conditions.some(({ tests }) => tests.some(([facet]) => facet === "minutes"));
  /** @type {Map<string, Finding>} */
  const known = new Map();
  return (filters) => {
    const key = timed ? `${filters.map(written)}` : "";
    const finding = known.get(key) ?? unfiltered(filters);
    known.set(key, finding);
    return { ...finding, places: filtered(index, finding.places, filters, finding.conditions) };
  };
}

/** @type {(index: Index, filters: Condition[], question: string) => Way[]} */
export function waysOut(index, filters, question) {
  const find = asking(index, question);
  const asked = find(filters).conditions;
  const most = Math.max(0, ...index.entries.map(({ players }) => Math.max(0, ...players)));

  /** @type {(old: Condition, ...instead: Condition[]) => number} */
  function games(old, ...instead) {
    const [rest, others] = [asked, filters].map((each) => each.filter((it) => !same(it, old)));
    if (filters.some((it) => same(it, old))) return find([...others, ...instead]).places.length;
    const [costs] = answer(index, [...rest, ...instead], others);
    return filtered(index, [...costs.keys()], others, [...rest, ...instead]).length;
  }

  /** @type {Way[]} */
  const ways = [];
  for (const condition of unique([...asked, ...filters])) {
    const [[facet, value]] = condition.tests;
    const people = (facet === "players" && !condition.denied && endsOf(value)?.[0]) || 0;
    if (people > most && most > 0) {
      const tables = Math.ceil(people / most);
      /** @type {Condition} */
      const instead = {
        tests: [[facet, rangeText(Math.floor(people / tables), Math.ceil(people / tables))]],
        denied: false,
      };
      ways.push({ condition, games: games(condition, instead), tables, instead });
    }
    ways.push({ condition, games: games(condition), tables: 0 });
  }
  return ways.filter((way) => way.games);
}

/** @type {(index: Index, asked: Condition[], filters: Condition[]) => [Costs, Condition[]]} */
function answer(index, asked, filters) {
  const wishes = asked.map((condition) => ({ condition, found: wish(index, condition) })).filter((it) => it.found.size);
  const musts = asked.filter((it) => !wishes.some(({ condition }) => condition === it));
  const costs = those(index, () => true);
  for (const condition of musts) {
    const met = meeting(index, condition, [...asked, ...filters]);
    for (const [place, cost] of costs) {
      if (met.has(place)) costs.set(place, cost + Number(met.get(place)));
      else costs.delete(place);
    }
  }
  const described = musts.some(({ tests }) => tests.some(([facet]) => !RANGES.includes(facet)));
  const granted = wishes.map(({ found }) => {
    const passing = !musts.length && (wishes.length > 1 || Math.min(...found.values()) === RANK.passing);
    const weakest = passing ? RANK.passing : described ? RANK.rules : RANK.common;
    return only(found, (place, rank) => costs.has(place) && rank <= weakest);
  });
  const times = (/** @type {number} */ place) => granted.filter((found) => found.has(place)).length;
  const best = Math.max(0, ...[...costs.keys()].map(times));
  const kept = only(costs, (place) => times(place) === best);
  for (const [place, cost] of kept) {
    const wished = wishes.reduce((sum, { found }) => sum + (found.get(place) ?? RANKS), 0);
    kept.set(place, cost + wished);
  }
  const spare = wishes.filter((_, at) => ![...granted[at].keys()].some((place) => kept.has(place)));
  return [kept, asked.filter((it) => !spare.some(({ condition }) => condition === it))];
}

/** @type {(index: Index, condition: Condition) => Costs} */
function wish(index, { tests, denied }) {
  const found = tests[0][0] === "word" && !denied && tests.length === 1 ? mentions(index, tests[0][1]) : new Map();
  return [...found.values()].every((rank) => rank > RANK.fact) ? found : new Map();
}

/** @type {(index: Index, question: string, reading: Reading) => [Costs, Map<number, string>]} */
function titlesIn(index, question, { words, unknown, mended }) {
  const closed = words.join("");
  const unfinished = closed.length > 2 * SHORT && (words.length > 1 || unknown.length + mended.length > 0);
  const [costs, labels] = [new Map(), new Map()];
  index.entries.forEach(({ titles }, place) => {
    for (const { rank, label, forms } of question ? titles : []) {
      const wholes = forms.map((form) => form.replaceAll(" ", ""));
      const isWhole = closed ? wholes.includes(closed) : label.includes(question);
      const isBegun =
        (closed.length > SHORT && forms.some((form) => form.startsWith(`${closed} `))) ||
        (unfinished && wholes.some((whole) => whole.startsWith(closed)));
      const cost = isWhole ? WHOLE_TITLE + rank : isBegun ? TITLE_BEGUN + rank : 0;
      if (cost >= (costs.get(place) ?? 0)) continue;
      costs.set(place, cost);
      labels.set(place, label);
    }
  });
  return [costs, labels];
}

/** @type {(index: Index, places: number[], filters: Condition[], asked: Condition[]) => number[]} */
function filtered(index, places, filters, asked) {
  const met = filters.map((condition) => meeting(index, condition, [...asked, ...filters]));
  return places.filter((place) => met.every((each) => each.has(place)));
}

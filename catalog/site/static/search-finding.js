// The entries that fit some filters and a question, or else what to give up. The twin of catalog/search/finding.py.
import { describes, endsOf, RANGES, rangeText, same, unique, written } from "./search-conditions.js";
import { meeting, mentions, only, RANK, RANKS } from "./search-holding.js";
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
 * @property {boolean} partly No entry meets every condition, and these meet most.
 */
/** @typedef {{condition: Condition, games: number, tables: number, instead?: Condition}} Way */

const [WHOLE_TITLE, TITLE_BEGUN, PORTRAYED] = [-200, -100, -1];
const [SHORT, SENTENCE, DESCRIPTION, TELLING, STRONG] = [3, 7, 3, 4, 6];
const WEIGHTS = { [RANK.summary]: 3, [RANK.rules]: 2, [RANK.common]: 1, [RANK.passing]: 1 };

const total = (/** @type {number[]} */ numbers) => numbers.reduce((sum, number) => sum + number, 0);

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
    const portrayed = portrayedIn(index, reading, filters);
    const partly = !costs.size && (portrayed.length > 0 || reading.words.length >= SENTENCE);
    if (partly && !portrayed.length) [costs, conditions] = answer(index, reading.conditions, filters, true);
    for (const place of portrayed) costs.set(place, PORTRAYED);
    const held = conditions;
    conditions = reading.conditions.filter(
      (it) => held.includes(it) || portrayed.some((at) => wish(index, it).has(at)),
    );
    const spare = reading.conditions.filter((condition) => !conditions.includes(condition));
    let leftOut = [...reading.unknown, ...spare.map(({ tests }) => tests[0][1])];
    if (!conditions.length && (titled.size || leftOut.length || (isIdle && !filters.length))) {
      [costs, leftOut] = [new Map(), titled.size ? [] : leftOut];
    }
    for (const [place, cost] of first) costs.set(place, cost);
    const places = [...costs].sort((a, b) => a[1] - b[1] || a[0] - b[0]).map(([place]) => place);
    return { places, conditions, leftOut, mended: conditions.length ? reading.mended : [], titled, partly };
  }

  // The finder asks again for each of its counts. Filters change the answer itself only through its minutes.
  const timed = isIdle || reading.conditions.some(({ tests }) => tests.some(([facet]) => facet === "minutes"));
  /** @type {Map<string, Finding>} */
  const known = new Map();
  return (filters) => {
    const key = timed ? `${filters.map(written)}` : "";
    const finding = known.get(key) ?? unfiltered(filters);
    known.set(key, finding);
    const places = filtered(index, finding.places, filters, finding.conditions);
    return { ...finding, places, partly: finding.partly && places.length > 0 && !titled.size };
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

/** @type {(index: Index, asked: Condition[], filters: Condition[], partly?: boolean) => [Costs, Condition[]]} */
function answer(index, asked, filters, partly = false) {
  const wishes = asked.map((condition) => ({ condition, found: wish(index, condition) })).filter((it) => it.found.size);
  const musts = asked.filter((it) => !wishes.some(({ condition }) => condition === it));
  const terms = musts.filter((it) => partly && describes(it));
  const held = terms.map((condition) => meeting(index, condition, []));
  let costs = mostOf(held, index.entries.length);
  for (const condition of musts.filter((it) => !terms.includes(it))) {
    const met = meeting(index, condition, [...asked, ...filters]);
    for (const [place, cost] of costs) {
      if (met.has(place)) costs.set(place, cost + Number(met.get(place)));
      else costs.delete(place);
    }
  }
  if (terms.length) {
    const times = (/** @type {number} */ place) => held.filter((met) => met.has(place)).length;
    const most = Math.max(...[...costs.keys()].map(times));
    costs = only(costs, (place) => times(place) === most);
  }
  if (!wishes.length) return [costs, asked];
  const described = musts.some(({ tests }) => tests.some(([facet]) => !RANGES.includes(facet)));
  const granted = wishes.map(({ found }) => {
    const passing = !musts.length && (wishes.length > 1 || Math.min(...found.values()) === RANK.passing);
    const weakest = passing ? RANK.passing : described ? RANK.rules : RANK.common;
    return only(found, (place, rank) => costs.has(place) && rank <= weakest);
  });
  const weightsOf = (/** @type {number} */ place) =>
    granted.filter((found) => found.has(place)).map((found) => WEIGHTS[Number(found.get(place))]);
  const weights = [...costs.keys()].map(weightsOf);
  const best = Math.max(0, ...weights.map(total));
  const enough = WEIGHTS[described ? RANK.summary : RANK.rules];
  const half = Math.max(wishes.length, described ? musts.length : 0) / 2;
  const gathered = weights.some((each) => each.length > half && total(each) >= enough);
  const choosing = best && (!musts.length || partly || gathered || best >= STRONG);
  const kept = only(costs, (place) => !choosing || 2 * total(weightsOf(place)) > best);
  for (const [place, cost] of kept) {
    const wished = wishes.reduce((sum, { found }) => sum + (found.get(place) ?? RANKS), 0);
    kept.set(place, cost + wished);
  }
  const spare = wishes.filter((_, at) => ![...granted[at].keys()].some((place) => kept.has(place)));
  return [kept, asked.filter((it) => !spare.some(({ condition }) => condition === it))];
}

/** @type {(index: Index, reading: Reading, filters: Condition[]) => number[]} */
function portrayedIn(index, { told, conditions }, filters) {
  if (told.length < DESCRIPTION) return [];
  const found = told.map((word) => mentions(index, word));
  const firm = conditions.filter((it) => !describes(it));
  const places = filtered(index, [...new Set(found.flatMap((each) => [...each.keys()]))], firm, filters);
  const weights = places.map((place) => {
    const held = found.filter((each) => each.has(place));
    const weight = total(held.map((each) => WEIGHTS[Math.max(Number(each.get(place)), RANK.summary)]));
    return 2 * held.length > found.length ? weight : 0;
  });
  const best = Math.max(STRONG, ...weights);
  return places.filter((_, at) => weights[at] === best);
}

/** @type {(terms: Costs[], entries: number) => Costs} */
function mostOf(terms, entries) {
  const costs = new Map();
  for (let place = 0; place < entries; place += 1) {
    const held = terms.filter((met) => met.has(place)).map((met) => met.size);
    const rarest = terms.length ? Math.min(...held) : 0;
    if (2 * held.length >= terms.length && TELLING * rarest <= entries) costs.set(place, rarest);
  }
  return costs;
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
      if (closed && !forms.some((form) => form[0] === closed[0])) continue;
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
  if (!filters.length) return places;
  const met = filters.map((condition) => meeting(index, condition, [...asked, ...filters]));
  return places.filter((place) => met.every((each) => each.has(place)));
}

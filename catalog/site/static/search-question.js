// Reads a question into conditions. The twin of catalog/search/question.py, which gives the reasons.
import { conditionOf, describes, distinct, RANGES, same } from "./search-conditions.js";
import { mentions } from "./search-holding.js";
import { correction, lookUp, remembering, stemOf, wordsOf } from "./search-words.js";

/** @import {Condition} from "./search-conditions.js" */
/** @import {Index, Test} from "./search-words.js" */
/**
 * @typedef {object} Piece What the words from `start` up to `end` say.
 * @property {number} start
 * @property {number} end
 * @property {string} role
 * @property {Condition[]} conditions
 * @property {Condition[]} opposite
 * @property {boolean} vague
 * @property {[from: number, to: number]} [gap] The words in its midst that it leaves to others.
 */
/**
 * @typedef {object} Reading
 * @property {string[]} words
 * @property {Condition[]} conditions
 * @property {[string, string][]} mended
 * @property {string[]} unknown
 * @property {string[]} told The words that describe a game, however they were read.
 */

const ROLES = ["nothing", "not", "free", "or", "and", "but", "like"];
const LONGEST_NAME = 10;
const REACH = 2;
const GAP = 5;
const LISTED = ["mechanism", "need", "luck"];

/** @type {(start: number, end: number, more?: Partial<Piece>) => Piece} */
const pieceOf = (start, end, more) => ({ start, end, role: "", conditions: [], opposite: [], vague: false, ...more });
/** @type {(...tests: Test[]) => {conditions: Condition[]}} */
const anyOf = (...tests) => ({ conditions: [{ tests, denied: false }] });
/** @type {(piece: Piece, at: number) => boolean} */
const inGap = ({ gap = [0, 0] }, at) => gap[0] <= at && at < gap[1];
/** @param {Condition} condition */
const facetOf = (condition) => condition.tests[0][0];

/** @type {(index: Index, question: string) => Reading} */
export function read(index, question) {
  const typed = wordsOf(index.spelling, question);
  /** @type {Reading} */
  const reading = { words: typed.map(({ word }) => word), conditions: [], mended: [], unknown: [], told: [] };
  const words = reading.words.map((word) => mended(index, reading, word));
  const pieces = joined(likened(words, piecesOf(index, words, reading)));
  const describing = pieces.filter(({ conditions }) => conditions.every(describes));
  const isTold = (/** @type {number} */ at) => describing.some((it) => it.start <= at && at < it.end && !inGap(it, at));
  reading.told = [...new Set(words.filter((word, at) => isTold(at) && !index.fillers.includes(word)))];
  const exact = pieces.flatMap(({ vague, conditions }) => (vague ? [] : conditions.map(facetOf)));
  for (const { start, end, vague, conditions } of pieces) {
    for (const condition of conditions) {
      if (vague && exact.includes(facetOf(condition)) && RANGES.includes(facetOf(condition))) continue;
      const known = reading.conditions.find((other) => same(other, condition));
      if (known) known.spans?.push([typed[start].from, typed[end - 1].to]);
      else reading.conditions.push({ ...condition, spans: [[typed[start].from, typed[end - 1].to]] });
    }
  }
  return reading;
}

/** @type {(index: Index, reading: Reading, word: string) => string} */
function mended(index, reading, word) {
  const stem = stemOf(index.spelling, word);
  const isKnown = lookUp(index.lexicon, stem) || lookUp(index.mentions, stem) || /^\d+$/.test(stem);
  if (isKnown || index.fillers.includes(word)) return word;
  const meant = correction(index.lexicon, word, stem, reading.words.length === 1);
  if (!meant || mentions(index, word).size) return word;
  reading.mended.push([word, meant]);
  return meant;
}

/** @type {(index: Index, words: string[], reading: Reading) => Piece[]} */
function piecesOf(index, words, reading) {
  const stems = words.map((word) => stemOf(index.spelling, word));
  const telling = words.map((word) => !index.fillers.includes(word));
  const plain = [...ruled(index, stems), ...named(index, stems, telling)];
  const breaks = plain.filter(({ role }) => role === "not" || role === "but");
  const unbroken = [...described(index, stems)].filter((piece) => !breaks.some(({ start }) => inGap(piece, start)));
  const found = [...plain, ...unbroken].map((piece) => {
    const taken = [...words.keys()].slice(piece.start, piece.end).filter((at) => !inGap(piece, at));
    return { piece, taken, told: taken.filter((at) => telling[at]).length, width: piece.end - piece.start };
  });
  found.sort((a, b) => b.told - a.told || b.taken.length - a.taken.length || a.width - b.width);
  const free = words.map(() => true);
  const pieces = [];
  for (const { piece, taken } of found) {
    if (!taken.every((at) => free[at])) continue;
    for (const at of taken) free[at] = false;
    pieces.push(piece);
  }
  words.forEach((word, at) => {
    if (!free[at] || !telling[at] || /^[-+<>a-z]$/.test(word)) return;
    const isKnown = mentions(index, word).size && !/^1?\d$/.test(stems[at]);
    pieces.push(pieceOf(at, at + 1, isKnown ? anyOf(["word", word]) : { role: "nothing" }));
    if (!isKnown) reading.unknown.push(word);
  });
  return pieces.sort((a, b) => a.start - b.start);
}

const count = (/** @type {string} */ text) => text.split(" ").length - 1;

const finderOf = remembering((/** @type {string} */ pattern) => new RegExp(`(?<![^ ])(?=(${pattern}))`, "g"));

/**
 * Few patterns match, and `search` tells so at less cost than `matchAll`, which copies each.
 * @type {(pattern: string, text: string) => RegExpExecArray[]}
 */
const everywhere = (pattern, text) =>
  text && text.search(finderOf(pattern)) >= 0 ? [...text.matchAll(finderOf(pattern))] : [];

/** @type {(index: Index, stems: string[]) => Generator<Piece>} */
function* described(index, stems) {
  const text = stems.map((stem) => `${stem} `).join("");
  const places = (/** @type {string} */ pattern) =>
    everywhere(pattern, text)
      .filter((match) => match[1])
      .map((match) => [match.index, match.index + match[1].length].map((at) => count(text.slice(0, at))));
  for (const { pattern, near, meaning } of stems.length > 1 ? index.rules : []) {
    for (const pair of near ? places(pattern).flatMap((a) => places(near).map((b) => [a, b])) : []) {
      const [[start, pause], [resume, end]] = pair.sort((a, b) => a[0] - b[0]);
      const conditions = pause <= resume && resume - pause <= GAP ? meant(index, meaning.split(" / ")[0]) : [];
      if (conditions.length) yield pieceOf(start, end, { conditions, vague: true, gap: [pause, resume] });
    }
  }
}

/** @type {(index: Index, stems: string[]) => Generator<Piece>} */
function* ruled(index, stems) {
  const text = stems.map((stem) => `${stem} `).join("");
  for (const rule of index.rules) {
    for (const match of rule.near ? [] : everywhere(rule.pattern, text)) {
      const read = rule.bounds.flatMap(([low, high], at) =>
        match[at + 2] ? [{ number: Number(match[at + 2]), low, high }] : [],
      );
      if (!match[1] || read.some(({ number, low, high }) => number < low || number > high)) continue;
      const start = count(text.slice(0, match.index));
      const piece = pieceOf(start, start + count(match[1]), { vague: !read.length });
      if (ROLES.includes(rule.meaning)) {
        yield { ...piece, role: rule.meaning };
        continue;
      }
      const [meaning, opposite = ""] = filled(rule.meaning, read[0]?.number, read[1]?.number).split(" / ");
      const conditions = meant(index, meaning);
      if (conditions.length) yield { ...piece, conditions, opposite: meant(index, opposite) };
    }
  }
}

/** @param {string} meaning */
function filled(meaning, a = 0, b = 0) {
  const numberOf = (name = "0") => lookUp({ a, b }, name) ?? Number(name);
  return meaning.replace(/\{([ab])(?:([-+*])([ab]|\d+))?\}/g, (_, first, sign, second) => {
    const [left, right] = [numberOf(first), numberOf(second)];
    return `${sign === "*" ? left * right : sign === "-" ? left - right : left + right}`;
  });
}

/** @type {(index: Index, meaning: string) => Condition[]} */
function meant(index, meaning) {
  const found = meaning.split("&").map((part) => conditionOf(index, part.split("=")[0], part.split("=")[1] ?? ""));
  return found.every((condition) => condition !== null) ? found : [];
}

/** @type {(index: Index, stems: string[], telling: boolean[]) => Generator<Piece>} */
function* named(index, stems, telling) {
  for (let start = 0; start < stems.length; start += 1) {
    for (let end = start + 1; end <= Math.min(start + LONGEST_NAME, stems.length); end += 1) {
      const said = stems.slice(start, end);
      const bag = said.filter((_, at) => telling[start + at]).sort();
      const tests =
        ((telling[start] || said.length > 1) && lookUp(index.names, said.join(" "))) ||
        (telling[start] && telling[end - 1] && lookUp(index.bags, bag.join(" ")));
      if (tests) yield pieceOf(start, end, anyOf(...tests));
    }
  }
}

/** @type {(words: string[], pieces: Piece[]) => Piece[]} */
function likened(words, pieces) {
  let likening = false;
  return pieces.flatMap((piece, at) => {
    const games = piece.conditions.flatMap(({ tests }) => tests).filter(([facet]) => facet === "game");
    const [before, after] = [pieces[at - 1], pieces[at + 1]];
    let change = {};
    if (games.length && (likening || (after?.role === "like" && after.start === piece.end))) {
      const start = before?.role === "like" ? before.start : piece.start;
      change = { start, ...anyOf(...games.map(([, game]) => /** @type {Test} */ (["like", game]))) };
    } else if (games.length && piece.end === piece.start + 1) {
      change = anyOf(["word", words[piece.start]]);
    }
    likening =
      piece.role === "like" || (likening && (["or", "and", "nothing"].includes(piece.role) || games.length > 0));
    return piece.role === "like" ? [] : [{ ...piece, ...change }];
  });
}

/**
 * A piece takes in the “not” or the “or” that bears on it, so that its chip takes them out of the question too.
 * @type {(pieces: Piece[]) => Piece[]}
 */
function joined(pieces) {
  /** @type {Piece[]} */
  const found = [];
  /** @type {Piece | undefined} */
  let denial;
  let [link, denying, spent] = ["", false, false];
  pieces.forEach((piece, at) => {
    if (piece.role === "not") [denial, spent] = [piece, false];
    else if (piece.role === "nothing") spent = true;
    else if (piece.role === "but") denying = false;
    else if (piece.role) link = piece.role;
    if (piece.role) return;
    let { start, end, conditions, vague, gap } = piece;
    const [[first], following] = [conditions, pieces[at + 1]];
    const facets = first.tests.map(([facet]) => facet);
    const quantity = facets.every((facet) => RANGES.includes(facet));
    const hasOpposite = piece.opposite.length > 0;
    const listed =
      link === "or" ||
      (!link && following?.role === "or") ||
      (link === "and" && facets.some((it) => LISTED.includes(it)));
    const denied = denial && (!quantity || (!spent && (hasOpposite || start - denial.end <= REACH)));
    const freed = following?.role === "free" && following.start === end;
    const close = start - (found.at(-1)?.end ?? 0) <= REACH + 1;
    denying = denied || (denying && listed && close && (hasOpposite || !quantity)) || freed;
    if (denying) conditions = hasOpposite ? piece.opposite : [{ ...first, denied: !first.denied }];
    if (denial && denied) start = denial.start;
    if (freed) end = following.end;
    const last = link === "or" && !denying ? found.at(-1) : undefined;
    if (last?.conditions.length === 1 && conditions.length === 1 && !last.conditions[0].denied && !first.denied) {
      found.pop();
      ({ conditions } = anyOf(...distinct([...last.conditions[0].tests, ...first.tests])));
      [start, vague, gap] = [last.start, false, [last.start, end]];
    }
    found.push(pieceOf(start, end, { conditions, vague, gap }));
    [denial, link] = [undefined, ""];
  });
  return found;
}

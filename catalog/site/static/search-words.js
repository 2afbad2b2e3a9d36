// A text as words, and the words as stems. The twin of catalog/search/words.py, over the index that index.py makes.

/** @typedef {[facet: string, value: string]} Test */
/** @typedef {{pattern: string, bounds: [number, number][], meaning: string, near?: string}} Rule */
/** @typedef {{options: Record<string, {label: Record<string, string>, group: string | null}>, ids: Record<string, string>}} Options */
/** @typedef {{letters: Record<string, string>, same: Record<string, string>, endings: [string, string][]}} Spelling */
/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {{rank: number, label: string, forms: string[]}[]} titles
 * @property {Record<string, string[]>} facets
 * @property {number[]} players
 * @property {[players: number, minutes: number][]} minutes
 * @property {number | null} age
 * @property {[first: number, last: number] | null} year
 * @property {Record<string, string>} dated
 * @property {boolean} playable
 * @property {Record<string, number>} traits
 */
/**
 * @typedef {object} Index
 * @property {Spelling} spelling
 * @property {number} longest_query
 * @property {string[]} fillers
 * @property {Rule[]} rules
 * @property {Record<string, Test[]>} names
 * @property {Record<string, Test[]>} bags
 * @property {Record<string, string>} lexicon
 * @property {Record<string, number[]>} mentions
 * @property {Record<string, Options>} facets
 * @property {Entry[]} entries
 */
/** @typedef {{word: string, from: number, to: number}} Word Folded, and its place in the text as it was typed. */

const WORD = /[0-9]+ ?x ?[0-9]+|[0-9]+|(?:(?![0-9])[\p{L}\p{N}])+|[+<>]|(?<=[0-9]) ?- ?(?=[0-9])/gu;

/**
 * Works each answer out once.
 * @template Key, Value
 * @param {(key: Key) => Value} work
 * @returns {(key: Key) => Value}
 */
export function remembering(work) {
  const known = new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key);
  };
}

const expression = remembering((/** @type {string} */ pattern) => new RegExp(pattern, "g"));
const pairsOf = remembering((/** @type {Record<string, string>} */ lexicon) => Object.entries(lexicon));

/**
 * People type the keys, and may type “constructor”.
 * @template T
 * @param {Record<string, T>} table
 * @param {string} key
 */
export const lookUp = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

/**
 * @param {Spelling} spelling
 * @param {string} text
 * @returns {Word[]}
 */
export function wordsOf({ letters }, text) {
  let [plain, at] = ["", 0];
  const origins = [];
  for (const char of text) {
    const bare = char < "\x80" ? char : char.normalize("NFKD").replace(/\p{M}/gu, "");
    for (const letter of bare.toLowerCase()) plain += letters[letter] ?? letter;
    while (origins.length < plain.length) origins.push(at);
    at += char.length;
  }
  const places = [...origins, at];
  return [...plain.matchAll(WORD)].map(({ 0: word, index }) => ({
    word: word.replaceAll(" ", ""),
    from: places[index],
    to: places[index + word.length],
  }));
}

/**
 * @param {Spelling} spelling
 * @param {string} word
 */
export function stemOf({ same, endings }, word) {
  return lookUp(same, word) ?? endings.reduce((stem, [end, instead]) => stem.replace(expression(end), instead), word);
}

/**
 * A slip adds, drops or changes a letter, or swaps two.
 * @param {number} slips
 * @param {string} typed
 * @param {string} meant
 * @returns {boolean}
 */
export function within(slips, typed, meant) {
  if (typed === meant || !slips || Math.abs(typed.length - meant.length) > slips) return typed === meant;
  let same = 0;
  while (typed[same] === meant[same]) same += 1;
  const rests = (/** @type {number} */ a, /** @type {number} */ b) =>
    within(slips - 1, typed.slice(same + a), meant.slice(same + b));
  const swapped = typed[same] === meant[same + 1] && typed[same + 1] === meant[same];
  return rests(1, 1) || rests(1, 0) || rests(0, 1) || (swapped && rests(2, 2));
}

/**
 * The word of the lexicon, which is by stem, that an unknown one begins or misspells.
 * @param {Record<string, string>} lexicon
 * @param {string} word
 * @param {string} stem
 * @param {boolean} alone
 */
export function correction(lexicon, word, stem, alone) {
  if (!/^\p{L}+$/u.test(word) || word.length < (alone ? 3 : 4)) return undefined;
  const undoubled = (/** @type {string} */ text) => text.replace(/(.)\1/g, "$1");
  const sorted = (/** @type {string} */ text) => [...text].sort().join("");
  /** @type {((known: string, root: string) => boolean)[]} */
  const ways = [
    (known) => (alone || word.length > 4) && known.startsWith(word),
    (known) => within(1, word, known) && undoubled(word) === undoubled(known),
    (known) => within(1, word, known) && sorted(word) === sorted(known),
    (known) => (alone ? word.length > 3 : word.length > 4 && word[0] === known[0]) && within(1, word, known),
    (_, root) => stem.length > 5 && stem[0] === root[0] && within(1, stem, root),
    (known) => word.length > 6 && known.startsWith(word.slice(0, 4)) && within(2, word, known),
  ];
  // Each way keeps the first letter, or else slips on it and keeps the last.
  const words = pairsOf(lexicon).filter(([, known]) => known[0] === word[0] || known.at(-1) === word.at(-1));
  for (const fits of ways) {
    const found = words.find(([root, known]) => fits(known, root));
    if (found) return found[1];
  }
  return undefined;
}

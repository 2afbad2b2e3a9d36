// Which entries fit a query. The twin of catalog/search/text.py and query.py, over the index that they build.

export const FACETS = ["family", "objective", "mechanism", "publisher", "designer", "size", "length", "luck"];

const [TITLE, EDITION, PROSE] = [0, 2, 4];
const [STRICT, UNFINISHED, ONE_TYPO] = [0, 1, 2];
const SHORT = 2;
const INSIDE = 4;
const RANK_COST = 4;
const WHOLE_TITLE = -100;
const NO_YEAR = 9999;
const SWITCH = new Map(Object.entries({ 1: true, true: true, 0: false, false: false }));

const letters = (text) => Array.from(text);

export function fold(index, text) {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const plain = letters(bare).map((letter) => index.letters[letter] ?? letter);
  return (plain.join("").match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

/** The query in an address, with ids for its names, and the parts of it that mean nothing. */
export function readQuery(index, params) {
  const unknown = [];
  const read = (name, meaning) =>
    params
      .getAll(name)
      .filter((value) => value.trim())
      .flatMap((value) => {
        const meant = meaning(value);
        if (meant === null) unknown.push({ name, value });
        return meant === null ? [] : [meant];
      });
  const query = {
    players: read("players", (value) => (/^0*[1-9]\d?$/.test(value.trim()) ? Number(value) : null)).at(-1) ?? null,
    year: read("year", yearRange).at(-1) ?? null,
    playable: read("playable", (value) => SWITCH.get(value) ?? null).at(-1) ?? false,
    q: read("q", (value) => (letters(value).length > index.longest_query ? null : value)).at(-1) ?? "",
  };
  for (const facet of FACETS) {
    const { ids } = index.facets[facet];
    const idOf = (value) => (Object.hasOwn(ids, fold(index, value)) ? ids[fold(index, value)] : null);
    query[facet] = [...new Set(read(facet, idOf))];
  }
  return { query, unknown };
}

export function writeQuery(query) {
  const params = new URLSearchParams();
  for (const facet of FACETS) for (const id of query[facet]) params.append(facet, id);
  if (query.players) params.set("players", query.players);
  if (query.year) params.set("year", yearText(query.year));
  if (query.playable) params.set("playable", 1);
  if (query.q.trim()) params.set("q", query.q);
  return params;
}

/** The first and last year, each null where the range is open. */
function yearRange(text) {
  const written = text.replaceAll(" ", "").replace(/[–—]/g, "-");
  if (/^\d{1,4}$/.test(written)) return [Number(written), Number(written)];
  const ends = /^(-?\d{1,4})?-(-?\d{1,4})?$/.exec(written);
  if (!ends || written === "-") return null;
  const [first, last] = ends.slice(1).map((end) => (end ? Number(end) : null));
  return (first ?? -NO_YEAR) > (last ?? NO_YEAR) ? null : [first, last];
}

function yearText([first, last]) {
  return first === last && first >= 0 ? `${first}` : `${first ?? ""}-${last ?? ""}`;
}

/** Whether an entry fits everything in the query but its text. */
export function holds(entry, query) {
  const [first, last] = query.year ?? [];
  return (
    FACETS.every((facet) => query[facet].every((id) => entry.facets[facet].includes(id))) &&
    (!query.players || entry.players.includes(query.players)) &&
    (!query.year || (entry.year !== null && (first ?? -NO_YEAR) <= entry.year && entry.year <= (last ?? NO_YEAR))) &&
    (entry.playable || !query.playable)
  );
}

/** The entries that a text finds, the best first, each with the other title by which it matched. */
export function search(index, text) {
  const words = fold(index, text).split(" ").filter(Boolean);
  const signs = text.replace(/^ +| +$/g, "");
  for (const leniency of [STRICT, UNFINISHED, ONE_TYPO]) {
    const hits = index.entries.flatMap((entry) => {
      const found = words.length
        ? hit(entry, words, leniency)
        : best(entry, (phrase) => (phrase.label.includes(signs) ? 0 : null));
      return found ? [{ entry, ...found }] : [];
    });
    if (hits.length) return { hits: hits.sort((a, b) => a.cost - b.cost), forgaveTypo: leniency === ONE_TYPO };
  }
  return { hits: [], forgaveTypo: false };
}

function hit(entry, words, leniency) {
  const whole = words.join("");
  const titled = (fits, cost) => best(entry, (phrase) => (phrase.wholes.some(fits) ? cost : null));
  const exact = titled((title) => title === whole, WHOLE_TITLE);
  if (exact) return exact;
  const hits = words.map((word) => best(entry, (phrase) => fit(word, phrase, leniency)));
  if (leniency === ONE_TYPO) {
    const nearly = titled((title) => isTypo(whole, title), WHOLE_TITLE);
    if (nearly) return nearly;
    const wrong = hits.indexOf(null);
    if (wrong >= 0 && wrong === hits.lastIndexOf(null)) {
      hits[wrong] = best(entry, (phrase) => wordTypo(words[wrong], phrase));
    }
  }
  if (hits.every(Boolean)) {
    return { cost: hits.reduce((sum, { cost }) => sum + cost, 0), via: hits.find(({ via }) => via)?.via ?? "" };
  }
  return leniency === STRICT ? null : titled((title) => title.startsWith(whole), 0);
}

function best(entry, costIn) {
  let found = null;
  for (const phrase of entry.phrases) {
    const within = costIn(phrase);
    const cost = phrase.rank * RANK_COST + within;
    if (within !== null && (!found || cost < found.cost)) {
      found = { cost, via: phrase.rank === TITLE ? "" : phrase.label };
    }
  }
  return found;
}

function fit(word, { words, rank }, leniency) {
  const { length } = letters(word);
  if (leniency === STRICT && length <= SHORT) return rank !== PROSE && words.includes(word) ? 0 : null;
  if (words.includes(word)) return 0;
  if (words.some((other) => other.startsWith(word))) return 1;
  return length >= INSIDE && rank <= EDITION && words.some((other) => other.includes(word)) ? 2 : null;
}

function wordTypo(word, { words, rank }) {
  if (rank === PROSE) return null;
  if (words.some((other) => isTypo(word, other))) return 2;
  const { length } = letters(word);
  const begins = (other) => [0, 1].some((more) => isTypo(word, letters(other).slice(0, length + more)));
  return length > INSIDE && words.some(begins) ? 3 : null;
}

/** One letter added, dropped or changed, or two swapped. A number is never a typo of another. */
export function isTypo(typed, meant) {
  const [a, b] = [letters(typed), letters(meant)];
  if (a.length <= SHORT || Math.abs(a.length - b.length) > 1 || /^\d+$/.test(typed)) return false;
  const at = a.findIndex((letter, place) => letter !== b[place]);
  const restAgrees = (skipA, skipB) => a.slice(at + skipA).join("") === b.slice(at + skipB).join("");
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restAgrees(2, 2);
  return at < 0 || restAgrees(1, 1) || restAgrees(1, 0) || restAgrees(0, 1) || swapped;
}

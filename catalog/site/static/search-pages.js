// Finds articles and other pages for the masthead, in the list that catalog/site/page_index.py makes.
import { stemOf, wordsOf } from "./search-words.js";

/** @import {Finding} from "./search-finding.js" */
/** @import {Index} from "./search-words.js" */
/** @typedef {{address: string, title: string, sections: [anchor: string, heading: string, text: string][]}} Page */
/** @typedef {{address: string, title: string, excerpt: string, cost: number}} PageHit */

/** @type {Record<string, string>} */
const SHELVES = {
  family: "families",
  objective: "objectives",
  mechanism: "mechanisms",
  designer: "designers",
  publisher: "publishers",
};
const [BEFORE, EXCERPT] = [30, 130]; // characters
const BEGINNING = 3; // letters with which the last word may begin a longer one
const COST = { title: 0, shelf: 1, heading: 2, text: 5, notArticle: 1 };

/** @type {(index: Index, pages: Page[]) => (question: string, finding: Finding) => PageHit[]} */
export function pageSearch({ spelling, fillers }, pages) {
  /** @type {Map<string, string>} */
  const stems = new Map();
  const stem = (/** @type {string} */ word) =>
    stems.get(word) ?? stems.set(word, stemOf(spelling, word)).get(word) ?? "";
  // Each word as it is spelt and as its stem, between spaces.
  const spread = (/** @type {string} */ text) =>
    ` ${[...new Set(wordsOf(spelling, text).flatMap(({ word }) => [word, stem(word)]))].join(" ")} `;
  const prepared = pages.map((page) => ({
    page,
    title: spread(page.title),
    sections: page.sections.map(([, heading, text]) => [spread(heading), spread(text)]),
  }));

  return (question, { mended, conditions }) => {
    const typed = wordsOf(spelling, question).map(({ word }) => word);
    const telling = typed.filter((word) => !fillers.includes(word));
    // Where the games' search finds nothing to go by, a page may still be about such a word.
    const words = (telling.length ? telling : typed).filter((word) => word.length > (telling.length ? 1 : BEGINNING));
    const forms = words.map((word) => {
      const begun = word === typed.at(-1) && word.length >= BEGINNING ? [` ${word}`] : [];
      const meant = mended.flatMap(([slip, right]) => (slip === word ? [` ${stem(right)} `] : []));
      return [` ${stem(word)} `, ...begun, ...meant];
    });
    const has = (/** @type {string} */ text) => forms.every((each) => each.some((form) => text.includes(form)));
    const shelves = conditions
      .flatMap(({ tests, denied }) => (denied ? [] : tests))
      .map(([facet, id]) => `${SHELVES[facet]}/${id}/`);

    /** @param {string} text */
    function excerpt(text) {
      const first = wordsOf(spelling, text).find(({ word }) =>
        forms.flat().some((form) => ` ${word} ${stem(word)} `.includes(form)),
      );
      const from = first && first.from > BEFORE ? text.lastIndexOf(" ", first.from - BEFORE) + 1 : 0;
      const to = text.indexOf(" ", from + EXCERPT);
      return `${from ? "… " : ""}${to < 0 ? text.slice(from) : `${text.slice(from, to)} …`}`;
    }

    const hits = prepared.flatMap(({ page, title, sections }) => {
      const costs = sections.map(([heading, text]) => {
        if (!words.length) return Infinity;
        return has(title)
          ? COST.title
          : has(title + heading)
            ? COST.heading
            : has(title + heading + text)
              ? COST.text
              : Infinity;
      });
      if (shelves.includes(page.address)) costs[0] = Math.min(costs[0], COST.shelf);
      const cost = Math.min(...costs);
      const extra = page.address.startsWith("issues/") ? 0 : COST.notArticle;
      return cost < Infinity ? [{ page, section: page.sections[costs.indexOf(cost)], cost: cost + extra }] : [];
    });
    return hits
      .sort((a, b) => a.cost - b.cost)
      .map(({ page, section: [anchor, heading, text], cost }) => ({
        address: anchor ? `${page.address}#${anchor}` : page.address,
        title: heading ? `${page.title} › ${heading}` : page.title,
        get excerpt() {
          return excerpt(text);
        },
        cost,
      }));
  };
}

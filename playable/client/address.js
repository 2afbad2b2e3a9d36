// What the page's address asks of its first board: a set-up or a saved game in the query, or a game in the fragment.

const FIELDS = ["seats", "players", "variant", "first", "position", "seed"];
const LINK = "#play=";
const MAX_PACE = 10;

/** The code in the fragment. A link damaged before its code has an empty one, so that it too is refused. */
function linkCode() {
  const { hash } = location;
  if (hash.startsWith(LINK)) return hash.slice(LINK.length);
  if (!hash || document.getElementById(hash.slice(1))) return null;
  return LINK.startsWith(hash) || /^#.{4,5}1[\w-]{40}/.test(hash) ? "" : null;
}

export class Address {
  #listening;
  #fields;
  #seed;

  constructor(listening, options) {
    const query = new URLSearchParams(location.search);
    const pace = parseFloat(query.get("pace"));
    this.pace = pace >= 0 ? Math.min(pace, MAX_PACE) : 1;
    this.#listening = listening;
    this.#fields = [...FIELDS, ...options, "saved"];
    this.#seed = /^\d{1,15}$/.test(query.get("seed")) ? Number(query.get("seed")) : null;
  }

  /** Python's own randomness is frozen in its snapshot, so every game is seeded from here. */
  seed() {
    return this.#seed === null ? crypto.getRandomValues(new Uint32Array(1))[0] : this.#seed++;
  }

  source() {
    if (!this.#listening) return null;
    if (linkCode() !== null) return { link: linkCode() };
    const given = [...new URLSearchParams(location.search)];
    const form = Object.fromEntries(given.filter(([name]) => this.#fields.includes(name)));
    if ("saved" in form) return { saved: form.saved };
    return Object.keys(form).length ? { form } : null;
  }

  /** Once the game has begun, a reload or a change of language must resume it, not begin it again. */
  clear() {
    if (!this.source()) return;
    const url = new URL(location.href);
    for (const name of this.#fields) url.searchParams.delete(name);
    if (linkCode() !== null) url.hash = "";
    history.replaceState(history.state, "", url);
  }

  linkTo(page, code) {
    return new URL(page + LINK + code, document.baseURI).href;
  }
}

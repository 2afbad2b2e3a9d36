// An example's frames, as catalog/site/examples.py packs them.

/**
 * @typedef {object} Press
 * @property {string} pick
 * @property {string} name
 * @property {number[]} [area] Its centre, width, height and corner. A button has none.
 *
 * @typedef {object} Shot
 * @property {number[]} size
 * @property {number[]} parts
 * @property {string[]} scores
 * @property {string} heard
 * @property {string} prompt
 * @property {string[]} told
 * @property {Press | null} press
 * @property {number} wait
 *
 * @typedef {object} Reel
 * @property {string[]} parts The SVG of every element in any shot.
 * @property {string[]} badges
 * @property {number} seat
 * @property {object | null} record
 * @property {Record<string, {sides: string[], shots: Shot[]}>} told By language.
 */

const PATIENCE_MS = 30_000;

/**
 * @param {string} address
 * @returns {Promise<Reel>}
 */
export async function fetchReel(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * Gives a game's board the position of the example that the page's address names.
 * @param {string} folder Where that game's frames lie.
 */
export async function playOn(folder) {
  const address = new URL(location.href);
  const { record } = await fetchReel(`${folder}${encodeURIComponent(address.searchParams.get("example") ?? "")}.bin`);
  await customElements.whenDefined("fogliaccio-game");
  const board = /** @type {Element & {open(source: object): Promise<boolean>}} */ (
    document.querySelector("fogliaccio-game")
  );
  if (!record || !(await board.open({ record, figure: true }))) return;
  // A reload must resume the game, not begin it again.
  address.searchParams.delete("example");
  history.replaceState(history.state, "", address);
}

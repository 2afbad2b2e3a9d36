// Changes only what differs from the last frame. Laying out a whole picture anew takes longer than the move.

export const SEAM = "<!---->"; // between the elements of a live picture: see playable/scene/svg.py

/** An element's children, each known by the text that it was made from. */
class Children {
  #parent;
  #make;
  #sources;

  /** `make` turns a list of texts into as many elements. Those already there may be kept, as their `source`. */
  constructor(parent, make, source) {
    this.#parent = parent;
    this.#make = make;
    this.#sources = new Map([...parent.children].map((node) => [node, source(node)]));
  }

  show(texts) {
    const spare = new Map();
    for (const [node, text] of this.#sources) spare.get(text)?.push(node) ?? spare.set(text, [node]);
    const kept = texts.map((text) => spare.get(text)?.shift());
    const come = this.#make(texts.filter((_, n) => !kept[n]));
    const next = come.values();
    this.#sources = new Map(texts.map((text, n) => [kept[n] ?? next.next().value, text]));
    this.#arrange();
    return { gone: [...spare.values()].flat(), come };
  }

  #arrange() {
    const parent = this.#parent;
    for (const node of [...parent.childNodes]) if (!this.#sources.has(node)) node.remove();
    let place = parent.firstChild;
    for (const node of this.#sources.keys()) {
      if (node === place) place = node.nextSibling;
      else parent.insertBefore(node, place);
    }
  }
}

export function lines(list) {
  const make = (texts) => texts.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  return new Children(list, make, (node) => node.textContent);
}

function shapes(parent, source = (node) => node.outerHTML) {
  const make = (markups) => [...Object.assign(parent.cloneNode(), { innerHTML: markups.join("") }).children];
  return new Children(parent, make, source);
}

/** The board's SVG: one group that holds all that is drawn, and after it the targets. */
export class Picture {
  #board;
  #opening = null;
  #drawn;
  #targets;

  constructor(board) {
    this.#board = board;
  }

  /** Returns the drawn elements that went and came. Unless `keep`, none of an earlier frame's stays. */
  show(markup, keep) {
    const [opening, ...parts] = markup.split(SEAM).slice(0, -1);
    // The picture that came with the page is usually the first frame's too.
    const inPage = this.#opening === null && this.#board.innerHTML.startsWith(opening);
    const anew = !inPage && !(keep && opening === this.#opening);
    if (anew) this.#board.innerHTML = `${opening}</g></svg>`;
    if (anew || inPage) this.#adopt(this.#board.firstElementChild);
    this.#opening = opening;
    const end = parts.indexOf("</g>");
    this.#targets.show(parts.slice(end));
    return this.#drawn.show(parts.slice(0, end));
  }

  #adopt(svg) {
    const group = svg.firstElementChild;
    this.#drawn = shapes(group);
    this.#targets = shapes(svg, (node) => (node === group ? "</g>" : node.outerHTML));
  }
}

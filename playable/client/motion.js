// Animates the change from one picture to the next: things slide, turn over, roll, come and go.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(.3, .1, .25, 1)";

/** The things among these elements of a picture, by id. */
export function survey(nodes) {
  const things = new Map();
  for (const node of nodes) {
    if (!node.hasAttribute("data-id")) continue;
    const [x, y] = node.getAttribute("transform").match(/[-+\d.e]+(?=[ )])/g).map(Number);
    things.set(node.dataset.id, { node, x, y, ...node.dataset });
  }
  return things;
}

/** `changed` holds the elements that have just left the board's picture, and those that have entered it. */
export function animate(board, changed, duration) {
  if (calm.matches) return;
  const [before, after] = [changed.gone, changed.come].map(survey);
  const gone = [...before.values()].filter((old) => !after.has(old.id));
  const come = [...after.values()].filter((thing) => !before.has(thing.id));
  for (const thing of after.values()) if (before.has(thing.id)) change(before.get(thing.id), thing, duration);
  for (const [old, thing] of lookalikes(gone, come)) {
    gone.splice(gone.indexOf(old), 1);
    come.splice(come.indexOf(thing), 1);
    change(old, thing, duration);
  }
  for (const thing of come) if (solid(thing)) appear(thing, duration);
  for (const old of gone) if (solid(old)) vanish(old, board, duration);
}

const solid = (thing) => thing.kind !== "shape" && thing.kind !== "cell";

/** Pairs of a thing that went and a like one that came, the nearest pairs first. */
function lookalikes(gone, come) {
  const distance = ([old, thing]) => Math.hypot(old.x - thing.x, old.y - thing.y);
  const pairs = gone.flatMap((old) => come.filter(({ like }) => like && like === old.like).map((thing) => [old, thing]));
  const used = new Set();
  return pairs
    .sort((one, other) => distance(one) - distance(other))
    .filter(([old, thing]) => !used.has(old) && !used.has(thing) && used.add(old).add(thing));
}

function change(old, thing, duration) {
  const art = thing.node.firstElementChild;
  const [dx, dy] = [old.x - thing.x, old.y - thing.y];
  if (dx || dy) art.animate({ translate: [`${dx}px ${dy}px`, "0 0"] }, { duration, easing: EASE });
  if (old.face === thing.face) return;
  if (thing.kind === "die") {
    art.animate({ rotate: ["-450deg", "0deg"], scale: [0.6, 1.2, 1] }, { duration: duration * 1.3, easing: "ease-out" });
  } else {
    // The old face narrows to an edge, and the new one opens from it.
    const oldArt = thing.node.appendChild(old.node.firstElementChild);
    const path = { translate: [`${dx}px ${dy}px`, "0 0"] };
    oldArt.animate(path, { duration, easing: EASE });
    oldArt.animate({ scale: ["1 1", "0 1", "0 1"] }, { duration, fill: "forwards" }).onfinish = () => oldArt.remove();
    art.animate({ scale: ["0 1", "0 1", "1 1"] }, { duration });
  }
}

function appear(thing, duration) {
  thing.node.firstElementChild.animate({ opacity: [0, 1], scale: [1.3, 1] }, { duration: duration * 0.6, easing: EASE });
}

function vanish(old, board, duration) {
  old.node.removeAttribute("data-id");
  board.querySelector("svg > g").append(old.node);
  const fading = old.node.firstElementChild.animate({ opacity: [1, 0], scale: [1, 0.7] }, { duration, fill: "forwards" });
  fading.onfinish = () => old.node.remove();
}

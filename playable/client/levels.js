// After three wins or losses running against one level, the next is offered.

/** @import { Saved } from "./library.js" */

import { fields } from "./storage.js";

const LEVELS = ["easy", "medium", "hard"];
const RUN = 3;

/**
 * How a game ended for its one person, and at what level. With computers of several levels it has none.
 * @param {Saved} saved
 */
function outcome({ save, about }) {
  const computers = new Set([fields(save).seats].flat().filter((player) => player !== "human"));
  return { status: about?.status ?? "", level: computers.size === 1 ? LEVELS.indexOf(String([...computers][0])) : -1 };
}

/**
 * @param {HTMLElement} root
 * @param {Saved[]} games Finished ones, from the game on the board backwards.
 */
export function offerLevel(root, games) {
  const offer = root.querySelector(".fg-level");
  if (!(offer instanceof HTMLElement)) return;
  const run = games.slice(0, RUN).map(outcome);
  const { status, level } = run[0] ?? { status: "", level: -1 };
  const unbroken = run.filter((each) => each.status === status && each.level === level).length === RUN && level >= 0;
  // Where the computers are partners, weaker ones make the harder game.
  const step = (status === "won") === offer.hasAttribute("data-together") ? -1 : 1;
  const next = unbroken && ["won", "lost"].includes(status) ? LEVELS[level + step] : undefined;
  offer.hidden = !next;
  for (const part of offer.children)
    part.toggleAttribute("hidden", ![status, next].includes(part.getAttribute("data-for") ?? ""));
}

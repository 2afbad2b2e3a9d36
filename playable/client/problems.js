// The problem corner's pages: ticks for what is solved, and links to the next problem that is not.

import { ProblemKeeper } from "./keeper.js";

const keeper = new ProblemKeeper();

function tick() {
  const solved = new Set(keeper.remembered.solved);
  for (const item of document.querySelectorAll("[data-problem]")) {
    item.toggleAttribute("data-solved", solved.has(item.dataset.problem));
  }
  for (const tally of document.querySelectorAll("[data-tally]")) {
    const count = tally.closest("section, .fg-corner").querySelectorAll("li[data-solved]").length;
    tally.querySelector("b").textContent = count;
    tally.hidden = !count;
  }
  for (const link of document.querySelectorAll("[data-onward]")) {
    const next = link.dataset.onward.split(" ").find((id) => !solved.has(id));
    link.href = link.dataset.corner + (next ? `${next}/` : "");
    if (link.closest(".fg-corner")) link.parentElement.hidden = !next;
  }
}

tick();
addEventListener("pageshow", tick);
addEventListener("storage", tick);
const board = document.querySelector("fogliaccio-game");
if (board) new MutationObserver(tick).observe(board, { attributeFilter: ["state"] });

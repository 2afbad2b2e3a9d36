// Shows a mark on every game whose lesson the reader has finished, wherever and whenever its card appears.

import { solved } from "./library.js";

const style = document.head.appendChild(document.createElement("style"));

function mark() {
  const marks = solved("lessons").map((game) => `.fg-learned[data-lesson="${CSS.escape(game)}"]`);
  style.textContent = marks.length ? `${marks.join()} { display: inline; }` : "";
}

mark();
for (const name of ["pageshow", "storage", "fogliaccio-learned"]) addEventListener(name, mark);

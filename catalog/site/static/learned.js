// Shows a mark on every game whose lesson the reader has finished, wherever and whenever its card appears.

// As playable/client/library.js stores them. A page with no board loads nothing of the client.
const KEY = `fogliaccio@${new URL("../", import.meta.url).pathname}:solved:lessons`;
const style = document.head.appendChild(document.createElement("style"));

/** @returns {string[]} */
function learned() {
  try {
    return localStorage.getItem(KEY)?.match(/\S+/g) ?? [];
  } catch {
    return []; // storage is blocked
  }
}

function mark() {
  const marks = learned().map((game) => `.fg-learned[data-lesson="${CSS.escape(game)}"]`);
  style.textContent = marks.length ? `${marks.join()} { display: inline; }` : "";
}

mark();
for (const name of ["pageshow", "storage", "fogliaccio-learned"]) addEventListener(name, mark);

export {};

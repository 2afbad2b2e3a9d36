// "Cite this page": what only the browser knows (the address, a search's query, the date), and the Copy buttons.

const box = /** @type {HTMLElement} */ (document.querySelector(".fg-cite"));

/**
 * Fills in a blank, and shows the words round it.
 * @param {string} name
 * @param {string} text
 */
function fill(name, text) {
  for (const blank of box.querySelectorAll(`[data-blank="${name}"]`)) {
    if (blank.textContent !== text) blank.textContent = text;
    blank.parentElement?.toggleAttribute("hidden", !text);
  }
}

function update() {
  const now = new Date();
  const page = box.dataset.address || location.origin + location.pathname;
  // Only a search is named by its query. Written anew, it has no brace or backslash for BibTeX to read.
  const query = new URLSearchParams("search" in box.dataset ? location.search : "");
  fill("address", query.size ? `${page}?${query}` : page);
  fill("question", query.get("q")?.trim() ?? "");
  fill("date", now.toLocaleDateString(box.dataset.locale, { dateStyle: "long" }));
  fill("iso-date", new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10));
}

for (const button of box.querySelectorAll("button")) {
  const text = /** @type {HTMLElement} */ (button.previousElementSibling);
  const status = /** @type {HTMLElement} */ (button.nextElementSibling);
  button.hidden = false;
  button.addEventListener("click", async () => {
    update();
    try {
      // biome-ignore lint/performance/useDomNodeTextContent: the hidden blanks must stay out
      await navigator.clipboard.writeText(text.innerText.trim());
      status.textContent = box.dataset.copied ?? "";
    } catch {
      getSelection()?.selectAllChildren(text); // plain http has no clipboard
      status.textContent = box.dataset.selected ?? "";
    }
  });
}

// A search rewrites its address as it goes, and no event says so. Look again whenever the reader comes near.
update();
for (const name of ["toggle", "pointerenter", "focusin"]) box.addEventListener(name, update);
addEventListener("beforeprint", update);
new IntersectionObserver(update).observe(box);

export {};

// What has happened since the reader's last move. Where it does not all fit, the least of it gives way.

export class News {
  #list;
  #planned = 0;

  /**
   * @param {HTMLElement} list
   * @param {AbortSignal} signal
   */
  constructor(list, signal) {
    this.#list = list;
    const watcher = new ResizeObserver(() => this.#plan());
    watcher.observe(list);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  /** @param {string} markup */
  show(markup) {
    this.#list.innerHTML = markup;
    this.#list.parentElement?.style.removeProperty("--fg-least");
    this.#plan();
  }

  /** Just before painting, when the page must be laid out anyway. */
  #plan() {
    cancelAnimationFrame(this.#planned);
    this.#planned = requestAnimationFrame(() => this.#trim());
  }

  #trim() {
    const list = this.#list;
    const sentences = [...list.querySelectorAll("span")];
    for (const sentence of sentences) sentence.hidden = false;
    list.classList.remove("fg-trimmed");
    // The sort is stable, so that of equal weights the oldest goes first.
    const lightestFirst = sentences.toSorted((one, other) => Number(one.dataset.weight) - Number(other.dataset.weight));
    for (const sentence of lightestFirst.slice(0, -1)) {
      if (list.scrollHeight <= list.clientHeight + 2) return;
      sentence.hidden = true;
      list.classList.add("fg-trimmed");
    }
    // The weightiest sentence is never cut.
    const { scrollHeight, clientHeight } = list;
    if (scrollHeight > clientHeight + 2) list.parentElement?.style.setProperty("--fg-least", `${scrollHeight}px`);
  }
}

// Opening a game from a file or from pasted text, with a choice when it holds several.

// One byte past the largest limit is enough for Python to refuse the file.
const MAX_BYTES = 5_000_001;

function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: () => reject(reader.error) });
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(blob.slice(0, MAX_BYTES, "application/octet-stream"));
  });
}

export class Files {
  #dialog; // only a game with formats of its own has one
  #input;
  #open;
  #file = null; // held while a game is chosen from it

  /** `open` sends a source to Python, and resolves to its reply. */
  constructor(root, open, signal) {
    this.#dialog = root.querySelector(".fg-open");
    this.#input = root.querySelector("input[type=file]");
    this.#open = open;
    this.#input.addEventListener("change", () => this.#picked(), { signal });
    this.#dialog?.addEventListener("submit", (event) => this.#submitted(event), { signal });
    this.#fields?.text.addEventListener("input", () => this.#offer(null), { signal });
  }

  get #fields() {
    return this.#dialog?.querySelector("form").elements;
  }

  show() {
    if (!this.#dialog) return this.#input.click();
    this.#offer(null);
    this.#dialog.showModal();
  }

  async #picked() {
    const [file] = this.#input.files;
    if (!file) return;
    const data = await base64(file).catch(() => "");
    this.#input.value = "";
    await this.#try(data);
  }

  async #submitted(event) {
    const action = event.submitter?.value;
    if (action === "cancel") return;
    event.preventDefault();
    if (action === "file") return this.#input.click();
    if (this.#file) return this.#try(this.#file, Number(this.#fields.choice.value));
    // The mark says that pasted text is Unicode, whatever encoding it names.
    await this.#try(await base64(new Blob(["\ufeff", this.#fields.text.value])));
  }

  async #try(file, choice) {
    const reply = await this.#open({ file, choice, format: this.#fields?.notation?.value });
    if (!this.#dialog) return;
    if (!reply || reply.frame) return this.#dialog.close();
    if (!choice) this.#offer(reply.choices ? file : null, reply.choices);
    this.#dialog.querySelector("[role=alert]").textContent = reply.error ?? "";
    if (reply.choices && !this.#dialog.open) this.#dialog.showModal();
    if (reply.choices) this.#fields.choice.focus();
  }

  #offer(file, titles = []) {
    this.#file = file;
    const { choice } = this.#fields;
    choice.replaceChildren(...titles.map((title, n) => new Option(`${n + 1}. ${title}`, n + 1)));
    choice.closest("label").hidden = !file;
    this.#dialog.querySelector("[role=alert]").textContent = "";
  }
}

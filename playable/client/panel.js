// The set-up panel. Its fields are in the page already; this shows as many seats as there are players.

import { fields as stored, lasting } from "./storage.js";

const isName = ([field]) => /^name\d+$/.test(field);

export class Panel {
  /** The set-up of the game on the board, once Python has told it. */
  current = null;
  #dialog;
  #form;

  constructor(dialog, onStart, signal) {
    this.#dialog = dialog;
    this.#form = dialog.querySelector("form");
    this.#form.addEventListener("change", () => this.#fit(), { signal });
    this.#form.addEventListener("submit", ({ submitter }) => submitter?.value === "start" && onStart(this.#read()), {
      signal,
    });
  }

  /** `solved` are the puzzles to tick, in a solitaire. */
  show(solved) {
    for (const option of this.#form.querySelectorAll("[data-puzzles] option")) {
      option.label = option.text + (solved.includes(option.value) ? " ✓" : "");
    }
    const { seats = [], ...fields } = this.current ?? {};
    // People keep their names from one title to the next.
    const names = Object.entries(fields).some(isName) ? {} : stored(lasting.get("names"));
    this.#form.reset();
    for (const [name, value] of Object.entries({ ...names, ...fields, first: 1 })) {
      if (this.#form.elements[name]) this.#form.elements[name].value = value;
    }
    seats.forEach((player, seat) => {
      const field = this.#seats[seat];
      field.value = player;
      if (!field.value) field.selectedIndex = 1; // a level that this game's panel does not list
    });
    this.#fit();
    this.#dialog.showModal();
  }

  offerGuests(label) {
    for (const field of this.#seats.length > 1 ? this.#seats : []) {
      if (field.options && !field.querySelector("[value=guest]")) field.add(new Option(label, "guest"));
    }
  }

  /** The set-up of the game on the board, with every computer at another level. */
  atLevel(level) {
    const seats = this.current.seats.map((player) => (player === "human" ? player : level));
    return Object.fromEntries(Object.entries({ ...this.current, seats }).map(([name, value]) => [name, String(value)]));
  }

  get #seats() {
    return [...this.#form.querySelectorAll("[name=seat]")];
  }

  #fit() {
    const { players, first } = this.#form.elements;
    for (const part of this.#form.querySelectorAll("[data-seat]")) {
      part.hidden = Number(part.dataset.seat) > Number(players.value);
      for (const field of [part, ...part.querySelectorAll("select")]) field.disabled = part.hidden;
    }
    if (first?.selectedOptions[0].hidden) first.value = 1;
  }

  #read() {
    const data = new FormData(this.#form);
    const { seat, ...form } = Object.fromEntries(data);
    const names = Object.fromEntries(Object.entries(form).filter(isName));
    lasting.set("names", JSON.stringify({ ...stored(lasting.get("names")), ...names }));
    return { ...form, seats: data.getAll("seat").join() };
  }
}

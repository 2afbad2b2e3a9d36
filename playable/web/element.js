// <fogliaccio-game>: shows the frames that Python draws, and sends back what is pressed. It knows no game.

import { Address } from "./address.js";
import { backup, BackupError, download, isBackup, restore, unveil } from "./backup.js";
import { Carry } from "./carry.js";
import { Doubles } from "./doubles.js";
import { Drag } from "./drag.js";
import { Files } from "./files.js";
import { Keeper, ProblemKeeper } from "./keeper.js";
import { Panel } from "./panel.js";
import { Race } from "./race.js";
import { Python } from "./runtime.js";
import { Screen } from "./screen.js";
import { newId } from "./storage.js";

const sleep = (ms) => (ms ? new Promise((wake) => setTimeout(wake, ms)) : null);
let boards = 0;

class FogliaccioGame extends HTMLElement {
  #id = `board-${++boards}`;
  #config;
  #screen;
  #keeper;
  #panel;
  #files;
  #address;
  #race;
  #doubles;
  #python = null;
  #listeners = null;
  #frame = null;
  #save = null; // the game as last shown, to reopen in a new worker
  #seated = false; // whether the worker holds this game
  #opening = null;
  #turn = 0; // raised by every request, so that anything planned earlier is dropped
  #cameBack = false; // from another page, which stopped the worker on purpose
  #early = null; // a press made before Python was ready
  #untouched = false; // the page's own new game, which is not worth saving until someone acts
  #typing = false; // a typed move is on its way

  connectedCallback() {
    this.#config ??= JSON.parse(this.querySelector("script[type='application/json']").textContent);
    this.#address = new Address(document.querySelector("fogliaccio-game") === this && !this.#config.problem, this.#config.options);
    const game = this.getAttribute("game");
    const twin = [...document.querySelectorAll(`fogliaccio-game[game="${game}"]`)].indexOf(this);
    this.#keeper = this.#config.problem ? new ProblemKeeper() : new Keeper(game, twin);
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    this.#screen = new Screen(this, signal);
    this.#panel = new Panel(this.querySelector("dialog"), (form) => this.open({ form }), signal);
    this.#files = new Files(this, (source, cause) => this.#openAnother(source, cause), signal);
    this.#python = new Python(this.#config.runtime, new URL(this.#config.assets, document.baseURI), {
      onProgress: (fraction) => this.#screen.progress(fraction),
      onLost: () => this.#lost(),
    });
    this.#race = new Race(this, this.#address.pace, (request) => this.#send(request), signal);
    this.#doubles = new Doubles(this, this.#address.pace, signal);
    new Drag(this.querySelector(".fg-board"), () => this.#frame, (pick) => this.#pick(pick), signal);
    new Carry(this.querySelector(".fg-board"), (pick) => this.#pick(pick), signal);
    this.addEventListener("click", (event) => this.#pressed(event), { signal });
    this.addEventListener("keydown", (event) => this.#key(event), { signal });
    this.querySelector("[type=range]").addEventListener("input", ({ target }) => this.#seek(+target.value), { signal });
    this.querySelector(".fg-typing").addEventListener("submit", (event) => this.#typed(event), { signal });
    this.querySelector(".fg-resigning")?.addEventListener("submit", (event) => this.#resign(event), { signal });
    addEventListener("hashchange", () => this.#followLink(), { signal });
    addEventListener("pagehide", () => (this.#cameBack = this.#opening !== null), { signal });
    // The picture in the page is of a new game, and must not take presses meant for another.
    if (this.#keeper.current || this.#address.source()) this.#screen.stale();
    const watcher = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && this.#start());
    watcher.observe(this);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  disconnectedCallback() {
    this.#turn++;
    this.#listeners.abort();
    if (this.#seated) this.#python.call({ do: "close", board: this.#id }).catch(() => {});
    this.#python.close();
    this.#seated = false;
    this.#opening = null;
  }

  /** Begin another game from `{form}`, `{record}`, `{file}` or `{link}`. Says whether it opened. */
  async open(source, cause = null) {
    return Boolean((await this.#openAnother(source, cause))?.frame);
  }

  async #openAnother(source, cause) {
    await this.#start();
    const reply = await (this.#restored(source, cause) ?? this.#open(source, { cause }));
    if (reply?.frame) this.#screen.reveal("top");
    return reply;
  }

  /** A file of saved games, such as the one offered when storage fails, opens at its latest of this title. */
  #restored({ file }, cause) {
    if (!file || !isBackup(unveil(file.slice(0, 400)))) return null;
    let fault = "others";
    try {
      const games = restore(unveil(file)).games.filter(({ game }) => game === this.getAttribute("game"));
      if (games.length) return this.#open(this.#keeper.source(games.sort((one, other) => other.at - one.at)[0].id), { cause });
    } catch (error) {
      if (!(error instanceof BackupError)) throw error;
      fault = "backup";
    }
    this.#screen.notice(this.#config.words[fault], cause);
    return { error: this.#config.words[fault] };
  }

  #start() {
    return (this.#opening ??= this.#sitDown());
  }

  /** What the address asks for, or else the saved game, or else a new one. */
  async #sitDown() {
    const kept = this.#keeper.current ?? (this.#save && { save: this.#save }); // another page may have played on
    const usual = { form: {} };
    const given = this.#address.source();
    const asked = given?.saved === undefined ? given : this.#keeper.source(given.saved);
    let complaint = given && !asked ? this.#config.words.gone : null;
    for (const source of [asked, kept, usual].filter(Boolean)) {
      this.#untouched = source === usual;
      const reply = await this.#open(source, { notice: complaint, byPerson: false });
      if (!reply) return;
      if (!reply.error) break;
      complaint ??= reply.error;
    }
    this.#address.clear();
    const pick = this.#early;
    this.#early = null;
    if (pick !== null && this.#untouched) await this.#send({ do: "pick", pick });
  }

  #open(source, how) {
    const { translations } = this.#config;
    const problem = this.#config.problem && { ...this.#config.problem, switches: this.#keeper.switches };
    const game = this.getAttribute("game");
    const saves = source.link === undefined ? {} : this.#keeper.saves;
    return this.#send({ do: "open", game, translations, problem, saves, seed: this.#address.seed(), ...source }, how);
  }

  /** `cause` is the control that was pressed; `notice` is said if Python has nothing to say. */
  async #send(request, { cause = null, notice = null, byPerson = true } = {}) {
    const turn = ++this.#turn;
    if (byPerson) this.#untouched = false;
    // The passing of time must not stop anyone from pressing.
    if (this.#seated && (request.do !== "race" || "pick" in request)) this.#screen.state = "busy";
    const reply = await this.#call({ ...request, quick: this.#address.pace === 0, solved: this.#keeper.solved, thread: newId() });
    if (!reply || !this.isConnected) return null;
    if (reply.frame) this.#show(reply, request);
    if (!["advance", "switch", "race"].includes(request.do)) this.#screen.notice(reply.error ?? reply.notice ?? notice, cause);
    if (reply.error ?? reply.notice ?? notice) this.#screen.reveal("message");
    if (turn === this.#turn && this.#seated) {
      this.#screen.state = this.#frame.state;
      if (this.#frame.state === "busy") this.#carryOn(turn);
    }
    return reply;
  }

  async #call(request) {
    try {
      return await this.#python.call({ ...request, board: this.#id });
    } catch (error) {
      this.#turn++;
      this.#seated = false;
      this.#race.stop();
      this.#screen.failed(this.#config.words[error.reason] ?? this.#config.words.died);
      console.warn(error);
      return null;
    }
  }

  #show(reply, request) {
    const { frame, save, form, solved } = reply;
    if (solved) this.#keeper.keepSolved(solved);
    if (!this.#untouched || reply.about) this.#keeper.keep(reply);
    if (frame.curtain !== this.#frame?.curtain || frame.asked !== this.#frame?.asked) this.#doubles.spend();
    this.#save = save;
    this.#seated = true;
    this.#frame = frame;
    this.#panel.current = form;
    const fresh = ["open", "rematch"].includes(request.do);
    this.#screen.show(frame, { fresh, pace: this.#address.pace });
    this.#screen.warn(this.#keeper.unstored.length > 0);
    this.#race.show(frame);
  }

  /** The computer thinks while the last move is still being shown. */
  async #carryOn(turn) {
    await Promise.all([this.#call({ do: "think" }), sleep(this.#frame.wait * this.#address.pace)]);
    if (turn === this.#turn) this.#send({ do: "advance" }, { byPerson: false });
  }

  #lost() {
    this.#race.stop();
    this.#seated = false;
    // A request that was under way has already shown its error, with a button to try again.
    if (this.#screen.state !== "error" || this.#cameBack) this.#retry();
    this.#cameBack = false;
  }

  #retry() {
    this.#opening = null;
    this.#screen.retrying();
    return this.#start();
  }

  #pressed({ target }) {
    const { pick, repick, switch: name, do: action, spot } = target.closest("[data-spot], button")?.dataset ?? {};
    if (pick ?? repick) this.#pick(pick ?? repick);
    else if (name) this.#whenSeated({ do: "switch", name });
    else if (action) this.#act(action, target);
    else if (spot) this.#screen.notice(target.querySelector("title")?.textContent);
  }

  #pick(pick) {
    if (this.#screen.state === "ready") return this.#send({ do: "pick", pick });
    if (this.#screen.state === "preview" && this.#early === null) {
      this.#early = pick;
      this.#screen.pending(pick);
      this.#start();
    }
  }

  async #whenSeated(request, cause = null) {
    await this.#start();
    return this.#seated ? this.#send(request, { cause }) : null;
  }

  async #act(action, cause) {
    const step = { first: -Infinity, back: -1, forward: 1, last: Infinity }[action];
    if (step) return this.#seek(this.#frame.cursor + step);
    if (action === "retry") return this.#retry();
    if (action !== "undo") this.#doubles.spend();
    if (action === "setup") return this.#panel.show(this.#keeper.solved);
    if (action === "choose-file") return this.#files.show();
    if (action === "resign") return this.querySelector(".fg-resigning").showModal();
    if (action === "read") return cause.closest(".fg-unstored").toggleAttribute("data-read", true);
    if (action === "rescue") return download(backup(this.#keeper.unstored));
    const reply = await this.#whenSeated({ do: action, format: cause.dataset.format }, cause);
    if (action === "solution") this.#screen.reveal("top");
    if (reply?.record) download({ name: `${this.getAttribute("game")}.${reply.suffix}`, text: reply.record });
    if (reply?.link) this.#screen.share(this.#address.linkTo(this.#config.page, reply.link), this.#config.words, cause);
  }

  #seek(move) {
    return this.#whenSeated({ do: "seek", move: Math.max(0, Math.min(move, this.#frame.moves)) });
  }

  async #resign({ submitter }) {
    if (submitter?.value !== "resign") return;
    await this.#whenSeated({ do: "resign" });
    this.#screen.reveal("top");
  }

  #key(event) {
    if (event.key === "Escape" && event.target.closest(".fg-board")) this.#whenSeated({ do: "cancel" });
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, dialog")) return;
    const target = this.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`);
    if (!target) return;
    event.preventDefault();
    event.stopPropagation(); // the theme has shortcuts of its own
    this.#pick(target.dataset.pick);
  }

  async #typed(event) {
    event.preventDefault();
    const field = event.target.querySelector("input");
    if (!field.value.trim() || this.#typing) return;
    this.#typing = true;
    const reply = await this.#whenSeated({ do: "type", text: field.value }, field);
    this.#typing = false;
    if (reply?.frame) field.value = "";
  }

  async #followLink() {
    const link = this.#address.source()?.link;
    if (link === undefined) return;
    if (!this.#opening) return this.#start();
    await this.#opening;
    if (!this.#seated) return; // the link stays in the address for the next try
    this.#address.clear();
    await this.open({ link });
  }
}

if (!customElements.get("fogliaccio-game")) {
  customElements.define("fogliaccio-game", FogliaccioGame);
  // A figure in the rules hands its position to the board of its game.
  document.addEventListener("click", (event) => {
    const figure = event.target.closest?.("[data-record]");
    if (!figure) return;
    const record = JSON.parse(figure.dataset.record);
    const board = document.querySelector(`fogliaccio-game[game="${record.game}"]`);
    if (!board) return;
    board.scrollIntoView({ block: "start" });
    board.querySelector(".fg-board").focus({ preventScroll: true });
    board.open({ record, figure: true });
  });
}

// One board's stay in a page: which game it opens, what its controls ask for, and where the answers go.

/** @import { Message, Request, Transport } from "./messages.js" */

import { Address } from "./address.js";
import { BackupError, backup, download, isBackup, restore, unveil } from "./backup.js";
import { Board } from "./board.js";
import { Client } from "./client.js";
import { Doubles } from "./doubles.js";
import { Files } from "./files.js";
import { Keeper, ProblemKeeper } from "./keeper.js";
import { Panel } from "./panel.js";
import { Race } from "./race.js";
import { Shell } from "./shell.js";
import { newId } from "./storage.js";

/**
 * @typedef {object} Config What the page says of its board.
 * @property {string} page
 * @property {string[]} options
 * @property {Record<string, string[]>} translations
 * @property {Record<string, string>} words
 * @property {object | null} problem
 *
 * @typedef {{file?: string, link?: string, saved?: string} & Record<string, unknown>} Source
 * @typedef {{frame?: object, error?: string, choices?: string[]}} Outcome
 */

const STEPS = new Map(Object.entries({ first: -Infinity, back: -1, forward: 1, last: Infinity }));
const UNASKED = ["advance", "switch", "race"]; // they leave a notice standing

export class Sitting {
  #root;
  #config;
  #game;
  #transport;
  #listeners = new AbortController();
  /** @type {Address} */
  #address;
  #keeper;
  #client;
  #board;
  #shell;
  #panel;
  #files;
  #race;
  #doubles;
  /** @type {Promise<void> | null} */
  #opening = null;
  /** @type {string | null} A press made before the host was ready. */
  #early = null;
  #untouched = false; // the page's own new game, which is not worth keeping until someone acts
  #cameBack = false; // from another page, which stopped the host on purpose
  #typing = false; // a typed move is on its way

  /**
   * @param {HTMLElement} root
   * @param {Config} config
   * @param {Transport} transport
   */
  constructor(root, config, transport) {
    const { signal } = this.#listeners;
    this.#root = root;
    this.#config = config;
    this.#transport = transport;
    this.#game = root.getAttribute("game") ?? "";
    this.#address = new Address(document.querySelector("fogliaccio-game") === root && !config.problem, config.options);
    const twin = [...document.querySelectorAll(`fogliaccio-game[game="${this.#game}"]`)].indexOf(root);
    this.#keeper = config.problem ? new ProblemKeeper() : new Keeper(this.#game, twin);
    this.#client = new Client(transport, this.#address.pace, {
      hear: (messages, request) => this.#hear(messages, request),
      onState: (state) => {
        this.#shell.state = state;
      },
      onFailure: (reason) => {
        this.#race.stop();
        this.#shell.failed(config.words[reason] ?? config.words.died);
      },
    });
    this.#board = new Board(
      this.#part(".fg-board"),
      this.#part(".fg-buttons"),
      {
        onPick: (pick) => this.#pick(pick),
        onTip: (tip) => this.#shell.notice(tip),
        onCancel: () => this.#whenSeated({ do: "cancel" }),
      },
      signal,
    );
    this.#shell = new Shell(root, this.#board, signal);
    this.#panel = new Panel(this.#part("dialog"), (form) => this.open({ form }), signal);
    this.#files = new Files(root, (source, cause) => this.open(source, cause), signal);
    this.#race = new Race(root, this.#address.pace, (request) => this.#send(request), signal);
    this.#doubles = new Doubles(root, this.#address.pace, signal);
    transport.listen({ onProgress: (fraction) => this.#shell.progress(fraction), onLost: () => this.#lost() });
    this.#listen(signal);
    if (this.#keeper.current || this.#address.source()) this.#shell.stale();
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const slider = /** @type {HTMLInputElement} */ (this.#part("[type=range]"));
    this.#root.addEventListener("click", (event) => this.#pressed(event), { signal });
    this.#root.addEventListener("keydown", (event) => this.#shortcut(event), { signal });
    slider.addEventListener("input", () => this.#seek(Number(slider.value)), { signal });
    this.#part(".fg-typing").addEventListener("submit", (event) => this.#typed(event), { signal });
    this.#part(".fg-resigning")?.addEventListener("submit", (event) => this.#resign(event), { signal });
    addEventListener("hashchange", () => this.#followLink(), { signal });
    const leaving = () => {
      this.#cameBack = this.#opening !== null;
    };
    addEventListener("pagehide", leaving, { signal });
    const watcher = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && this.#start());
    watcher.observe(this.#root);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  leave() {
    this.#client.stop();
    this.#listeners.abort();
    this.#transport.close();
  }

  // Which game

  /**
   * @param {Source} source
   * @param {Element | null} cause The control that was pressed.
   * @returns {Promise<Outcome | null>}
   */
  async open(source, cause = null) {
    await this.#start();
    const { file } = source;
    const ofBackup = file && isBackup(unveil(file.slice(0, 400)));
    const outcome = await (ofBackup ? this.#restore(unveil(file), cause) : this.#open(source, cause));
    if (outcome?.frame) this.#shell.reveal("top");
    return outcome;
  }

  /**
   * A file of saved games, such as the one offered when storage fails, opens at its latest of this title.
   * @param {string} text
   * @param {Element | null} cause
   * @returns {Promise<Outcome | null>}
   */
  async #restore(text, cause) {
    let error = this.#config.words.others;
    try {
      const games = restore(text).games.filter(({ game }) => game === this.#game);
      const source = this.#keeper.source(games.sort((one, other) => other.at - one.at)[0]?.id);
      if (source) return this.#open(source, cause);
    } catch (fault) {
      if (!(fault instanceof BackupError)) throw fault;
      error = this.#config.words.backup;
    }
    this.#say(error, cause);
    return { error };
  }

  #start() {
    this.#opening ??= this.#sitDown();
    return this.#opening;
  }

  /** What the address asks for, or else the saved game, or else a new one. */
  async #sitDown() {
    const [given, usual] = [this.#address.source(), { form: {} }];
    const asked = given?.saved === undefined ? given : this.#keeper.source(given.saved);
    let complaint = given && !asked ? this.#config.words.gone : null;
    for (const source of [asked, this.#keeper.current, usual]) {
      if (!source) continue;
      const outcome = await this.#open(source, null, source === usual);
      if (!outcome) return;
      if (!outcome.error) break;
      complaint ??= outcome.error;
    }
    if (complaint) this.#say(complaint, null);
    this.#address.clear();
    const pick = this.#early;
    this.#early = null;
    if (pick !== null && this.#untouched) await this.#send({ do: "pick", pick });
  }

  /**
   * @param {Source} source
   * @param {Element | null} cause
   * @returns {Promise<Outcome | null>}
   */
  async #open(source, cause, untouched = false) {
    const { translations, problem } = this.#config;
    const saves = source.link === undefined ? null : this.#keeper.saves;
    const table = { game: this.#game, translations, problem, saves, quick: this.#address.pace === 0 };
    const request = { do: "open", ...table, ...this.#keeper.remembered, seed: this.#address.seed(), thread: newId() };
    const messages = await this.#send({ ...request, ...source }, cause, untouched);
    const of = (/** @type {string} */ kind) => Object(messages?.find(({ says }) => says === kind));
    return messages && { frame: of("frame").frame, error: of("error").text, choices: of("choices").titles };
  }

  async #followLink() {
    const link = this.#address.source()?.link;
    if (link === undefined) return;
    if (!this.#opening) return this.#start();
    await this.#opening;
    if (!this.#client.seated) return; // the link stays in the address for the next try
    this.#address.clear();
    await this.open({ link });
  }

  #lost() {
    this.#race.stop();
    this.#client.stop();
    // A request that was under way has already shown its error, with a button to try again.
    if (this.#shell.state !== "error" || this.#cameBack) this.#retry();
    this.#cameBack = false;
  }

  #retry() {
    this.#opening = null;
    this.#shell.retrying();
    return this.#start();
  }

  // Requests and their answers

  /**
   * @param {Request} request
   * @param {Element | null} cause
   */
  async #send(request, cause = null, untouched = false) {
    this.#untouched = untouched;
    const messages = await this.#client.send(request);
    if (!messages || this.#listeners.signal.aborted) return null;
    const [said] = messages.flatMap((each) => (each.says === "error" ? each.text : (Object(each).notice ?? [])));
    if (said || !UNASKED.includes(request.do)) this.#say(said ?? null, cause);
    return messages;
  }

  /**
   * @param {Request} request
   * @param {Element | null} cause
   */
  async #whenSeated(request, cause = null) {
    await this.#start();
    return this.#client.seated ? this.#send(request, cause) : null;
  }

  /**
   * @param {Message[]} messages
   * @param {Request} request
   */
  #hear(messages, request) {
    for (const message of this.#listeners.signal.aborted ? [] : messages) {
      if (message.says === "save") {
        this.#keeper.keep(message, this.#untouched);
        this.#panel.current = message.form;
      } else if (message.says === "frame") {
        const { frame } = message;
        this.#keeper.picture(frame);
        this.#doubles.follow(frame);
        this.#shell.show(frame, { fresh: ["open", "rematch"].includes(request.do), pace: this.#address.pace });
        this.#shell.warn(this.#keeper.unstored.length > 0);
        this.#race.show(frame);
      } else if (message.says === "file") {
        download({ name: `${this.#game}.${message.suffix}`, text: message.text });
      }
    }
  }

  /**
   * @param {string | null} text
   * @param {Element | null} cause
   */
  #say(text, cause) {
    this.#shell.notice(text, cause);
    if (text) this.#shell.reveal("message");
  }

  // What is pressed

  /** @param {string} pick */
  async #pick(pick) {
    if (this.#shell.state === "ready") await this.#send({ do: "pick", pick });
    else if (this.#shell.state === "preview" && this.#early === null) {
      this.#early = pick;
      this.#board.markPending(pick);
      this.#start();
    }
  }

  /** @param {MouseEvent} event */
  #pressed({ target }) {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    if (button.dataset.switch) this.#whenSeated({ do: "switch", name: button.dataset.switch });
    else if (button.dataset.do) this.#act(button.dataset.do, button);
  }

  /**
   * @param {string} action
   * @param {HTMLElement} cause
   */
  async #act(action, cause) {
    const step = STEPS.get(action);
    if (step) return this.#seek((this.#client.frame?.cursor ?? 0) + step);
    if (action !== "undo") this.#doubles.spend();
    switch (action) {
      case "retry":
        return this.#retry();
      case "setup":
        return this.#panel.show(this.#keeper.remembered.solved);
      case "choose-file":
        return this.#files.show();
      case "resign":
        return /** @type {HTMLDialogElement} */ (this.#part(".fg-resigning")).showModal();
      case "read":
        return this.#part(".fg-unstored").toggleAttribute("data-read", true);
      case "rescue":
        return download(backup(this.#keeper.unstored));
      case "rematch":
      case "resume":
        return this.#whenSeated({ do: action, thread: newId(), solved: this.#keeper.remembered.solved }, cause);
      case "download":
        return this.#whenSeated({ do: action, format: cause.dataset.format }, cause);
    }
    const [message] = (await this.#whenSeated({ do: action }, cause)) ?? [];
    if (action === "solution") this.#shell.reveal("top");
    if (message?.says !== "link") return;
    return this.#shell.share(this.#address.linkTo(this.#config.page, message.text), this.#config.words, cause);
  }

  /** @param {number} move */
  #seek(move) {
    return this.#whenSeated({ do: "seek", move: Math.max(0, Math.min(move, this.#client.frame?.moves ?? 0)) });
  }

  /** @param {SubmitEvent} event */
  async #resign({ submitter }) {
    if (submitter?.getAttribute("value") !== "resign") return;
    await this.#whenSeated({ do: "resign" });
    this.#shell.reveal("top");
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const typing = event.target instanceof Element && event.target.closest("input, dialog");
    if (event.altKey || event.ctrlKey || event.metaKey || typing) return;
    const pick = this.#part(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`)?.dataset.pick;
    if (!pick) return;
    event.preventDefault();
    event.stopPropagation(); // the theme has shortcuts of its own
    this.#pick(pick);
  }

  /** @param {SubmitEvent} event */
  async #typed(event) {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (this.#part(".fg-typing input"));
    if (!field.value.trim() || this.#typing) return;
    this.#typing = true;
    const messages = await this.#whenSeated({ do: "type", text: field.value }, field);
    this.#typing = false;
    if (messages?.some(({ says }) => says === "frame")) field.value = "";
  }
}

// One board's stay in a page: which game it opens, what is asked of the host, and where the answers go.

/** @import { Message, Request, Transport } from "./messages.js" */

import { Address } from "./address.js";
import { BackupError, backup, download, isBackup, restore, unveil } from "./backup.js";
import { Board } from "./board.js";
import { Client } from "./client.js";
import { Controls } from "./controls.js";
import { Doubles } from "./doubles.js";
import { Files } from "./files.js";
import { Interlude } from "./interlude.js";
import { Keeper, ProblemKeeper } from "./keeper.js";
import { offerLevel } from "./levels.js";
import { Panel } from "./panel.js";
import { Preferences } from "./preferences.js";
import { Race } from "./race.js";
import { hasGuest, openAfresh, whereabouts } from "./room-address.js";
import { Shell } from "./shell.js";
import { Sounds } from "./sounds.js";
import { newId } from "./storage.js";
import { TableView } from "./table-view.js";
import { Tutor } from "./tutor.js";

/**
 * @typedef {object} Config What the page says of its board.
 * @property {string} page
 * @property {string[]} options
 * @property {Record<string, string[]>} translations
 * @property {Record<string, string>} words
 * @property {object | null} problem
 * @property {string | null} lesson The address of its recording.
 * @property {Source | null} easy The first game after it.
 *
 * @typedef {{file?: string, link?: string, saved?: string} & Record<string, unknown>} Source
 * @typedef {{frame?: object, error?: string, choices?: string[]}} Outcome
 */

const UNASKED = ["advance", "switch", "race"]; // they leave a notice standing, for the time that it takes to read
const AFRESH = ["open", "rematch", "earlier", "later"]; // what they show does not follow from the last frame
const RESTARTS = 2; // of a host that does not answer, before the reader is asked

export class Sitting {
  #root;
  #config;
  #game;
  #tutor;
  #listeners = new AbortController();
  /** @type {Address} */
  #address;
  #keeper;
  #client;
  #board;
  #shell;
  #view;
  #panel;
  #files;
  #race;
  #doubles;
  #preferences;
  #sounds = new Sounds();
  #interlude = new Interlude();
  /** @type {Promise<void> | null} */
  #opening = null;
  #untouched = false; // the page's own new game, which is not worth keeping until someone acts
  #cameBack = false; // from another page, which stopped the host on purpose
  #restarts = 0; // since a press was last answered
  /** @type {string | null} To be said once the game is open again. */
  #apology = null;

  /**
   * @param {HTMLElement} root
   * @param {Config} config
   * @param {Transport} transport
   */
  constructor(root, config, transport) {
    const { signal } = this.#listeners;
    this.#root = root;
    this.#config = config;
    this.#tutor = new Tutor(root, transport, config.lesson);
    this.#game = root.getAttribute("game") ?? "";
    this.#address = new Address(document.querySelector("fogliaccio-game") === root && !config.problem, config.options);
    const { pace } = this.#address;
    const twin = [...document.querySelectorAll(`fogliaccio-game[game="${this.#game}"]`)].indexOf(root);
    this.#keeper = config.problem ? new ProblemKeeper() : new Keeper(this.#game, twin);
    this.#preferences = new Preferences(root, signal);
    this.#client = new Client(this.#tutor, (frame) => pace * (frame.race ? 1 : this.#preferences.slowness), {
      hear: (messages, request) => this.#hear(messages, request),
      onState: (state) => {
        this.#shell.state = state;
      },
      onLate: (late) => this.#shell.wait(late),
      onFailure: (reason, request) => this.#failed(reason, request),
    });
    const onPick = (/** @type {string} */ pick) => this.#pick(pick);
    const ask = (/** @type {Request} */ request) => this.#whenSeated(request);
    const calls = { onPick, onTouch: this.#touch.bind(this), onCancel: () => ask({ do: "cancel" }) };
    this.#board = new Board(root, calls, signal);
    this.#shell = new Shell(root, this.#board, signal);
    this.#view = new TableView(root, () => this.#backInThePage(), signal);
    this.#panel = new Panel(
      /** @type {HTMLElement} */ (root.querySelector(".fg-setup")),
      (form) => this.#begin(form),
      signal,
    );
    this.#files = new Files(root, (source) => this.open(source), signal);
    this.#race = new Race(root, pace, (request) => this.#send(request), signal);
    this.#doubles = new Doubles(root, pace, signal);
    const orders = { frame: () => this.#client.frame, ask, pick: onPick, act: this.#act.bind(this) };
    new Controls(
      root,
      { view: this.#view, board: this.#board, shell: this.#shell, doubles: this.#doubles },
      orders,
      signal,
    );
    this.#tutor.listen({ onProgress: (fraction) => this.#shell.progress(fraction), onLost: () => this.#lost() });
    this.#listen(signal);
    this.#preview();
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    addEventListener("hashchange", () => this.#followLink(), { signal });
    const leaving = () => {
      this.#cameBack = this.#opening !== null;
      if (this.#client.seated) this.#interlude.store(this.#keeper.current?.save);
    };
    addEventListener("pagehide", leaving, { signal });
    const watcher = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && this.#start());
    watcher.observe(this.#root);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  leave() {
    this.#client.stop();
    this.#listeners.abort();
    this.#tutor.close();
  }

  /** @param {string} text To be said once a game is open. */
  apologise(text) {
    this.#apology = text;
  }

  async #offerGuests() {
    if (await whereabouts().catch(() => null)) this.#panel.offerGuests(this.#config.words.guest);
  }

  // Which game

  /** The page's picture is of a new game. Where another will open, show its last frame, or dim the picture. */
  #preview() {
    const [given, current] = [this.#address.source(), this.#keeper.current];
    const frame = given || this.#tutor.isOn ? null : this.#interlude.recall(current?.save);
    if (frame) this.#shell.show(frame, { fresh: true, pace: 0 });
    else if (given || current || this.#tutor.isOn) this.#shell.stale();
  }

  /**
   * @param {Source} source
   * @returns {Promise<Outcome | null>}
   */
  async open(source) {
    if (hasGuest(Object(source.form).seats)) {
      openAfresh(this.#config.page, source);
      return null;
    }
    await (this.#tutor.isOn ? this.#learn(false) : this.#start());
    const { file } = source;
    const ofBackup = file && isBackup(unveil(file.slice(0, 400)));
    const outcome = await (ofBackup ? this.#restore(unveil(file)) : this.#open(source));
    if (outcome?.frame) this.#shell.reveal("table");
    return outcome;
  }

  /** @param {Record<string, string>} form */
  #begin(form) {
    this.#view.begin();
    return this.open({ form });
  }

  /**
   * A file of saved games, such as the one offered when storage fails, opens at its latest of this title.
   * @param {string} text
   * @returns {Promise<Outcome | null>}
   */
  async #restore(text) {
    let error = this.#config.words.others;
    try {
      const games = restore(text).games.filter(({ game }) => game === this.#game);
      const source = this.#keeper.source(games.sort((one, other) => other.at - one.at)[0]?.id);
      if (source) return this.#open(source);
    } catch (fault) {
      if (!(fault instanceof BackupError)) throw fault;
      error = this.#config.words.backup;
    }
    this.#say(error);
    return { error };
  }

  /** @param {Source | null} wanted */
  #start(wanted = null) {
    this.#opening ??= this.#tutor.isOn ? this.#openLesson() : this.#sitDown(wanted);
    return this.#opening;
  }

  async #openLesson() {
    await this.#send({ do: "open" });
    this.#view.takeRoot();
    this.#view.begin();
  }

  /**
   * Into the lesson, or out of it. The game that was on the board is kept, and comes back.
   * @param {boolean} on
   * @param {Source | null} wanted
   */
  #learn(on, wanted = null) {
    this.#client.stop();
    this.#race.stop();
    this.#root.removeAttribute("veiled");
    this.#tutor.turn(on);
    this.#interlude = new Interlude();
    this.#shell.stale();
    this.#shell.retrying(false);
    this.#board.focus();
    this.#opening = null;
    return this.#start(wanted);
  }

  /**
   * What is wanted or what the address asks for, or else the saved game, or else a new one.
   * @param {Source | null} wanted
   */
  async #sitDown(wanted) {
    const [given, usual, { before }] = [wanted ?? this.#address.source(), { form: {} }, this.#interlude];
    const asked = given?.saved === undefined ? given : this.#keeper.source(String(given.saved));
    let complaint = given && !asked ? this.#config.words.gone : null;
    for (const source of [asked, this.#keeper.current, usual]) {
      if (!source) continue;
      const outcome = await this.#open(source, source === usual);
      if (!outcome) return;
      if (!outcome.error) break;
      complaint ??= outcome.error;
    }
    this.#address.clear();
    this.#view.takeRoot();
    for (const pick of this.#interlude.release(before, this.#untouched)) {
      if (this.#client.seated && this.#board.offers(pick)) await this.#send({ do: "pick", pick });
    }
    complaint ??= this.#apology;
    if (complaint && this.#client.seated) this.#say(complaint);
    if (this.#client.seated) this.#apology = null;
    this.#offerGuests();
  }

  /**
   * @param {Source} source
   * @returns {Promise<Outcome | null>}
   */
  async #open(source, untouched = false) {
    const { translations, problem } = this.#config;
    const saves = source.link === undefined ? null : this.#keeper.saves;
    const table = { game: this.#game, translations, problem, saves, quick: this.#address.pace === 0 };
    const request = { do: "open", ...table, ...this.#keeper.remembered, seed: this.#address.seed(), thread: newId() };
    const messages = await this.#send({ ...request, ...source }, untouched);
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

  /** The page's own entry in the history may still ask for the game that has since begun. */
  #backInThePage() {
    if (this.#client.seated) this.#address.clear();
    this.#tutor.markAddress();
    this.#board.layout.fitWindow();
    this.#shell.reveal("table");
    this.#board.focus();
  }

  // When the host fails

  /**
   * @param {string} reason
   * @param {Request} request
   */
  #failed(reason, request) {
    const { words } = this.#config;
    this.#race.stop();
    if (reason !== "silent" || this.#restarts >= RESTARTS) return this.#shell.failed(words[reason] ?? words.died);
    // The press may be what stopped it, so it is made again only once.
    if (request.do === "pick" && !this.#restarts) this.#interlude.hold(String(request.pick));
    this.#apology = words.restarted;
  }

  #lost() {
    this.#race.stop();
    this.#client.stop();
    if (this.#apology) this.#restarts++;
    // A request that was under way has already shown its error, with a button to try again.
    if (this.#shell.state !== "error" || this.#cameBack) this.#retry();
    this.#cameBack = false;
  }

  #retry() {
    this.#opening = null;
    this.#shell.retrying(Boolean(this.#client.frame));
    this.#shell.wait(Boolean(this.#client.frame));
    return this.#start().finally(() => this.#shell.wait(false));
  }

  // Requests and their answers

  /** @param {Request} request */
  async #send(request, untouched = false) {
    this.#untouched = untouched;
    if (typeof request.pick === "string") this.#board.markPending(request.pick);
    const messages = await this.#client.send(request);
    if (!messages || this.#listeners.signal.aborted) return null;
    const [said] = messages.flatMap((each) => (each.says === "error" ? each.text : (Object(each).notice ?? [])));
    if (said || !UNASKED.includes(request.do)) this.#say(said ?? null);
    else this.#shell.letNoticeFade();
    return messages;
  }

  /** @param {Request} request */
  async #whenSeated(request) {
    await this.#start();
    return this.#client.seated ? this.#send(request) : null;
  }

  /**
   * @param {Message[]} messages
   * @param {Request} request
   */
  #hear(messages, request) {
    this.#board.clearPending();
    for (const message of this.#listeners.signal.aborted ? [] : messages) {
      if (message.says === "save") {
        this.#keeper.keep(message, this.#untouched);
        this.#panel.current = message.form;
        if (message.about) this.#tutor.withdrawOffer();
      } else if (message.says === "frame") {
        const [{ frame }, fresh] = [message, AFRESH.includes(request.do)];
        this.#keeper.picture(frame);
        if (frame.lesson) this.#tutor.follow(frame.lesson);
        else this.#interlude.follow(frame);
        this.#doubles.follow(frame);
        const changed = this.#shell.show(frame, { fresh, pace: this.#client.pace });
        offerLevel(this.#root, frame.can.over && !frame.lesson ? this.#keeper.finished : []);
        this.#sounds.follow(frame, changed, { fresh, aloud: this.#preferences.sound });
        this.#shell.warn(this.#keeper.unstored.length > 0);
        this.#race.show(frame, this.#preferences.sound);
      } else if (message.says === "file") {
        download({ name: `${this.#game}.${message.suffix}`, text: message.text });
      }
    }
  }

  /** @param {string | null} text */
  #say(text) {
    this.#shell.notice(text);
    if (text) this.#shell.reveal("message");
  }

  // What is pressed

  /** @param {string} pick */
  async #pick(pick) {
    const { state } = this.#shell;
    const waits = !this.#client.seated && !this.#tutor.isOn && state !== "error" && this.#interlude.hold(pick);
    if (!waits && state !== "ready") return this.#client.skip();
    this.#view.begin();
    if (waits) {
      this.#board.markPending(pick);
      this.#start();
    } else if (await this.#send({ do: "pick", pick })) this.#restarts = 0;
  }

  /** @param {string | null} spot */
  async #touch(spot) {
    const { state } = this.#shell;
    if (state === "busy") return this.#client.skip();
    if (state === "error") return this.#shell.reveal("message");
    if (state === "preview") this.#say(this.#config.words.coming);
    else await this.#send({ do: "touch", spot });
    this.#board.beckon();
    this.#shell.letNoticeFade();
  }

  /**
   * @param {string} action
   * @param {HTMLElement} control
   */
  async #act(action, control) {
    switch (action) {
      case "retry":
        return this.#retry();
      case "skip":
        return this.#client.skip();
      case "learn":
      case "unlearn":
        return this.#learn(action === "learn");
      case "easy":
        return this.#learn(false, this.#config.easy);
      case "setup":
        this.#offerGuests();
        return this.#panel.show(this.#keeper.remembered.solved);
      case "level":
        return this.#begin(this.#panel.atLevel(control.dataset.for));
      case "choose-file":
        return this.#files.show();
      case "rescue":
        return download(backup(this.#keeper.unstored));
      case "rematch":
      case "resume":
        return this.#whenSeated({ do: action, thread: newId(), solved: this.#keeper.remembered.solved });
      case "download":
        return this.#whenSeated({ do: action, format: control.dataset.format });
    }
    const [message] = (await this.#whenSeated({ do: action })) ?? [];
    if (message?.says !== "link") return;
    return this.#shell.share(this.#address.linkTo(this.#config.page, message.text), this.#config.words);
  }
}

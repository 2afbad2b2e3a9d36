// One board's stay in a room: what is asked of the server, and where its answers go. It loads no Python.

/** @import { FrameMessage, Message, Request } from "./messages.js" */
/** @import { Whereabouts } from "./room-address.js" */
/** @import { Said } from "./room-line.js" */
/** @import { Ticket } from "./room-tickets.js" */
/** @import { Config, Source } from "./sitting.js" */

import { Address } from "./address.js";
import { download } from "./backup.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { Doubles } from "./doubles.js";
import { Panel } from "./panel.js";
import { Preferences } from "./preferences.js";
import { Race } from "./race.js";
import { addressOf, handedOver, hasGuest, openAfresh } from "./room-address.js";
import { Line } from "./room-line.js";
import { RoomPanel } from "./room-panel.js";
import { Reel } from "./room-reel.js";
import { dropTicket, keepName, keepTicket, newToken, ownName, ticketFor } from "./room-tickets.js";
import { Shell } from "./shell.js";
import { Sounds } from "./sounds.js";
import { TableView } from "./table-view.js";

const DECISIONS = ["pick", "type", "resign", "undo"]; // they name the seat and the decision of the frame on show
const [LATE, UNREACHED] = [600, 3]; // milliseconds; attempts

export class RoomSitting {
  #root;
  #config;
  #listeners = new AbortController();
  #title = document.title;
  #id = new URLSearchParams(location.search).get("room");
  #watching = new URLSearchParams(location.search).has("watch");
  /** @type {Ticket} */
  #ticket = (this.#id && ticketFor(this.#id)) || { token: newToken() };
  /** @type {Said | null} */
  #room = null;
  #address;
  #form;
  #line;
  #reel;
  #board;
  #shell;
  #view;
  #panel;
  #roomPanel;
  #race;
  #doubles;
  #preferences;
  #sounds = new Sounds();
  #fresh = true; // the next frame does not follow from the last
  #pressing = 0; // requests that the board is waiting on
  #failures = 0;
  /** @type {Request | null} A decision that may not have arrived. */
  #unsure = null;

  /**
   * @param {HTMLElement} root
   * @param {Config} config
   * @param {Whereabouts} whereabouts
   */
  constructor(root, config, whereabouts) {
    const { signal } = this.#listeners;
    this.#root = root;
    this.#config = config;
    this.#address = new Address(true, config.options);
    this.#form = handedOver()?.form ?? this.#withName(this.#address.source()?.form ?? {});
    this.#preferences = new Preferences(root, signal);
    const pace = () => (this.#room?.quick ? 0 : this.#address.pace);
    const [onPick, ask] = [this.#pick.bind(this), this.#ask.bind(this)];
    const calls = { onPick, onTouch: this.#touch.bind(this), onCancel: () => ask({ do: "cancel" }) };
    this.#board = new Board(root, calls, signal);
    this.#shell = new Shell(root, this.#board, signal);
    this.#view = new TableView(root, () => this.#board.layout.fitWindow(), signal);
    const setup = /** @type {HTMLElement} */ (root.querySelector(".fg-setup"));
    this.#panel = new Panel(setup, (form) => this.open({ form }), signal);
    this.#panel.offerGuests(config.words.guest);
    this.#race = new Race(root, 0, (request) => this.#raced(request), signal);
    this.#race.alone = false;
    this.#doubles = new Doubles(root, this.#address.pace, signal);
    const slowness = () => (root.querySelector(".fg-strips") ? 1 : this.#preferences.slowness);
    this.#reel = new Reel(() => pace() * slowness(), this.#show.bind(this), signal);
    const screen = { view: this.#view, board: this.#board, shell: this.#shell, doubles: this.#doubles };
    const frame = () => this.#reel.shown?.frame;
    new Controls(root, screen, { frame, ask, pick: onPick, act: this.#act.bind(this) }, signal);
    const orders = { order: this.#order.bind(this), share: this.#share.bind(this) };
    this.#roomPanel = new RoomPanel(root, config.page, whereabouts, orders, signal);
    this.#shell.stale();
    /** @type {HTMLElement} */ (root.querySelector(".fg-late")).textContent = config.words.connecting;
    // The token is kept before it is used, so that no lost answer can lose a seat.
    if (this.#id && !this.#watching) keepTicket(this.#id, this.#ticket);
    const listener = { greeting: () => this.#greeting(), hear: this.#hear.bind(this), onDown: () => this.#down() };
    this.#line = new Line(whereabouts.server, listener, signal);
  }

  leave() {
    this.#listeners.abort();
    document.title = this.#title;
  }

  /**
   * The host's next game for this room. Anything else is played at this screen alone.
   * @param {Source} source
   */
  async open(source) {
    if (this.#room?.host && hasGuest(Object(source.form).seats)) {
      const answer = await this.#order({ do: "another", game: this.#room.game, form: source.form });
      return { frame: answer?.[0] };
    }
    openAfresh(this.#config.page, source);
    return null;
  }

  /** @param {Record<string, string>} form */
  #withName(form) {
    const seat = (form.seats ?? "").split(",").indexOf("human");
    return seat < 0 ? form : { ...form, [`name${seat + 1}`]: ownName() };
  }

  #greeting() {
    const { token, shown, game } = this.#ticket;
    if (this.#id)
      return { do: "join", room: this.#id, token, sit: !game, watch: this.#watching, name: ownName(), shown };
    const quick = this.#address.pace === 0;
    return { do: "host", token, game: this.#root.getAttribute("game"), form: this.#form, quick };
  }

  // What the server says

  /**
   * @param {Said[]} messages
   * @param {boolean} first Of this connection.
   */
  #hear(messages, first) {
    const before = this.#reel.latest;
    if (first) this.#arrived(messages[0].room);
    for (const message of messages) {
      if (message.says === "room" && !this.#follow(message)) return;
      if (message.says === "error" || message.says === "notice") this.#say(message.text);
      if (message.says === "file") download({ name: message.name, text: message.text });
      if (message.says === "closed") return this.#closed(message);
    }
    this.#reel.add(/** @type {FrameMessage[]} */ (messages.filter(({ says }) => says === "frame")));
    if (first && before) this.#pressAgain(before);
    this.#settle();
  }

  /** @param {string} id */
  #arrived(id) {
    if (!this.#id) {
      this.#id = id;
      history.replaceState(history.state, "", addressOf(this.#config.page, { room: id }));
    }
    this.#failures = 0;
    this.#view.takeRoot();
    this.#shell.wait(false);
    this.#shell.retrying(true);
  }

  /**
   * Says whether the room is still at this page's game.
   * @param {Said} room
   */
  #follow(room) {
    const [id, before] = [String(this.#id), this.#room];
    this.#room = room;
    this.#keep({ game: room.game, names: room.names });
    if (room.game !== this.#root.getAttribute("game")) {
      this.#line.stop();
      const query = { room: id, ...(this.#watching && { watch: "1" }) };
      location.replace(addressOf(`${this.#config.page}../${room.game}/`, query));
      return false;
    }
    if (room.round !== before?.round || !room.full) {
      this.#reel.clear();
      this.#fresh = true;
    }
    if (!room.full) this.#shell.stale();
    if (room.full !== before?.full) this.#view.closeMenu();
    this.#panel.current = room.form;
    this.#roomPanel.show(id, room);
    if (room.full && !before?.full) {
      this.#board.layout.fitWindow();
      this.#view.begin();
      this.#shell.reveal("table");
    }
    if ((before && room.full && !before.full) || (room.consulted && !before?.consulted)) this.#chime();
    return true;
  }

  /** @param {Partial<Ticket>} news */
  #keep(news) {
    this.#ticket = { ...this.#ticket, ...news, at: Date.now() };
    if (this.#watching || keepTicket(String(this.#id), this.#ticket) || !news.game) return;
    this.#say(this.#config.words.seatless);
  }

  #chime() {
    if (this.#preferences.sound) this.#sounds.call();
  }

  /**
   * @param {FrameMessage} message
   * @param {number} pace
   */
  #show({ frame }, pace) {
    const fresh = this.#fresh;
    this.#fresh = false;
    this.#doubles.follow(frame);
    const changed = this.#shell.show(frame, { fresh, pace });
    this.#sounds.follow(frame, changed, { fresh, aloud: this.#preferences.sound });
    this.#race.show(frame, this.#preferences.sound);
    this.#shell.letNoticeFade();
    if (!this.#reel.isBehind) this.#keep({ shown: [this.#room?.round, frame.moves] });
    this.#settle();
  }

  #settle() {
    if (this.#shell.state === "error" || !this.#room) return;
    const [frame, behind] = [this.#room.full ? this.#reel.latest?.frame : null, this.#reel.isBehind];
    const waits = behind || this.#pressing || this.#unsure || !this.#line.isUp;
    this.#shell.state = frame && !waits ? frame.state : "busy";
    this.#root.toggleAttribute("showing", behind && !frame?.race);
    const wanted = frame?.state === "ready" && frame.asked !== null && this.#room.seated;
    document.title = wanted || this.#room.consulted ? `● ${this.#config.words.turn} · ${this.#title}` : this.#title;
  }

  // When the line fails

  #down() {
    this.#shell.wait(true);
    if (!this.#room && ++this.#failures === UNREACHED) this.#say(this.#config.words.unreached);
    this.#settle();
  }

  /** @param {Said} message */
  #closed({ text, retry, gone }) {
    if (retry) return this.#say(text);
    if (gone) dropTicket(String(this.#id));
    this.#line.stop();
    this.#race.stop();
    this.#shell.wait(false);
    this.#shell.failed(text);
    this.#root.toggleAttribute("shut", Boolean(gone) || !this.#id);
    document.title = this.#title;
  }

  /**
   * If the game stands where it did, the pieces in hand and the last press were lost with the line.
   * @param {FrameMessage} before
   */
  #pressAgain(before) {
    const [now, unsure] = [this.#reel.latest, this.#unsure];
    const { seat, decision } = before;
    this.#unsure = null;
    if (now?.seat !== seat || now.decision !== decision) return;
    for (const pick of before.frame.chosen) this.#send({ do: "pick", pick, seat, decision });
    if (unsure?.decision === decision) this.#send(unsure);
  }

  // What is pressed

  /** @param {Request} request */
  #ask(request) {
    const { seat = null, decision = 0 } = this.#reel.shown ?? {};
    return this.#send(DECISIONS.includes(request.do) ? { ...request, seat, decision } : request);
  }

  /** @param {Request} request */
  async #send(request) {
    if (typeof request.pick === "string") this.#board.markPending(request.pick);
    if (this.#line.isUp) this.#shell.notice(null);
    const late = setTimeout(() => this.#shell.wait(true), LATE);
    this.#pressing++;
    this.#settle();
    const answer = await this.#line.send(request);
    clearTimeout(late);
    this.#pressing--;
    if (answer) this.#shell.wait(false);
    else if (DECISIONS.includes(request.do)) this.#unsure ??= request;
    else if (request.do !== "race") this.#say(this.#config.words.unreached);
    this.#settle();
    return /** @type {(Message & Said)[] | null} */ (answer && !answer[0].refused ? answer : null);
  }

  /** @param {Request} request */
  #order(request) {
    if (request.do === "name") keepName(String(request.name).trim());
    this.#view.closeMenu();
    const ofRound = ["another", "rematch"].includes(request.do) && { round: this.#room?.round };
    return this.#send({ ...request, ...ofRound });
  }

  /** @param {Request} request The server keeps the time, so only what a person did is passed on. */
  #raced(request) {
    if (["pick", "pause", "peeking"].some((name) => name in request)) this.#send(request);
  }

  /** @param {string} pick */
  #pick(pick) {
    if (this.#shell.state === "ready") this.#ask({ do: "pick", pick });
    else if (this.#line.isUp) this.#reel.skip();
    else if (this.#reel.shown?.frame.state === "ready" && !this.#unsure) this.#ask({ do: "pick", pick });
  }

  /** @param {string | null} spot */
  async #touch(spot) {
    if (this.#reel.isBehind) return this.#reel.skip();
    if (this.#pressing || !this.#line.isUp) return;
    await this.#send({ do: "touch", spot });
    this.#board.beckon();
    this.#shell.letNoticeFade();
  }

  /**
   * @param {string} action
   * @param {HTMLElement} control
   */
  #act(action, control) {
    switch (action) {
      case "retry":
        if (this.#root.hasAttribute("shut")) return location.assign(addressOf(this.#config.page, {}));
        this.#shell.retrying(true);
        return this.#line.connect();
      case "skip":
        return this.#reel.skip();
      case "setup":
        return this.#panel.show([]);
      case "rematch":
        return this.#order({ do: action });
      case "download":
        return this.#send({ do: action, format: control.dataset.format });
      case "undo":
      case "cancel":
      case "again":
        return this.#ask({ do: action });
    }
  }

  /**
   * @param {string} link
   * @param {Record<string, string>} words
   */
  #share(link, words) {
    this.#view.closeMenu();
    return this.#shell.share(link, words);
  }

  /** @param {string} text */
  #say(text) {
    this.#shell.notice(text);
    this.#shell.reveal("message");
  }
}

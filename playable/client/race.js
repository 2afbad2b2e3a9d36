// Real time for a race: the timer, presses as a finger lands, everyone's keys, the pause and the voice.

const GLANCE = 3000; // milliseconds that a holding shows, for someone who can click but not hold

/** Changes buttons in place, so that a finger or the focus stays on them. patch.js would replace any that differs. */
function patch(part, html) {
  const fresh = Object.assign(document.createElement("div"), { innerHTML: html });
  const [olds, news] = [part, fresh].map((strips) => [...strips.querySelectorAll(":scope > * > *")]);
  const owners = (strips) => [...strips.children].map((strip) => strip.ariaLabel).join();
  if (owners(part) !== owners(fresh) || olds.length !== news.length) return part.replaceChildren(...fresh.children);
  olds.forEach((old, n) => {
    for (const name of old.getAttributeNames()) if (!news[n].hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of news[n].attributes) old.setAttribute(name, value);
    if (old.innerHTML !== news[n].innerHTML) old.innerHTML = news[n].innerHTML;
  });
}

/** Many browsers also offer voices that send the text to a server. Those are never used. */
function localVoice() {
  const language = document.documentElement.lang.slice(0, 2);
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const fit = voices.filter((voice) => voice.localService && voice.lang.startsWith(language));
  return fit.find((voice) => voice.default) ?? fit[0];
}

export class Race {
  alone = true;
  #root;
  #send;
  #pace;
  #race = null;
  #over = false;
  #timer = 0;
  #since = null; // the instant up to which Python has been told of the time, while a person may move
  #landed = false; // this press was taken as the finger landed, so its click is not another
  #holds = new Map(); // pointer or key → the seat whose holding it shows
  #speaking = false;

  constructor(root, pace, send, signal) {
    this.#root = root;
    this.#pace = pace;
    this.#send = send;
    if (!root.querySelector(".fg-strips")) return;
    localVoice(); // the first call starts the list loading
    const early = { signal, capture: true };
    root.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    root.addEventListener("click", (event) => this.#click(event), early);
    root.addEventListener("contextmenu", (event) => event.target.closest(".fg-strips") && event.preventDefault(), { signal });
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, (event) => this.#release(event.pointerId), early);
    addEventListener("keydown", (event) => this.#key(event), early);
    addEventListener("keyup", (event) => this.#release(event.key), early);
    addEventListener("blur", () => [...this.#holds.keys()].forEach((hold) => this.#release(hold)), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.#pause(), { signal });
    const watcher = new IntersectionObserver((seen) => seen.at(-1).isIntersecting || this.#pause());
    watcher.observe(root);
    signal.addEventListener("abort", () => {
      watcher.disconnect();
      this.stop();
    });
  }

  show({ race: told, wait, state }, audible) {
    if (!told) return;
    const race = { ...told, aloud: told.aloud && audible };
    const earlier = this.#race;
    this.#race = race;
    this.#over = state === "over";
    if (race.strips !== earlier?.strips) patch(this.#root.querySelector(".fg-strips"), race.strips);
    this.#root.querySelector(".fg-recital")?.replaceChildren(race.heard);
    this.#root.toggleAttribute("veiled", race.veiled);
    this.#root.toggleAttribute("racing", this.#playing);
    if (race.paused || !race.aloud) this.#hush();
    if (race.words && race.words !== earlier?.words) this.#recite(race.words);
    if (earlier?.paused && !race.paused) this.#root.querySelector(".fg-table").scrollIntoView({ block: "nearest" });
    clearTimeout(this.#timer);
    this.#since = race.open && this.#pace ? (this.#since ?? performance.now()) : null;
    if (this.#since !== null) this.#timer = setTimeout(() => this.#tell(), this.#since + wait * this.#pace - performance.now() + 1);
    if (document.hidden) this.#pause();
  }

  /** The worker has gone, or the board has. */
  stop() {
    clearTimeout(this.#timer);
    this.#since = this.#race = null;
    this.#hush();
  }

  get #playing() {
    return Boolean(this.#race) && !this.#race.paused && !this.#over;
  }

  /** Every message first brings the clock up to date, so that presses and computers keep their true order. */
  #tell(news = {}) {
    const now = performance.now();
    const elapsed = this.#since === null ? 0 : (now - this.#since) / this.#pace;
    if (this.#since !== null) this.#since = now;
    this.#send({ do: "race", number: this.#race.number, elapsed, ...news });
  }

  #pause(asked = false) {
    if (this.#playing && (asked || this.alone)) this.#tell({ pause: true });
  }

  #down(event) {
    const { pick, peek } = event.target.closest("[data-pick], [data-peek]")?.dataset ?? {};
    this.#landed = !event.button && Boolean(peek ?? (pick && this.#race?.open));
    if (!this.#landed) return;
    if (peek) this.#hold(event.pointerId, peek);
    else this.#tell({ pick });
  }

  #click(event) {
    const { pick, peek, do: action } = event.target.closest("[data-spot], button")?.dataset ?? {};
    const landed = this.#landed && event.detail > 0;
    this.#landed = false;
    if (["pause", "setup", "menu", "leave"].includes(action) && !landed) this.#pause(action === "pause");
    const tip = this.#race?.paused && event.target.querySelector(":scope > title")?.textContent;
    if (tip) this.#root.querySelector(".fg-recital")?.replaceChildren(tip);
    this.#say(tip);
    if (!(landed || peek || action === "pause" || (pick && this.#race?.open))) return;
    event.stopPropagation();
    if (landed) return;
    if (pick) this.#tell({ pick });
    if (peek) {
      this.#hold("glance", peek);
      setTimeout(() => this.#release("glance"), GLANCE);
    }
  }

  #key(event) {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || target.closest?.("input, select, textarea, dialog")) return;
    const within = this.#root.contains(target);
    const peek = within && [" ", "Enter"].includes(key) && target.dataset.peek;
    // A key that comes too late must not reach the theme, whose shortcuts leave the page.
    const racers = (key === "Escape" || /^\S$/.test(key)) && (this.#playing || within);
    if (!peek && !racers) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (peek) return this.#hold(key, peek);
    if (key === "Escape") return this.#pause(true);
    const pick = this.#root.querySelector(`[aria-keyshortcuts="${CSS.escape(key.toUpperCase())}"]`)?.dataset.pick;
    if (pick && this.#race?.open) this.#tell({ pick });
  }

  #hold(by, seat) {
    this.#holds.set(by, Number(seat));
    if (this.#race) this.#tell({ peeking: [...this.#holds.values()] });
  }

  #release(by) {
    if (this.#holds.delete(by) && this.#race) this.#tell({ peeking: [...this.#holds.values()] });
  }

  /** A screen reader is given the whole text once, and not word by word. */
  #recite(words) {
    this.#root.querySelector(".fg-live").append(Object.assign(document.createElement("p"), { textContent: words }));
    this.#say(words);
  }

  #say(words) {
    const voice = words && this.#race.aloud && localVoice();
    if (!voice) return;
    this.#hush();
    this.#speaking = true;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: this.#race.rate }));
  }

  #hush() {
    if (this.#speaking) speechSynthesis.cancel();
    this.#speaking = false;
  }
}

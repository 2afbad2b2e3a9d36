// The masthead's tools: theme, language, menu and search. It runs in <head>, before the first paint.
(() => {
  const root = document.documentElement;
  const KEY = "fogliaccio.theme";
  const TEXT_WAITS_MS = 1500;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  let chosen = null;

  // Storage may be blocked or full. The choice then lasts as long as the page.
  function recall() {
    try {
      chosen = localStorage.getItem(KEY);
    } catch {}
    paint();
  }

  function paint() {
    root.dataset.theme = ["light", "dark"].includes(chosen) ? chosen : systemTheme();
    const dark = root.dataset.theme === "dark";
    document.querySelector("[data-theme-switch]")?.setAttribute("aria-pressed", dark);
  }

  // Choosing what the system already asks for goes back to following the system.
  function switchTheme() {
    const next = root.dataset.theme === "dark" ? "light" : "dark";
    chosen = next === systemTheme() ? null : next;
    try {
      if (chosen) localStorage.setItem(KEY, chosen);
      else localStorage.removeItem(KEY);
    } catch {}
    paint();
  }

  // The finder and the boards rewrite the address as they go, so read it at the last moment.
  function keepPlace(link) {
    const update = () => Object.assign(link, { search: location.search, hash: location.hash });
    for (const event of ["pointerenter", "pointerdown", "focus", "click"]) link.addEventListener(event, update);
    update();
  }

  function wireMenu(button) {
    const show = (open) => {
      button.setAttribute("aria-expanded", open);
      button.closest("header").toggleAttribute("data-menu-open", open);
    };
    button.addEventListener("click", () => show(button.getAttribute("aria-expanded") !== "true"));
    button.closest("header").addEventListener("keydown", (event) => event.key === "Escape" && show(false));
  }

  // Safari's keyboard cannot scroll a wide table or listing unless it is a tab stop.
  function reachOverflow() {
    const watcher = new ResizeObserver((seen) => {
      for (const { target } of seen) {
        if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
        else target.removeAttribute("tabindex");
      }
    });
    document.fonts.ready.then(() => document.querySelectorAll("pre, table").forEach((box) => watcher.observe(box)));
  }

  // The search's script and index load when the box is first used, so that they never hold up a board.
  function wireSearch(form) {
    const box = (form ?? document).querySelector("[name=q]");
    addEventListener("keydown", (event) => {
      const busy = event.defaultPrevented || event.target.closest?.("input, select, textarea, dialog, fogliaccio-game");
      if (busy || !["/", "s"].includes(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      box.focus();
    });
    if (!form) return;
    const show = (open) => form.toggleAttribute("data-open", open);
    const search = () => {
      show(true);
      // If the script does not come, the box is still a form for the finder.
      import(new URL(form.dataset.script, location)).then((module) => module.search(), () => {});
    };
    for (const name of ["focus", "click", "input"]) box.addEventListener(name, search);
    for (const name of ["focusin", "pointerdown"]) {
      addEventListener(name, ({ target }) => target instanceof Node && !form.contains(target) && show(false));
    }
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      box.focus();
      show(false);
    });
    form.addEventListener("click", ({ target, detail }) => {
      if (!target.closest("a, button")) return;
      if (!detail && target.closest("button")) box.focus(); // by keyboard; on a phone it would raise the keys
      else box.blur();
      show(false);
    });
    if (document.activeElement === box) search();
  }

  // A section that is not laid out may be hidden from a screen reader, so none waits for long.
  function layOutText() {
    const delay = document.querySelector("fogliaccio-game") ? TEXT_WAITS_MS : 0;
    document.querySelectorAll(".fg-game__text > section").forEach((section, n) => {
      setTimeout(() => (section.dataset.laidOut = ""), delay + n * 60);
    });
  }

  root.classList.replace("no-js", "js");
  // Going back to a place, or to an anchor, needs the true height of all that lies above it.
  root.classList.toggle("fg-text-waits", !location.hash && performance.getEntriesByType("navigation")[0]?.type === "navigate");
  recall();
  system.addEventListener("change", paint);
  addEventListener("storage", recall);
  addEventListener("pageshow", recall);
  addEventListener("DOMContentLoaded", () => {
    paint();
    document.querySelector("[data-theme-switch]").addEventListener("click", switchTheme);
    keepPlace(document.querySelector("[data-language-switch]"));
    wireMenu(document.querySelector("[data-menu-switch]"));
    reachOverflow();
    layOutText();
    wireSearch(document.querySelector(".fg-search"));
  });
})();

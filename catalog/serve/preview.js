// In a previewed page: loads it again after an edit, and shows the edition's faults over it.

/** @typedef {{file: string, line: number, cause: string, suggestion: string}} Fault */

const RETRY_MS = 1000;
const WORDS = {
  en: { draft: "Draft: it will not be published", faults: "To be mended", stopped: "The preview has stopped" },
  it: { draft: "Bozza: non sarà pubblicata", faults: "Da correggere", stopped: "L’anteprima si è fermata" },
};
const STYLE = `
  :host { position: fixed; z-index: 1000; inset: auto 0 0; display: grid; justify-items: center; pointer-events: none; }
  * { box-sizing: border-box; overflow-wrap: anywhere; }
  [role=status], details { margin: 0 .5rem .5rem; border-radius: 8px; font: 1rem/1.4 "Source Sans 3", system-ui, sans-serif; }
  [role=status] { padding: .3rem .9rem; background: #e8b23a; color: #241c15; font-weight: 700; }
  details { width: min(46rem, 100% - 1rem); max-height: 45vh; overflow: auto; border: 2px solid #b93417; background: var(--fg-card, #fffbf2); color: var(--fg-ink, #241c15); box-shadow: 0 6px 30px #0007; pointer-events: auto; }
  summary { position: sticky; top: 0; padding: .5rem .9rem; background: #b93417; color: #fffbf2; font-weight: 700; cursor: pointer; }
  p { margin: .7rem .9rem; }
  code { display: block; font: 700 .875rem ui-monospace, Menlo, Consolas, monospace; }
  i { display: block; color: var(--fg-muted, #67594a); }
`;

const marks = /** @type {HTMLElement} */ (document.querySelector("script[data-reading]")).dataset;
const words = WORDS[document.documentElement.lang === "it" ? "it" : "en"];
const panel = document.body.appendChild(make("fogliaccio-preview")).attachShadow({ mode: "open" });

/**
 * @param {string} tag
 * @param {(string | Node)[]} children
 */
function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * @param {Fault[]} faults
 * @param {string | false} remark
 */
function show(faults, remark = "draft" in marks && words.draft) {
  const lines = faults.map(({ file, line, cause, suggestion }) =>
    make("p", make("code", `${file}:${line}`), ` ${cause}. `, make("i", suggestion)),
  );
  const list = make("details", make("summary", `${words.faults}: ${faults.length}`), ...lines);
  panel.replaceChildren(make("style", STYLE));
  if (remark) panel.append(Object.assign(make("div", remark), { role: "status" }));
  if (faults.length) panel.append(Object.assign(list, { open: true, role: "alert" }));
}

/** @param {boolean} again The server was lost, so this one's readings are not those that the page is from. */
function listen(again) {
  const path = encodeURIComponent(decodeURI(location.pathname).slice(1));
  const socket = new WebSocket(`ws://${location.host}/_preview?path=${path}`);
  socket.onmessage = ({ data }) => {
    const { reading, faults } = JSON.parse(data);
    if (reading && (again || reading !== Number(marks.reading))) {
      socket.onclose = null;
      location.reload();
    } else show(faults);
  };
  socket.onclose = () =>
    setTimeout(() => {
      show([], words.stopped);
      listen(true);
    }, RETRY_MS);
}

listen(false);

// The "keep offline" controls, in the footer of every page and on their own page. The service worker does the work.

const ROOT = new URL("../", import.meta.url).href;
const words = JSON.parse(document.querySelector("[data-offline-words]").textContent);
const all = (name) => document.querySelectorAll(`[data-offline="${name}"]`);
let state = { kept: false, progress: null, fault: null };

function show(change) {
  state = { ...state, ...change };
  const { kept, progress, fault } = state;
  const busy = progress !== null;
  const said = busy ? words.busy : fault ? `${words[fault]} ${kept ? words.still : words.none}` : kept ? words.kept : "";
  for (const status of all("status")) if (status.textContent !== said) status.textContent = said;
  for (const bar of all("progress")) Object.assign(bar, { hidden: !busy, value: progress ?? 0 });
  for (const button of all("keep")) {
    button.hidden = false;
    button.setAttribute("aria-disabled", busy);
    button.textContent = fault ? words.again : kept ? words.update : words.keep;
  }
  for (const button of all("forget")) button.hidden = busy || !(kept || fault);
}

async function ours() {
  const registration = await navigator.serviceWorker.getRegistration(ROOT);
  return registration?.scope === ROOT ? registration : null;
}

/** A failed installation never becomes `ready`, so the worker itself is watched. */
async function started() {
  const registration = (await ours()) ?? (await navigator.serviceWorker.register(`${ROOT}service-worker.js`));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("the service worker did not start");
    await new Promise((wake) => worker.addEventListener("statechange", wake, { once: true }));
  }
  return worker;
}

async function keep() {
  if (state.progress !== null) return;
  show({ progress: 0, fault: null });
  navigator.storage?.persist?.().catch(() => {});
  try {
    (await started()).postMessage("keep");
  } catch (error) {
    show({ progress: null, fault: error.name === "QuotaExceededError" ? "full" : "cut" });
  }
}

async function forget() {
  const registration = await ours();
  registration?.active?.postMessage("forget");
  await registration?.unregister();
  show({ kept: false, fault: null });
}

/** A browser takes a `download` link straight to the network, past the service worker, so we fetch the file. */
async function save(event) {
  const link = event.target.closest?.("a[download]");
  if (!link?.href.startsWith(ROOT) || event.defaultPrevented || !navigator.serviceWorker.controller) return;
  event.preventDefault();
  const file = await fetch(link.href).then((response) => (response.ok ? response.blob() : null)).catch(() => null);
  const href = file ? URL.createObjectURL(file) : link.href; // with no file, the browser says what went wrong
  const download = link.download || decodeURIComponent(link.pathname.split("/").pop());
  Object.assign(document.createElement("a"), { href, download }).click();
  if (file) setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

try {
  const worker = (await ours())?.active;
  new BroadcastChannel(`fogliaccio-offline ${ROOT}`).onmessage = ({ data }) => show(data);
  for (const button of all("keep")) button.addEventListener("click", keep);
  for (const button of all("forget")) button.addEventListener("click", forget);
  document.addEventListener("click", save);
  show({});
  worker?.postMessage("status");
  // A browser stops a worker that seems idle. Asking keeps it awake, and tells if it was stopped all the same.
  setInterval(async () => {
    if (state.progress !== null) (await ours())?.active?.postMessage("keep");
  }, 10_000);
} catch {
  for (const status of document.querySelectorAll("#content [data-offline=status]")) status.textContent = words.unable;
}

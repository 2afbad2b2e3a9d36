// Keeps a whole copy of the site, and serves it. A copy is used only once every file of it has been checked,
// and a page stays with the copy that it was opened from, so old and new files never meet.

const ROOT = new URL("./", location).href;
const STATE = `fogliaccio-offline ${ROOT}`;
const COPY = `fogliaccio-copy ${ROOT} `;
const LOOK_EVERY_MS = 10 * 60_000;
const STALLED_MS = 5 * 60_000; // for one file
const AT_ONCE = 6;

const news = new BroadcastChannel(STATE);
let keeping = null;
let progress = null;
let looked = 0;

async function recall(name) {
  return (await caches.match(`${ROOT}${name}`, { cacheName: STATE }))?.json();
}

async function note(name, value) {
  await (await caches.open(STATE)).put(`${ROOT}${name}`, Response.json(value));
}

/** `fault` is why the last attempt failed. It is noted if there is room, and told in any case. */
async function tell(fault) {
  const copy = await recall("copy");
  // A browser short of space may clear a cache behind our back.
  const whole = copy && (await caches.has(COPY + copy.version));
  news.postMessage({ kept: Boolean(whole), progress, fault: fault ?? (await recall("fault")) ?? null });
}

async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function download(path) {
  const response = await fetch(ROOT + path, { cache: "no-cache", signal: AbortSignal.timeout(STALLED_MS) });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function fill(cache, [path, hash]) {
  const address = ROOT + path;
  const fits = (response) => response?.headers.get("Digest") === hash;
  if (fits(await cache.match(address))) return; // from an attempt that was cut short
  const older = await caches.match(address);
  if (fits(older)) return cache.put(address, older);
  const response = await download(path);
  const bytes = await response.arrayBuffer();
  if ((await digest(bytes)) !== hash) throw new Error(`${path} is not the file that was listed`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "", Digest: hash };
  await cache.put(address, new Response(bytes, { headers }));
}

async function copyAll({ version, files }) {
  const cache = await caches.open(COPY + version);
  const total = files.reduce((sum, file) => sum + file[2], 0);
  const waiting = [...files];
  let done = 0;
  const work = async () => {
    for (let file; (file = waiting.pop()); ) {
      await fill(cache, file).catch((error) => {
        waiting.length = 0;
        throw error;
      });
      const percent = Math.floor((100 * (done += file[2])) / total);
      if (percent !== progress) news.postMessage({ progress: (progress = percent) });
    }
  };
  const failures = (await Promise.allSettled(Array.from({ length: AT_ONCE }, work))).map(({ reason }) => reason);
  const failure = failures.find(isFull) ?? failures.find(Boolean);
  if (failure) throw failure;
}

const isFull = (error) => error?.name === "QuotaExceededError";

/** Unless someone `asked`, having no network is no fault. */
async function keep(asked) {
  let list, fault = null;
  try {
    list = await (await download("offline.json")).json();
    if ((await recall("copy"))?.version !== list.version || !(await caches.has(COPY + list.version))) {
      news.postMessage({ progress: (progress = 0) });
      await copyAll(list);
      await note("copy", { version: list.version });
    }
  } catch (error) {
    if (!list && !asked) return;
    fault = isFull(error) ? "full" : "cut";
    // Half a copy is kept to go on from, unless it takes up the last of the room.
    if (fault === "full" && (await recall("copy"))?.version !== list?.version) await caches.delete(COPY + list?.version);
  }
  progress = null;
  await note("fault", fault).catch(() => {});
  if (!fault) await adopt(list.version).then(sweep);
  await tell(fault);
}

function keepOnce(asked) {
  looked = Date.now();
  return (keeping ??= keep(asked).finally(() => (keeping = null)));
}

/** Open pages that came from the network, like the one that asked for the copy, use it from now on. */
async function adopt(version) {
  for (const { id, url } of await clients.matchAll({ includeUncontrolled: true })) {
    if (!url.startsWith(ROOT) || ((await recall(`page/${id}`)) ?? "network") !== "network") continue;
    await note(`page/${id}`, version).catch(() => {});
  }
  await clients.claim().catch(() => {}); // refused if a newer worker has taken over
}

/** Drop the copies that no open page is using. */
async function sweep() {
  const state = await caches.open(STATE);
  const used = new Set([(await recall("copy"))?.version]);
  for (const { url } of await state.keys()) {
    const [, id] = url.split(`${ROOT}page/`);
    if (id && (await clients.get(id))) used.add(await recall(`page/${id}`));
    else if (id) await state.delete(url);
  }
  for (const name of await caches.keys()) {
    if (name.startsWith(COPY) && !used.has(name.slice(COPY.length))) await caches.delete(name);
  }
}

async function forget() {
  await keeping;
  for (const name of await caches.keys()) if (name === STATE || name.startsWith(COPY)) await caches.delete(name);
  await tell();
}

async function answer(event) {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const opening = request.mode === "navigate";
  // The games' own files are named by their content, so any copy that has one has the right one.
  if (address.startsWith(`${ROOT}assets/play/`)) return (await caches.match(address)) ?? fetch(request);
  const version = await recall(opening ? "copy" : `page/${event.clientId}`).then((found) => found?.version ?? found);
  const cacheName = COPY + (version ?? (opening ? "" : (await recall("copy"))?.version));
  const kept = await caches.match(address, { cacheName });
  if (!opening) return kept ?? fetch(request);
  // A page from the network is of no copy, and must get its files from the network too.
  await note(`page/${event.resultingClientId}`, kept ? version : "network").catch(() => {});
  if (version && Date.now() - looked > LOOK_EVERY_MS) event.waitUntil(keepOnce(false));
  if (kept) return kept;
  if (await caches.match(`${address}/`, { cacheName })) return Response.redirect(request.url.replace(address, "$&/"));
  return fetch(request).catch(async (error) => (await caches.match(`${ROOT}404.html`, { cacheName })) ?? Promise.reject(error));
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(answer(event).catch(() => fetch(event.request)));
});
addEventListener("message", (event) => {
  const actions = { keep: () => keepOnce(true), forget, status: tell };
  event.waitUntil(actions[event.data]?.());
});

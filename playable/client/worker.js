// The worker: starts Python, installs each game once, and answers the calls of runtime.js in order.

import { Downloads, Failure } from "./worker-downloads.js";
import { Snapshots } from "./worker-snapshots.js";

const SITE_PACKAGES = "/lib/python3.14/site-packages";
// The snapshot is written once the first board has its answer and the person is reading it.
const SNAPSHOT_DELAY_MS = 300;

const downloads = new Downloads((progress) => postMessage({ progress }));
const installed = new Set();
let python = null;
let queue = Promise.resolve();

/** Write the files of an uncompressed zip under site-packages. */
function unpack(FS, zip) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const decoder = new TextDecoder();
  let made = null;
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const path = `${SITE_PACKAGES}/${decoder.decode(zip.subarray(at + 30, nameEnd))}`;
    at = start + view.getUint32(at + 18, true);
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) FS.mkdirTree((made = folder));
    FS.writeFile(path, zip.subarray(start, at), { canOwn: true });
  }
}

/**
 * Pyodide's loader fetches its own files, insists on their types, and hangs if one fails.
 * For as long as it runs, it is handed the files that we already have.
 */
async function load({ loader, emscripten, wasm, stdlib, core, abi }, options) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      self.fetch = async () => ({ ok: true, arrayBuffer: async () => stdlib });
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(wasm, imports).then((instance) => ({ instance, module: wasm }), reject);
      const settings = {
        indexURL: "./",
        createPyodideModule: emscripten.default,
        lockFileContents: { info: { abi_version: abi }, packages: {} },
        fsInit: (FS) => unpack(FS, core),
      };
      loader.loadPyodide({ ...settings, ...options }).then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function restore(files, snapshot) {
  const pyodide = await load(files, { _loadSnapshot: snapshot });
  // Otherwise every visit would draw the same numbers.
  pyodide.runPython("import random; random.seed()");
  return pyodide;
}

async function boot(files, snapshots) {
  const pyodide = await load(files, { _makeSnapshot: snapshots.available });
  // What is imported lasts as long as the worker, so the collector need never look through it.
  pyodide.runPython("import gc; gc.disable(); import playable.host.worker; gc.freeze(); gc.enable()");
  // Now, before any game is open: the snapshot must hold nothing of this visit.
  snapshots.take(pyodide);
  return pyodide;
}

async function start({ manifest, assetsUrl, suspects }) {
  const snapshots = new Snapshots(assetsUrl, manifest.snapshot);
  const from = { assetsUrl, suspects };
  const [snapshot, loader, emscripten, wasm, stdlib, core] = await Promise.all([
    snapshots.read(),
    downloads.script(`${manifest.pyodide}/pyodide.js`, from),
    downloads.script(`${manifest.pyodide}/pyodide.asm.js`, from),
    downloads.wasm(manifest.wasm, from),
    downloads.bundle(manifest.stdlib, from),
    downloads.bundle(manifest.core, from),
  ]);
  const files = { loader, emscripten, wasm, stdlib, core, abi: manifest.abi };
  // The snapshot API is private to Pyodide, so any failure there only means a slower start.
  const restored = snapshot && (await restore(files, snapshot).catch(() => snapshots.discard()));
  const pyodide = restored || (await boot(files, snapshots));
  performance.mark(restored ? "python-restored" : "python-booted");
  self.heapBytes = () => pyodide._module.HEAP8.length; // for the benchmark of memory
  return { pyodide, snapshots, handle: pyodide.pyimport("playable.host.worker").handle };
}

function install(pyodide, name, bundle) {
  if (installed.has(name)) return;
  unpack(pyodide.FS, bundle);
  // Not `importlib.invalidate_caches`, which imports `importlib.metadata` and with it `email`.
  // Codecs that arrive late lie beside the packages, and not in the standard library's zip.
  pyodide.runPython(`
import encodings, sys
for folder in [each for each in sys.path_importer_cache if each.startswith("${SITE_PACKAGES}")]:
    del sys.path_importer_cache[folder]
encodings.__path__[1:] = ["${SITE_PACKAGES}/encodings"]
`);
  installed.add(name);
}

function describe(error) {
  const raised = error?.name === "PythonError" && !error.pyodide_fatal_error;
  const reason = error instanceof Failure ? error.reason : raised ? "python" : "died";
  return { reason, path: error?.path, message: String(error?.message ?? error) };
}

function parse(reply) {
  try {
    return JSON.parse(reply);
  } catch (error) {
    throw new Failure("python", `Python's reply is not JSON: ${error.message}`);
  }
}

async function answer({ id, manifest, request }, bundle, decoder) {
  let running;
  try {
    running = await python;
    install(running.pyodide, manifest.game.path, await bundle);
    if (decoder) install(running.pyodide, manifest.decoder.path, await decoder);
    postMessage({ id, reply: parse(running.handle(request)) });
    running.snapshots.writeAfter(SNAPSHOT_DELAY_MS);
  } catch (thrown) {
    const error = describe(thrown);
    postMessage({ id, error, fatal: !running || error.reason === "died" });
  }
}

onmessage = ({ data: job }) => {
  python ??= start(job);
  const bundle = downloads.bundle(job.manifest.game, job);
  const decoder = job.opensFile && downloads.bundle(job.manifest.decoder, job);
  if (job.request) queue = queue.then(() => answer(job, bundle, decoder));
  else python.catch(() => {});
};

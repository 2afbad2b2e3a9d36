"""How soon a game is ready, and what it costs to download, against stock Pyodide in the same run."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from catalog.bench import Bench, Figure
from catalog.bench.chromium import chromium
from catalog.bench.ratios import ratio
from catalog.runtime.archive import zipped
from catalog.runtime.assets import PACKAGE
from catalog.runtime.bundles import Sources
from catalog.runtime.pyodide import pyodide_files
from catalog.serve.server import serving

if TYPE_CHECKING:
    from playwright.sync_api import Page, Request

ROUNDS = 7
FIRST, LATER, BYTES = 0.5, 0.25, 0.9
PATIENCE_MS = 120_000
SNAPSHOT_MS = 2000  # a person's first move, during which the snapshot is stored
STOPWATCH = """
new MutationObserver(() => {
  if (document.querySelector("[state=ready]")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["state"] });
"""
STOCK_PAGE = """<body><script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.body.setAttribute("state", "ready");
</script>"""
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const sources = fetch("sources.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await sources, "zip");
pyodide.runPython("from playable import games; games.load('GAME')");
postMessage("ready");
"""


def measure(bench: Bench) -> Iterator[Figure]:
    game_id = "tris" if "tris" in bench.games else bench.games[0]
    stock_folder = stock_site(bench.scratch / "stock", game_id)
    next_id = "achi" if game_id == "tris" else "tris"
    next_folder = stock_site(stock_folder / "next", next_id)
    stock, first, later, next_stock, next_page = [], [], [], [], []
    fetched: set[str] = set()

    def note(request: "Request") -> None:
        fetched.add(urlsplit(request.url).path)

    with serving(bench.site()) as url, serving(stock_folder) as stock_url, chromium() as browser:
        # Taken in turn, so that a busy spell slows both sides. Each round is a new visitor.
        for _round in range(ROUNDS):
            with browser.new_context() as visitor:
                visitor.add_init_script(STOPWATCH)
                page = visitor.new_page()
                stock.append(until_ready(page, stock_url))
                next_stock.append(until_ready(page, f"{stock_url}{next_folder.name}/"))
                first.append(until_ready(page, f"{url}games/{game_id}/?pace=0"))
                page.wait_for_timeout(SNAPSHOT_MS)
                later.append(until_ready(page, f"{url}games/{game_id}/?pace=0"))
                next_page.append(until_ready(page, f"{url}games/{next_id}/?pace=0"))
        with browser.new_context() as visitor:  # not timed, since listening takes time
            visitor.add_init_script(STOPWATCH)
            visitor.on("request", note)
            until_ready(visitor.new_page(), f"{url}games/{game_id}/?pace=0")
    yield ratio(f"{game_id}: first visit until ready, against stock Pyodide", first, stock, "ms", FIRST)
    yield ratio(f"{game_id}: a later visit", later, stock, "ms", LATER)
    yield ratio(f"{next_id}: the next game's page", next_page, next_stock, "ms", LATER)
    paths = [path[1:] + "index.html" * path.endswith("/") for path in fetched if path.startswith("/")]
    theirs = [_kilobytes(list(pyodide_files().values()))]
    for what, prefix, target in (("the game's download", "assets/play/", BYTES), ("with its page", "", None)):
        ours = [(bench.site() / path).read_bytes() for path in paths if path.startswith(prefix)]
        yield ratio(f"{game_id}: {what}, compressed", [_kilobytes(ours)], theirs, "kB", target)


def stock_site(folder: Path, game_id: str) -> Path:
    """Pyodide as it comes, in a worker, importing the same game from source."""
    sources = Sources(PACKAGE)
    files = pyodide_files() | {
        "index.html": STOCK_PAGE.encode(),
        "worker.js": STOCK_WORKER.replace("GAME", game_id).encode(),
        "sources.zip": zipped(sources.core() | sources.game(game_id)),
    }
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def until_ready(page: "Page", address: str) -> float:
    page.goto(address)
    return float(page.wait_for_function("window.readyAt", timeout=PATIENCE_MS, polling=100).json_value())


def _kilobytes(files: list[bytes]) -> float:
    """As a host that uses gzip sends them."""
    return sum(min(len(data), len(gzip.compress(data, 6))) for data in files) / 1000

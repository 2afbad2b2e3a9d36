"""How soon a game is ready, and what it costs to download, against stock Pyodide in the same run."""

import gzip
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from catalog.bench import Bench, Figure
from catalog.bench.chromium import chromium
from catalog.bench.ratios import ratio
from catalog.runtime.pyodide import pyodide_files
from catalog.serve.server import serving

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

SAMPLE = ("tris", "hols-der-geier", "inkognito")  # a small game, a middling one and the largest
ROUNDS = 5
FIRST, LATER, BYTES = 0.55, 0.3, 0.72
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
const pyodide = await loadPyodide();
pyodide.runPython("import collections, dataclasses, enum, functools, itertools, json, random, re, typing");
postMessage("ready");
"""


def measure(bench: Bench) -> Iterator[Figure]:
    sample = [game for game in SAMPLE if game in bench.games] or bench.games[:1]
    stock, first, later = (dict[str, list[float]]({game: [] for game in sample}) for _ in range(3))
    with (
        serving(bench.site()) as url,
        serving(stock_site(bench.scratch / "stock")) as stock_url,
        chromium() as browser,
    ):
        # Taken in turn, so that a busy spell slows both sides. Each is a new visitor.
        for _round, game in product(range(ROUNDS), sample):
            with browser.new_context() as visitor:
                visitor.add_init_script(STOPWATCH)
                page = visitor.new_page()
                stock[game].append(until_ready(page, stock_url))
                first[game].append(until_ready(page, f"{url}games/{game}/?pace=0"))
                page.wait_for_timeout(SNAPSHOT_MS)
                later[game].append(until_ready(page, f"{url}games/{game}/?pace=0"))
        fetched = {game: _fetched(browser, f"{url}games/{game}/?pace=0") for game in sample}
    theirs = [_kilobytes(list(pyodide_files().values()))]
    for game in sample:
        yield ratio(
            f"{game}: first visit until ready, against stock Pyodide", first[game], stock[game], "ms", FIRST
        )
        yield ratio(f"{game}: a later visit", later[game], stock[game], "ms", LATER)
        for what, prefix, target in (
            ("the game's download", "assets/play/", BYTES),
            ("with its page", "", None),
        ):
            ours = [(bench.site() / path).read_bytes() for path in fetched[game] if path.startswith(prefix)]
            yield ratio(f"{game}: {what}, gzipped", [_kilobytes(ours)], theirs, "kB", target)


def _fetched(browser: "Browser", address: str) -> set[str]:
    """On a first visit, which is not timed, since listening takes time."""
    paths: list[str] = []
    with browser.new_context() as visitor:
        visitor.add_init_script(STOPWATCH)
        visitor.on("request", lambda request: paths.append(urlsplit(request.url).path))
        until_ready(visitor.new_page(), address)
    return {path[1:] + "index.html" * path.endswith("/") for path in paths if path.startswith("/")}


def stock_site(folder: Path) -> Path:
    """Pyodide as it comes, in a worker, importing nine standard modules and nothing of ours."""
    files = pyodide_files() | {"index.html": STOCK_PAGE.encode(), "worker.js": STOCK_WORKER.encode()}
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

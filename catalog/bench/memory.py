"""Whether the worker's memory grows as one game follows another."""

from collections.abc import Iterator

from catalog.bench import Bench, Figure
from catalog.bench.chromium import chromium
from catalog.bench.pressing import play_to_the_end, rematch
from catalog.bench.ratios import ratio
from catalog.serve.server import serving

FEW, MANY, TARGET = 5, 50, 1.2
# An exact table, a search, and a game with secrets.
SAMPLE = {"achi": "hard", "pogo": "medium", "hols-der-geier": "medium"}


def measure(bench: Bench) -> Iterator[Figure]:
    chosen = [game_id for game_id in SAMPLE if game_id in bench.games] or bench.games[:1]
    with serving(bench.site()) as url, chromium() as browser:
        for game_id in chosen:
            with browser.new_context() as visitor:
                page = visitor.new_page()
                seats = f"seats=human,{SAMPLE[game_id]}&" if game_id in SAMPLE else ""
                page.goto(f"{url}games/{game_id}/?{seats}seed=1&pace=0")
                sizes = []
                for seeds in (range(FEW), range(FEW, MANY)):
                    for seed in seeds:
                        rematch(page, play_to_the_end(page, seed))
                    worker = next(each for each in page.workers if "/play/" in each.url)
                    sizes.append(worker.evaluate("heapBytes()") / 1e6)
            what = f"{game_id}: the worker's memory after {MANY} games, against {FEW}"
            yield ratio(what, sizes[1:], sizes[:1], "MB", at_most=TARGET)

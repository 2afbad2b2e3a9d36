"""How soon the preview shows a new edition, and then each saved edit, beside a full build of it."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from catalog.bench import Bench, Figure
from catalog.bench.building import PROGRAM, timed_build
from catalog.bench.chromium import chromium
from catalog.bench.ratios import ratio
from catalog.starter import SAMPLE

ROUNDS, FIRST_PAGE, EDIT = 5, 0.2, 0.05
# What is edited, the page that is open, and words of the file that the page shows.
EDITS = (
    ("issues/38/sei-pedoni.en.md", "issues/38/sei-pedoni/", "Martin Gardner wanted"),
    ("issues/38/issue.yaml", "issues/38/", "Change these words"),
    ("entries/hexapawn/en.md", "games/hexapawn/", "nothing left"),
    ("games/hexapawn.py", "games/hexapawn/", "Choose a pawn"),
)


def measure(bench: Bench) -> Iterator[Figure]:
    folder = shutil.copytree(SAMPLE, bench.scratch / "edited")
    # The second has every cache filled, so it is the quickest that an editor could wait for.
    *_cold, (build, _memory) = (timed_build(folder / "site", "--edition", str(folder)) for _ in range(2))
    builds = [1000 * build] * ROUNDS
    with chromium() as browser:
        page, starts = browser.new_page(), []
        for _round in range(ROUNDS):
            began = perf_counter()
            with _previewed(folder) as url:
                page.goto(url)
                starts.append(1000 * (perf_counter() - began))
                page.goto("about:blank")
        yield ratio("serve, until its first page has loaded", starts, builds, "ms", FIRST_PAGE)
        with _previewed(folder) as url:
            for name, address, words in EDITS:
                page.goto(url + address)
                text, times = (folder / name).read_text("utf-8"), []
                for number in range(ROUNDS):
                    page.wait_for_timeout(1500)
                    began = perf_counter()
                    (folder / name).write_text(text.replace(words, f"Edit {number}!"), "utf-8")
                    page.get_by_text(f"Edit {number}!").first.wait_for(state="attached")
                    times.append(1000 * (perf_counter() - began))
                yield ratio(f"an edit of {name}, until it is on screen", times, builds, "ms", EDIT)


@contextmanager
def _previewed(folder: Path) -> Iterator[str]:
    command = [*PROGRAM, "serve", "--port", "0", "--edition", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.findall(r"http://\S+", next(iter(server.stdout or ())))[0]
        finally:
            server.terminate()

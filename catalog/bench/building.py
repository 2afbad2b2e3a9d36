"""How the build grows with the catalog: ten times the entries, in time and in memory."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter

from catalog.bench import Bench, Figure
from catalog.reading import BUILT_IN
from catalog.reading.folders import EXAMPLES, LESSON
from playable.core import InputError

ENTRIES = BUILT_IN / "entries"
PROGRAM = (sys.executable, "-c", "from catalog.cli import main; main()")
LARGE = 500
MAX_RATIO, MAX_MEGABYTES = 12, 1000
SIDE_BY_SIDE = 3  # the command and its two MkDocs runs


def measure(bench: Bench) -> Iterator[Figure]:
    bench.site()  # fills the caches, so that both builds start warm
    built_in = sorted(ENTRIES.iterdir())
    small, _memory = timed_build(bench.scratch / "small")
    more = more_entries(bench.scratch / "entries")
    large, megabytes = timed_build(bench.scratch / "large", "--catalog", str(more))
    value = f"{large / small:.1f} times ({large:.1f} s against {small:.1f} s)"
    yield Figure(
        f"build, {LARGE} entries against {len(built_in)}", value, f"≤ {MAX_RATIO}", large / small <= MAX_RATIO
    )
    value = f"{megabytes:.0f} MB in the largest of {SIDE_BY_SIDE} processes"
    met = megabytes * SIDE_BY_SIDE <= MAX_MEGABYTES
    yield Figure(f"build, memory with {LARGE} entries", value, f"≤ {MAX_MEGABYTES} MB in all", met)


def more_entries(folder: Path) -> Path:
    """Real entries under new ids, up to LARGE. They have no board, and so no figures, examples or lesson."""
    originals = sorted(ENTRIES.iterdir())
    for number, original in enumerate(islice(cycle(originals), LARGE - len(originals))):
        copy = shutil.copytree(original, folder / f"{original.name}-{number}")
        for played in (EXAMPLES, LESSON):
            (copy / played).unlink(missing_ok=True)
        for file in copy.iterdir():
            text = file.read_text(encoding="utf-8")
            text = re.sub(r"(?ms)^```figure\n.*?^```\n|^number: \d+\n|^  number: [^\n]*\n", "", text)
            file.write_text(text, encoding="utf-8")
    return folder


def timed_build(out: Path, *flags: str) -> tuple[float, float]:
    began = perf_counter()
    command = [*PROGRAM, "build", "--out", str(out), *flags]
    _pid, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        raise InputError("the build to be measured failed.")
    return perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)

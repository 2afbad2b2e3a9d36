"""How the build grows with the magazine: all its issues beside a tenth of them, in time and in memory."""

import os
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from catalog.bench import Bench, Figure
from catalog.bench.building import MAX_MEGABYTES, MAX_RATIO, SIDE_BY_SIDE, timed_build
from catalog.reading import BUILT_IN
from catalog.site.sources import write

ARTICLES, IN_AN_ISSUE, PICTURES = 650, 10, 500
PHOTOGRAPH = (3000, 2000)
FIRST_ISSUE = 101


def measure(bench: Bench) -> Iterator[Figure]:
    timed_build(bench.scratch / "warm")  # fills the caches, for all but the pictures
    (small, _memory), (large, megabytes) = (
        timed_build(
            bench.scratch / f"site-{share}", "--edition", str(archive(bench.scratch / f"{share}", share))
        )
        for share in (10, 1)
    )
    what = f"build, {ARTICLES // IN_AN_ISSUE} issues and {PICTURES} pictures"
    value = f"{large / small:.1f} times ({large:.0f} s against {small:.0f} s)"
    yield Figure(f"{what}, against a tenth", value, f"≤ {MAX_RATIO}", large / small <= MAX_RATIO)
    value = f"{megabytes:.0f} MB in the largest of {SIDE_BY_SIDE} processes"
    yield Figure(
        f"{what}, memory", value, f"≤ {MAX_MEGABYTES} MB in all", megabytes * SIDE_BY_SIDE <= MAX_MEGABYTES
    )


def archive(folder: Path, share: int) -> Path:
    """Our own articles over and over, boards and all, with photographs that no cache has seen."""
    from PIL import Image

    originals = sorted(BUILT_IN.glob("issues/*/*.it.md"))
    texts = [
        text
        for file in originals
        if ".md)" not in (text := file.read_text("utf-8")) and "```chart" not in text
    ]
    write(folder / "edition.yaml", "editor: Nobody\n")
    for number, text in zip(range(ARTICLES // share), cycle(texts), strict=False):
        issue, place = folder / "issues" / str(FIRST_ISSUE + number // IN_AN_ISSUE), number % IN_AN_ISSUE
        write(issue / "issue.yaml", f"pages: {[f'a{each}' for each in range(place + 1)]}\n")
        text = "\n".join(line for line in text.splitlines() if not line.startswith("!["))
        if number < PICTURES // share:
            noise = Image.frombytes("RGB", (150, 100), os.urandom(150 * 100 * 3))
            noise.resize(PHOTOGRAPH, Image.Resampling.BILINEAR).save(issue / f"a{place}.jpg", quality=90)
            text += f'\n\n![Noise](a{place}.jpg "A caption | A credit")'
        write(issue / f"a{place}.it.md", f"{text}\n")
    return folder

"""What the sowing games share: pits, the seeds in them, the hand that sows, and its pace."""

from functools import cache
from math import cos, pi, sin, sqrt

from playable.core import Text, ngettext
from playable.core.text import Value
from playable.scene import Art, Item, Point, ellipse, group, lettering, path, rect, stroke

PIT = 25  # a pit's radius
TROUGH = (250, 38)  # where captured seeds lie
GOLDEN_ANGLE = pi * (3 - sqrt(5))
SLOWEST, FASTEST, QUICKENING = 280, 45, 0.93  # milliseconds a seed, and how each shortens the next
HUSKS = ("#dfe3c8", "#c3cdb0", "#efe6c6")
SEEDS = [
    group(
        ellipse(5.6, 4.4, HUSKS[n % 3], stroke="#2c2a1c", stroke_width=0.8)
        + stroke("M-2.6-1Q0-2.8 2.6-1", "#fff", 1.1),
        turn=n * 67 % 180,
    )
    for n in range(7)
]
PALM = path(
    "M-13 22Q-21 14-22 4L-27-7Q-25-13-20-9L-15-2V-22Q-11.5-27-8-22V-26Q-4-31 0-26V-25Q4-29 7.5-24"
    "V-19Q12-23 15-18L17 4Q17 15 11 22Z",
    "#a9693c",
    stroke="#2b170b",
    stroke_width=1.3,
) + stroke("M-8-22V-10M0-25V-11M7.5-19V-9", "#2b170b", 1)


def pace(sown: int) -> int:
    """How long to dwell on a seed, when so many have fallen before it in this move."""
    return max(FASTEST, round(SLOWEST * QUICKENING**sown))


def say_seeds(count: int) -> Text:
    return ngettext("{n} seed", "{n} seeds", count)


def hollow(width: float, height: float, depth: str, rim: str) -> Art:
    """A pit or a trough cut into the board, lit from above."""
    return (
        rect(width + 3, height + 3, rim, y=1, rx=height / 2 + 1.5)
        + rect(width, height, depth, rx=height / 2)
        + rect(width - 6, height - 8, rim, y=3, rx=height / 2 - 4, opacity=0.14)
    )


@cache
def tally(count: int, colour: str, ink: str) -> Art:
    """The number beside a heap, which saves counting it."""
    return rect(22, 16, colour, rx=8) + lettering(count, 13, ink)


@cache
def _heap(count: int, radius: float) -> tuple[Point, ...]:
    """Seeds settle like those of a sunflower, and crowd together only when the pit is full."""
    gap = min(6.4, radius / sqrt(count or 1))
    spiral = ((gap * sqrt(n + 0.4), n * GOLDEN_ANGLE) for n in range(count))
    return tuple((far * cos(angle), far * sin(angle)) for far, angle in spiral)


def _seeds(place: str, at: Point, spots: tuple[Point, ...], pick: str | None = None) -> list[Item]:
    return [
        Item(f"seed-{place}-{n}", (at[0] + x, at[1] + y), SEEDS[n % 7], pick=pick, kind="piece", like="seed")
        for n, (x, y) in enumerate(spots)
    ]


def in_pit(pit: str, at: Point, count: int) -> list[Item]:
    return _seeds(pit, at, _heap(count, PIT - 7), pit)


def in_trough(place: str, at: Point, count: int, name: Value) -> list[Item]:
    """Captured seeds, two abreast."""
    step = min(6, (TROUGH[0] - 36) / (count or 1))
    spots = tuple((18 - TROUGH[0] / 2 + n * step, 6 if n % 2 else -5) for n in range(count))
    return [Item(place, at, name=name, area=(*TROUGH, TROUGH[1] / 2)), *_seeds(place, at, spots)]


def in_hand(over: Point, count: int) -> list[Item]:
    """The sower's hand above a pit, with the seeds that are still to fall."""
    at = over[0] + 6, over[1] - 34
    return [Item("hand", at, PALM, kind="piece"), *_seeds("hand", (at[0] - 1, at[1] + 5), _heap(count, 12))]

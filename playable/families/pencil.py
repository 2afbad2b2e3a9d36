"""Games on paper: a sheet of 6×6 points, two coloured pencils, and lines that look drawn by hand."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, sin, tau
from random import Random

from playable.core import Grid, Seat, Text, _
from playable.scene import Art, Item, Point, group, path, rect, stroke, through
from playable.scene.art import number
from playable.scene.sides import BLUE, RED, coloured_sides

POINTS = Grid(6, 6)

GRAPHITE = "#3b3a40"
LEADS = ("#c4342b", "#1f5aa6")
WOOD, WHITE = "#f0cf9c", "#fffdf5"
WOBBLE, WOBBLE_SPAN = 1.7, 24  # how far a hand strays, and how often
PENCIL_LENGTH = 140


def no_such_point(names: Sequence[str]) -> Text | None:
    if all(name in POINTS.index for name in names):
        return None
    return _("The points run from a1 to f6.")


def freehand(points: Sequence[Point], attempt: int = 0) -> str:
    """An outline through these points. The hand shakes the same way each time, so nothing flickers."""
    hand = Random(f"{through(points)}{attempt}")
    outline = through(points[:1])
    for (x, y), (to_x, to_y) in pairwise(points):
        spans = max(1, round(dist((x, y), (to_x, to_y)) / WOBBLE_SPAN))
        for half in range(1, 2 * spans + 1):
            along, stray = half / (2 * spans), WOBBLE if half % 2 else WOBBLE / 3
            here = (x + (to_x - x) * along, y + (to_y - y) * along)
            outline += " Q"[half % 2] + " ".join(number(at + hand.uniform(-stray, stray)) for at in here)
    return outline


def grainy(outline: str, colour: str, width: float = 1.5) -> Art:
    """A soft lead: a pale line, darker where it caught on the paper."""
    return stroke(outline, colour, width, opacity=0.6) + stroke(
        outline, colour, width * 0.6, stroke_dasharray="7 2 2 3 13 2 1 3"
    )


@lru_cache(maxsize=512)
def line(points: tuple[Point, ...], colour: str, width: float) -> Art:
    """Gone over several times, with the paper's tooth showing through."""
    first = freehand(points)
    return (
        stroke(first, colour, width, opacity=0.45)
        + "".join(stroke(freehand(points, again), colour, width * 0.36, opacity=0.85) for again in (1, 2, 3))
        + stroke(first, WHITE, 0.6, opacity=0.6, stroke_dasharray="6 5 1 7 11 3 2 9")
    )


def ring(radius: float, colour: str, width: float = 1.5) -> Art:
    """A circle whose end overshoots its start."""
    turns = ((tau * n / 24 - 2, radius * (0.96 + n / 330)) for n in range(28))
    return grainy(through((reach * cos(angle), reach * sin(angle)) for angle, reach in turns), colour, width)


def _pencil(seat: Seat, length: float) -> Art:
    """Its point is at the origin. Red's has stripes along it, and Blue's has bands round it."""
    lead, barrel, middle = LEADS[seat], length - 22, length / 2 + 11
    trim = f"M{length - 8}-6v12m-7 0v-12m-7 0v12" if seat else f"M25-2.2H{length - 2}M25 2.2H{length - 2}"
    return (
        rect(barrel, 13, "#000", middle + 1, 3, rx=2, opacity=0.22)
        + rect(barrel, 13, lead, middle, rx=2, stroke=WHITE, stroke_width=0.7)
        + stroke(trim, WHITE, 2.4 if seat else 1, stroke_linecap="butt", opacity=0.85)
        + path("M0 0L22-6.5q5 2.2 0 4.3q5 2.2 0 4.4q5 2.1 0 4.3Z", WOOD, stroke="#a37c48", stroke_width=0.6)
        + path("M-1 0L9-2.8q1.5 2.8 0 5.6Z", lead)
    )


LYING = [_pencil(seat, PENCIL_LENGTH) for seat in (0, 1)]
WRITING = [group(_pencil(seat, 88), turn=-62, scale=0.85) for seat in (0, 1)]
SIDES = coloured_sides(lambda seat: group(_pencil(seat, 54), -16, 16, -45, 0.85), (RED, BLUE))


def pencils(edge: float, writer: Seat, point: Point | None) -> list[Item]:
    """Both lie at this height below the sheet, unless the writer's is on a point. A mouse can drag it."""
    items = [Item(f"pencil{seat}", (26 + 168 * seat, edge), LYING[seat], kind="piece") for seat in (0, 1)]
    if point is None:
        return items
    return [items[1 - writer], Item(f"pencil{writer}", point, WRITING[writer], kind="piece")]

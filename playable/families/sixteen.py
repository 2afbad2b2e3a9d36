"""What the games on four squares by four share: the board, counting its patterns, and the table's plan."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from playable.core import Cells, Grid, Pick, Seat, Text, _
from playable.scene import Art, Item, Layout, Look, Point, box, cell, group, rect, shape, stroke

BOARD = Grid(4, 4)

SIZE = (360, 440)
CENTRE = (180, 220)
STEP = 72
FAR, NEAR = 28, 412  # the middles of the strips above and below the board
BAND = (52, 388)  # what lies between them

CHOOSE_WHERE = _("Choose where it goes.")
IMPOSSIBLE = _("That position cannot come up: count the pieces, and see whose turn it is.")


def tally(patterns: Sequence[Cells]) -> Callable[[Cells], list[int]]:
    """`tally(patterns)(cells)[n]` has a bit for each pattern that holds at least n of the cells."""

    @cache
    def count(cells: Cells) -> list[int]:
        at_least = [(1 << len(patterns)) - 1, 0, 0, 0, 0]
        if cells:
            lowest = cells & -cells
            rest, touched = count(cells ^ lowest), through[lowest]
            at_least[1:] = [rest[n] | rest[n - 1] & touched for n in (1, 2, 3, 4)]
        return at_least

    through = {
        bit: sum(1 << n for n, pattern in enumerate(patterns) if pattern & bit) for bit in BOARD.bit.values()
    }
    return count


def squares_in(move: str) -> list[str]:
    return re.findall("[a-d][1-4](?![0-9])", move)


def taken(square: str) -> Text:
    return _("{square} is taken.", square=square)


def layout(look: Look) -> Layout:
    return _layout(look.seat == 1)


@cache
def _layout(turned: bool) -> Layout:
    return Layout(BOARD, CENTRE, STEP, turned)


def strip(seat: Seat, look: Look) -> float:
    """How far down the table a seat keeps its pieces."""
    return NEAR if seat == (look.seat or 0) else FAR


def board(look: Look, ground: Art, square: Art, ink: str) -> list[Item]:
    """The ground, drawn round the board's middle, then the coordinates and the sixteen squares."""
    plan = layout(look)
    squares = [cell(name, at, box(STEP - 4), square) for name, at in plan.at.items()]
    return [
        shape("ground", group(ground, *CENTRE)),
        shape("coordinates", plan.coordinates(45, ink)),
        *squares,
    ]


def glow(cells: Cells, look: Look, colour: str) -> Item:
    """A light under the pieces of a finished pattern."""
    plan = layout(look)
    lit = (rect(STEP - 2, STEP - 2, colour, *plan.at[name], rx=9) for name in BOARD.named(cells))
    return shape("glow", "".join(lit))


def face_choice(pick: Pick, at: Point, art: Art, name: Text) -> Item:
    """One face of a two-sided piece, to press when placing it."""
    return Item(f"face-{pick}", at, art, name, box(50), pick, "piece")


def undecided(square: str, look: Look, colour: str) -> Item:
    """A question mark, where a piece is about to go but its face is not yet chosen."""
    mark = stroke("M-8-8C-8-19 9-19 9-8 9-2 0-2 0 6M0 15v.1", colour, 5)
    return shape("undecided", mark, layout(look).at[square])

"""Where things go: a board's cells, a row of cards, a stack, a ring, a winding track."""

from math import cos, sin, tau
from typing import Literal

from playable.core.board import Board, Cells, Point
from playable.scene.art import Art, lettering, stroke, through


class Layout:
    """A board on the table: its centre, the size of one step, and whether it faces the second player."""

    def __init__(self, board: Board, centre: Point, step: float, turned: bool = False) -> None:
        self.board = board
        self.turned = turned
        xs, ys = zip(*board.points, strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        scale = -step if turned else step
        self.at: dict[str, Point] = {
            name: (centre[0] + (x - middle[0]) * scale, centre[1] - (y - middle[1]) * scale)
            for name, (x, y) in zip(board.names, board.points, strict=True)
        }

    def lines(self, colour: str, width: float) -> Art:
        ends = ([self.at[self.board.names[line[end]]] for end in (0, -1)] for line in self.board.lines)
        return stroke("".join(map(through, ends)), colour, width)

    def across(self, cells: Cells) -> str:
        """The outline that strikes through a row of cells."""
        return through(sorted(self.at[name] for name in self.board.named(cells)))

    def coordinates(self, gap: float, colour: str, size: float = 11) -> Art:
        """File letters beside the first rank and rank numbers on the left, so far from the outer cells."""
        xs, ys = zip(*self.at.values(), strict=True)
        edge = min(ys) - gap if self.turned else max(ys) + gap
        first_rank_last = sorted(self.at.items(), key=lambda place: -int(place[0][1:]))
        files = {name[0]: (x, edge) for name, (x, _y) in first_rank_last}
        ranks = {name[1:]: (min(xs) - gap, y) for name, (_x, y) in first_rank_last}
        return "".join(lettering(sign, size, colour, *at) for sign, at in (files | ranks).items())


def row(
    count: int,
    at: Point,
    step: float,
    room: float | None = None,
    anchor: Literal["start", "middle"] = "middle",
) -> list[Point]:
    """Places side by side, closing up so that the first and the last are no more than `room` apart."""
    if room is not None:
        step = min(step, room / max(1, count - 1))
    before = (count - 1) / 2 if anchor == "middle" else 0
    return [(at[0] + (n - before) * step, at[1]) for n in range(count)]


def stack(count: int, base: Point, rise: float) -> list[Point]:
    """From the bottom up."""
    return [(base[0], base[1] - n * rise) for n in range(count)]


def around(turns: float, radius: float, centre: Point = (0, 0)) -> Point:
    """A place on a ring, clockwise from the top."""
    return centre[0] + radius * sin(tau * turns), centre[1] - radius * cos(tau * turns)


def rosette(count: int, *radii: float) -> list[Point]:
    """Points evenly round the origin, from the right. Two radii alternate, and make a star."""
    polar = ((radii[n % len(radii)], tau * n / count) for n in range(count))
    return [(far * cos(angle), far * sin(angle)) for far, angle in polar]


def track(count: int, first: Point, columns: int, step: Point) -> list[Point]:
    """Spaces that wind to and fro, `columns` to a row."""
    places = (divmod(n, columns) for n in range(count))
    return [
        (first[0] + (columns - 1 - along if lap % 2 else along) * step[0], first[1] + lap * step[1])
        for lap, along in places
    ]

"""The kinds of chessman, and the squares that each can reach."""

from dataclasses import dataclass
from functools import cache

from playable.core import NO_CELLS, Cell, Cells, Grid, Text, _
from playable.core.board import DIAGONAL, ORTHOGONAL, Step

LEAPS: tuple[Step, ...] = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


@dataclass(frozen=True, eq=False)
class Gait:
    """`steps` are taken once, over anything; `slides` go on until something is in the way."""

    steps: tuple[Step, ...] = ()
    slides: tuple[Step, ...] = ()


@dataclass(frozen=True, eq=False)
class Kind:
    letter: str  # in a drop and in a diagram
    name: Text
    tip: Text
    gait: Gait
    capturing: Gait | None = None  # for a man that does not capture as it moves


KNIGHT = Kind("N", _("knight"), _("The knight leaps two squares one way and one across."), Gait(LEAPS))
BISHOP = Kind("B", _("bishop"), _("The bishop slides along a diagonal."), Gait(slides=DIAGONAL))
ROOK = Kind("R", _("rook"), _("The rook slides along a rank or a file."), Gait(slides=ORTHOGONAL))


def reach(board: Grid, gait: Gait, square: Cell, taken: Cells) -> Cells:
    """Every square in sight, the first taken one of each line included."""
    found, rays = _ways(board, gait, square)
    for ray in rays:
        for bit in ray:
            found |= bit
            if bit & taken:
                break
    return found


@cache
def _ways(board: Grid, gait: Gait, square: Cell) -> tuple[Cells, list[list[Cells]]]:
    rays = [[1 << cell for cell in board.ray(square, step)] for step in gait.slides]
    return board.reach(gait.steps)[square] if gait.steps else NO_CELLS, [ray for ray in rays if ray]

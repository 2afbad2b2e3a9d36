"""Shapes of 3×3 points whose centre is worth playing, after those that Gelly and others chose for MoGo."""

import re
from functools import cache

from playable.core import Cells
from playable.families.goban import Goban

# X and O are the two colours, either way round; x is anything but X, o anything but O; # is off the board.
HANES = ("XOX ... ???", "XO. ... ?.?", "XO? X.. ?.?")
CUTS = ("XO? O.o ?o?", "XO? O.X ???", "?X? O.O ooo")
ON_THE_EDGE = ("X.? O.? ###", "?X? x.O ###", "?XO ?.x ###", "?OX X.O ###")
SIGNS = {".": r"\.", "?": ".", "x": "[^X]", "o": "[^O]"}
QUARTER_TURN, MIRROR = (6, 3, 0, 7, 4, 1, 8, 5, 2), (2, 1, 0, 5, 4, 3, 8, 7, 6)


def is_shapely(board: Goban, mine: Cells, theirs: Cells, point: Cells) -> bool:
    stride = board.stride
    corner, window = point.bit_length() - stride - 2, 7 | 7 << stride | 7 << 2 * stride
    return _matches(stride, mine >> corner & window, theirs >> corner & window, board.all >> corner & window)


@cache
def _matches(stride: int, mine: Cells, theirs: Cells, on_board: Cells) -> bool:
    points = (1 << row * stride + column for row in range(3) for column in range(3))
    seen = "".join("X" if p & mine else "O" if p & theirs else "." if p & on_board else "#" for p in points)
    return bool(_every_way_round().match(seen))


@cache
def _every_way_round() -> re.Pattern[str]:
    shapes = [shape.replace(" ", "") for shape in (*HANES, *CUTS, *ON_THE_EDGE)]
    for order in (MIRROR, QUARTER_TURN, QUARTER_TURN, QUARTER_TURN):
        shapes = sorted({*shapes, *("".join(shape[n] for n in order) for shape in shapes)})
    shapes += [shape.translate(str.maketrans("XOxo", "OXox")) for shape in shapes]
    return re.compile("|".join("".join(SIGNS.get(sign, sign) for sign in shape) for shape in shapes))


def is_empty_triangle(board: Goban, mine: Cells, theirs: Cells, point: Cells) -> bool:
    """Three stones of a square whose fourth point is empty: the textbook bad shape."""
    square = 3 | 3 << board.stride
    squares = (square * (point >> shift) for shift in (0, 1, board.stride, board.stride + 1))
    return any((four & mine).bit_count() == 2 and not four & (theirs | ~board.all) for four in squares)

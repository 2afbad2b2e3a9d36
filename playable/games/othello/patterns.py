"""What each way of filling an edge, a corner or a line has been worth in tournament games on 8×8.

It corrects the club player's judgement. scripts/fit_othello.py makes the tables.
"""

from array import array
from functools import cache
from pathlib import Path

from playable.core import Cells
from playable.games.othello.board import Squares
from playable.games.othello.judgement import judge

WEIGHTS = Path(__file__).with_suffix(".bin")
SIZE, SQUARES = 8, 64
LATE = 36  # discs on the board, from which the second set of tables is used
SHAPES = (
    [(x, 0) for x in range(SIZE)],
    [(x, 1) for x in range(SIZE)],
    [(x, 2) for x in range(SIZE)],
    [(x, x) for x in range(SIZE)],
    [(x, y) for x in range(3) for y in range(3)],
)
CONFIGURATIONS = sum(3 ** len(shape) for shape in SHAPES)
TRUST = 64  # the first byte of a set is the judgement's weight, out of this


def placings() -> list[tuple[int, list[int]]]:
    """Each shape at each of its places: where its table begins, and its squares."""
    found, start = {}, 0
    for shape in SHAPES:
        for _turn in range(4):
            shape = [(SIZE - 1 - y, x) for x, y in shape]
            found[frozenset(shape)] = start, [y * SIZE + x for x, y in shape]
        start += 3 ** len(shape)
    return list(found.values())


class Table(dict[int, int]):
    """By the discs on its squares: mine, and above them theirs. It is filled as they come up."""

    def __init__(self, worths: "array[int]", start: int, squares: list[int]) -> None:
        self.mask = sum(1 << square | 1 << SQUARES + square for square in squares)
        self._worths, self._start, self._squares = worths, start, squares

    def __missing__(self, discs: int) -> int:
        digits = ((discs >> square & 1) + 2 * (discs >> SQUARES + square & 1) for square in self._squares)
        self[discs] = self._worths[self._start + sum(digit * 3**place for place, digit in enumerate(digits))]
        return self[discs]


@cache
def _sets() -> list[tuple[int, list[tuple[Table, int]]]]:
    data, sets = array("b", WEIGHTS.read_bytes()), []
    for first in (0, 1 + CONFIGURATIONS):
        tables = [Table(data, first + 1 + start, squares) for start, squares in placings()]
        sets.append((data[first], [(table, table.mask) for table in tables]))
    return sets


class Patterns:
    def __init__(self, board: Squares) -> None:
        self._board, self._sets = board, _sets()

    def judge(self, mine: Cells, theirs: Cells, my_moves: Cells) -> int:
        """For the side to move, in sixths of a disc."""
        discs = mine | theirs << SQUARES
        trust, tables = self._sets[discs.bit_count() >= LATE]
        learnt = sum([table[discs & mask] for table, mask in tables])
        return learnt + trust * judge(self._board, mine, theirs, my_moves) // TRUST

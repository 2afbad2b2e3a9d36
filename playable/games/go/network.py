"""A small convolutional network, which guesses the next move and whose each point will be.

A plane of the board is one long integer with a lane of 24 bits for each point, so that a single product or
sum works on all the points at once. scripts/fit_go.py makes the weights.
"""

from functools import cache, lru_cache
from itertools import pairwise
from math import tanh
from operator import mul
from pathlib import Path
from struct import Struct
from typing import NamedTuple

from playable.core import Cells
from playable.families.goban import Goban
from playable.games.go.reading import SAFE, Reader

WEIGHTS = Path(__file__).with_suffix(".bin")
WIDTHS = (11, 16, 16, 16, 16, 16, 16, 16, 2)  # planes: those seen, those within, and the two guesses
ONE, FULL = 32, 255  # what stands for 1 in a lane, and the most that one holds between layers
LANE = 24
ZERO = 1 << LANE - 1  # added to a sum, so that no lane borrows from the next
_SPREAD = str.maketrans({"0": "000000", "1": f"{ONE:06x}"})


class Kernel(NamedTuple):
    """It makes one plane from the 3×3 neighbourhoods of all the planes before it."""

    shift: int  # the weights are whole numbers, and too large by so many bits
    bias: int
    weights: tuple[int, ...]


class Guess(NamedTuple):
    """For the side to move."""

    urges: dict[Cells, float]  # for each point, the logarithm of how likely a move it is, but for a constant
    lead: float  # in area, at the end
    doubt: float  # how many points are still undecided


def layout(inputs: int) -> Struct:
    return Struct(f"<Bi{9 * inputs}b")


def seen(board: Goban, mine: Cells, theirs: Cells, last: Cells) -> list[Cells]:
    """The board, the stones, the last move, what can be caught, and each side's chains by their liberties."""
    planes, empty = [board.all, mine, theirs, last, 0, 0, 0, 0, 0, 0, 0], board.all ^ mine ^ theirs
    for first, prey, hunter in ((4, mine, theirs), (7, theirs, mine)):
        for chain in board.parts(prey):
            free = (board.beside(chain) & empty).bit_count()
            if 0 < free <= SAFE:
                planes[first + free] |= chain
            if free < SAFE:
                reader = Reader(board, chain & -chain)
                planes[4] |= chain * (
                    not reader.escapes(prey, hunter) if free == 1 else reader.caught(prey, hunter)
                )
    return planes


@lru_cache(maxsize=1024)  # so most of one move's tree is still known at the next
def guess(board: Goban, mine: Cells, theirs: Cells, last: Cells) -> Guess:
    lanes = _lanes(board)
    planes = skipped = [lanes.spread(plane) for plane in seen(board, mine, theirs, last)]
    *layers, (policy, owners) = _layers()
    for number, kernels in enumerate(layers):
        taps = lanes.taps(planes)
        # Every second layer adds what the one before the last gave.
        carried = skipped if number and not number % 2 else [0] * len(kernels)
        planes = [
            lanes.rectified(lanes.summed(kernel, taps) + (extra << kernel.shift), kernel.shift)
            for kernel, extra in zip(kernels, carried, strict=True)
        ]
        skipped = skipped if number % 2 else planes
    taps = lanes.taps(planes)
    shares = [tanh(each) for each in lanes.read(owners, taps)]
    urges = dict(zip(board.place, lanes.read(policy, taps), strict=True))
    return Guess(urges, sum(shares), sum(1 - share * share for share in shares))


@cache
def _layers() -> list[list[Kernel]]:
    data, at, layers = WEIGHTS.read_bytes(), 0, []
    for inputs, outputs in pairwise(WIDTHS):
        form = layout(inputs)
        rows = form.iter_unpack(data[at : (at := at + outputs * form.size)])
        layers.append([Kernel(row[0], row[1], row[2:]) for row in rows])
    return layers


class Lanes:
    """The arithmetic of one board's planes. Its first point has the lowest lane."""

    def __init__(self, board: Goban) -> None:
        self._margin = board.stride + 1
        self._count = (board.height + 1) * board.stride + 1  # with the row that a shift pushes off the board
        self._everywhere = int("000001" * self._count, 16)
        self._on_board = self.spread(board.all) // ONE
        self._steps = [LANE * (y * board.stride + x) for y in (-1, 0, 1) for x in (-1, 0, 1)]
        self._starts = [3 * (point.bit_length() - 1 - self._margin) for point in board.place]

    def spread(self, points: Cells) -> int:
        return int(f"{points >> self._margin:b}".translate(_SPREAD), 16)

    def taps(self, planes: list[int]) -> list[int]:
        """Each plane nine times, with every neighbour in turn brought to the point's own lane."""
        return [plane >> step if step > 0 else plane << -step for plane in planes for step in self._steps]

    def summed(self, kernel: Kernel, taps: list[int]) -> int:
        total: int = sum(map(mul, kernel.weights, taps), (ZERO + kernel.bias) * self._everywhere)
        return total

    def rectified(self, plane: int, shift: int) -> int:
        """Scaled back, and held between 0 and FULL."""
        ones = self._on_board
        plane = plane >> shift & (plane >> LANE - 1 & ones) * ((ZERO >> shift) - 1)
        brimming = plane + ones * (ZERO - FULL - 1) >> LANE - 1 & ones
        return (plane | brimming * FULL) & ones * FULL

    def read(self, kernel: Kernel, taps: list[int]) -> list[float]:
        data, unit = self.summed(kernel, taps).to_bytes(3 * self._count, "little"), ONE << kernel.shift
        return [(int.from_bytes(data[at : at + 3], "little") - ZERO) / unit for at in self._starts]


_lanes = lru_cache(maxsize=4)(Lanes)

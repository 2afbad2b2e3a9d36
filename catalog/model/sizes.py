"""The magazine's four classes of board, which go by the number of cells."""

from dataclasses import dataclass
from math import prod


@dataclass(frozen=True, slots=True)
class Size:
    id: str
    name: dict[str, str]  # by language
    most_cells: int | None


SIZES = (
    Size("micro", {"en": "Micro", "it": "Micro"}, 4 * 4),
    Size("small", {"en": "Small", "it": "Piccola"}, 6 * 6),
    Size("normal", {"en": "Normal", "it": "Normale"}, 10 * 10),
    Size("large", {"en": "Large", "it": "Grande"}, None),
)
# Italian makes them agree with “tavola” or with “tavoliere”, and the magazine writes “normo”.
SYNONYMS = {"piccolo": "small", "piccole": "small", "normo": "normal", "grandi": "large"}


def cells_of(board: str) -> int:
    """`board` is an entry's fact: “13”, or “9x5”."""
    return prod(map(int, board.split("x")))


def size_of(board: str) -> Size:
    return next(size for size in SIZES if size.most_cells is None or cells_of(board) <= size.most_cells)

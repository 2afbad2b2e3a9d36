"""Our reconstruction of what only the lost figures showed: the mix of tiles, their stops, the coast paths.

A tile's sides are numbered clockwise from the east: 0 east, 1 south-east, 2 south-west, 3 west, and so on.
"""

from typing import NamedTuple


class Kind(NamedTuple):
    paths: tuple[tuple[int, int], ...]  # the stop is on the first
    copies: int
    stop: float  # how far along its path the stop is drawn, clear of the crossings


# The five ways to pair six sides.
KINDS = {
    "clover": Kind(((0, 1), (2, 3), (4, 5)), 2, 0.5),
    "star": Kind(((0, 3), (1, 4), (2, 5)), 4, 0.2),
    "lane": Kind(((0, 3), (1, 2), (4, 5)), 4, 0.5),
    "bow": Kind(((1, 5), (0, 3), (2, 4)), 5, 0.22),
    "knot": Kind(((0, 1), (2, 4), (3, 5)), 4, 0.5),
}


class Shore(NamedTuple):
    """Rows run from a at the bottom to e at the top, and "a3:1" is side 1 of the third tile of row a.

    Only the east coast is given, with the English fort and the pirates' ship. The west is its mirror image.
    """

    camp: str
    ship: str
    bends: str  # paths that lead back into the forest


# The book's shore is open, or the islanders would close rings at will. The box has no islanders.
BOOK = Shore("c5:0 c5:1 b4:0 b4:1 a3:0 a3:1", "e3:5 e3:0 d4:5", "e2:5-e3:4 d4:0-c5:5 a3:2-a2:1")
BOX = Shore("a3:0 a3:1", "e3:5", "e2:5-e3:4 e3:0-d4:5 d4:0-c5:5 c5:0-c5:1 b4:0-b4:1 a3:2-a2:1")

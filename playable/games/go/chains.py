"""Stones on the board: liberties, captures, eyes and the count."""

from playable.core import Cells
from playable.families.goban import Goban, Stones, each


def placed(board: Goban, mine: Cells, theirs: Cells, point: Cells) -> Stones:
    """My stones and theirs once I have played here and captured. Mine may be left with no liberty."""
    mine |= point
    empty = board.all ^ mine ^ theirs
    touched = board.beside(point) & theirs & ~board.beside(empty)
    while touched:
        chain = board.joined(touched & -touched, theirs)
        touched &= ~chain
        if not board.beside(chain) & empty:
            theirs ^= chain
    return mine, theirs


def liberties(board: Goban, mine: Cells, theirs: Cells, stone: Cells) -> Cells:
    """Of my chain through this stone."""
    return board.beside(board.joined(stone, mine)) & ~(mine | theirs)


def in_atari(board: Goban, mine: Cells, theirs: Cells, among: Cells) -> list[tuple[Cells, Cells]]:
    """My chains through these points that have one liberty left, each with that liberty."""
    found, empty = [], board.all ^ mine ^ theirs
    among &= mine
    while among:
        stone = among & -among
        if (board.beside(stone) & empty).bit_count() > 1:
            among ^= stone
            continue
        chain = board.joined(stone, mine)
        among &= ~chain
        if (free := board.beside(chain) & empty).bit_count() == 1:
            found.append((chain, free))
    return found


def is_eye(board: Goban, mine: Cells, theirs: Cells, point: Cells) -> bool:
    """Walled in by my stones, with too few of theirs at its corners to make it false."""
    if board.beside(point) & ~mine:
        return False
    sides = point << 1 | point >> 1
    corners = (sides << board.stride | sides >> board.stride) & board.all
    return (corners & theirs).bit_count() < (2 if corners.bit_count() == 4 else 1)


def territories(board: Goban, stones: Stones, dead: Cells) -> Stones:
    """With the dead stones lifted, the empty points that reach only Black, and only White."""
    black, white = (colour & ~dead for colour in stones)
    empty = board.all ^ black ^ white
    near_black, near_white = (board.joined(colour, empty) & empty for colour in (black, white))
    return near_black & ~near_white, near_white & ~near_black


def vital_point(board: Goban, space: Cells) -> Cells:
    """The one point on which it depends whether a small eye space makes two eyes, if there is one."""
    if not 3 <= space.bit_count() <= 6:
        return 0
    (second, _other), (most, point) = sorted(((board.beside(p) & space).bit_count(), p) for p in each(space))[
        -2:
    ]
    return point if most > second and most >= space.bit_count() - 2 else 0

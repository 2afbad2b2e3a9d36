"""Quick, plausible games to the bitter end, which show whose each point is likely to be.

The dead stones proposed after two passes come from here, and a record's marks start from that proposal. So a
change to these games, or to the shapes, is a change of rules. They draw only on `random()`, which is the same
in every Python.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from playable.core import Cells, Seat
from playable.families.goban import Goban, Stones, each
from playable.games.go.chains import in_atari, is_eye, placed, territories, vital_point
from playable.games.go.shapes import is_shapely

TRIALS = 24  # behind a proposal
DEAD, STRAY = 0.65, 0.2  # the share of them in which a chain must be lost, or a stray stone
ALERT, STYLISH = 0.9, 0.7  # how often an atari is seen, and a good shape looked for


def play_out(board: Goban, mine: Cells, theirs: Cells, last: Cells, rng: Random) -> Stones:
    """The areas that I, who move first, and they end with."""
    ko = taken = passes = turn = 0
    spare = list(each(board.all ^ mine ^ theirs))
    while passes < 2 and turn < 3 * len(board.place):
        for point in _ideas(board, mine, theirs, last, taken, spare, rng):
            if point != ko and (after := _tried(board, mine, theirs, point)):
                taken, last, passes = theirs ^ after[1], point, 0
                ko = taken if taken.bit_count() == 1 and not board.beside(point) & ~theirs else 0
                mine, theirs = after
                spare.remove(point)
                if taken:
                    spare += each(taken)
                break
        else:
            ko = taken = last = 0
            passes += 1
        mine, theirs, turn = theirs, mine, turn + 1
    if turn % 2:
        mine, theirs = theirs, mine
    ours, others = territories(board, (mine, theirs), 0)
    return mine | ours, theirs | others


def _ideas(
    board: Goban, mine: Cells, theirs: Cells, last: Cells, taken: Cells, spare: list[Cells], rng: Random
) -> Iterator[Cells]:
    """Answers to the last move, then every empty point."""
    if last and rng.random() < ALERT:
        for chain, way_out in in_atari(board, mine, theirs, board.beside(last)):
            yield from (point for _chain, point in in_atari(board, theirs, mine, board.beside(chain)))
            yield way_out
        for _chain, point in in_atari(board, theirs, mine, last):
            yield point
        if taken and (vital := vital_point(board, taken)):
            yield vital
    if last and rng.random() < STYLISH:
        row = last | last << 1 | last >> 1
        near = (row | row << board.stride | row >> board.stride) & board.all & ~(mine | theirs)
        if good := [point for point in each(near) if is_shapely(board, mine, theirs, point)]:
            yield good[int(rng.random() * len(good))]
    for left in range(len(spare), 0, -1):
        n = int(rng.random() * left)
        spare[n], spare[left - 1] = spare[left - 1], spare[n]
        yield spare[left - 1]


def _tried(board: Goban, mine: Cells, theirs: Cells, point: Cells) -> Stones | None:
    """The stones after a move, unless it fills an eye or throws a chain away. That leaves a seki standing."""
    free = (board.beside(point) & ~(mine | theirs)).bit_count()
    if not free and is_eye(board, mine, theirs, point):
        return None
    after = placed(board, mine, theirs, point)
    if free > 1 or after[1] != theirs:
        return after
    chain = board.joined(point, mine)
    free = (board.beside(chain) & ~(after[0] | theirs)).bit_count()
    if free == 1:  # it is worth giving up only stones that leave a single eye behind
        square = (chain & -chain) * (3 | 3 << board.stride)
        return after if chain.bit_count() < 3 or chain == square or vital_point(board, chain) else None
    return after if free else None


def share(endings: Sequence[Stones], side: int, points: Cells) -> float:
    """How much of these points goes to the first or the second side of the endings."""
    return sum((ending[side] & points).bit_count() for ending in endings) / (
        len(endings) * points.bit_count()
    )


def lost(board: Goban, stones: Stones, endings: Sequence[Stones]) -> Cells:
    return sum(
        chain
        for side in (0, 1)
        for chain in board.parts(stones[side])
        if share(endings, 1 - side, chain) > DEAD
    )


@lru_cache(maxsize=64)
def proposal(board: Goban, stones: Stones) -> Cells:
    """The stones that look dead, whoever were to move."""
    rng = Random(0)

    def ending(first: Seat) -> Stones:
        areas = play_out(board, stones[first], stones[1 - first], 0, rng)
        return areas[first], areas[1 - first]

    if not all(stones):
        return 0
    endings = [ending(n % 2) for n in range(TRIALS)]
    dead = lost(board, stones, endings)
    return dead | sum(_strays(board, stones, dead, endings, side) for side in (0, 1))


def _strays(board: Goban, stones: Stones, dead: Cells, endings: Sequence[Stones], side: Seat) -> Cells:
    """A few landless stones walled in by many. Quick games are too kind to them; a seki is never lost."""
    mine, theirs = stones[side] & ~dead, stones[1 - side] & ~dead
    land, strays = territories(board, stones, dead)[side], 0
    for pen in board.parts(board.all ^ theirs):
        inside, wall = pen & mine, board.joined(board.beside(pen) & theirs, theirs)
        forlorn = 0 < 2 * inside.bit_count() < wall.bit_count() and (pen & land).bit_count() < 2
        if forlorn and share(endings, 1 - side, inside) > STRAY:
            strays |= inside
    return strays

"""A guess at the final count: stones that cannot escape are lifted, points go to the nearer side, and a group
is worth less the further it is from two eyes."""

from typing import NamedTuple

from playable.core import Cells
from playable.families.goban import Goban
from playable.games.go.chains import is_eye, vital_point
from playable.games.go.reading import SAFE, Reader

REACH = 4  # steps over which a stone claims points
CLAIMED, SHELTERED = 0.5, 0.5  # a point's worth, and what it adds when no open ground is beside it
PRESSURE = {
    1: {1: -5.0, 2: -3.5, 3: -2.0},
    -1: {1: 3.0, 2: 2.0, 3: 0.5},
}  # on my chains and theirs, by liberties
CAUGHT = {1: -6.0, -1: 4.0}  # for each stone
BUILDING, REDUCING = 0.8, 0.4  # nearness overrates a stone thrown in behind the rival's lines
INITIATIVE = 0.25  # in eyes, for the side to move


class Outlook(NamedTuple):
    lead: float  # in area
    appeal: float  # which also weighs how the fights stand


def judge(board: Goban, mine: Cells, theirs: Cells, doomed: Cells) -> Outlook:
    """For me, with the rival to move. `doomed` stones are known to be dead."""
    empty = board.all ^ mine ^ theirs
    score = -CAUGHT[-1] * (theirs & ~doomed).bit_count()  # so that a stone taken is worth one that is caught
    lifted, rescues = doomed & (mine | theirs), []
    for sign, stones in ((1, mine), (-1, theirs)):
        for chain in board.parts(stones & ~doomed):
            free = (board.beside(chain) & empty).bit_count()
            if free < SAFE:
                reader = Reader(board, chain & -chain)
                if reader.caught(mine, theirs) if sign > 0 else not reader.escapes(theirs, mine):
                    lifted |= chain
                    score += CAUGHT[sign] * chain.bit_count()
                    continue
                if sign < 0 and free == 1:
                    rescues.append(chain)
            score += PRESSURE[sign].get(free, 0)
    lifted |= sum(sorted(rescues, key=int.bit_count)[:-1])  # of a double atari, only one side can be saved
    my_land, their_land = theirs & lifted, mine & lifted
    mine, theirs = mine & ~lifted, theirs & ~lifted
    my_land, their_land = _claims(board, mine | my_land, theirs | their_land)
    ours = _holding(board, mine, theirs, my_land & ~mine, 0)
    others = _holding(board, theirs, mine, their_land & ~theirs, INITIATIVE)
    return Outlook(ours - others, score + BUILDING * ours - REDUCING * others)


def _claims(board: Goban, mine: Cells, theirs: Cells) -> tuple[Cells, Cells]:
    free = board.all ^ mine ^ theirs
    for _step in range(REACH):
        ours, others = board.beside(mine) & free, board.beside(theirs) & free
        free &= ~(ours | others)
        mine |= ours & ~others
        theirs |= others & ~ours
    return mine, theirs


def _holding(board: Goban, mine: Cells, theirs: Cells, land: Cells, initiative: float) -> float:
    empty = board.all ^ mine ^ theirs
    open_ground = empty & ~land
    sheltered = land & ~board.beside(open_ground)
    east, west, north, south = mine << 1, mine >> 1, mine << board.stride, mine >> board.stride
    links = empty & (east & west | north & south | (east | west) & (north | south))
    worth = mine.bit_count() + CLAIMED * land.bit_count() + SHELTERED * sheltered.bit_count()
    for group in board.parts(mine | land | links):
        eyes = initiative + 0.06 * (board.beside(group) & open_ground).bit_count()
        for space in board.parts(group & land):
            if space & ~sheltered:
                eyes += 0.3 * (space & sheltered).bit_count() + 0.1 * space.bit_count()
            else:
                eyes += _eyes_in(board, mine, theirs, space)
            if eyes >= 2:
                break
        else:
            danger = min(1.0, max(0.0, (2 - eyes) / 1.6))
            worth -= danger * (2 * (group & mine).bit_count() + 1.2 * (group & land).bit_count() + 1)
    return worth


def _eyes_in(board: Goban, mine: Cells, theirs: Cells, space: Cells) -> float:
    """Of a space that is walled in."""
    if space.bit_count() == 1:
        return float(is_eye(board, mine, theirs, space))
    if space.bit_count() == 2 or space == (space & -space) * (3 | 3 << board.stride):
        return 1
    return 1.3 if vital_point(board, space) else 2

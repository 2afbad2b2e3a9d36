"""A mouthful is glimpsed going in, and known once it comes out. A wrong name for it is not told."""

from playable.core import Known, Move, Seat
from playable.games.brontos.rules import COLOURS, POND, Swamp


def known(swamp: Swamp, move: Move, seat: Seat | None) -> Known:
    lily, _dash, named = move.partition("-")
    if swamp.laying or lily not in POND.index:
        return Known(move)
    bitten, old = swamp.food[POND.index[lily]], swamp.mouths[swamp.turn]
    return Known(lily, (old, named == COLOURS[old]) if named else None, glimpsed=bitten)

"""A photo is known to whoever takes or steals it, until it is protected. A peek is one seat's glimpse."""

from playable.core import Known, Move, Seat
from playable.games.twiddeldum.album import PROTECT, STEAL
from playable.games.twiddeldum.rules import Wonderland
from playable.games.twiddeldum.turn import Step


def known(table: Wonderland, move: Move, seat: Seat | None) -> Known:
    own = seat == table.turn.actor
    if table.turn.step == Step.SNAPPING:
        return Known(move) if own else Known()
    if table.turn.step == Step.PEEKING:
        return Known(glimpsed=move) if own else Known()
    if move.startswith(PROTECT) or (own and move.startswith(STEAL)):
        return Known(move, table.photos[table.deeds()[move]].value)
    return Known(move)

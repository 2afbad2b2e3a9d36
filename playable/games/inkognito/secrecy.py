"""An agent knows one envelope, and the cards that pass through their own hands."""

from playable.core import Known, Move, Seat
from playable.games.inkognito.rules import Carnival
from playable.games.inkognito.table import ANSWERING, DEALING
from playable.games.inkognito.walking import AMBASSADORS_SEAT, COLOURS


def known(carnival: Carnival, move: Move, seat: Seat | None) -> Known:
    table = carnival.table
    if table.stage == DEALING and move not in COLOURS:
        return Known(move.split("+")[seat]) if seat is not None and seat in table.agents else Known()
    if seat == carnival.mover or not (table.unmasking or table.stage == ANSWERING):
        return Known(move)
    if table.unmasking:
        return Known()
    after = carnival.play(move)
    if after.showings == carnival.showings:
        return Known(revealed="choosing" if after.picked else "given back")
    oversees = seat == AMBASSADORS_SEAT and table.through_ambassador and not table.disgraced
    return Known(revealed=after.showings[-1] if seat == table.walk.seat or oversees else "passed")

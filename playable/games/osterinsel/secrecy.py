"""The others only glimpse which statue takes the stones."""

from playable.core import Known, Move, Seat
from playable.games.osterinsel.rules import Island


def known(island: Island, move: Move, seat: Seat | None) -> Known:
    if "+" not in move or seat == island.mover:
        return Known(move)
    card = move[0] if island.place is None else ""
    return Known(f"{card}+{move[-1]}", glimpsed=move)

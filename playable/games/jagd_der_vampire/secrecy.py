"""What a tower holds is known to whoever peeps into it, and to all once it is opened."""

from playable.core import Known, Move, Seat
from playable.games.jagd_der_vampire.rules import Hunt


def known(hunt: Hunt, move: Move, seat: Seat | None) -> Known:
    task = hunt.table.task
    if task.kind == "hide":
        return Known()
    looks = task.kind == "open" or (task.kind == "peek" and seat == task.seat)
    return Known(move, int(move[-1]) == hunt.tomato if looks else None)

"""Nobody sees the carriers or the dice until the last die has fallen."""

from playable.core import Known, Move, Seat
from playable.games.orbit.rules import DIRECTIONS, Orbit


def known(orbit: Orbit, move: Move, seat: Seat | None) -> Known:
    if move.startswith(("space-", "die-")):
        return Known()
    return Known(move, (orbit.spaces, orbit.dice) if move in DIRECTIONS else None)

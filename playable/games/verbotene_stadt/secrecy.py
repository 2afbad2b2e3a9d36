"""A bribe is secret until its board is turned up, which happens only in a pavilion."""

from playable.core import Known, Move, Seat
from playable.games.verbotene_stadt.city import DOORS
from playable.games.verbotene_stadt.court import Step
from playable.games.verbotene_stadt.rules import Intrigue


def known(intrigue: Intrigue, move: Move, seat: Seat | None) -> Known:
    step = intrigue.court.step
    if step is Step.BRIBE:
        return Known(move) if seat == intrigue.mover else Known()
    judged = step is Step.ASK or (step is Step.MOVE and move.partition("-")[2] in DOORS)
    return Known(move, intrigue.play(move).court.shown if judged else None)

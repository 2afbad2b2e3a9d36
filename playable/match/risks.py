"""The risks that were run in a finished game, each with its odds at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from playable.core import CHANCE, Position, Risk, Seat, Text
from playable.core.session import Session

NEGLIGIBLE = 1e-12  # throws that keep settling nothing are followed until they are this unlikely
DIGITS = 9  # so that a certainty adds up to 1


class Gamble(NamedTuple):
    seat: Seat
    mishap: Text
    odds: float  # of the mishap, above 0 and below 1
    happened: bool


def gambles(session: Session) -> Iterator[Gamble]:
    """In order. What was certain either way was no risk, and one left unsettled is not counted."""
    unsettled: dict[tuple[Seat, Text], float] = {}
    for position, move in zip(session.positions, session.moves, strict=False):
        for risk in position.risks():
            settles = not risk.among or move in risk.among
            if not settles and position.mover != CHANCE:
                continue
            if (key := (risk.seat, risk.mishap)) not in unsettled:
                unsettled[key] = round(_odds(position, risk), DIGITS)
            if settles and 0 < (odds := unsettled.pop(key)) < 1:
                yield Gamble(risk.seat, risk.mishap, odds, move in risk.moves)


def _odds(position: Position, risk: Risk, reached: float = 1.0) -> float:
    if position.mover != CHANCE:
        return len(risk.moves) / len(risk.among)
    moves = position.moves()
    weights = position.odds() or [1] * len(moves)
    odds, unit = 0.0, reached / sum(weights)
    for move, weight in zip(moves, weights, strict=True):
        if move in risk.moves:
            odds += weight * unit
        elif risk.among and move not in risk.among and weight * unit > NEGLIGIBLE:
            after = position.play(move)
            again = (each for each in after.risks() if (each.seat, each.mishap) == (risk.seat, risk.mishap))
            odds += _odds(after, next(again), weight * unit)
    return odds

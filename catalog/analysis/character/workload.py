"""Counting what the players of a game had to do, from which its minutes follow."""

from collections.abc import Sequence
from math import log2
from statistics import fmean

from catalog.model.workload import Workload
from playable.core import CHANCE
from playable.core.race import TICK
from playable.core.session import Session


def workload_of(sessions: Sequence[Session]) -> Workload:
    moves, doublings, racing = (round(fmean(each), 1) for each in zip(*map(_counts, sessions), strict=True))
    return Workload(moves=moves, doublings=doublings, racing=racing)


def _counts(session: Session) -> tuple[float, float, float]:
    race = session.game.race
    ticks = list(session.moves).count(TICK) if race else 0
    doublings = sum(log2(len(it.moves())) for it in session.positions[:-1] if it.mover != CHANCE)
    return len(session.moves) - ticks, doublings, ticks * race.tick / 1000 if race else 0

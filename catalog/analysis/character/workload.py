"""Counting what the players of a game had to do, from which its minutes follow."""

from collections.abc import Sequence
from itertools import groupby
from math import log2
from statistics import fmean

from catalog.model.workload import Workload
from playable.core import CHANCE
from playable.core.race import TICK
from playable.core.session import Session


def turns_of(session: Session) -> int:
    actors = [session.actor(number) for number in range(len(session.moves))]
    return len(list(groupby(seat for seat in actors if seat != CHANCE)))


def workload_of(sessions: Sequence[Session]) -> Workload:
    turns, moves, bits, racing = (round(fmean(each), 1) for each in zip(*map(_counts, sessions), strict=True))
    return Workload(turns=turns, moves=moves, bits=bits, racing=racing)


def _counts(session: Session) -> tuple[float, float, float, float]:
    race = session.game.race
    ticks = list(session.moves).count(TICK) if race else 0
    bits = sum(log2(len(it.moves())) for it in session.positions[:-1] if it.mover != CHANCE)
    return turns_of(session), len(session.moves) - ticks, bits, ticks * race.tick / 1000 if race else 0

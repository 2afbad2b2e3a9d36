"""A static host cannot interrupt a worker, so every computer watches the clock itself.

The clock here is a count of the lines of Python run, so the outcome is the same on any machine.
"""

import sys
import time
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

import pytest

from playable import games
from playable.bots import DEADLINE, allowance, choose
from playable.core import thinking
from tests.playable.conformance.checks import turns

TIME_UP = 20_000  # lines
GRACE = 1_000_000  # lines more, for a bot to finish the step that it is in, or a rule of thumb


class LateError(BaseException):
    """No bot catches it."""


class Stopwatch:
    def __init__(self):
        self.lines = 0

    def now(self):
        return DEADLINE * self.lines / TIME_UP

    def run(self, work):
        tracer, profiler = sys.gettrace(), sys.getprofile()
        sys.settrace(self._count)
        sys.setprofile(self._forbid_sleep)
        try:
            return work()
        finally:
            sys.settrace(tracer)
            sys.setprofile(profiler)

    def _count(self, _frame, _event, _argument):
        self.lines += 1
        if self.lines > TIME_UP + GRACE:
            raise LateError("it thinks on after its time is up")
        return self._count

    def _forbid_sleep(self, _frame, _event, called):
        if called is time.sleep:
            raise LateError("it sleeps")


def stops_in_time(game, monkeypatch):
    for session in turns(game, game.players[0], None, 2):
        seen, watch = session.observe(session.position.mover), Stopwatch()
        monkeypatch.setattr(thinking, "monotonic", watch.now)
        budget = allowance(game, "hard", waiting=True)
        assert watch.run(partial(choose, game, seen, "hard", Random(0), budget)) in session.legal()


@pytest.mark.parametrize("game_id", [name for name in games.ids() if not games.load(name).race])
def test_hard_stops_when_its_time_is_up(game_id, monkeypatch):
    stops_in_time(games.load(game_id), monkeypatch)


def sleeps(_seen, _level, _rng, _budget):
    time.sleep(1.5)


def never_looks(_seen, _level, _rng, _budget):
    for _position in count():
        pass


def looks_once(seen, level, rng, budget):
    if budget.spend():
        never_looks(seen, level, rng, budget)


@pytest.mark.parametrize("bot", [sleeps, never_looks, looks_once])
def test_a_computer_that_ignores_the_clock_is_caught(bot, monkeypatch):
    with pytest.raises(LateError):
        stops_in_time(replace(games.load("tris"), bot=bot), monkeypatch)

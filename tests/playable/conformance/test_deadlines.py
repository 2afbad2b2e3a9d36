"""A static host cannot interrupt a worker, so every computer watches the clock itself."""

import time
from dataclasses import replace
from itertools import count

import pytest

from playable import games
from playable.bots import DEADLINE, allowance
from playable.conformance.computers import hard_stops_when_its_time_is_up
from playable.conformance.errors import ConformanceError
from playable.conformance.sample import Sample
from playable.core import thinking


def test_with_a_person_waiting_the_budget_ends_at_the_deadline(monkeypatch):
    monkeypatch.setattr(thinking, "monotonic", iter([0, DEADLINE - 0.01, DEADLINE]).__next__)
    budget = allowance(games.load("tris"), "hard", waiting=True)
    assert [budget.spend(), budget.spend()] == [True, False]


def sleeps(_seen, _level, _rng, _budget):
    time.sleep(1.5)


def never_looks(_seen, _level, _rng, _budget):
    for _position in count():
        pass


def looks_once(seen, level, rng, budget):
    if budget.spend():
        never_looks(seen, level, rng, budget)


@pytest.mark.parametrize(
    ("bot", "cause"), [(sleeps, "sleeps"), (never_looks, "thinks on"), (looks_once, "thinks on")]
)
def test_a_computer_that_ignores_the_clock_is_caught(bot, cause):
    with pytest.raises(ConformanceError, match=cause):
        hard_stops_when_its_time_is_up(Sample(replace(games.load("tris"), bot=bot), 2))

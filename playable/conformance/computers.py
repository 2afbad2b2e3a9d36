"""What must hold of the computers that play a game, its own or the generic ones."""

import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from types import FrameType
from typing import Any

from playable.bots import allowance, choose
from playable.conformance.errors import ConformanceError, require
from playable.conformance.sample import Sample, where
from playable.core import Budget, Move
from playable.core.thinking import LEVELS

TIME_UP = 20_000  # lines
GRACE = 1_000_000  # lines more, for a bot to finish the step that it is in, or a rule of thumb


def computers_move_legally(sample: Sample) -> None:
    for session in sample.turns(2):
        seen = session.observe(session.position.mover)
        for level in LEVELS:
            move = choose(sample.game, seen, level, Random(0), Budget(200))
            require(move in session.legal(), f"{level} plays {move}, which is not legal {where(session)}")


def imagined_worlds_fit(sample: Sample) -> None:
    """And they are guesses: one that is not the real world is not the only one ever imagined."""
    imagine, mistaken, varied = sample.game.imagine, False, False
    if imagine is None:
        raise ConformanceError("a game with secrets must say how to `imagine` a world")
    for session in sample.turns(12):
        seen = session.observe(session.position.mover)
        worlds = {imagine(seen, Random(seed)) for seed in range(3)}
        for world in worlds:
            require(world.view(seen.seat) == seen.view, f"an imagined world looks different {where(session)}")
            require(tuple(world.moves()) == seen.moves, f"an imagined world has other moves {where(session)}")
        mistaken |= worlds != {session.position}
        varied |= len(worlds) > 1
    require(varied or not mistaken, "the same wrong world is imagined every time")


def hard_stops_when_its_time_is_up(sample: Sample) -> None:
    """A static host cannot interrupt a worker, so every computer watches the clock itself."""
    for session in sample.turns(2):
        seen = session.observe(session.position.mover)
        watch = _Stopwatch(allowance(sample.game, "hard", waiting=True).nodes)
        move = watch.run(partial(choose, sample.game, seen, "hard", Random(0), watch))
        require(
            move in session.legal(), f"out of time, hard plays {move}, which is not legal {where(session)}"
        )


class _Late(BaseException):
    """No bot catches it."""


class _Stopwatch(Budget):
    """Its clock is a count of the lines of Python run, so the outcome is the same on any machine."""

    _lines = 0

    def spend(self, nodes: int = 1) -> bool:
        return super().spend(nodes) and self._lines < TIME_UP

    def run(self, think: Callable[[], Move]) -> Move:
        tracer, profiler = sys.gettrace(), sys.getprofile()
        sys.settrace(self._count)
        sys.setprofile(self._forbid_sleep)
        try:
            return think()
        except _Late as late:
            raise ConformanceError(str(late)) from None
        finally:
            sys.settrace(tracer)
            sys.setprofile(profiler)

    def _count(self, _frame: FrameType, _event: str, _argument: object) -> Any:
        self._lines += 1
        if self._lines > TIME_UP + GRACE:
            raise _Late("hard thinks on after its time is up: it must stop once `budget.spend()` is false")
        return self._count

    def _forbid_sleep(self, _frame: FrameType, _event: str, called: object) -> None:
        if called is time.sleep:
            raise _Late("hard sleeps, and cannot be woken when its time is up")

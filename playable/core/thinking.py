"""All that a computer player is given: what its seat has seen, and an allowance of work."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import tanh
from random import Random
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from playable.core.position import Event, Move, Position, Seat
from playable.core.setup import Setup

if TYPE_CHECKING:  # a default needs Python 3.13 to run
    from typing_extensions import TypeVar as TypeVarWithDefault

    View = TypeVarWithDefault("View", covariant=True, default=Any)
else:
    View = TypeVar("View", covariant=True)

LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True, slots=True)
class Observation(Generic[View]):
    """One seat's knowledge, with its game's type of view. Nothing in it leads back to the full position."""

    setup: Setup
    seat: Seat
    view: View
    moves: tuple[Move, ...]  # out of turn: SILENCE, then its interruptions, if it has any
    events: tuple[Event, ...]  # fleeting ones included, without their moments
    visits: Mapping[Position, int]  # how often each position has come up, where repetition draws


class Appraisal(NamedTuple):
    """A move, and how it leaves its maker: from -1, lost, to 1, won."""

    score: float
    move: Move
    proved: bool = False

    @classmethod
    def of_lead(cls, lead: float, clear: float, move: Move) -> "Appraisal":
        """An estimate, from a lead in a game's own units, of which `clear` usually wins."""
        return cls(0.95 * tanh(lead / clear), move)


class Slips:
    """How often each level errs. After `slips = Slips(easy=0.3, medium=0.1)`, ask `slips(level, rng)`."""

    def __init__(self, easy: float, medium: float, hard: float = 0.0) -> None:
        self._shares = dict(zip(LEVELS, (easy, medium, hard), strict=True))

    def __call__(self, level: str, rng: Random) -> bool:
        return rng.random() < self._shares[level]


class OutOfTimeError(Exception):
    """A search raises it to unwind once its budget is spent, and catches it at the top."""


class Budget:
    """A number of positions to look at, and perhaps a deadline."""

    def __init__(self, nodes: int, seconds: float | None = None) -> None:
        self.nodes = nodes
        self.spent = 0
        self._deadline = None if seconds is None else monotonic() + seconds

    def spend(self, nodes: int = 1) -> bool:
        """Count some work. False once the allowance is gone."""
        self.spent += nodes
        return self.spent <= self.nodes and (self._deadline is None or monotonic() < self._deadline)

"""What a seat may ask of a match, and what a match may be waiting for."""

from enum import Enum, auto
from typing import NamedTuple

from playable.core import InputError

HUMAN = "human"  # in a seat, where a computer's would have its level


class Play(NamedTuple):
    move: str  # however it is spelled


class Gesture(Enum):
    RESIGN = auto()
    RETIRE = auto()  # a computer takes the seat, and the others play on
    TAKE_BACK = auto()


Action = Play | Gesture


class Awaited(Enum):
    """Each says what the host must do next."""

    PEOPLE = auto()  # pass on their actions
    COMPUTERS = auto()  # have `Match.question` answered
    CHANCE = auto()  # call `Match.throw`
    CLOCK = auto()  # tell the match of the time that passes
    INTERRUPTIONS = auto()  # give people a moment for them, then close `Match.window`
    DIRECTOR = auto()  # call `Match.follow_director`
    NOBODY = auto()  # it is over


class RefusedError(InputError):
    """An action that this seat may not take now. The match is as it was."""


class StaleError(RefusedError):
    """An action meant for a decision that has gone by."""

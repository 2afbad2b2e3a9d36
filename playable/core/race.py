"""Races. While one is on, chance is the clock: its one move is TICK, and the seats' are interruptions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from playable.core.position import Move, Pick, Seat
from playable.core.setup import Option
from playable.core.text import Text, _
from playable.core.thinking import Observation

TICK: Move = "tick"
WAIT: Pick = "wait"  # lets the clock run on, where a scene has a button for it; never recorded

SLOWNESS = {"normal": 1, "slow": 2, "very-slow": 8}
SPEED = Option(
    _("Speed"),
    {"normal": _("Normal"), "slow": _("Slow: twice the time"), "very-slow": _("Very slow: eight times")},
    "normal",
)


class Reaction(NamedTuple):
    """What a computer means to do, unless someone gets there first."""

    at: float  # milliseconds from the start of the race, at normal speed
    move: Move


class Pad(NamedTuple):
    """A button on each person's touch strip, drawn within ±20 units. With no art it shows its owner."""

    name: Text
    art: str


@dataclass(frozen=True, slots=True)
class Race:
    """What a game with races declares. It also lists SPEED among its options, as "speed"."""

    tick: int  # milliseconds
    # Asked again whenever a seat moves, with the same luck as before. None keeps still.
    react: Callable[[Observation, str, Random], Reaction | None]
    pads: Mapping[Pick, Pad]
    keys: Sequence[str]  # for each person at the screen, one for each pad
    # What a seat's own view tells it alone. At a shared screen it shows while a button is held.
    holding: Callable[[Any, Seat], Text] | None = None

"""The words that every game is written in."""

from importlib import import_module
from typing import TYPE_CHECKING

from playable.core.board import NO_CELLS, Board, Cell, Cells, Grid, cells_of, full_row, members
from playable.core.errors import InputError, RecordError
from playable.core.formats import Format, Found
from playable.core.game import Crop, Game, Known, Side
from playable.core.holdings import added, put, without
from playable.core.offstage import offstage
from playable.core.position import (
    CHANCE,
    PASS,
    SILENCE,
    Event,
    Move,
    Pick,
    Position,
    Reckoning,
    Result,
    Risk,
    Seat,
    drawn,
    most_points,
    unmatched,
    whom,
    won_by,
    won_by_all,
)
from playable.core.race import SPEED, TICK, WAIT, Pad, Race, Reaction
from playable.core.setup import Option, Setup
from playable.core.telling import Narrated, Tell, hops
from playable.core.text import Text, Who, _, ngettext
from playable.core.thinking import Appraisal, Budget, Observation, OutOfTimeError, Slips

# Few games need these, so each is imported when it is first asked for.
if TYPE_CHECKING:
    from playable.core.goal import Forced, Goal, Goals, Refutation, Theme
    from playable.core.mate import Defence, Mate
    from playable.core.piles import Piles
    from playable.core.session import Session
else:
    _LATE = {
        "goal": ("Forced", "Goal", "Goals", "Refutation", "Theme"),
        "mate": ("Defence", "Mate"),
        "piles": ("Piles",),
        "session": ("Session",),
    }

    def __getattr__(name: str) -> object:
        for module, names in _LATE.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "CHANCE",
    "NO_CELLS",
    "PASS",
    "SILENCE",
    "SPEED",
    "TICK",
    "WAIT",
    "Appraisal",
    "Board",
    "Budget",
    "Cell",
    "Cells",
    "Crop",
    "Defence",
    "Event",
    "Forced",
    "Format",
    "Found",
    "Game",
    "Goal",
    "Goals",
    "Grid",
    "InputError",
    "Known",
    "Mate",
    "Move",
    "Narrated",
    "Observation",
    "Option",
    "OutOfTimeError",
    "Pad",
    "Pick",
    "Piles",
    "Position",
    "Race",
    "Reaction",
    "Reckoning",
    "RecordError",
    "Refutation",
    "Result",
    "Risk",
    "Seat",
    "Session",
    "Setup",
    "Side",
    "Slips",
    "Tell",
    "Text",
    "Theme",
    "Who",
    "_",
    "added",
    "cells_of",
    "drawn",
    "full_row",
    "hops",
    "members",
    "most_points",
    "ngettext",
    "offstage",
    "put",
    "unmatched",
    "whom",
    "without",
    "won_by",
    "won_by_all",
]  # fmt: skip

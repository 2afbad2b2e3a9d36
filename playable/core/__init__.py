"""The words that every game is written in."""

from playable.core.board import NO_CELLS, Board, Cell, Cells, Grid, cells_of, full_row, members
from playable.core.errors import InputError
from playable.core.game import Game, Known, Option, Setup, Side
from playable.core.holdings import added, put, without
from playable.core.position import (
    CHANCE,
    PASS,
    SILENCE,
    Event,
    Move,
    Pick,
    Position,
    Result,
    Seat,
    drawn,
    most_points,
    unmatched,
    whom,
    won_by,
    won_by_all,
)
from playable.core.race import SPEED, TICK, WAIT, Pad, Race, Reaction
from playable.core.telling import Narrated, Tell, hops
from playable.core.text import Text, Who, _, ngettext
from playable.core.thinking import Budget, Observation, OutOfTimeError, Slips

__all__ = [
    "CHANCE",
    "NO_CELLS",
    "PASS",
    "SILENCE",
    "SPEED",
    "TICK",
    "WAIT",
    "Board",
    "Budget",
    "Cell",
    "Cells",
    "Event",
    "Game",
    "Grid",
    "InputError",
    "Known",
    "Move",
    "Narrated",
    "Observation",
    "Option",
    "OutOfTimeError",
    "Pad",
    "Pick",
    "Position",
    "Race",
    "Reaction",
    "Result",
    "Seat",
    "Setup",
    "Side",
    "Slips",
    "Tell",
    "Text",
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
    "put",
    "unmatched",
    "whom",
    "without",
    "won_by",
    "won_by_all",
]  # fmt: skip

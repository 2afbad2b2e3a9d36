"""What a screen adds to a sight: what has been pressed, who sits at it, and what it is doing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from playable.core import Move, Pick, Seat, Text
from playable.core.worth import Worth
from playable.match.sight import Ways

# Presses that are no part of a move.
CURTAIN: Pick = "curtain"
LATER: Pick = "later"  # lets this turn go by, with the hand still up
ALL_HERE: Pick = "all-here"  # gives up playing by link
AGAIN: Pick = "try-again"
START: Pick = "start"  # of a race

# Switches that no game declares.
WORTH = "worth"
MUTE = "mute"


def hand(seat: Seat) -> str:
    """The switch that is on while this seat waits to interrupt."""
    return f"hand-{seat}"


def on_strip(seat: Seat, pick: Pick) -> Pick:
    return f"{seat}:{pick}"


class Doing(Enum):
    ASKING = auto()  # a person, for a move
    SHOWING = auto()  # a move, or the wait for someone else's
    CURTAIN = auto()
    AWAITING_LINK = auto()
    REFUTED = auto()  # a director wants a move taken back
    RACING = auto()  # a person here may move
    PAUSED = auto()  # in a game with races
    OVER = auto()

    @property
    def state(self) -> str:
        """As the page's element gives it."""
        return "busy" if self is Doing.SHOWING else "over" if self is Doing.OVER else "ready"


@dataclass(slots=True)
class Selection:
    chosen: tuple[Pick, ...] = ()  # the first picks of a move
    hint: Move | None = None
    switches: set[str] = field(default_factory=set)
    explaining: bool = False  # the worth of each move is on show, to explain a mistake
    learned: set[str] = field(default_factory=set)  # tips that need no repeating
    solved: set[str] = field(default_factory=set)  # problems, or a solitaire's puzzles

    @property
    def on(self) -> set[str]:
        return self.switches | ({WORTH} if self.explaining else set())


class Roster(NamedTuple):
    """The people of a match who play apart."""

    absent: frozenset[Seat]  # not connected
    awaited: Sequence[Seat]
    window: bool  # play is held for whoever would interrupt; `awaited` are then those with a hand up


@dataclass(slots=True)
class Company:
    """The people of a match, as one screen knows them."""

    held: list[Seat]  # the seats that this screen speaks for
    names: list[str | int]  # for each seat: a name, or the number that its player had in the set-up
    wins: list[int]  # in earlier games at this table
    away: set[Seat] = field(default_factory=set)  # of those held, the ones whose moves come by link
    unclaimed: bool = False  # a finished game from elsewhere, in which nobody is known to be "you"
    roster: Roster | None = None

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.held if seat not in self.away]

    @property
    def claimants(self) -> list[Seat]:
        """The seats that may be the reader's."""
        return list(range(len(self.names))) if self.unclaimed else self.present


@dataclass(frozen=True, slots=True)
class RaceStance:
    on: bool  # a race is on show, paused or not
    paused: bool
    number: int | None
    due: float  # milliseconds until its clock next does something
    slowness: int
    quick: bool  # no clock runs
    may_wait: bool
    passing: Mapping[Seat, bool]  # those here who may move, and whether each would let this race go by
    peeked: Mapping[Seat, object]  # the views of those who are holding their button down


class ReviewStance(NamedTuple):
    progress: float | None  # None once it has finished, or been stopped
    scores: Sequence[float]  # for the first seat, after each number of moves
    first_seen: int
    marked: Sequence[int]  # the mistakes, by the moves made before each
    verdict: Text | None
    certainty: Text | None
    starred: Sequence[Pick]  # the better move
    line: int  # the moves of the better line that are on show
    line_ends: bool


@dataclass(frozen=True, slots=True)
class Stance:
    doing: Doing
    selection: Selection
    company: Company
    moves: int  # of the whole game so far
    looking_back: bool
    asked: Seat  # or else the mover
    interrupting: Seat | None
    private: bool  # others at this screen are looking away
    again: bool  # the seat asked is the one that last had the screen
    ways: Ways
    worths: Sequence[tuple[tuple[Pick, ...], Move, Worth]]  # where they are known and wanted
    appraisable: bool
    wins: Sequence[int]  # this game's included, once it is over
    can: Mapping[str, bool]  # the controls
    race: RaceStance | None
    review: ReviewStance | None = None

    @property
    def asking(self) -> bool:
        return self.doing is Doing.ASKING and not self.looking_back

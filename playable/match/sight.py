"""What one seat may know of a match. Everything that is drawn for a seat is drawn from this."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from playable.core import Event, Game, Move, Pick, Reckoning, Result, Seat, Setup, Text
from playable.match.risks import Gamble

Ways = Mapping[tuple[Pick, ...], Move]  # moves, by the presses that make them

GLIMPSED_MOVES = 2  # the words of a fleeting event are gone after so many moves


class Instant(NamedTuple):
    """After so many moves; or, within the last of them, at one of its events."""

    moves: int
    event: int | None = None


class Direction(NamedTuple):
    """What a director has to say. None leaves the words to the game."""

    task: Text
    at_rest: Text | None = None  # the prompt, once all has been shown
    meanwhile: Text | None = None  # the prompt while moves are being shown
    aside: Text | None = None  # the line under the prompt
    retry: bool = False  # a move must be taken back before play goes on
    pause: int = 0  # milliseconds, at least, before its next move


@dataclass(frozen=True, slots=True)
class Sight:
    game: Game
    setup: Setup
    players: Sequence[str]  # HUMAN or a level, for each seat
    seat: Seat | None  # None is a spectator
    decision: int  # an action must name it
    instant: Instant
    view: Hashable
    witnessed: Sequence[Sequence[Event]]  # move by move, with no moment and no fact
    actors: Sequence[Seat]  # who made each of those moves
    ways: Ways  # empty at any instant but the present
    sealed: Move | None  # its own move, held until its turn comes
    mover: Seat
    turn: Seat  # while chance moves, still the seat that set it off
    hands: Sequence[Seat]  # those to whom the standing button is of use
    result: Result | None
    reckoning: Reckoning | None  # with the result, and never before it
    gambles: Sequence[Gamble]  # likewise
    direction: Direction | None

    @property
    def pause(self) -> int:
        """Milliseconds for which the last move's latest event is to be left on show."""
        return self.witnessed[-1][-1].pause if self.witnessed and self.witnessed[-1] else 0


class Witness:
    """The events that have reached one seat. Each move's are sifted once."""

    def __init__(self, seat: Seat | None) -> None:
        self._seat = seat
        self._remembered: list[Sequence[Event]] = []

    def forget_from(self, moves: int) -> None:
        del self._remembered[moves:]

    def up_to(self, events: Sequence[Sequence[Event]], instant: Instant) -> list[Sequence[Event]]:
        old = max(0, instant.moves - GLIMPSED_MOVES)
        self._remembered += (self._sifted(during, old=True) for during in events[len(self._remembered) : old])
        fresh = list(events[old : instant.moves])
        if instant.event is not None:
            fresh[-1] = fresh[-1][: instant.event + 1]
        return [*self._remembered[:old], *map(self._sifted, fresh)]

    def _sifted(self, during: Sequence[Event], old: bool = False) -> list[Event]:
        return [_bare(event, old) for event in during if event.reaches(self._seat)]


def _bare(event: Event, old: bool) -> Event:
    """A moment is a whole position, and facts would be a perfect memory."""
    if event.moment is None and event.fact is None and not (old and event.fleeting):
        return event
    return replace(event, text=None if old and event.fleeting else event.text, moment=None, fact=None)

"""Which instant of a match a screen is showing, and through whose eyes. This is where the curtain is."""

from collections.abc import Sequence

from playable.core import CHANCE, Event, Seat
from playable.match.match import Match
from playable.match.sight import Instant


class Showing:
    """It follows the match at its own pace. A `quick` one skips the moments that the log will tell."""

    def __init__(self, match: Match, held: Sequence[Seat], quick: bool) -> None:
        self._match, self._held, self.quick = match, held, quick
        self.holder: Seat | None = None  # the person who last had the screen
        self.viewer = self.first_viewer()
        self.to_the_present()

    def first_viewer(self) -> Seat | None:
        shared = self._match.race is not None and len(self._held) > 1
        return None if self.curtained or shared else next(iter(self._held), None)

    def to_the_present(self) -> None:
        self.moves = self._match.moves
        self.beat: int | None = None  # which event of the last of those moves is on show
        self.furthest = self.moves  # more than `moves` while something is being shown again

    @property
    def instant(self) -> Instant:
        return Instant(self.moves, self.beat)

    @property
    def behind(self) -> bool:
        """Whether something has happened that is still to be shown."""
        return self.beat is not None or self.moves < self._match.moves

    @property
    def curtained(self) -> bool:
        game = self._match.game
        return game.secrets and game.curtain and len(self._held) > 1

    @property
    def owed(self) -> Seat | None:
        """A person for whose eyes this moment is, and who has yet to take the screen."""
        if self.beat is None or (event := self._events[self.beat]).reaches(self.viewer):
            return None
        return next(filter(event.reaches, self._held))

    @property
    def glimpsing(self) -> bool:
        """Whether what is still to come of this move can be seen only once."""
        latest = self.beat is not None and self.moves == self.furthest
        return latest and any(event.fleeting for event in self._events[self.beat :])

    def hides_from(self, seat: Seat) -> bool:
        """Whether the curtain must be lifted before this person is shown or asked anything."""
        game = self._match.game
        if not (game.secrets and game.curtain) or self.viewer == seat:
            return False
        return self.viewer is not None or self.owed is not None or self._position_keeps(seat)

    def can_repeat(self, first: int) -> bool:
        """Whether the moves from this one on may be shown again. A glimpse must be remembered."""
        moves = self._match.session.events[first:]
        glimpsed = any(_is_glimpse(event) for during in moves for event in during)
        return len(moves) > 1 and not (glimpsed or self.curtained or self._match.race or self._match.director)

    def repeat(self, first: int) -> None:
        self.moves, self.beat = first, None

    def lift_for(self, seat: Seat) -> None:
        self.viewer = self.holder = seat

    def go_on(self) -> None:
        """To the next moment, or the next move."""
        if self.beat is None:
            self.moves += 1
            self.furthest = max(self.furthest, self.moves)
            self.from_event(0)
        else:
            self.from_event(self.beat + 1)

    def from_event(self, first: int) -> None:
        """Stop at the next moment of the move on show, and decide whose screen it is."""
        events = self._events
        ahead = [number for number in range(first, len(events)) if self._stops_at(events[number])]
        self.beat = ahead[0] if ahead else None
        if not self.curtained:
            return
        if any(events[number].audience and events[number].reaches(self.viewer) for number in ahead):
            shared = _is_shared(events[ahead[0]])
        else:
            mover = self._mover
            moved_on = mover != self.viewer and (mover != CHANCE or any(event.reveals for event in events))
            shared = moved_on or self.owed is not None or any(map(_is_shared, events[first:]))
        if shared:
            self.viewer = None

    def _stops_at(self, event: Event) -> bool:
        if event.moment and event.fleeting:  # no log will tell it, so whoever it is for is sent for
            return event.reaches(self.viewer) or (
                self._match.game.curtain and any(map(event.reaches, self._held))
            )
        if self.quick or not event.reaches(self.viewer):
            return False
        if any(each.moment for each in self._events):
            return event.moment is not None
        # What has just come out must be seen before a curtain falls on it.
        mover = self._mover
        leaving = (
            self.curtained and not self._match.session.result and mover in self._held and mover != self.viewer
        )
        return leaving and event.reveals and event.audience is None and self._position_keeps(mover)

    # Only audiences and turns are read here. What is drawn comes from the viewer's sight.

    @property
    def _events(self) -> Sequence[Event]:
        return self._match.session.events[self.moves - 1]

    @property
    def _mover(self) -> Seat:
        return self._match.session.positions[self.moves].mover

    def _position_keeps(self, seat: Seat) -> bool:
        return self._match.session.positions[self.moves].keeps_secrets(seat)


def _is_glimpse(event: Event) -> bool:
    """Other fleeting events are only too slight for the log."""
    return event.fleeting and bool(event.moment or event.audience or event.reveals or event.fact is not None)


def _is_shared(event: Event) -> bool:
    """Whether the whole table will want to look at this moment."""
    return event.audience is None and event.moment is not None and (event.reveals or event.fleeting)

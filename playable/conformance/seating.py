"""Ways to sit down at a session: alone among computers, all at one screen, or each at their own."""

import json
from collections.abc import Iterator

from playable.conformance.sample import everyone
from playable.core import CHANCE, SILENCE, Move, Position, Seat
from playable.core.session import Session
from playable.host.messages import FrameMessage
from playable.host.screen import Screen
from playable.host.serving import frame_message
from playable.host.table import Table
from playable.match.actions import HUMAN, Awaited, Play
from playable.match.computers import Answer
from playable.match.luck import Luck
from playable.match.match import Match
from playable.present.frame import Translations
from playable.present.stance import START, hand


def among_computers(session: Session, seat: Seat | None) -> Table:
    """None of them speaks out of turn, and a race is running."""
    table = Table.of(session, [HUMAN if other == seat else "easy" for other in range(session.setup.players)])
    if table.match.awaited is Awaited.COMPUTERS and (question := table.match.question()).out_of_turn:
        table.match.hear(Answer(question.number, SILENCE))
    _start(table.screen)
    return table


def at_one_screen(session: Session) -> Table:
    return Table.of(session, [HUMAN] * session.setup.players)


class Apart:
    """A person in every seat and a spectator, each at a screen of their own, where no curtain falls."""

    def __init__(self, session: Session, translations: Translations | None = None) -> None:
        self.session, self.translations, self._dice = session, translations or {}, _LoadedDice()
        self.match = Match(session, [HUMAN] * session.setup.players, self._dice)
        self.screens = {
            seat: Screen(self.match, [] if seat is None else [seat]) for seat in everyone(session)
        }
        _start(self.screens[0])

    def raise_hands(self) -> None:
        """So that each screen shows what its seat may do out of turn."""
        for seat in self.match.people:
            self.screens[seat].switch(hand(seat))

    def play(self, seat: Seat, move: Move) -> None:
        """A seat's move, or chance's. Each screen stays where it was until it `follows`."""
        if seat != CHANCE:
            self.match.act(seat, Play(move), self.match.decision(seat))
        elif self.session.position.racing:
            self.match.tick()
        else:
            self._dice.coming = move
            self.match.throw()

    def follows(self, seat: Seat | None) -> Iterator[int | None]:
        """Stops at each moment that this screen shows, with its event's number; and at rest, with None."""
        screen = self.screens[seat]
        if not screen.showing.behind:
            yield None
        while screen.showing.behind:
            screen.go_on()
            yield screen.showing.beat

    def message(self, seat: Seat | None) -> FrameMessage:
        return frame_message(self.screens[seat], self.translations)

    def sent(self, seat: Seat | None) -> list[bytes]:
        """All that this screen is sent as it catches up."""
        return [json.dumps(self.message(seat)).encode() for _moment in self.follows(seat)]


class _LoadedDice(Luck):
    def __init__(self) -> None:
        super().__init__(0)
        self.coming: Move = ""

    def throw(self, position: Position) -> Move:
        return self.coming


def _start(screen: Screen) -> None:
    if screen.race and screen.race.time.stopped:
        screen.pick(START)

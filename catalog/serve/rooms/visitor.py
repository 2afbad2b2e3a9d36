"""One connection to a room: its screen on the match, and all that it is sent."""

import asyncio
import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from time import monotonic
from typing import Any

from catalog.model import Language
from catalog.serve.rooms import panels, words
from catalog.serve.rooms.abridging import Abridger
from catalog.serve.rooms.document import Document, Holder
from catalog.serve.rooms.referee import Referee
from catalog.serve.rooms.requests import Download
from playable import games
from playable.core import TICK, InputError, Text, _
from playable.core.record import replay
from playable.core.text import Voice
from playable.formats.files import written
from playable.host.messages import FromScreen, Race
from playable.host.screen import Screen
from playable.host.serving import frame_message, obey, voice_at
from playable.match.actions import RefusedError
from playable.present.stance import Doing, Roster, hand

BACKLOG = 100  # batches that a device may leave unread; it is then cut off, and comes back to a whole frame
CATCHING_UP = 30  # moves, among which a glimpse that was missed is still shown

Message = dict[str, Any]


class Visitor:
    """With no `holder` it only watches, and can do nothing to the room."""

    def __init__(self, holder: Holder | None, language: Language) -> None:
        self.holder, self.language = holder, language
        self.outbox = asyncio.Queue[str | None]()  # None closes the connection
        self.screen: Screen | None = None
        self.shown: Sequence[int] = ()  # the round and the moves that it had seen when it came
        self._panel: tuple[object, ...] = ()
        self._drawn: tuple[object, ...] = ()
        self._abridger = Abridger()

    def send(self, *messages: Message) -> None:
        for message in messages:
            if message["says"] == "frame":
                self._abridger.abridge(message["frame"])
        if messages:
            flooded = self.outbox.qsize() >= BACKLOG
            self.outbox.put_nowait(None if flooded else json.dumps(messages, separators=(",", ":")))

    def dismiss(self, why: Text | str, **more: object) -> None:
        self.send({"says": "closed", "text": self.voice(why), **more})
        self.outbox.put_nowait(None)

    @property
    def voice(self) -> Voice:
        if self.screen is None:
            return Voice(words.at_the_door(self.language))
        return voice_at(self.screen, words.at_the_table(self.screen.match.game, self.language))

    def refusal(self, why: Text | str) -> Message:
        return {"says": "error", "text": self.voice(why)}

    def obey(self, referee: Referee, request: FromScreen) -> Text | None:
        """The server keeps a race's time, and the document has the hands that are up."""
        room, screen = referee.draft, self._seated(referee)
        if not room.full:
            raise RefusedError(_("The game starts when every seat is taken."))
        notice = obey(screen, request._replace(elapsed=0) if isinstance(request, Race) else request)
        own = room.played_by(self.holder) if self.holder else []
        hands = {seat for seat in own if hand(seat) in screen.selection.switches} | set(room.hands) - set(own)
        referee.draft = replace(room, hands=tuple(sorted(hands)))
        return notice

    def file(self, referee: Referee, request: Download) -> Message:
        earlier = request.earlier and referee.stored.earlier
        session = replay(earlier, games.load) if earlier else referee.match.session
        if session.game.secrets and not session.result:
            raise InputError(
                _("That would give the secrets away. The record is ready when the game is over.")
            )
        text, suffix = written(session, request.format or "json", None)
        return {"says": "file", "text": text, "name": f"{session.game.id}.{suffix}"}

    def news(self, referee: Referee, present: Collection[Holder], asked: bool = False) -> list[Message]:
        """What it has yet to be told. One that has `asked` gets a frame even if nothing has changed."""
        room, told = referee.stored, list[Message]()
        panel = panels.gist(referee, self.holder, present)
        screen = self._seated(referee)
        if panel != self._panel:
            self._panel = panel
            told.append(panels.message(referee, self.holder, present, self.language, self.voice))
        if room.full:
            told += self._frames(referee, screen, present, asked)
            if screen.doing is Doing.RACING and not room.quick:
                told.append({"says": "clock", "at": round(monotonic() * 1000)})
        else:
            self._drawn = ()
        return told

    def _seated(self, referee: Referee) -> Screen:
        room, screen = referee.stored, self.screen
        held = room.played_by(self.holder) if self.holder else []
        if not screen or screen.match is not referee.match or screen.company.held != held:
            switches = screen.selection.switches if screen else set()
            self.screen = screen = Screen(referee.match, held, room.quick)
            screen.selection.switches, self._drawn = switches, ()
            self._catch_up(screen, room)
        screen.company.names = [chair.name or seat + 1 for seat, chair in enumerate(room.chairs)]
        screen.company.wins = [chair.wins for chair in room.chairs]
        switches, seats = screen.selection.switches, range(len(room.chairs))
        switches -= set(map(hand, seats))
        switches |= {hand(seat) for seat in held if seat in room.hands}
        return screen

    def _catch_up(self, screen: Screen, room: Document) -> None:
        """What can be seen only once is not lost with the network."""
        shown, self.shown, moves = self.shown, (), screen.match.moves
        if len(shown) != 2 or shown[0] != room.round or screen.showing.curtained:
            return
        events, viewer = screen.match.session.events, screen.showing.viewer
        for number in range(max(shown[1], moves - CATCHING_UP, 0), moves):
            if any(event.fleeting and event.moment and event.reaches(viewer) for event in events[number]):
                screen.showing.repeat(number)
                return

    def _frames(
        self, referee: Referee, screen: Screen, present: Collection[Holder], asked: bool
    ) -> Iterator[Message]:
        """One for each moment since the last. The device shows them at its own pace."""
        room, match, showing = referee.stored, referee.match, screen.showing
        absent = frozenset(seat for seat, chair in enumerate(room.chairs) if chair.holder not in present)
        at_rest = Roster(absent, referee.speaking or match.deciding, match.window)
        translations = words.at_the_table(match.game, self.language)

        def frame() -> Message:
            screen.company.roster = Roster(absent, (), window=False) if showing.behind else at_rest
            return dict(frame_message(screen, translations))

        def state() -> tuple[object, ...]:
            """All that its frame can depend on, but what it does itself."""
            own = [(match.sealed.get(seat), seat in room.hands) for seat in screen.company.held]
            race = room.progress.paused, set(room.progress.passed) & set(screen.company.held)
            return (
                (screen.asked, match.decision(screen.asked)),
                showing.instant,
                at_rest,
                room.chairs,
                own,
                race,
            )

        screen.follow_rewinds()
        seat = screen.company.held[0] if len(screen.company.held) == 1 else None
        # Another person's sealed bid must not take the cards from the hand of one who is still choosing.
        if not asked and seat in match.deciding and self._drawn[:1] == ((seat, match.decision(seat)),):
            showing.to_the_present()
        if asked or (not showing.behind and state() != self._drawn):
            yield frame()
        while showing.behind and showing.owed is None:
            screen.go_on()
            slight = room.quick or match.session.moves[showing.moves - 1] == TICK
            if showing.beat is not None or not (slight and showing.behind):
                yield frame()
        self._drawn = state()

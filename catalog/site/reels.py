"""An example as the frames that its reader is shown, one after another, from one seat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NotRequired, TypedDict

from catalog.model import Example
from playable.core import PASS, TICK, Move, Pick, Seat, _
from playable.core.session import Session
from playable.host.screen import Screen
from playable.match.actions import HUMAN
from playable.match.luck import Luck
from playable.match.match import Match
from playable.present.frame import Frame, Translations
from playable.present.stance import hand
from playable.present.strips import heard
from playable.scene.marks import Marks
from playable.scene.svg import SEAM, UNTOUCHED, render, spots_of

SHORTEST_WAIT, TICK_WAIT = 150, 450  # milliseconds


class Press(TypedDict):
    pick: Pick
    name: str
    area: NotRequired[list[float]]  # its centre, width, height and corner; a button has none


@dataclass(frozen=True)
class Shot:
    size: tuple[float, float]
    parts: Sequence[str]  # the picture's elements, from the bottom up
    scores: Sequence[str]
    heard: str  # what has been read out, in a race that has words
    prompt: str = ""
    told: Sequence[str] = ()  # new lines of the log
    press: Press | None = None  # it stays until this is pressed,
    wait: int = 0  # or else for so many milliseconds


class Reel:
    """The first shot is the figure, and the last is what the moves have led to."""

    def __init__(self, example: Example, translations: Translations) -> None:
        self.played, self._translations = example.played(), translations
        seat = example.reader(self.played)
        assert seat is not None  # reading has checked it
        self.seat: Seat = seat
        self._switches = set(example.switch.split())
        self._session = example.set_up()
        self._session.play_all(self.played.moves[: example.start])
        self.shots = [_shot(self._screen().frame(translations))]
        for number in range(example.start, len(self.played.moves)):
            move = self.played.moves[number]
            if self.played.actors[number] == seat:
                self.shots += self._presses(move)
            for shot in self._consequences(move):
                self._add(shot)
        while example.hold and not (self.shots[-1].told or self.shots[-2].press):
            self.shots.pop()
        last = self._screen().frame(translations)
        if self.played.result:
            self.shots[-1] = replace(self.shots[-1], prompt=last.voice(last.prompt()))
        self.voice = last.voice

    def _screen(self) -> Screen:
        """With only the reader at it, so that no curtain falls."""
        match = Match(self._session, [HUMAN] * self._session.setup.players, Luck(0))
        if match.race:
            match.race.paused = False
        screen = Screen(match, [self.seat])
        screen.selection.switches = set(self._switches)
        return screen

    def _presses(self, move: Move) -> Iterator[Shot]:
        screen, position = self._screen(), self._session.position
        if position.mover != self.seat and not position.racing:
            screen.selection.switches.add(hand(self.seat))
        way = position.picks(move)
        for depth, pick in enumerate(way):
            screen.selection.chosen = way[:depth]
            frame = screen.frame(self._translations)
            yield replace(_shot(frame), prompt=frame.voice(frame.prompt()), press=_press(frame, pick))

    def _consequences(self, move: Move) -> Iterator[Shot]:
        """Each moment of the move, and then the position that it leaves."""
        self._session.play(move)
        screen, events, seen = self._screen(), self._session.events[-1], 0
        screen.showing.from_event(0)
        while True:
            beat, frame = screen.showing.beat, screen.frame(self._translations)
            upto = len(events) if beat is None else beat + 1
            news = [event for event in events[seen:upto] if event.reaches(self.seat)]
            told = [frame.voice(event.text) for event in news if event.text]
            wait = news[-1].pause if news else TICK_WAIT * (move == TICK)
            yield replace(_shot(frame), told=told, wait=max(wait, SHORTEST_WAIT))
            if beat is None:
                return
            seen = upto
            screen.showing.go_on()

    def _add(self, shot: Shot) -> None:
        """Most ticks, and many of chance's moves, change nothing that this seat can see."""
        last = self.shots[-1]
        if last.press or replace(last, told=(), wait=0) != replace(shot, told=(), wait=0) or shot.told:
            self.shots.append(shot)


def handed_over(played: Session, example: Example, seat: Seat) -> Session | None:
    """The game at its last point where a board that opens it gives a person this seat."""
    positions = played.positions[: -1 if played.result else None]
    for moves in range(len(positions) - 1, example.start - 1, -1):
        if max(0, positions[moves].mover) == seat:
            session = example.set_up()
            session.play_all(played.moves[:moves])
            return session
    return None


def _shot(frame: Frame) -> Shot:
    scene, voice, race = frame.scene, frame.voice, frame.stance.race
    marks = Marks(chosen=frame.marks.chosen, last=frame.marks.last)
    _head, *elements = render(scene, voice, "", marks, live=True).split(SEAM)
    drawn = list(takewhile("</g>".__ne__, elements))  # the board's own targets come after
    return Shot(scene.size, drawn, list(map(voice, scene.scores)), heard(race, scene, voice) if race else "")


def _press(frame: Frame, pick: Pick) -> Press:
    for spot in spots_of(frame.scene):
        if spot[0].pick == pick:
            name = ", ".join(frame.voice(item.name) for item in spot if item.name is not None)
            area = [round(measure, 1) for measure in (*spot[0].at, *(spot[0].area or UNTOUCHED))]
            return {"pick": pick, "name": name, "area": area}
    race = frame.sight.game.race
    pads = {key: pad.name for key, pad in race.pads.items()} if race else {}
    return {"pick": pick, "name": frame.voice({PASS: _("Pass"), **pads, **frame.scene.buttons}[pick])}

"""A screen's side of the messages: what it does for each request, and what it is sent."""

from playable.core import Seat, Text, _
from playable.core.text import Voice
from playable.host.messages import (
    FrameMessage,
    FromScreen,
    Plain,
    Press,
    Race,
    Resign,
    Seek,
    Switch,
    Touch,
    Type,
)
from playable.host.screen import Screen
from playable.match.actions import RefusedError, StaleError
from playable.present.frame import Translations


def obey(screen: Screen, request: FromScreen) -> Text | None:
    """Returns a notice, if there is something to say."""
    screen.follow_rewinds()
    if isinstance(request, Press | Type | Resign):
        _check(screen, request.seat, request.decision)
    match request:
        case Press(pick=pick):
            screen.pick(pick)
        case Type(text=text):
            screen.play(text)
        case Resign():
            screen.resign()
        case Touch(spot=spot):
            return screen.touch(spot)
        case Switch(name=name):
            screen.switch(name)
        case Seek(move=move):
            screen.seek(move)
        case Race():
            _race(screen, request)
        case Plain(do="cancel"):
            screen.selection.chosen = ()
        case Plain(do="hint"):
            screen.advise()
        case Plain(do="undo"):
            screen.undo()
        case Plain(do="again"):
            screen.show_again()
        case Plain(do="mistake"):
            screen.begin_review()
        case Plain(do="halt"):
            screen.review_on(stop=True)
        case Plain(do="line"):
            screen.follow_line()
    return None


def frame_message(screen: Screen, translations: Translations, notice: Text | None = None) -> FrameMessage:
    screen.follow_rewinds()
    return {
        "says": "frame",
        "frame": screen.shown(translations),
        "seat": screen.asked,
        "decision": screen.match.decision(screen.asked),
        "notice": voice_at(screen, translations)(notice) if notice else None,
    }


def voice_at(screen: Screen, translations: Translations) -> Voice:
    return Voice(translations, [side.name for side in screen.match.game.sides_at(screen.match.setup)])


def _check(screen: Screen, seat: Seat | None, decision: int) -> None:
    """With no seat, nobody was being asked: the screen then says why nothing can be played."""
    if seat is not None:
        if seat not in screen.company.held:
            raise RefusedError(_("That seat is not yours."))
        screen.match.check(seat, decision)
    if seat != screen.asked:
        raise StaleError(_("The game has moved on since that was pressed."))


def _race(screen: Screen, news: Race) -> None:
    race, held = screen.race, screen.company.held
    if race is None or not held or not set(news.peeking or ()) <= set(held):
        raise RefusedError(_("That seat is not yours."))
    if race.on and news.number == race.time.number:
        race.elapse(news.elapsed)
        if news.pick is not None and race.open:
            race.press(news.pick)
    race.time.paused |= news.pause
    race.peeking = race.peeking if news.peeking is None else set(news.peeking)

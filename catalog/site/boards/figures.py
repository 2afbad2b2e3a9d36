"""Still pictures of a game, as pages show them."""

import json
from html import escape
from typing import NamedTuple

from catalog.model import Language, Problem
from catalog.model.figure import Figure
from catalog.runtime.strings import game_translations
from catalog.site.boards.cropping import cropped
from catalog.site.boards.strings import widget_translations
from playable import games
from playable.core import _
from playable.core.record import record_of
from playable.core.text import Voice
from playable.host.screen import Screen
from playable.present.frame import Frame

PLAY_ON = _("Play on from here")


class Posing(NamedTuple):
    frame: Frame
    task: str  # in words


def thumbnail(game_id: str, language: Language) -> str:
    """The board alone, in a square."""
    frame = showcase(game_id, language)
    return cropped(frame.scene, frame.voice, games.load(game_id).crop)


def table_colour(game_id: str) -> str:
    return showcase(game_id, "en").scene.palette.table


def figure(game_id: str, source: str, language: Language, *, still: bool = False) -> str:
    """The HTML for a `figure` fence. Unless it is `still` or the game is over, pressing it plays on."""
    shown = Figure.written(game_id, source)
    picture = shown.svg(game_translations(game_id, language))
    if still or shown.session.result:
        body = f'<div class="fg-still">{picture}</div>'
    else:
        record = escape(json.dumps(record_of(shown.session)))
        label = escape(Voice(widget_translations(language))(PLAY_ON))
        body = f'<button type="button" data-record="{record}">{picture}{label}</button>'
    return f'<figure class="fg-diagram">{body}<figcaption>{escape(shown.caption)}</figcaption></figure>'


def posed(problem: Problem, language: Language) -> Posing:
    director = problem.director(language)
    frame = Screen(director.match()).frame(game_translations(problem.game, language))
    return Posing(frame, frame.voice(director.goal.task()))


def showcase(game_id: str, language: Language) -> Frame:
    return Figure.after(game_id, games.load(game_id).showcase).frame(game_translations(game_id, language))

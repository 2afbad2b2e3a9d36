"""Still pictures of a game. They are written as moves, so they cannot disagree with the rules."""

import json
from html import escape

from catalog.boards.strings import game_translations, widget_translations
from catalog.model import Language
from playable import games
from playable.core import Game, InputError, _
from playable.core.errors import quoted, unknown
from playable.core.notation import split_moves
from playable.core.record import record_of
from playable.core.session import Session
from playable.core.text import Voice
from playable.host.opening import new_table
from playable.host.stills import still
from playable.present.frame import Frame
from playable.scene.marks import Marks
from playable.scene.svg import render

KEYS = ("caption", "moves", "position", "variant", "players", "choose", "switch")
PLAY_ON = _("Play on from here")


def thumbnail(game_id: str, language: Language) -> str:
    frame = _showcase(game_id, language)
    return render(frame.scene, frame.voice, _("The board"))


def table_colour(game_id: str) -> str:
    return _showcase(game_id, "en").scene.palette.table


def figure(game_id: str, source: str, language: Language) -> str:
    """The HTML for a `figure` fence. Unless the game is over, pressing it plays on from there."""
    game = games.load(game_id)
    fields = _fields(source, (*KEYS, *game.options))
    session = _played(game, fields)
    frame = _frame(session, fields, language)
    marks = frame.marks
    shown = Marks(marks.offered if marks.chosen else (), (), marks.chosen, marks.last, worth=marks.worth)
    picture = render(frame.scene, frame.voice, fields["caption"], shown)
    if session.result:
        body = f'<div class="fg-still">{picture}</div>'
    else:
        record = escape(json.dumps(record_of(session)))
        label = escape(Voice(widget_translations(language))(PLAY_ON))
        body = f'<button type="button" data-record="{record}">{picture}{label}</button>'
    return f'<figure class="fg-diagram">{body}<figcaption>{escape(fields["caption"])}</figcaption></figure>'


def _showcase(game_id: str, language: Language) -> Frame:
    game = games.load(game_id)
    return _frame(_played(game, {"moves": game.showcase}), {}, language)


def _fields(source: str, known: tuple[str, ...]) -> dict[str, str]:
    fields = {}
    for line in filter(str.strip, source.splitlines()):
        key, _colon, value = (part.strip() for part in line.partition(":"))
        if key not in known:
            raise unknown(_("figure key"), key, known)
        fields[key] = value
    if not fields.get("caption"):
        raise InputError("A figure needs a caption, which is also read to those who cannot see it.")
    return fields


def _played(game: Game, fields: dict[str, str]) -> Session:
    session = new_table(game, fields).match.session
    session.play_all(split_moves(fields.get("moves", "")))
    return session


def _frame(session: Session, fields: dict[str, str], language: Language) -> Frame:
    """Seen from the first seat, or from the mover's where a move is under way."""
    viewer = session.position.mover if session.game.secrets and "choose" in fields else 0
    picks = tuple(fields.get("choose", "").split())
    ways = map(session.position.picks, session.legal())
    if picks and not any(way[: len(picks)] == picks != way for way in ways):
        raise InputError(f"“choose: {quoted(fields['choose'])}” does not begin a legal move.")
    translations = game_translations(session.game.id, language)
    return still(session, translations, viewer, picks, fields.get("switch", "").split())

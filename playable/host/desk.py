"""What the worker keeps for one board, and how it answers that board's requests."""

from base64 import b64decode
from contextlib import suppress
from typing import Any

from playable import games
from playable.core import Game, InputError, Text, _
from playable.core.errors import quoted
from playable.core.text import Voice
from playable.formats.files import chosen, written
from playable.host import opening, saves
from playable.host.links import Opened, link_to, open_link
from playable.host.messages import Another, Download, Drive, Message, Open, Request, SaveMessage
from playable.host.serving import frame_message, obey, voice_at
from playable.host.table import Table
from playable.present.frame import Translations
from playable.present.stance import WORTH, Doing, hand

LONGEST_TITLE = 100


class Desk:
    def __init__(self) -> None:
        self._translations: Translations = {}
        self._table: Table | None = None

    def voice(self, seated: bool) -> Voice:
        """With the names of the sides at the table, if `seated`."""
        return (
            voice_at(self._table.screen, self._translations)
            if self._table and seated
            else Voice(self._translations)
        )

    def answer(self, request: Request) -> list[Message]:
        if isinstance(request, Open):
            return self._open(request)
        if (table := self._table) is None:
            raise InputError(_("No game is open yet."))
        notice = None
        match request:
            case Another():
                return self._follow_on(table, request)
            case Download(format=named):
                return [_file(table, named or "json")]
            case Drive(do="link"):
                return [{"says": "link", "text": link_to(table)}]
            case Drive(do="think"):
                table.think()
                return []
            case Drive(do="advance"):
                table.advance()
                table.pass_unseen()
            case Drive():
                table.demonstrate()
            case _:
                notice = obey(table.screen, request)
        return self._tell(table, notice)

    def _open(self, request: Open) -> list[Message]:
        self._translations = request.translations
        game = games.load(request.game)
        if request.file is None:
            return self._seat(self._opened(game, request), request.quick, request.solved)
        found = opening.games_of_file(game, _bytes(request.file), request.format)
        if len(found) > 1 and not request.choice:
            return [{"says": "choices", "titles": [quoted(each.title, LONGEST_TITLE) for each in found]}]
        table = opening.table_to_play_on(chosen(found, request.choice or 1), self._players, request.seed)
        return self._seat(self._fresh(table, request.thread), request.quick, request.solved)

    def _opened(self, game: Game, request: Open) -> Opened:
        if request.problem:
            from playable.match.problem import ProblemDirector  # which a game's page starts without

            table = Table(ProblemDirector(game, request.problem).match())
            table.screen.selection.switches = set(request.switches or ()) - {WORTH}
            return Opened(table)
        if request.save is not None:
            return Opened(saves.table_from_save(game, request.save, request.seed), request.saved)
        if request.link is not None:
            opened = open_link(game, request.link, request.saves or {}, request.seed)
            return opened if opened.saved else self._fresh(opened.table, opened.table.thread)
        if request.record is None:
            opened = self._fresh(opening.new_table(game, request.form or {}, request.seed), request.thread)
            opened.table.screen.selection.switches |= set(request.switches or ())
            return opened
        table = opening.table_to_play_on(opening.replayed(game, request.record), self._players, request.seed)
        table.begun &= not request.figure
        return self._fresh(table, request.thread)

    def _follow_on(self, table: Table, request: Another) -> list[Message]:
        screen = table.screen
        if request.do == "rematch" and screen.doing is Doing.OVER:
            screen.selection.solved.update(request.solved or ())
            following = table.rematch()
        elif request.do == "resume" and screen.cursor is not None:
            following = table.branch(screen.cursor)
        else:  # the second half of a double click
            return self._tell(table)
        return self._seat(self._fresh(following, request.thread), screen.showing.quick, request.solved)

    @property
    def _players(self) -> list[str]:
        return self._table.match.players if self._table else []

    def _fresh(self, table: Table, thread: str | None) -> Opened:
        """A game that no save holds yet. The tips learned and the switches carry over to it."""
        table.thread = thread
        if self._table:
            old, new = self._table.screen.selection, table.screen.selection
            new.learned, new.solved = old.learned, old.solved
            new.switches = old.switches - {*map(hand, range(len(self._players)))}
        return Opened(table)

    def _seat(self, opened: Opened, quick: bool, solved: list[str] | None) -> list[Message]:
        table = self._table = opened.table
        table.screen.showing.quick = quick
        table.screen.selection.solved.update(solved or ())
        if not table.match.moves:
            table.pass_unseen()
        return self._tell(table, opened.notice, opened)

    def _tell(self, table: Table, notice: Text | None = None, opened: Opened | None = None) -> list[Message]:
        """The save comes first, so that a game is stored before it is shown."""
        table.take_stock()
        selection = table.screen.selection
        stored: SaveMessage = {
            "says": "save",
            "save": None if table.match.director else saves.save(table),
            "about": saves.about(table) if table.begun else None,
            "another": opened is not None,
            "saved": opened.saved if opened else None,
            "form": _form(table),
            "switches": sorted(selection.switches),
            "solved": sorted(selection.solved),
        }
        return [stored, frame_message(table.screen, self._translations, notice)]


def _bytes(code: str) -> bytes:
    with suppress(ValueError):
        return b64decode(code, validate=True)
    raise InputError(_("The file did not arrive whole. Choose it again."))


def _file(table: Table, named: str) -> Message:
    session = table.match.session
    if session.game.secrets and not session.result:
        raise InputError(_("That would give the secrets away. The record is ready when the game is over."))
    text, suffix = written(session, named, table.screen.cursor)
    return {"says": "file", "text": text, "suffix": suffix}


def _form(table: Table) -> dict[str, Any]:
    setup, names = table.match.setup, enumerate(table.screen.company.names, 1)
    given = {f"name{seat}": name for seat, name in names if isinstance(name, str)}
    seats = opening.seating(table)
    return {
        "seats": seats,
        "players": setup.players,
        "variant": setup.variant or "",
        **setup.options,
        **given,
    }

"""The worker's one entry point: a request from a board in the page, and the frame to show for it."""

import json
from base64 import b64decode
from dataclasses import dataclass
from typing import Any

from playable import games
from playable.core import InputError, Text, _
from playable.core.errors import quoted
from playable.core.files import chosen, written
from playable.core.link import pack
from playable.core.record import record_of
from playable.core.text import Voice
from playable.web import opening
from playable.web.analysis import could_do_better, is_solved, turning_point
from playable.web.frame import WORTH, Frame, Translations
from playable.web.problem import ProblemFrame, ProblemTable
from playable.web.table import Table

Message = dict[str, Any]

LONGEST_TITLE = 100
SIMPLE = {"advance": "advance", "hint": "advise", "undo": "undo", "resign": "resign"}  # methods of a table


@dataclass
class Desk:
    """What the worker keeps for one board."""

    translations: Translations
    table: Table | None = None

    def answer(self, request: Message) -> Message:
        action = request["do"]
        if action == "open":
            opened = self._opened(request)
            if not isinstance(opened, Table):
                return {"choices": opened}
            self._seat(opened, request)
        elif action == "rematch" and self._table.state == "over":  # not twice for a double click
            self._seat(self._table.rematch(), request)
        table = self._table
        table.solved.update(request.get("solved", ()))
        if action == "think":
            table.think()
            return {}
        if action in ("download", "link"):
            return _export(table, action, request.get("format"))
        notice = _act(table, request)
        frame = (ProblemFrame if isinstance(table, ProblemTable) else Frame)(table, self.translations)
        reply: Message = {"frame": frame.as_json(), "save": opening.save(table), "form": _form(table)}
        reply |= {"solved": sorted(table.solved)} if table.solved else {}
        return reply | ({"notice": frame.voice(notice)} if notice else {})

    @property
    def _table(self) -> Table:
        if self.table is None:
            raise InputError(_("No game is open yet."))
        return self.table

    @property
    def _seats(self) -> list[str]:
        return self.table.seats if self.table else []

    def _opened(self, request: Message) -> Table | list[str]:
        """The table; or, from a file of several games, their titles to choose among."""
        game, seed = games.load(request["game"]), request["seed"]
        if "file" in request:
            found = opening.games_of_file(game, b64decode(request["file"]), request.get("format"))
            if len(found) > 1 and not request.get("choice"):
                return [quoted(each.title, LONGEST_TITLE) for each in found]
            return opening.table_to_play_on(chosen(found, request.get("choice") or 1), self._seats, seed)
        if request.get("problem"):
            return ProblemTable(game, request["problem"])
        if "save" in request:
            return opening.table_from_save(game, request["save"], seed)
        if "link" in request:
            return opening.table_from_link(game, request["link"], seed)
        if "record" in request:
            return opening.table_from_record(game, request["record"], self._seats, seed)
        return opening.new_table(game, request.get("form", {}), seed)

    def _seat(self, table: Table, request: Message) -> None:
        table.quick = request.get("quick", False)
        if self.table and "save" not in request:
            table.learned, table.switches = self.table.learned, self.table.switches
        self.table = table


_desks: dict[str, Desk] = {}


def handle(text: str) -> str:
    """JSON in, JSON out. Bad input gets `{"error": …}` and leaves the game as it was."""
    request = json.loads(text)
    if request["do"] == "close":
        _desks.pop(request["board"], None)
        return "{}"
    desk = _desks.setdefault(request["board"], Desk({}))
    desk.translations = request.get("translations", desk.translations)
    try:
        return json.dumps(desk.answer(request))
    except InputError as error:
        # What is being opened may have more seats than the game on the table.
        session = desk.table.session if desk.table and request["do"] != "open" else None
        sides = [side.name for side in session.game.sides_at(session.setup)] if session else []
        return json.dumps({"error": Voice(desk.translations, sides)(error.message)})


def _act(table: Table, request: Message) -> Text | None:
    match request["do"]:
        case action if action in SIMPLE:
            getattr(table, SIMPLE[action])()
        case "solution" if isinstance(table, ProblemTable):
            table.show_solution()
        case "pick":
            table.pick(request["pick"])
        case "race" if table.race:
            table.race.hear(request)
        case "cancel":
            table.chosen = ()
        case "type":
            table.play(request["text"])
        case "switch":
            table.switches ^= {request["name"]}
        case "seek" if table.reviewable and table.state != "busy":
            _seek(table, request["move"])
        case "resume" if table.cursor is not None:
            table.rewind(table.cursor)
        case "mistake" if table.state == "over" and is_solved(table.session):
            if (seat := could_do_better(table.session, table.present)) is not None:
                number, comment = turning_point(table.session, seat)
                _seek(table, number)
                table.switches.add(WORTH)
                return comment
    return None


def _seek(table: Table, move: int) -> None:
    table.chosen, table.hint = (), None
    table.cursor = max(0, move) if move < len(table.session.moves) else None


def _export(table: Table, action: str, named: str | None) -> Message:
    session = table.session
    if session.game.secrets and (action == "link" or not session.result):
        raise InputError(_("That would give the secrets away. The record is ready when the game is over."))
    if action == "link":
        return {"link": pack(record_of(session))}
    text, suffix = written(session, named or "json")
    return {"record": text, "suffix": suffix}


def _form(table: Table) -> Message:
    """The table's set-up, to fill the panel with."""
    setup = table.session.setup
    seats = opening.seating(table)
    return {"seats": seats, "players": setup.players, "variant": setup.variant or "", **setup.options}

"""The worker's one entry point: a request from a board in the page, and the frame to show for it."""

import json
from base64 import b64decode
from dataclasses import dataclass
from typing import Any

from playable import games
from playable.core import InputError, Text, _
from playable.core.errors import quoted
from playable.core.files import chosen, written
from playable.core.text import Voice
from playable.web import opening, saves
from playable.web.analysis import could_do_better, is_solved, turning_point
from playable.web.frame import WORTH, Frame, Translations
from playable.web.links import Opened, link_to, open_link
from playable.web.problem import ProblemFrame, ProblemTable
from playable.web.table import Table, hand

Message = dict[str, Any]

LONGEST_TITLE = 100
SIMPLE = {"advance": "advance", "hint": "advise", "undo": "undo", "resign": "resign"}  # methods of a table


@dataclass
class Desk:
    """What the worker keeps for one board."""

    translations: Translations
    table: Table | None = None

    def answer(self, request: Message) -> Message:
        action, opened = request["do"], None
        if action == "open":
            found = self._opened(request)
            if not isinstance(found, Opened):
                return {"choices": found}
            opened = self._seat(found, request)
        elif action == "rematch" and self._table.state == "over":  # not twice for a double click
            opened = self._seat(_threaded(self._table.rematch(), request), request)
        elif action == "resume" and self._table.cursor is not None:
            self._table.play_on(self._table.cursor, request.get("thread"))
            opened = Opened(self._table)
        table = self._table
        table.solved.update(request.get("solved", ()))
        if action == "think":
            table.think()
            return {}
        if action in ("download", "link"):
            return _export(table, action, request.get("format"))
        notice = opened.notice if opened else _act(table, request)
        frame = (ProblemFrame if isinstance(table, ProblemTable) else Frame)(table, self.translations)
        reply: Message = {"frame": frame.as_json(), "save": saves.save(table), "form": _form(table)}
        reply["about"] = saves.about(table) if table.begun else None
        reply |= {"sitting": opened.saved} if opened else {}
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

    def _opened(self, request: Message) -> Opened | list[str]:
        """The table; or, from a file of several games, their titles to choose among."""
        game, seed = games.load(request["game"]), request["seed"]
        if "file" in request:
            found = opening.games_of_file(game, b64decode(request["file"]), request.get("format"))
            if len(found) > 1 and not request.get("choice"):
                return [quoted(each.title, LONGEST_TITLE) for each in found]
            session = chosen(found, request.get("choice") or 1)
            return _threaded(opening.table_to_play_on(session, self._seats, seed), request)
        if request.get("problem"):
            return Opened(ProblemTable(game, request["problem"]))
        if "save" in request:
            return Opened(saves.table_from_save(game, request["save"], seed), request.get("saved"))
        if "link" in request:
            return open_link(game, request["link"], request.get("saves", {}), seed)
        if "record" in request:
            table = opening.table_from_record(game, request["record"], self._seats, seed)
            table.begun &= not request.get("figure")  # it is still there in the rules
            return _threaded(table, request)
        return _threaded(opening.new_table(game, request.get("form", {}), seed), request)

    def _seat(self, opened: Opened, request: Message) -> Opened:
        table = opened.table
        table.quick = request.get("quick", False)
        if self.table and "save" not in request and opened.saved is None:
            hands = map(hand, range(len(self.table.seats)))
            table.learned, table.switches = self.table.learned, self.table.switches - {*hands}
        self.table = table
        return opened


def _threaded(table: Table, request: Message) -> Opened:
    table.thread = request.get("thread")
    return Opened(table)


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
        case "switch" if request["name"] == WORTH and table.explaining:
            table.explaining = False
            table.switches.discard(WORTH)
        case "switch":
            table.switches ^= {request["name"]}
        case "seek" if table.reviewable and table.state != "busy":
            _seek(table, request["move"])
        case "mistake" if table.state == "over" and is_solved(table.session):
            if (seat := could_do_better(table.session, table.claimants)) is not None:
                number, comment = turning_point(table.session, seat)
                _seek(table, number)
                table.explaining = True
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
        return {"link": link_to(table)}
    text, suffix = written(session, named or "json", table.cursor)
    return {"record": text, "suffix": suffix}


def _form(table: Table) -> Message:
    """The table's set-up, to fill the panel with."""
    setup = table.session.setup
    seats = opening.seating(table)
    names = {f"name{seat}": name for seat, name in enumerate(table.names, 1) if isinstance(name, str)}
    return {
        "seats": seats,
        "players": setup.players,
        "variant": setup.variant or "",
        **setup.options,
        **names,
    }

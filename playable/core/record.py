"""A record: the game, its set-up and its moves, chance's included. It needs no seed."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from playable.core import verdicts
from playable.core.errors import RecordError, quoted, too_many_moves
from playable.core.game import Game
from playable.core.session import Session
from playable.core.text import Text, _

Record = dict[str, Any]

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_MOVES = 20_000
MAX_KEYS = 100  # looked through for slips
KEYS: Mapping[str, tuple[type, Text]] = {
    "format": (int, _("a whole number")),
    "game": (str, _("a text")),
    "variant": (str, _("a text")),
    "players": (int, _("a whole number")),
    "moves": (list, _("a list of moves")),
    "setup": (dict, _("an object")),
    "rules": (int, _("a whole number")),
    "resigned": (int, _("a whole number")),
    "adjudged": (str, _("a text")),
}


def record_of(session: Session) -> Record:
    setup = session.setup
    record: Record = {
        "format": FORMAT,
        "game": session.game.id,
        "variant": setup.variant,
        "players": setup.players,
        "moves": list(session.moves),
    }
    # Defaults are written too, so that a record outlives a change of default.
    if extras := {**setup.options, **({"position": setup.position} if setup.position else {})}:
        record["setup"] = extras
    if setup.rules != 1:
        record["rules"] = setup.rules
    if session.resigned is not None:
        record["resigned"] = session.resigned
    if verdict := verdicts.verdict_of(session):
        record["adjudged"] = verdict
    return record


def read_record(text: str) -> object:
    """The JSON in a text."""
    if len(text) > MAX_BYTES:
        raise RecordError(_("The record is larger than the limit of 1 MB."))
    if not text.strip():
        raise RecordError(_("The record is empty."))
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise RecordError(
            _("This is not a record: it stops being JSON at line {line}, column {column}.", **place)
        ) from None
    except RepeatedKeyError as error:
        raise RecordError(_("The record gives “{key}” twice.", key=quoted(error.key))) from None
    except (RecursionError, ValueError):
        raise RecordError(_("This is not a record: it nests too deeply, or a number is too long.")) from None


def replay(record: object, find: Callable[[str], Game]) -> Session:
    """Check a record and play it through. `find` gives the game for an id."""
    fields = _checked(record)
    game = find(fields["game"])
    setup = game.setup(
        fields.get("players"), fields.get("variant"), fields.get("setup"), fields.get("rules", 1)
    )
    session = Session(game, setup)
    session.play_all(str(move) for move in fields["moves"])
    if "resigned" in fields:
        if session.result or fields["resigned"] not in range(setup.players):
            raise RecordError(_("“resigned” must name a seat, from 0, in a game that is not yet over."))
        verdicts.lose(session, fields["resigned"], fields.get("adjudged"))
    elif fields.get("adjudged") == verdicts.AGREED:
        verdicts.draw(session)
    return session


class RepeatedKeyError(ValueError):
    def __init__(self, key: str) -> None:
        super().__init__(f"“{key}” is given twice in one object")
        self.key = key


def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """An `object_pairs_hook`: `json` alone would keep the last value of a key, and say nothing."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise RepeatedKeyError(key)
        fields[key] = value
    return fields


def _checked(record: object) -> Record:
    if not isinstance(record, dict):
        raise RecordError(_("This is not a record: it should be a JSON object with a game and its moves."))
    fields: Record = {
        key: _tidied(key, value) for key, value in record.items() if key in KEYS and value is not None
    }
    if type(fields.get("format")) is int and fields["format"] != FORMAT:
        raise RecordError(
            _("The record has format {n}; this release reads format 1.", n=quoted(fields["format"]))
        )
    if slip := next(filter(_misspelt, list(record)[:MAX_KEYS]), None):
        raise RecordError(
            _("A record has no “{key}”. Its keys: {keys}.", key=quoted(slip), keys=", ".join(KEYS))
        )
    for key, value in fields.items():
        if type(value) is not KEYS[key][0]:
            raise RecordError(_("In a record, “{key}” must be {kind}.", key=key, kind=KEYS[key][1]))
    for key in ("format", "game", "moves"):
        if key not in fields:
            raise RecordError(_("The record lacks “{key}”.", key=key))
    fitting = (verdicts.ON_TIME, verdicts.FORFEIT) if "resigned" in fields else (verdicts.AGREED,)
    if fields.get("adjudged") not in (None, *fitting):
        raise RecordError(_("“adjudged” must be agreed-draw, or with “resigned” lost-on-time or forfeit."))
    if len(fields["moves"]) > MAX_MOVES:
        raise too_many_moves(MAX_MOVES)
    for number, move in enumerate(fields["moves"], 1):
        if type(move) not in (str, int):
            raise RecordError(_("Move {n} of the record is not a text.", n=number))
    return fields


def _tidied(key: str, value: object) -> object:
    """What people and spreadsheets make of a value, where only one thing can be meant."""
    if KEYS[key][0] is int and re.fullmatch(r"\s*[0-9]{1,9}(\.0)?\s*", str(value)):
        return int(float(str(value)))
    return value.strip().lower() if isinstance(value, str) else value


def _misspelt(key: str) -> bool:
    """A note of the writer's own is passed over, but "varient" would silently change the game."""
    if key in KEYS:
        return False
    from difflib import get_close_matches

    return bool(get_close_matches(key[:40].lower(), KEYS, cutoff=0.8))

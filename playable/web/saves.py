"""A table as the text that the browser keeps, and back."""

import json
from typing import Any

from playable.core import CHANCE, Game, _
from playable.core.errors import RecordError
from playable.core.position import DRAW
from playable.core.record import MAX_BYTES, record_of
from playable.web.luck import Luck
from playable.web.opening import MAX_NAME, replayed, seated, seating
from playable.web.table import Table

FORMAT = 1
MAX_THROWS = 1_000_000


def save(table: Table) -> str:
    session = table.session
    glimpsing = table.beat is not None and any(event.fleeting for event in session.events[-1][table.beat :])
    saved = {
        "format": FORMAT,
        "record": record_of(session),
        "seats": seating(table),
        "facing": None if table.curtained else table.viewer,
        "wins": table.wins,
        "switches": sorted(table.switches),
        "learned": sorted(table.learned),
        "names": table.names,
        "luck": [table.luck.seed, table.luck.thrown],
        "thread": table.thread,
        "begun": table.begun,
        "unclaimed": table.unclaimed,
        "glimpse": table.beat if glimpsing else None,
    }
    return json.dumps(saved, separators=(",", ":"))


def about(table: Table) -> dict[str, Any]:
    """What the list of saved games says of this one. It holds no secret."""
    moves = sum(position.mover != CHANCE for position in table.session.positions[:-1])
    return {"status": _status(table), "moves": moves}


def _status(table: Table) -> str:
    result, present = table.session.result, table.present
    if result is None:
        return "waiting" if table.session.position.mover in table.away else "playing"
    if table.unclaimed or not (len(present) == 1 or (present and table.session.game.together)):
        return "over"
    return "won" if present[0] in result.winners else "drawn" if result.scores[present[0]] == DRAW else "lost"


def read_save(text: str) -> Any:
    """Its fields, unchecked but for the format."""
    try:
        saved = json.loads(text) if len(text) <= MAX_BYTES else None
    except (ValueError, RecursionError):
        saved = None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise _damaged()
    return saved


def table_from_save(game: Game, text: str, seed: int) -> Table:
    """`seed` gives its luck to a save that has none."""
    saved = read_save(text)
    try:
        table = seated(replayed(game, saved["record"]), saved["seats"], seed)
        table.wins = [int(wins) for wins, _seat in zip(saved["wins"], table.seats, strict=True)]
        table.switches, table.learned = set(map(str, saved["switches"])), set(map(str, saved["learned"]))
        names = zip(saved.get("names", table.names), table.seats, strict=True)
        table.names = [name[:MAX_NAME] if isinstance(name, str) else int(name) for name, _seat in names]
        seed, thrown = saved.get("luck", (seed, 0))
        table.luck = Luck(int(seed), min(thrown, MAX_THROWS))
        table.thread = saved.get("thread") and str(saved["thread"])
        table.begun = bool(saved.get("begun", table.session.moves))
        table.unclaimed = bool(saved.get("unclaimed") and table.session.result and table.present)
        if saved["facing"] in table.people and not table.curtained:
            table.viewer = int(saved["facing"])
        elif "luck" in saved and game.secrets and game.curtain:  # the screen had not yet been handed over
            table.viewer = None
        if saved.get("glimpse") is not None:
            table.show_from(max(0, saved["glimpse"]))
    except (KeyError, TypeError, ValueError, OverflowError, IndexError):
        raise _damaged() from None
    return table


def _damaged() -> RecordError:
    return RecordError(_("The saved game is damaged and cannot be resumed."))

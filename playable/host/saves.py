"""A table as the text that the browser keeps, and back."""

import json
from typing import Any

from playable.core import CHANCE, Game, _
from playable.core.errors import RecordError
from playable.core.position import DRAW
from playable.core.record import MAX_BYTES, record_of
from playable.host.messages import About
from playable.host.opening import MAX_NAME, replayed, seated, seating
from playable.host.table import Table

FORMAT = 1
MAX_THROWS = 1_000_000


def save(table: Table) -> str:
    match, screen = table.match, table.screen
    showing, company = screen.showing, screen.company
    saved = {
        "format": FORMAT,
        "record": record_of(match.session),
        "seats": seating(table),
        "facing": None if showing.curtained else showing.viewer,
        "wins": company.wins,
        "switches": sorted(screen.selection.switches),
        "learned": sorted(screen.selection.learned),
        "names": company.names,
        "luck": [match.luck.seed, match.luck.thrown],
        "thread": table.thread,
        "begun": table.begun,
        "unclaimed": company.unclaimed,
        "glimpse": showing.beat if showing.glimpsing else None,
    }
    return json.dumps(saved, separators=(",", ":"))


def about(table: Table) -> About:
    """What the list of saved games says of this one. It holds no secret."""
    moves = sum(position.mover != CHANCE for position in table.match.session.positions[:-1])
    return {"status": _status(table), "moves": moves}


def _status(table: Table) -> str:
    session, company = table.match.session, table.screen.company
    result, present = session.result, company.present
    if result is None:
        return "waiting" if session.position.mover in company.away else "playing"
    if company.unclaimed or not (len(present) == 1 or (present and session.game.together)):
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
        seed, thrown = saved.get("luck", (seed, 0))
        table = seated(replayed(game, saved["record"]), saved["seats"], int(seed), min(thrown, MAX_THROWS))
        table.thread = saved.get("thread") and str(saved["thread"])
        table.begun = bool(saved.get("begun", table.match.moves))
        _restore_screen(table, saved)
    except (KeyError, TypeError, ValueError, OverflowError, IndexError):
        raise _damaged() from None
    return table


def _restore_screen(table: Table, saved: Any) -> None:
    game, players = table.match.game, table.match.players
    showing, company, selection = table.screen.showing, table.screen.company, table.screen.selection
    selection.switches, selection.learned = set(map(str, saved["switches"])), set(map(str, saved["learned"]))
    company.wins = [int(wins) for wins, _player in zip(saved["wins"], players, strict=True)]
    names = zip(saved.get("names", company.names), players, strict=True)
    company.names = [name[:MAX_NAME] if isinstance(name, str) else int(name) for name, _player in names]
    company.unclaimed = bool(saved.get("unclaimed") and table.match.session.result and company.present)
    if saved["facing"] in company.held and not showing.curtained:
        showing.viewer = int(saved["facing"])
    elif "luck" in saved and game.secrets and game.curtain:  # the screen had not yet been handed over
        showing.viewer = None
    if saved.get("glimpse") is not None:
        showing.from_event(max(0, saved["glimpse"]))


def _damaged() -> RecordError:
    return RecordError(_("The saved game is damaged and cannot be resumed."))

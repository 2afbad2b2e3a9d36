"""Playing by link. A link that belongs to a saved game goes on with that game, in the same seat."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from playable.core import CHANCE, Game, InputError, Text, _
from playable.core.link import pack, unpack
from playable.core.record import Record, record_of
from playable.core.session import Session
from playable.host.opening import FRIEND, check_by_link, replayed, seated
from playable.host.saves import read_save, table_from_save
from playable.host.table import Table
from playable.match.actions import HUMAN
from playable.present.stance import Doing

MAX_THREAD = 40


class Opened(NamedTuple):
    table: Table
    saved: str | None = None  # the id of the saved game that it goes on with
    notice: Text | None = None


def link_to(table: Table) -> str:
    if table.match.game.secrets:
        raise InputError(_("That would give the secrets away. The record is ready when the game is over."))
    return pack(record_of(table.match.session) | ({"thread": table.thread} if table.thread else {}))


def open_link(game: Game, code: str, saves: Mapping[str, str], seed: int) -> Opened:
    """`saves` are this browser's games of the title, by id, the latest first."""
    check_by_link(game)
    sent: Any = unpack(code)
    session = replayed(game, sent)
    thread = str(sent["thread"])[:MAX_THREAD] if sent.get("thread") else None
    for name, text in saves.items():
        with suppress(InputError, KeyError, TypeError):  # a damaged save is no reason to refuse the link
            if opened := _within(game, text, session, thread, seed):
                return opened._replace(saved=name)
    table = _as_newcomer(session, seed)
    table.thread, table.begun = thread, bool(session.moves)
    return Opened(table)


def _within(game: Game, text: str, session: Session, thread: str | None, seed: int) -> Opened | None:
    saved = read_save(text)
    by_link, kept, sent = FRIEND in saved["seats"], saved["record"], record_of(session)
    if saved.get("thread") != thread or not (by_link or thread):
        return None
    if kept == sent:
        table = table_from_save(game, text, seed)
        own = table.screen.doing is Doing.AWAITING_LINK or not by_link
        return Opened(table, notice=_("This is your own link: it is for the other player.") if own else None)
    if by_link and _leads_to(kept, sent):
        return Opened(table_from_save(game, text, seed).with_more_moves(session))
    # Without a thread, the same first moves may be another friend's new game.
    if by_link and thread and _leads_to(sent, kept):
        notice = _("That link is an old one. Here is the game as it stands.")
        return Opened(table_from_save(game, text, seed), notice=notice)
    return None


def _leads_to(earlier: Record, later: Record) -> bool:
    """Whether one record is the other with more played."""
    so_far = {**later, "moves": later["moves"][: len(earlier["moves"])]}
    return {key: value for key, value in so_far.items() if key not in ("resigned", "adjudged")} == earlier


def _as_newcomer(session: Session, seed: int) -> Table:
    """Whoever opens a link takes the seat to move, and the others play by link."""
    players, mine = session.setup.players, session.position.mover
    if session.result or mine == CHANCE:
        movers = [position.mover for position in session.positions[:-1]] + [session.resigned]
        sender = next((seat for seat in reversed(movers) if seat not in (None, CHANCE)), None)
        mine = 0 if sender is None else (sender + 1) % players
    table = seated(session, [HUMAN if seat == mine else FRIEND for seat in range(players)], seed)
    table.screen.company.unclaimed = session.result is not None
    return table

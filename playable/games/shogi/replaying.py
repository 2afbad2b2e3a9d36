"""What the readers of records share: playing a line through, whatever our rulings would make of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from playable import games
from playable.core import InputError, Move, _, verdicts
from playable.core.errors import IllegalMoveError, RecordError, at_move, quoted
from playable.core.record import MAX_MOVES
from playable.core.session import Session
from playable.games.shogi.rules import Shogi
from playable.games.shogi.rulings import RULINGS, WAIVED
from playable.games.shogi.sfen import START, write_sfen


def begun(start: Shogi) -> Session:
    game, sfen = games.load("shogi"), write_sfen(start)
    try:
        return Session(game, game.setup(extras={} if sfen == START else {"position": sfen}))
    except InputError:  # a composer's diagram, which no game could reach
        return Session(game, game.setup(extras={"position": sfen, RULINGS: WAIVED}))


def play_on(
    session: Session, written: Sequence[str], spell: Callable[[str], Move] = str, first: int = 1
) -> None:
    """`spell` gives each move in USI as its turn comes; `first` is the record's number for the first."""
    if len(written) > MAX_MOVES:
        raise RecordError(_("The record has more than the limit of {n} moves.", n=MAX_MOVES))
    for number, text in enumerate(written, first):
        if session.result and not session.position.result():  # its players went by other rulings
            session.setup = replace(session.setup, options={RULINGS: WAIVED})
            session.result = None
        try:
            session.play(text if session.result else spell(text))
        except InputError as error:
            raise at_move(number, error) from None


def play_to_foul(
    session: Session, written: Sequence[str], spell: Callable[[str], Move], first: int = 1
) -> None:
    """For a record that ends in a foul: its last move may be the illegal one."""
    try:
        play_on(session, written, spell, first)
    except IllegalMoveError as foul:
        if len(session.moves) != len(written) - 1:
            raise
        verdicts.foul(session, foul.message)


def stray(number: int, line: str) -> RecordError:
    return RecordError(
        _("Line {n} may hold a move, but cannot be read: “{line}”.", n=number, line=quoted(line))
    )

"""Which games can be analysed, and perfect play on view for those that ship an exact table."""

from collections import Counter

from playable.bots.tables import table_for
from playable.core import Move, Pick, Seat
from playable.core.session import Session
from playable.core.worth import Worth


def is_solved(session: Session) -> bool:
    table = table_for(session.game, session.setup)
    return table is not None and table.knows(session.positions[0])


def is_duel(session: Session) -> bool:
    """A contest of two, with no chance and no secrets."""
    game = session.game
    return game.pure and session.setup.players == 2 and game.choices and not game.together


def worths_at(session: Session, moves: int) -> dict[Move, Worth]:
    """What each legal move was worth after so many moves; nothing where that is not known."""
    from playable.bots.perfect import worth_with_history  # a game's page starts without it

    table, position = table_for(session.game, session.setup), session.positions[moves]
    if table is None or not table.knows(position) or (session.result and moves == len(session.moves)):
        return {}
    return worth_with_history(table, position, Counter(session.positions[: moves + 1]))


def worths_by_way(session: Session, moves: int) -> list[tuple[tuple[Pick, ...], Move, Worth]]:
    picks = session.positions[moves].picks
    return [(picks(move), move, worth) for move, worth in worths_at(session, moves).items()]


def could_do_better(session: Session, people: list[Seat]) -> Seat | None:
    """The person who did not win a finished game; of two who drew, nobody in particular."""
    result = session.result
    short = [seat for seat in people if result and seat not in result.winners]
    return short[0] if len(short) == 1 else None

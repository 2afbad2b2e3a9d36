"""Perfect play on view, for the games that ship an exact table."""

from collections import Counter

from playable.bots.tables import table_for
from playable.core import Move, Pick, Seat, Text, Who, _
from playable.core.position import in_words
from playable.core.session import Session
from playable.core.worth import Worth, outcome_for, say_worth


def is_solved(session: Session) -> bool:
    table = table_for(session.game, session.setup)
    return table is not None and table.knows(session.positions[0])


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


def turning_point(session: Session, seat: Seat) -> tuple[int, Text]:
    """The last move by which the seat gave away a better result than it got, and a word on it."""
    assert session.result
    outcome = outcome_for(seat, session.result)
    if session.resigned == seat and is_solved(session):
        table, position = table_for(session.game, session.setup), session.position
        if table and table.worth(position).outcome * (1 if position.mover == seat else -1) >= 0:
            return len(session.moves), _("The game was not lost when you resigned.")
    for number in reversed(range(len(session.moves))):
        if session.positions[number].mover != seat:
            continue
        worths, played = worths_at(session, number), session.moves[number]
        best = max(worths, key=lambda move: worths[move].rank)
        if worths[best].outcome > max(outcome, worths[played].outcome):
            return number, _(
                "What was played here {worth}: “{move}” This one {better}: “{best}”",
                move=in_words(session.positions[number], played),
                worth=say_worth(worths[played]),
                best=in_words(session.positions[number], best),
                better=say_worth(worths[best]),
            )
    if outcome < 0:
        return 0, _("Nowhere: against perfect play, {who} was lost from the start.", who=Who(seat))
    return 0, _("Nowhere: there never was a forced win for {who}.", who=Who(seat))

"""Endings that no move shows and that only a record knows of: an agreed draw, a loss on time, a forfeit."""

from dataclasses import replace

from playable.core.position import Seat, drawn
from playable.core.session import Session
from playable.core.text import Text, Who, _

# Each is the `ending` of its result, and the value of "adjudged" in a record.
AGREED, ON_TIME, FORFEIT = "agreed-draw", "lost-on-time", "forfeit"
VERDICTS = (AGREED, ON_TIME, FORFEIT)


def draw(session: Session) -> None:
    if not session.result:
        result = drawn(_("The record gives the game as drawn."), session.setup.players)
        session.result = replace(result, ending=AGREED)


def lose(session: Session, loser: Seat, verdict: str | None = None, why: Text | None = None) -> None:
    """With no verdict it is a resignation. An ending by the rules stands."""
    if session.result:
        return
    session.resign(loser)
    if verdict and (result := session.result):
        usual = (
            _("{who} loses on time.", who=Who(loser))
            if verdict == ON_TIME
            else _("The record gives the game as lost by {who}.", who=Who(loser))
        )
        session.result = replace(result, reason=why or usual, ending=verdict)


def foul(session: Session, why: Text | str) -> None:
    """The side to move has tried an illegal move, and the record ends there."""
    lose(session, session.position.mover, FORFEIT, _("Lost by an illegal move. {why}", why=why))


def verdict_of(session: Session) -> str | None:
    return session.result.ending if session.result and session.result.ending in VERDICTS else None

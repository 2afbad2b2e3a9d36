"""One step of a lesson on the board: the learner has their moves to make, and all others are written down."""

from collections.abc import Sequence

from playable.core import Move, Seat, Text
from playable.core.session import Session
from playable.match.actions import HUMAN, Awaited
from playable.match.luck import Luck
from playable.match.match import Match
from playable.match.sight import Direction

Line = Sequence[tuple[Seat, Move]]  # moves from the session's start, each with its maker

COMPANY = "easy"


class LessonDirector:
    """Of the lines that agree with play so far, the first leads."""

    achieved = None

    def __init__(self, session: Session, learner: Seat, lines: Sequence[Line], caption: Text) -> None:
        self.session, self.learner, self.lines, self._caption = session, learner, lines, caption

    def match(self) -> Match:
        seats = range(self.session.setup.players)
        return Match(
            self.session, [HUMAN if seat == self.learner else COMPANY for seat in seats], Luck(0), self
        )

    @property
    def following(self) -> list[tuple[Seat, Move]]:
        """The next move of each line that play has kept to."""
        played = self.session.moves
        kept = (line for line in self.lines if [move for _seat, move in line[: len(played)]] == played)
        return [line[len(played)] for line in kept if len(line) > len(played)]

    def awaited(self) -> Awaited:
        if self.session.result:
            return Awaited.NOBODY
        return Awaited.DIRECTOR if self.lead() else Awaited.PEOPLE

    def allowed(self, legal: Sequence[Move]) -> Sequence[Move]:
        """Any, where it is the learner's turn to make one. Whoever draws the frames may offer fewer."""
        return legal if self.following and not self.lead() else ()

    def lead(self) -> Move | None:
        return next((move for seat, move in self.following[:1] if seat != self.learner), None)

    def advise(self) -> Move | None:
        return next((move for _seat, move in self.following), None)

    def direction(self) -> Direction:
        return Direction(self._caption, at_rest=self._caption)

    def take_back_to(self) -> int | None:
        return None

    def think(self) -> None:
        """Nothing is searched."""

    def moved(self) -> None:
        """It keeps no state of its own."""

    def rewound(self) -> None:
        """It keeps no state of its own."""

    def demonstrate(self) -> None:
        """A lesson has no solution to watch."""

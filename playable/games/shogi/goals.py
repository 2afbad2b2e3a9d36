"""What shogi's problems ask."""

from typing import Any

from playable.core import Goals, Position, Refutation, Text, Who, _, ngettext
from playable.families.checkmate import Checkmate
from playable.games.shogi.mate import best_defence


class Tsume(Checkmate):
    """Every move checks, and both sides' moves are counted."""

    def __init__(self, start: Position, turns: int) -> None:
        super().__init__(start, turns, best_defence)

    def task(self) -> Text:
        return ngettext(
            "{who} mates in {n} move.",
            "{who} mates in {n} moves, counting both sides’. Always give check.",
            2 * self.turns - 1,
            who=Who(self.solver),
        )

    def holds(self, position: Any, left: int) -> bool:
        return (position.mover == self.solver or position.in_check) and super().holds(position, left)

    def refutation(self, position: Any, left: int) -> Refutation:
        if not position.in_check:
            return Refutation((), _("In a tsume every move must give check, and that one does not."))
        return super().refutation(position, left)


GOALS: Goals = {"mate": Tsume}

"""The goal of a mating problem, for a game that has its own search."""

from collections.abc import Callable
from typing import Any

from playable.core import Budget, Defence, Goal, Move, Position, Refutation, Text, Who, _, ngettext

EFFORT = 200_000  # far more than a mate in five plies takes


class Checkmate(Goal[Position]):
    """`best_defence` is given the position, the plies that are left and a budget."""

    def __init__(
        self, start: Position, turns: int, best_defence: Callable[[Any, int, Budget], Defence]
    ) -> None:
        super().__init__(start, turns)
        self._best_defence = best_defence
        self._defences: dict[tuple[Position, int], Defence] = {}

    def task(self) -> Text:
        return ngettext(
            "{who} to play and mate in {n} move.",
            "{who} to play and mate in {n} moves.",
            self.turns,
            who=Who(self.solver),
        )

    def reached(self, position: Position) -> bool:
        return position.mover != self.solver and self._best(position, 0).plies == 0

    def holds(self, position: Position, left: int) -> bool:
        if position.mover == self.solver:
            return left > 0 and any(self.keys(position, left))
        return self._best(position, left).plies is not None

    def defence(self, position: Position, left: int) -> Move:
        return self._best(position, left).move or position.moves()[0]

    def refutation(self, position: Position, left: int) -> Refutation:
        answer = self.defence(position, left)
        if (result := position.play(answer).result()) and position.mover in result.winners:
            why = _("After that it is {who} who mates.", who=Who(position.mover))
        elif left:
            why = _("After this answer there is no mate in time.")
        else:
            why = _("That is not mate: there is this answer.")
        return Refutation([answer], why)

    def _best(self, position: Position, left: int) -> Defence:
        if (position, left) not in self._defences:
            self._defences[position, left] = self._best_defence(position, 2 * left, Budget(EFFORT))
        return self._defences[position, left]

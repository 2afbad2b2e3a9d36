"""The goals that a problem may set, by name: a win in any game, a mate, and a game's own."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from playable import games
from playable.core import Budget, Game, Move, Position, Text, Who, _, ngettext
from playable.core.errors import unknown
from playable.core.goal import Goal, Refutation, Win
from playable.core.mate import Defence

EFFORT = 200_000  # far more than a mate in five plies takes


class Checkmate(Goal[Position]):
    """By the game's own solver."""

    def __init__(self, start: Position, turns: int, solver: ModuleType) -> None:
        super().__init__(start, turns)
        self._solver = solver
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
            self._defences[position, left] = self._solver.best_defence(position, 2 * left, Budget(EFFORT))
        return self._defences[position, left]


class Tsume(Checkmate):
    """Shogi's kind: every move checks, and both sides' moves are counted."""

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


def goal_of(game: Game, name: str, start: Position, turns: int) -> Goal[Any]:
    if name == "mate" and (solver := _module(game, "mate")):
        return (Tsume if game.id == "shogi" else Checkmate)(start, turns, solver)
    own = _module(game, "goals")
    known: dict[str, type[Goal[Any]]] = {"win": Win, **(own.GOALS if own else {})}
    if name not in known:
        raise unknown(_("goal"), name, known)
    return known[name](start, turns)


def _module(game: Game, name: str) -> ModuleType | None:
    """Found by name, so that no page loads another game's rules."""
    package = import_module(f"{games.__name__}.{game.id.replace('-', '_')}")
    wanted = f"{package.__name__}.{name}"
    return import_module(wanted) if hasattr(package, "__path__") and find_spec(wanted) else None

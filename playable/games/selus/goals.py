"""What the problems of Selus ask: the most seeds that one turn can capture."""

from playable.core import Goal, Goals, Move, Refutation, Text, Who, _, ngettext
from playable.families.mancala import say_seeds
from playable.games.selus.rules import Selus


class Harvest(Goal[Selus]):
    timed = False

    def __init__(self, start: Selus, turns: int) -> None:
        super().__init__(start, turns)
        self._richest: dict[Selus, tuple[int, tuple[Move, ...]]] = {}
        self.most = self.richest(start)[0]

    def richest(self, position: Selus) -> tuple[int, tuple[Move, ...]]:
        """The most that the turn can come to from here, and the moves that finish it so."""
        if position.mover != self.solver or position.result():
            return self._taken(position), ()
        if position not in self._richest:
            ways = {move: self.richest(position.play(move)) for move in position.moves()}
            best = max(ways, key=lambda move: ways[move][0])
            self._richest[position] = ways[best][0], (best, *ways[best][1])
        return self._richest[position]

    def _taken(self, position: Selus) -> int:
        return position.captured[self.solver] - self.start.captured[self.solver]

    def task(self) -> Text:
        return _("{who} to play and capture as many seeds as one turn allows.", who=Who(self.solver))

    def reached(self, position: Selus) -> bool:
        return self._taken(position) == self.most

    def holds(self, position: Selus, left: int) -> bool:
        return self.richest(position)[0] == self.most

    def refutation(self, position: Selus, left: int) -> Refutation:
        taken, line = self.richest(position)
        if not taken:
            return Refutation(
                line, _("That captures nothing, and {most} can be had.", most=say_seeds(self.most))
            )
        why = ngettext(
            "That way the turn captures {n} seed at best: {fewer} too few.",
            "That way the turn captures {n} seeds at best: {fewer} too few.",
            taken,
            fewer=self.most - taken,
        )
        return Refutation(line, why)


GOALS: Goals = {"seeds": Harvest}

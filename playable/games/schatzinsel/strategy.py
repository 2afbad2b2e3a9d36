"""The shared captain, who here also lays the forest and weighs whether to contest an objection."""

from dataclasses import replace
from random import Random

from playable.core import Budget, Move, Observation, Slips
from playable.families.island.forest import HIDDEN, NAMES
from playable.families.island.rules import Phase, Role
from playable.families.island.strategy import Captain
from playable.games.schatzinsel.rules import CONTEST, YIELD, Race

VICTORY = 6.0  # in chests
MAN = 0.3

slips = Slips(easy=0.6, medium=0.12)


class Racer(Captain[Race]):
    def wealth(self, position: Race, crew: Role) -> float:
        return _wealth(position, crew) - _wealth(position, 1 - crew)

    def stake(self, position: Race) -> float:
        return 1 + 2 * MAN + 0.8  # a chest, a man, and the way that he had come

    def prize(self, position: Race, crew: Role) -> float:
        wins = position.boarded(crew).cargo[crew] >= position.goal
        return position.LOAD + VICTORY * wins

    def choose(self, position: Race) -> Move:
        if position.phase is Phase.PLACE:
            return self._space(position)
        if position.phase is Phase.INSIST:
            return self._insist(position)
        return super().choose(position)

    def _space(self, position: Race) -> Move:
        """An empty space on the way to the ship, if this tile suits it."""
        gaps = [tile for tile, face in self.routes(position, position.turn)[0].tiles if face == HIDDEN]
        if not gaps or slips(self.level, self.rng):
            return self.rng.choice(position.moves())
        return NAMES[max(gaps, key=lambda tile: self.best_face(position, tile)[0])]

    def _insist(self, position: Race) -> Move:
        """The dispute is an even chance of the turn that was wanted, or of nothing."""
        if self.level == "easy":
            return self.rng.choice((YIELD, CONTEST))
        won = self.best_face(position, position.tile)[0]
        lost = self.worth(replace(position, barred=position.tile).resumed(spent=1), position.turn)
        return CONTEST if (won + lost) / 2 > self.best(position.play(YIELD))[0] else YIELD


def _wealth(position: Race, crew: Role) -> float:
    men = position.camp[crew] + position.aboard[crew] + position.in_forest(crew)
    return position.cargo[crew] + MAN * men + VICTORY * (position.cargo[crew] >= position.goal)


def bot(seen: Observation[Race], level: str, rng: Random, budget: Budget) -> Move:
    return Racer(level, rng, budget).choose(seen.view)

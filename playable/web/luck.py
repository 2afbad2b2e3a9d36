"""A table's dice. They can be saved, so that a reload changes no throw."""

from random import Random

from playable.core import Move, Position
from playable.core.position import throw


class Luck:
    def __init__(self, seed: int, thrown: int = 0) -> None:
        self.seed, self.thrown = seed, thrown
        self._rng = Random(seed)
        for _throw in range(thrown):  # each takes one number, whatever its odds
            self._rng.random()

    def throw(self, position: Position) -> Move:
        self.thrown += 1
        return throw(position, self._rng)

    def next_seed(self) -> int:
        """For a rematch."""
        return self._rng.getrandbits(32)

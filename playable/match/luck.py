"""A match's dice, and the whims of its computers."""

from random import Random

from playable.core import Move, Position
from playable.core.position import throw


class Luck:
    """It can be saved as its two numbers, so that a reload changes no throw."""

    def __init__(self, seed: int, thrown: int = 0) -> None:
        self.seed, self.thrown = seed, thrown
        self._rng = Random(seed)
        for _throw in range(thrown):  # each takes one number, whatever its odds
            self._rng.random()

    def throw(self, position: Position) -> Move:
        self.thrown += 1
        return throw(position, self._rng)

    def for_thinking(self, moves: int) -> Random:
        """Thinking must not use up the dice, or a hint would change them."""
        return Random(self.seed * 100_003 + moves + 1)

    def for_a_race(self) -> int:
        return self.seed

    def for_a_rematch(self) -> int:
        return self._rng.getrandbits(32)


class OneStream(Luck):
    """Where computers alone play and nothing is saved, dice and thinking draw on one generator."""

    def __init__(self, rng: Random) -> None:
        self.seed, self.thrown, self._rng = 0, 0, rng

    def for_thinking(self, moves: int) -> Random:
        return self._rng

    def for_a_race(self) -> int:
        return self._rng.getrandbits(32)

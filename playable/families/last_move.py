"""Exact search for games in which both players have the same moves, and whoever makes the last one wins."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, TypeVar

from playable.core import Appraisal, Move, OutOfTimeError

State = TypeVar("State")


class Endgame(Generic[State]):
    """`follow` gives the states one move away; states with the same `key` play alike."""

    def __init__(self, follow: Callable[[State], Iterable[State]], key: Callable[[State], Hashable]) -> None:
        self._follow, self._key = follow, key
        self._known: dict[Hashable, bool] = {}

    def mover_wins(self, state: State) -> bool:
        key = self._key(state)
        if key not in self._known:
            self._known[key] = not all(map(self.mover_wins, self._follow(state)))
        return self._known[key]

    def best(self, options: Mapping[Move, State]) -> Move:
        """A move proved to win. Failing that the last, so list them from the simplest to the most open."""
        return self.appraisal(options).move

    def appraisal(self, options: Mapping[Move, State]) -> Appraisal:
        """The same move. Nothing is known of it unless it is proved to win, or all are proved to lose."""
        try:
            for move, state in options.items():
                if not self.mover_wins(state):
                    return Appraisal(1, move, proved=True)
        except OutOfTimeError:
            return Appraisal(0, list(options)[-1])
        return Appraisal(-1, list(options)[-1], proved=True)

"""There are 1,755 first moves, and nearly all waste floors. The computers weigh only the low towers."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from playable.core import PASS, Budget, Move, Observation, Seat
from playable.games.meridian.rules import (
    ISLAND,
    MERIDIANS,
    MOST_TOWERS,
    REMEMBERED,
    Line,
    Meridian,
    cheapest,
    city,
    sites,
    towers_of,
)

FEW_MOVES = 30  # with no more than these, every height is weighed
# How surely an island is held, by the lead in towers and then by its free cities.
GRIP = {0: (0, 0, 0, 0), 1: (1, 0.8, 0.62), 2: (1, 1), 3: (1,)}
TOWER_TO_COME, FLOOR_TO_SPEND, FLOORS_A_TOWER = 0.3, 0.12, 3


@lru_cache(REMEMBERED)
def _low_towers(seat: Seat, meridian: int, line: Line) -> tuple[tuple[int, Move], ...]:
    return tuple((low, f"{city(meridian, parallel)}-{low}") for parallel, low, _high in sites(seat, line))


@lru_cache(REMEMBERED)
def _survey(*lines: Line) -> tuple[float, int, int]:
    """Three meridians: the first player's lead in islands, and the towers that each side can still add."""
    held = 0.0
    for island in zip(*lines, strict=True):
        lead = sum((tower > 0) - (tower < 0) for tower in island)
        held += GRIP[abs(lead)][island.count(0)] * (1 if lead > 0 else -1)
    return held, sum(_room(0, line) for line in lines), sum(_room(1, line) for line in lines)


@lru_cache(REMEMBERED)
def _room(seat: Seat, line: Line) -> int:
    return MOST_TOWERS - towers_of(seat, line) if cheapest(seat, line) <= 2 * FLOORS_A_TOWER else 0


def _prospects(floors: int, room: int) -> float:
    """Floors are worth something only while there is room to spend them, and room only with floors."""
    return FLOOR_TO_SPEND * min(floors, room * FLOORS_A_TOWER + 1) + TOWER_TO_COME * min(room, floors / 2)


class Thrifty(Meridian):
    """The game as played by people who build no higher than they must."""

    __slots__ = ()

    def moves(self) -> list[Move]:
        floors = self.floors[self.mover]
        return [
            move
            for meridian, line in enumerate(self.lines)
            for height, move in _low_towers(self.mover, meridian, line)
            if height <= floors
        ] or [PASS]

    def estimate(self) -> float:
        surveys = [_survey(*self.lines[west : west + ISLAND]) for west in range(0, len(MERIDIANS), ISLAND)]
        held, first, second = map(sum, zip(*surveys, strict=True))
        lead: float = held + _prospects(self.floors[0], first) - _prospects(self.floors[1], second)
        return -lead if self.mover else lead


class Thorough(Thrifty):
    """For the last few moves, when a tall tower may shut the rival out."""

    __slots__ = ()
    moves = Meridian.moves


def bot(seen: Observation[Meridian], level: str, rng: Random, budget: Budget) -> Move | Observation:
    view = seen.view
    # Low towers are all that a search sees, but a tall one may end the game at once.
    for move in seen.moves:
        if (result := view.play(move).result()) and seen.seat in result.winners:
            return move
    return thriftily(seen, budget)


def thriftily(seen: Observation[Meridian], _budget: Budget) -> Observation:
    view = seen.view
    position = (Thorough if len(seen.moves) <= FEW_MOVES else Thrifty)(view.lines, view.floors, view.mover)
    return replace(seen, view=position, moves=tuple(position.moves()), visits={})

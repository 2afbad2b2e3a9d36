"""The computers keep the rescuers close together, and on the long ways round.

Two rescuers alone can be solved exactly. Four are valued as the six pairs that they make.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from random import Random

from playable.core import Budget, Move, Observation, without
from playable.games.rattenfaenger.maze import EXIT, FACES, START, Cave, routes
from playable.games.rattenfaenger.rules import NAMES, Rescue, freed_at

Party = tuple[Cave, ...]

PAIR, ALONE = 0.8, -0.33  # fitted by self-play; a rescuer is in three pairs, and must not count three times
# How often a level is tempted: among a few fair moves, it takes the most children and forgets what follows.
TEMPTED = {"easy": (0.7, 4), "medium": (0.4, 2)}
PONDERED = 5  # moves that `hard` follows through the next throw
WON = 1000.0


@cache
def _pair(one: Cave, other: Cave) -> float:
    """How many children two rescuers alone would free from here, on average, with best play."""
    if one > other:
        return _pair(other, one)
    if one == EXIT:
        return 0.0
    return sum(
        max(
            freed_at(end, (waiting,)) + _pair(end, waiting)
            for walker, waiting in ((one, other), (other, one))
            for end in routes(walker, pips)
        )
        for pips in FACES
    ) / len(FACES)


@cache
def _bonds() -> list[list[float]]:
    places = range(EXIT, START - 1, -1)  # from the exit, which keeps the recursion shallow
    rows = [[PAIR * _pair(a, b) + ALONE * (_pair(a, EXIT) + _pair(b, EXIT)) for b in places] for a in places]
    return [row[::-1] for row in rows[::-1]]


def _options(party: Party, pips: int, captives: int) -> Iterator[tuple[float, Cave, Cave]]:
    """Each move's worth, in children freed now and later, with its start and end."""
    bonds = _bonds()
    for start in dict.fromkeys(party):
        others = without(party, start)
        staying = sum(bonds[one][other] for one, other in combinations(others, 2))
        for end in routes(start, pips):
            freed, (a, b, c), bond = freed_at(end, others), others, bonds[end]
            yield WON if freed >= captives else freed + staying + bond[a] + bond[b] + bond[c], start, end


def _after_next_throw(table: Rescue, start: Cave, end: Cave) -> float:
    party, freed = (*without(table.rescuers, start), end), table.frees(end)
    replies = (max(_options(party, pips, table.captives - freed), default=(0.0,))[0] for pips in FACES)
    return freed + sum(replies) / len(FACES)


def guide(seen: Observation[Rescue], level: str, rng: Random, budget: Budget) -> Move:
    table = seen.view
    ranked = sorted(_options(table.rescuers, table.die, table.captives), reverse=True)
    worth, start, end = ranked[0]
    if level in TEMPTED:
        how_often, among = TEMPTED[level]
        if rng.random() < how_often:
            fair = [option[1:] for option in ranked[:among]]
            start, end = max(rng.sample(fair, len(fair)), key=lambda move: table.frees(move[1]))
    elif worth < WON:
        pondered = [(start, end), *(option[1:] for option in ranked[1:PONDERED] if budget.spend(len(FACES)))]
        start, end = max(pondered, key=lambda move: _after_next_throw(table, *move))
    return f"{NAMES[start]}-{NAMES[end]}"

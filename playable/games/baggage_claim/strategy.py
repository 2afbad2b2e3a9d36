"""The computers go to the suitcase that they remember, or else to one that they do not."""

from collections import Counter
from dataclasses import replace
from random import Random

from playable.core import Budget, Move, Observation, members
from playable.games.baggage_claim.rules import (
    ASK,
    BELT,
    CODES,
    COPIES,
    SPOTS,
    STAY,
    UNTURNED,
    Glimpse,
    Journey,
    Spot,
)

WORTH_THE_TOKEN = 7  # a rival is kept from this number and higher ones


def _recall(seen: Observation[Journey]) -> tuple[Journey, dict[Spot, int]]:
    """The table, and the numbers remembered of the suitcases still on it."""
    glimpses = (event.fact for event in seen.events if isinstance(event.fact, Glimpse))
    return seen.view, {spot: number for spot, number in glimpses if seen.view.lying >> spot & 1}


def traveller(seen: Observation[Journey], level: str, rng: Random, budget: Budget) -> Move:
    table, known = _recall(seen)
    needed, rivals_next = table.found[seen.seat] + 1, table.found[table.turn] + 1
    at_stake = (
        rivals_next in (known.get(spot) for spot in table.belt(table.wanted)) if STAY in seen.moves else False
    )
    if at_stake and rivals_next >= WORTH_THE_TOKEN:
        return STAY

    def promise(move: Move) -> int:
        if move.startswith(ASK):  # asking gives the rival a free look, so it is second best
            return max(promise(SPOTS[spot]) for spot in table.belt(CODES.index(move[-1]))) - 1
        if move not in SPOTS:
            return -2
        number = known.get(SPOTS.index(move))
        return 2 if number is None else 4 if number == needed else 0

    return max(rng.sample(seen.moves, len(seen.moves)), key=promise)


def imagine(seen: Observation[Journey], rng: Random) -> Journey:
    """What is remembered stays put, and the other suitcases are shuffled."""
    table, known = _recall(seen)
    claimed = [number for highest in table.found for number in range(1, highest + 1)]
    rest = list((Counter(COPIES) - Counter([*claimed, *known.values()])).elements())
    rng.shuffle(rest)
    known |= {spot: rest.pop() for spot in members(table.lying) if spot not in known}
    return replace(table, numbers=tuple(known.get(spot, UNTURNED) for spot in range(len(CODES) * BELT)))

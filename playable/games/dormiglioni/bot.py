"""Dormiglioni's players. The sheet fills so fast that all but the first moves can be worked out."""

from collections.abc import Iterator
from functools import partial
from operator import itemgetter
from random import Random

from playable.core import Budget, Move, Observation, OutOfTimeError
from playable.families.guesses import AT_RANDOM, Guess
from playable.families.last_move import Endgame
from playable.games.dormiglioni.rules import Dormiglioni, heads_apart, unclaimed
from playable.games.dormiglioni.sleepers import Claims, Sleeper, sleepers

# What is claimed, the squares round the heads, and a list that holds every sleeper that may yet fit.
Bed = tuple[Claims, Claims, list[Sleeper]]

SLEEPERS_TRIED = {"easy": 3, "medium": 25, "hard": 1_000}
SHARE_FOR_SORTING = 0.25
COST_OF_A_LOOK = 25  # in sleepers sifted, which is what the budget counts


def bot(seen: Observation[Dormiglioni], level: str, rng: Random, budget: Budget) -> Move:
    sheet = seen.view
    if not sheet.asleep:
        return rng.choice(seen.moves)
    free = unclaimed(sleepers().values(), sheet.claims)
    affordable = max(1, int(budget.nodes * SHARE_FOR_SORTING) // len(free))
    beds: dict[Move, Bed] = {}
    for move in rng.sample(seen.moves, min(len(seen.moves), SLEEPERS_TRIED[level], affordable)):
        after = sheet.play(move)
        beds[move] = (after.claims, after.corners, unclaimed(free, after.claims))
        if not budget.spend(len(free)):
            break
    fullest_first = sorted(beds, key=lambda move: len(beds[move][2]))
    if level == "easy":  # it sees a win in one, and no further
        return rng.choice(seen.moves) if sheet.play(fullest_first[0]).moves() else fullest_first[0]
    return endgame(budget).best({move: beds[move] for move in fullest_first})


def endgame(budget: Budget) -> Endgame[Bed]:
    # The claims include the gaps beside each head, so they fix the corners too.
    return Endgame(partial(_follow, budget), key=itemgetter(0))


def _follow(budget: Budget, bed: Bed) -> Iterator[Bed]:
    claims, corners, candidates = bed
    if not budget.spend(len(candidates) + COST_OF_A_LOOK):
        raise OutOfTimeError
    free = unclaimed(candidates, claims)
    for sleeper in free:
        if heads_apart(sleeper, claims, corners):
            yield claims | sleeper.claims, corners | sleeper.corners, free


def guess(sheet: Dormiglioni, hint: Move) -> Guess | None:
    return None if sheet.asleep else AT_RANDOM

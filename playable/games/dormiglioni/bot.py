"""Dormiglioni's players. The sheet fills so fast that all but the first moves can be worked out."""

from collections.abc import Iterator
from functools import partial
from operator import itemgetter
from random import Random

from playable.core import Appraisal, Budget, Move, Observation, OutOfTimeError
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
    beds = _beds(seen, level, rng, budget)
    if level == "easy":  # it sees a win in one, and no further
        fullest = next(iter(beds))
        return rng.choice(seen.moves) if sheet.play(fullest).moves() else fullest
    return endgame(budget).best(beds)


def appraise(seen: Observation[Dormiglioni], budget: Budget) -> Appraisal:
    if not seen.view.asleep:
        return Appraisal(0, seen.moves[0])
    beds = _beds(seen, "hard", Random(0), budget)
    found = endgame(budget).appraisal(beds)
    return Appraisal(0, found.move) if found.score < 0 and len(beds) < len(seen.moves) else found


def _beds(seen: Observation[Dormiglioni], level: str, rng: Random, budget: Budget) -> dict[Move, Bed]:
    """What some of the moves would leave, the fullest first."""
    sheet = seen.view
    free = unclaimed(sleepers().values(), sheet.claims)
    affordable = max(1, int(budget.nodes * SHARE_FOR_SORTING) // len(free))
    beds: dict[Move, Bed] = {}
    for move in rng.sample(seen.moves, min(len(seen.moves), SLEEPERS_TRIED[level], affordable)):
        after = sheet.play(move)
        beds[move] = (after.claims, after.corners, unclaimed(free, after.claims))
        if not budget.spend(len(free)):
            break
    return dict(sorted(beds.items(), key=lambda each: len(each[1][2])))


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

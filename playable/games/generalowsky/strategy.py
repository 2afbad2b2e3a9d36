"""How the computers choose a die: they weigh every face of the next few throws."""

from math import exp
from random import Random

from playable.core import Budget, Move, Observation
from playable.games.generalowsky.rules import DICE, FACES, GOAL, MOSCOW, Parade

Chances = list[float]  # of winning, seat by seat

# By space, from Siberia to Moscow: how strong a claim a general has on the medals waiting there.
CLAIMS = (0.25, 0.4, 0.7, 1.0, 1.2, 1.6, 1.8, 2.2, 2.8, 0.25)
PER_BEARER, RIDDEN = 0.8, 0.35  # what generals below and above do to a claim
STEP_WORTH = 0.2  # in medals
SPREAD = 4.0  # a lead of so many medals nearly trebles one's chances
DEPTHS = {"medium": 1, "hard": 3}
EVERY_FACE = tuple(dict.fromkeys(face for faces in DICE.values() for face in faces))


def rule_of_thumb(parade: Parade, rng: Random) -> Move:
    """The die most likely to reach Moscow at once."""
    if parade.undecided:
        return rng.choice(parade.moves())
    return max(DICE, key=lambda die: sum(map(parade.reaches_moscow, DICE[die])))


def bot(seen: Observation[Parade], level: str, rng: Random, budget: Budget) -> Move | None:
    parade = seen.view
    best = None
    for depth in range(1, DEPTHS.get(level, 0) + 1):
        # A further throw is weighed only if the allowance covers all of it.
        if best and not budget.spend(len(EVERY_FACE) ** depth * (1 + parade.undecided)):
            break
        options = _options(parade, depth)
        best = max((chances[seen.seat], move) for move, chances in options.items())[1]
    return best


def _options(parade: Parade, depth: int) -> dict[Move, Chances]:
    if parade.undecided:
        return {move: _chances(parade.play(move), depth) for move in parade.moves()}
    after = {face: _chances(parade.marched(face), depth - 1) for face in EVERY_FACE}
    seats = range(parade.players)
    return {
        die: [sum(after[face][seat] * count for face, count in faces.items()) / 6 for seat in seats]
        for die, faces in FACES.items()
    }


def _chances(parade: Parade, depth: int) -> Chances:
    if result := parade.result():
        return list(result.scores)
    if not depth:
        return _guess(parade)
    mover = parade.mover
    return max(_options(parade, depth).values(), key=lambda chances: chances[mover])


def _guess(parade: Parade) -> Chances:
    claims, below = [0.0] * len(parade.spaces), [0] * len(CLAIMS)
    for general in parade.arrivals:
        space = parade.spaces[general]
        bearers = below[space] if space else 0
        below[space] += 1
        ridden = space and below[space] < parade.spaces.count(space)
        claims[general] = CLAIMS[space] * (RIDDEN if ridden else 1 + PER_BEARER * bearers)
    share, weights = (parade.prize + 1) / (sum(claims) + 1), [0.0] * parade.players
    for general, claim in enumerate(claims):
        hopes = claim * share + STEP_WORTH * (parade.spaces[general] % MOSCOW)
        weights[parade.owner(general)] += exp(min(parade.medals[general] + hopes, GOAL + SPREAD) / SPREAD)
    total = sum(weights)
    return [weight / total for weight in weights]

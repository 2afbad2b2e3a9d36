"""The computers run the round in their heads, as slowly and as fallibly as people do."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from random import Random

from playable.core import Budget, Move, Observation, Reaction, Slips, added, put
from playable.games.orbit.rules import (
    COLOURS,
    END,
    NOBODY,
    PLAY_ON,
    SYMBOLS,
    TOKENS,
    Carrier,
    Orbit,
    Payment,
    Throw,
    landings,
)

THINKING = {"easy": (15_000, 24_000), "medium": (9_000, 16_000), "hard": (5_000, 9_000)}  # milliseconds
miscounts = Slips(easy=0.3, medium=0.08, hard=0.01)  # for each die
DOUBT = {"easy": 5, "medium": 2, "hard": 0}  # tokens, in the count of a rival's purse
PATIENCE = 14_000  # how much longer `hard` waits for someone else to pay for being first


@lru_cache(maxsize=512)
def _takings(throw: Throw, owned: frozenset[Carrier], bank: int) -> tuple[int, ...]:
    """What each carrier gains or loses."""
    gains = (0,) * len(COLOURS)
    for carrier, _space, met in landings(throw, owned):
        if len(met) == 2:
            gains = added(gains, carrier, bank)
        elif met:
            gains = added(added(gains, carrier), met[0], -1)
    return gains


def _worth(view: Orbit, throw: Throw, carrier: Carrier, free: list[Carrier]) -> float:
    """Its mean gain, over the carriers that those who have yet to claim may take."""
    taken = {*view.claims, carrier} - {NOBODY}
    endings = list(combinations([other for other in free if other != carrier], len(view.claims) - len(taken)))
    owners = (frozenset(taken.union(more)) for more in endings)
    gains = (_takings(throw, owned, view.bank + 1)[carrier] for owned in owners)
    return sum(gains) / len(endings)


def react(seen: Observation[Orbit], level: str, rng: Random) -> Reaction:
    view = seen.view
    ready = rng.uniform(*THINKING[level])
    dice = tuple(pips + rng.choice((-1, 1)) * (miscounts(level, rng)) for pips in view.dice)
    free = [
        carrier for carrier in rng.sample(range(len(COLOURS)), len(COLOURS)) if carrier not in view.claims
    ]
    worths = {carrier: _worth(view, view.throw._replace(dice=dice), carrier, free) for carrier in free}
    best, *others = sorted(free, key=lambda carrier: -worths[carrier])
    if level == "hard" and max(view.claims) == NOBODY and worths[best] - worths[others[0]] <= 1:
        ready += PATIENCE
    return Reaction(ready, f"{SYMBOLS[seen.seat]}-{COLOURS[best]}")


def _counted(seen: Observation[Orbit]) -> tuple[int, ...]:
    """Every purse, for someone who has kept count of all the payments."""
    funds = (*[TOKENS] * seen.setup.players, 0)
    for event in seen.events:
        if isinstance(event.fact, Payment):
            funds = event.fact.made(funds)
    return funds[:-1]


def caller(seen: Observation[Orbit], level: str, rng: Random, budget: Budget) -> Move:
    purses = _counted(seen)
    rivals = put(tuple(tokens + rng.gauss(0, DOUBT[level]) for tokens in purses), seen.seat, -1)
    return END if purses[seen.seat] > max(rivals) else PLAY_ON


def imagine(seen: Observation[Orbit], rng: Random) -> Orbit:
    return replace(seen.view, purses=_counted(seen))

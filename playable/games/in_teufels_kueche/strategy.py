"""The computer sends the devil who can bring the most food for the fewest steps."""

from collections.abc import Iterable, Mapping
from heapq import heappop, heappush
from random import Random

from playable.core import Budget, Move, Observation, Slips
from playable.families.guesses import AT_RANDOM, Guess
from playable.games.in_teufels_kueche.components import (
    COLOUR_OF,
    ENTRANCES,
    FEAST,
    GRILLS,
    HOMES,
    MILK,
    STATIONS,
    WAYS,
    Place,
    Pot,
)
from playable.games.in_teufels_kueche.kitchen import Kitchen, Step
from playable.games.in_teufels_kueche.rules import END, FIGHT, FLEE, View, unseen

slips = Slips(easy=0.4, medium=0.08)  # how often it wanders
DUEL_TOLL = 3  # the steps that it would walk to avoid a duel
MILK_COST = 1.5
Steps = dict[Place, int]


def steps_to(goals: Iterable[Place], tolls: Mapping[Place, int]) -> Steps:
    """From every station and home to the nearest goal."""
    steps: Steps = {}
    queue = sorted((0, goal) for goal in goals)
    while queue:
        far, place = heappop(queue)
        if place not in steps:
            steps[place] = far
            for near in WAYS[place]:
                heappush(queue, (far + 1 + tolls.get(place, 0), near))
    return steps | {home: min(1 + steps[way] + tolls.get(way, 0) for way in WAYS[home]) for home in HOMES}


TO_GRILL = [steps_to(doors, {}) for doors in ENTRANCES]
FROM_HOME = [steps_to(WAYS[home], {}) for home in HOMES]


def bot(seen: Observation[View], level: str, rng: Random, budget: Budget) -> Move:
    view = seen.view
    kitchen = view.kitchen
    if kitchen.step is Step.ANSWER:
        n = kitchen.duel[1]
        return FIGHT if kitchen.beaten(n).at or kitchen.devils[n].pot else FLEE
    if kitchen.step is Step.PLACE and level != "easy":
        return _station(view, seen.moves, rng)
    if kitchen.step is not Step.MOVE:
        return rng.choice(seen.moves)
    strolls = [move for move in seen.moves if move[-2:] in STATIONS]
    if strolls and slips(level, rng):
        return rng.choice(strolls)
    worth = _worth(view, {event.fact for event in seen.events} if level == "hard" else set())
    errand = _errand(kitchen, worth, rng, DUEL_TOLL * (level != "easy"))
    if errand and (errand.startswith("take") or errand[-2:] in GRILLS):
        return errand
    fierce = level == "hard" or (level == "medium" and len(kitchen.colours) == 2)
    return (fierce and _ambush(kitchen)) or errand or _chase(kitchen, worth, rng) or END


def _station(view: View, stations: Iterable[Place], rng: Random) -> Place:
    """Food goes on its own way to the grill, and its milk on a rival's."""
    kitchen = view.kitchen
    milk = dict(view.known).get(kitchen.drawn) == MILK
    colour = kitchen.colours[kitchen.following] if milk else kitchen.colour
    return min(stations, key=lambda at: 1.3 * FROM_HOME[colour][at] + TO_GRILL[colour][at] + rng.random())


def _worth(view: View, facts: set[object]) -> dict[Pot, float]:
    """Of each pot worth serving. One that its owner has picked up is hardly milk."""
    kitchen, known = view.kitchen, dict(view.known)
    need = FEAST - kitchen.food(kitchen.colour)
    worth = {}
    for pot in kitchen.pots:
        dishes = [known[pot]] if pot in known else unseen(view, COLOUR_OF[pot])
        if (COLOUR_OF[pot], pot) in facts:
            dishes = [dish for dish in dishes if dish != MILK]
        if any(dishes) and kitchen.may_serve(kitchen.colour, pot):
            gains = [-MILK_COST if dish == MILK else min(dish, need) for dish in dishes]
            worth[pot] = max(0.2, sum(gains) / len(gains))
    return worth


def _errand(kitchen: Kitchen, worth: Mapping[Pot, float], rng: Random, toll: int) -> Move | None:
    tolls = dict.fromkeys(kitchen.rivals(), toll)
    crew, grill = kitchen.crew(), GRILLS[kitchen.colour]
    to_grill = steps_to(ENTRANCES[kitchen.colour], tolls)
    to_pots = {at: steps_to([at], tolls) for pot, at in kitchen.lying if pot in worth}
    plans = []
    for label, n in crew.items():
        devil = kitchen.devils[n]
        if devil.pot in worth:
            plans.append((worth[devil.pot] / (to_grill[devil.at] + 3), label, devil.pot, grill))
        for pot, at in kitchen.lying:
            if pot in worth and worth[pot] > worth.get(devil.pot, 0):
                far = to_pots[at][devil.at] + tolls.get(at, 0) + to_grill[at]
                plans.append((worth[pot] / (far + 3), label, pot, at))
    for _rate, label, pot, goal in sorted(plans, reverse=True):
        if goal == label and pot in kitchen.within_reach():
            return f"take-{pot}"
        if move := _towards(kitchen, label, to_grill | {grill: -1} if goal == grill else to_pots[goal], rng):
            return move
    return None


def _towards(kitchen: Kitchen, label: str, steps: Steps, rng: Random) -> Move | None:
    n = kitchen.crew()[label]
    here, rivals = steps[kitchen.devils[n].at], kitchen.rivals()
    gains = {
        place: here - steps[place] - DUEL_TOLL * (place in rivals) - 0.5 * len(route) + 0.1 * rng.random()
        for place, route in kitchen.routes(n).items()
        if steps.get(place, here) < here
    }
    return f"{label}-{max(gains, key=gains.__getitem__)}" if gains else None


def _ambush(kitchen: Kitchen) -> Move | None:
    """An idle devil falls on a waiter who is nearly at his grill.

    With two players he falls on any that he can reach: in peace each would serve nine points, and draw.
    """
    near = len(STATIONS) if len(kitchen.colours) == 2 else 2
    rivals = ((at, kitchen.devils[n]) for at, n in kitchen.rivals().items())
    prey = [at for at, devil in rivals if devil.pot and TO_GRILL[devil.colour][at] <= near]
    for label, n in kitchen.crew().items():
        if not kitchen.devils[n].pot and kitchen.beaten(n).at:
            for at, route in kitchen.routes(n).items():
                if at in prey and len(route) <= near:
                    return f"{label}-{at}"
    return None


def _chase(kitchen: Kitchen, worth: Mapping[Pot, float], rng: Random) -> Move | None:
    """With nothing left to fetch, go after the food in rivals' hands."""
    prey = [at for at, n in kitchen.rivals().items() if kitchen.devils[n].pot in worth]
    if not prey:
        return None
    steps = steps_to(prey, {}) | dict.fromkeys(prey, -2 * DUEL_TOLL)
    return next(filter(None, (_towards(kitchen, label, steps, rng) for label in kitchen.crew())), None)


def guess(view: View, hint: Move) -> Guess | None:
    return AT_RANDOM if view.kitchen.step is Step.MENU else None

"""The computers plan a turn's steps, and name the colour that they remember."""

from dataclasses import replace
from random import Random

from playable.core import Budget, Cell, Cells, Move, Observation, Seat, Slips, _, members
from playable.families.guesses import Guess
from playable.games.brontos.rules import (
    COLOURS,
    EMPTY,
    ENTRIES,
    HIDDEN,
    POND,
    SCATTER,
    STEPS,
    STOP,
    Bite,
    Colour,
    Swamp,
    worth,
)

FORESIGHT = {"easy": 1, "medium": 2, "hard": STEPS}  # steps planned
slips = Slips(easy=0.3, medium=0.05)
PULL = 0.25  # of the food near where a plan ends


def _mouthful(seen: Observation[Swamp], seat: Seat, rng: Random) -> Colour:
    """What is in a head, or a guess if that bite is forgotten."""
    last = (seat, seen.view.bites[seat] - 1)
    bites = (event.fact for event in seen.events if isinstance(event.fact, Bite))
    return next((bite.colour for bite in bites if bite[:2] == last), rng.randrange(len(COLOURS)))


def _distance(one: Cell, other: Cell) -> float:
    (x, y), (across, up) = POND.points[one], POND.points[other]
    return abs(x - across) + abs(y - up)


def _appetite(swamp: Swamp, lily: Cell) -> float:
    """Eating a rival's colour is worth something too, since it denies them five points."""
    colour, players = swamp.food[lily], len(swamp.heads)
    if colour == EMPTY:
        return 0
    return worth(colour, swamp.turn) + (colour != swamp.turn and colour < players) * 3 / (players - 1)


def _plan(swamp: Swamp, lily: Cell, steps: int, eaten: Cells) -> float:
    """The best that can be had from a step to this lily, and so many more."""
    meal = 0 if eaten >> lily & 1 else _appetite(swamp, lily)
    eaten |= 1 << lily
    if steps and (onward := members(swamp.reach(lily))):
        return meal + 0.95 * max(_plan(swamp, there, steps - 1, eaten) for there in onward)
    near = sorted(_appetite(swamp, there) / _distance(lily, there) for there in members(POND.all & ~eaten))
    return meal + PULL * sum(near[-3:])


def _remoteness(swamp: Swamp, lily: Cell) -> float:
    """A rival's food is best laid far from that rival, and any other near oneself."""
    corners = swamp.corners
    seat, sign = (swamp.to_lay, 1) if swamp.to_lay < len(corners) else (swamp.turn, -1)
    return sign * sum(_distance(lily, entry) for entry in members(ENTRIES[corners[seat]]))


def grazer(seen: Observation[Swamp], level: str, rng: Random, budget: Budget) -> Move:
    swamp = seen.view
    moves = rng.sample(seen.moves, len(seen.moves))
    lilies = [POND.index[move[:2]] for move in moves if move not in (SCATTER, STOP)]
    if swamp.laying:
        return POND.names[max(lilies[: FORESIGHT[level] ** 2], key=lambda lily: _remoteness(swamp, lily))]
    steps = min(FORESIGHT[level], STEPS - swamp.steps) - 1
    best = max(dict.fromkeys(lilies), key=lambda lily: _plan(swamp, lily, steps, 0))
    name = POND.names[lilies[0] if slips(level, rng) else best]
    return name if name in moves else f"{name}-{COLOURS[_mouthful(seen, seen.seat, rng)]}"


def imagine(seen: Observation[Swamp], rng: Random) -> Swamp:
    mouths = tuple(
        _mouthful(seen, seat, rng) if colour == HIDDEN else colour
        for seat, colour in enumerate(seen.view.mouths)
    )
    return replace(seen.view, mouths=mouths)


def guess(swamp: Swamp, hint: Move) -> Guess | None:
    lily, _dash, colour = hint.partition("-")
    advice = _("Hint: {lily}, as an estimate. The colour to name is up to your memory.", lily=lily)
    return Guess(advice, starred=1) if colour else None

"""The computers weigh each district as if the heroes still to come fell at random."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations
from random import Random

from playable.core import Budget, Move, Observation, Slips, added
from playable.families.guesses import FORGETFUL, Guess
from playable.games.pferd_von_troja.rules import (
    BONUSES,
    CODES,
    EACH,
    HELPER,
    HIDDEN,
    KEEP,
    TREASURES,
    Boarding,
    Colour,
    Counts,
    District,
    Siege,
    conqueror,
)

slips = Slips(easy=0.5, medium=0.15)
AT_RISK = 0.6  # points that a hero of one's own loses by being left for a rival to drop


@cache
def _chances(counts: Counts, more: int) -> tuple[float, ...]:
    """Each colour's chance of the district, after so many more heroes."""
    colours = range(len(counts))
    if not more:
        return tuple(float(colour == conqueror(counts)) for colour in colours)
    ends = [_chances(added(counts, colour), more - 1) for colour in colours]
    return tuple(sum(chance) / len(ends) for chance in zip(*ends, strict=True))


def _side(siege: Siege, colour: Colour) -> float:
    return 1 if colour % siege.players == siege.turn else -1 / (siege.players - 1)


def _lead(siege: Siege, counts: Counts) -> tuple[float, int]:
    """The mover's edge in a district, from −1 to 1, and how many heroes it is likely to end with."""
    to_come, room = EACH * len(counts) - siege.landed, siege.capacity * len(CODES) - siege.landed
    more = round((siege.capacity - sum(counts)) * to_come / room)
    edge = sum(chance * _side(siege, colour) for colour, chance in enumerate(_chances(counts, more)))
    return edge, sum(counts) + more


def _gain(siege: Siege, district: District, entering: tuple[Colour, ...], prizes: list[float]) -> float:
    queue, before = (*siege.horse, *entering), siege.districts[district]
    after = before
    for colour in queue[: len(entering)]:
        after = added(after, colour)
    (old, had), (new, has) = _lead(siege, before), _lead(siege, after)
    gain = new * (has + prizes[district]) - old * (had + prizes[district])
    if replace(siege, turns=siege.turns + 1).turn == siege.turn:
        return gain
    return gain - AT_RISK * sum(_side(siege, colour) for colour in queue[len(entering) :] if colour != HELPER)


def _call(siege: Siege, number: int, prizes: list[float]) -> float:
    best = max(
        _gain(siege, district, entering, prizes)
        for district in range(len(CODES))
        if siege.room(district)
        for entering in permutations(siege.waiting, min(number, siege.room(district)))
    )
    return (best - _gain(siege, 0, (), prizes)) * sum(siege.deck[number:])


def _swap(siege: Siege, move: Move, treasures: list[float]) -> float:
    if move == KEEP:
        return 0.01
    one, other = map(CODES.index, move[-2:])
    edges = [_lead(siege, siege.districts[district])[0] for district in (one, other)]
    return (edges[0] - edges[1]) * (treasures[other] - treasures[one])


def schemer(seen: Observation[Siege], level: str, rng: Random, budget: Budget) -> Move:
    moves = rng.sample(seen.moves, len(seen.moves))
    if slips(level, rng):
        return moves[0]
    siege, known = imagine(seen, rng), seen.view.treasures
    usual = sum(_unseen(known)) / max(1, known.count(HIDDEN))
    treasures = [usual if worth == HIDDEN else worth for worth in known]
    prizes = [bonus + treasure for bonus, treasure in zip(BONUSES, treasures, strict=True)]

    def promise(move: Move) -> float:
        if siege.step == "call":
            return _call(siege, int(move), prizes)
        if siege.step == "swap":
            return _swap(siege, move, treasures)
        return _gain(
            siege, CODES.index(move[0]), tuple(siege.waiting[int(slot) - 1] for slot in move[2:]), prizes
        )

    return max(moves, key=promise)


def _unseen(known: tuple[int, ...]) -> list[int]:
    return list((Counter(TREASURES) - Counter(known)).elements())


def imagine(seen: Observation[Siege], rng: Random) -> Siege:
    """Heroes remembered stay in the horse; those forgotten are drawn from all that are out of sight."""
    siege = seen.view
    boarded = dict(event.fact for event in seen.events if isinstance(event.fact, Boarding))
    landed = list(map(sum, zip(*siege.districts, strict=True)))
    places = range(siege.landed, siege.landed + len(siege.horse))
    # The helpers are the last to go in.
    recalled = [HELPER if place >= EACH * len(landed) else boarded.get(place) for place in places]
    placed = [*siege.waiting, *recalled]
    rest = [colour for colour, out in enumerate(landed) for _hero in range(EACH - out - placed.count(colour))]
    cards = _unseen(siege.treasures)
    rng.shuffle(rest)
    rng.shuffle(cards)
    horse = tuple(rest.pop() if colour is None else colour for colour in recalled)
    treasures = tuple(cards.pop() if worth == HIDDEN else worth for worth in siege.treasures)
    return replace(siege, horse=horse, treasures=treasures, bag=tuple(map(rest.count, range(len(landed)))))


def guess(siege: Siege, hint: Move) -> Guess | None:
    """Who drops out of the horse decides a call and a push."""
    return FORGETFUL if siege.step in ("call", "push") else None

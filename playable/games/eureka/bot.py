"""Computer pupils and Masters. A pupil has only the tiles on the table to go by."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from playable.core import PASS, SILENCE, Budget, Move, Observation
from playable.families.guesses import AT_RANDOM, Guess
from playable.games.eureka.induction import induce
from playable.games.eureka.patterns import BLANK, CARDS, GRADES, NOTES, Rule
from playable.games.eureka.rules import EUREKA, NO, YES, Eureka
from playable.games.eureka.school import LIBERTA, School, Secret, Sight, Step
from playable.games.eureka.sheet import BLUFF, FOLD
from playable.games.eureka.tiles import FACE_SIGNS, TILE_MOVES, Laid, Tile, row_of


class Wits(NamedTuple):
    sure: float  # the confidence at which it cries “Eureka!”
    lag: int  # how many more tiles an idea takes to sink in
    alert: float  # how often it then speaks up
    whims: float  # how often it offers a tile without thinking
    slips: float  # how often it misapplies its own idea
    grade: int  # of the cards that it likes to keep


WITS = {
    "easy": Wits(0.6, 6, 0.3, 0.6, 0.06, 1),
    "medium": Wits(0.75, 2, 0.6, 0.25, 0.01, 2),
    "hard": Wits(0.8, 0, 1.0, 0.0, 0.0, 3),
}
SURE_WITH_NO_RIVAL, SURE_AT_LAST_CALL = 0.92, 0.6
BLUFFS = 0.35
TOSS_UP = 0.05  # so near to even odds, a verdict is a guess


def bot(seen: Observation[Sight], level: str, rng: Random, budget: Budget) -> Move:
    school, secret, wits = seen.view.school, seen.view.secret, WITS[level]
    budget.spend()
    if secret:
        return _as_master(school, secret, seen.moves, wits, rng)
    if school.step is Step.JUDGE:
        assert school.pending is not None
        fits = induce(school.laid, school.variant).rule.allows(school.row, school.pending)
        return YES if fits != (rng.random() < wits.slips) else NO
    if _has_found_it(school, wits, rng):
        return next(move for move in seen.moves if move.startswith(EUREKA))
    if seen.moves[0] in (SILENCE, PASS):
        return seen.moves[0]
    return TILE_MOVES[_experiment(school, wits, rng)]


def _has_found_it(school: School, wits: Wits, rng: Random) -> bool:
    laid, now = school.laid, induce(school.laid, school.variant)
    if school.last_call:
        return now.confidence >= SURE_AT_LAST_CALL
    if len(laid) <= wits.lag or rng.random() >= wits.alert:
        return False
    # A lone pupil can afford to make certain.
    sure = SURE_WITH_NO_RIVAL if len(school.pupils()) == 1 and not wits.lag else wits.sure
    earlier = induce(laid[: len(laid) - wits.lag], school.variant)
    return earlier.rule == now.rule and min(earlier.confidence, now.confidence) >= sure


def _experiment(school: School, wits: Wits, rng: Random) -> Tile:
    """The tile whose verdict is hardest to foresee; failing that, one that takes the row further."""
    tiles, row, theory = _untried(school), school.row, induce(school.laid, school.variant)
    if rng.random() < wits.whims:
        return rng.choice(tiles)

    def interest(tile: Tile) -> float:
        chance = theory.chance(row, tile)
        return chance * (1 - chance) + 0.13 * chance + 0.02 * rng.random()

    return max(tiles, key=interest)


def _untried(school: School) -> list[Tile]:
    """The tiles not yet refused at this point of the row, if any is left."""
    since = max(n for n, (_tile, right) in enumerate(school.laid) if right)
    refused = [tile for tile, _right in school.laid[since + 1 :]]
    return [tile for tile in school.playable() if tile not in refused] or school.playable()


def _as_master(school: School, secret: Secret, moves: Sequence[Move], wits: Wits, rng: Random) -> Move:
    match school.step:
        case Step.KEEP:
            return f"keep-{min(secret.drawn, key=lambda card: abs(GRADES[card] - wits.grade))}"
        case Step.INVENT if wits.grade == 1 or rng.random() < BLUFFS:
            return BLUFF
        case Step.INVENT | Step.FINISH:
            return _readable(moves, rng)
        case Step.NOTE if rng.random() < BLUFFS:
            return f"note-{BLANK}"
        case Step.TEST:
            return TILE_MOVES[_question(school, secret.rule, rng)]
    return rng.choice(moves)


def _readable(moves: Sequence[Move], rng: Random) -> Move:
    """Something that a person could work out within the round: few signs, and none for a single face."""
    plain = [move for move in moves if move != BLUFF and not any(sign in move for sign in FACE_SIGNS)]
    opening = rng.choice(sorted({move.split("-")[0] for move in plain}))
    choices = [move for move in plain if move.split("-")[0] == opening]
    if FOLD in moves:
        return min(choices, key=len)
    return rng.choice([move for move in choices if len(set(move.split("-"))) == move.count("-") + 1])


def _question(school: School, rule: Rule, rng: Random) -> Tile:
    """The tile on which the rule most disagrees with its rivals. Otherwise yes and no come by lot."""
    row, theory, wanted = school.row, induce(school.laid, school.variant), rng.random() < 0.6

    def sting(tile: Tile) -> float:
        fits = rule.allows(row, tile)
        return abs(fits - theory.chance(row, tile)) + 0.15 * (fits == wanted) + 0.05 * rng.random()

    return max(_untried(school), key=sting)


def imagine(seen: Observation[Sight], rng: Random) -> Eureka:
    school, secret = seen.view.school, seen.view.secret
    if secret:
        return Eureka(school, secret)
    if school.variant == LIBERTA:
        rule = induce(school.laid, school.variant).rule
        return Eureka(school, Secret((), rng.choice(school.deck), *rule))
    notes: Sequence[str | None] = list(NOTES) if school.variant else [None]
    fitting = [
        Secret(card=card, note=note)
        for card in school.deck
        for note in notes
        if _explains(Rule(CARDS[card], note), school.laid)
    ]
    return Eureka(school, rng.choice(fitting))


def _explains(rule: Rule, laid: tuple[Laid, ...]) -> bool:
    return all(rule.allows(row_of(laid[:n]), tile) == right for n, (tile, right) in enumerate(laid))


def guess(sight: Sight, hint: Move) -> Guess | None:
    school = sight.school
    if school.step is Step.JUDGE and school.pending is not None:
        chance = induce(school.laid, school.variant).chance(school.row, school.pending)
        return AT_RANDOM if abs(chance - 0.5) < TOSS_UP else None
    return AT_RANDOM if school.step in (Step.INVENT, Step.FINISH, Step.NOTE, Step.OPEN) else None

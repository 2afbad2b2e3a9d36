"""The claims of the Randolph instalment. A docstring is the claim.

No verdict may rest on a component that we rebuilt to fit that claim, nor on our copy of the number claimed.
"""

from fractions import Fraction
from functools import reduce
from itertools import pairwise, permutations, product
from math import factorial, prod
from operator import or_
from random import Random

from catalog.analysis.claims.verdicts import Finding, judged
from playable import games
from playable.core.board import ORTHOGONAL, Step
from playable.core.session import Session
from playable.families.island import components as island
from playable.families.island.rules import OWN_DICE
from playable.games import baggage_claim, dormiglioni, eureka, holyominoes
from playable.games import drago_rosso as drago
from playable.games import drop_everything as drop
from playable.games.eureka import EUREKA, NO, YES, Eureka
from playable.match.series import interval

Pairing = tuple[tuple[int, int], ...]

GAMES = 50
FOREST = 19  # tiles


def eureka_three_cards() -> Finding:
    """In one round of Eureka! the Master can win as many as three cards."""
    game = games.load("eureka")
    session = Session(game, game.setup(4))
    for genius in (1, 3):  # each wins a round, and so has a card to lose
        _sit_the_test(session, genius, truthful=True)
    for dunce in (1, 3):
        _sit_the_test(session, dunce, truthful=False)
    won = _eureka(session).school.cards[2]  # by the third round's Master, who had none
    return judged(won == 3, cards=won)


def generalowsky_dice() -> Finding:
    """In Generalowsky, the likelier a die is to send you to Siberia, the faster it moves you."""
    # The article gives only the arrows and the numbers of each die, so every way to share them out is tried.
    printed = {"green": (1, (1, 2)), "yellow": (2, (3, 4)), "red": (3, (5, 6, 7))}
    means = {
        die: [sum(faces) / 6 for faces in product(numbers, repeat=6 - arrows) if set(faces) == set(numbers)]
        for die, (arrows, numbers) in printed.items()
    }
    faster = all(max(safer) < min(bolder) for safer, bolder in pairwise(means.values()))
    ends = {f"{die}_{end.__name__}": round(end(means[die]), 2) for die in means for end in (min, max)}
    return judged(faster, **ends)


def baggage_rarity() -> Finding:
    """In Baggage Claim, the higher a suitcase's number, the rarer it is."""
    counts = [baggage_claim.COPIES[number] for number in sorted(baggage_claim.COPIES)]
    never_more = all(low >= high for low, high in pairwise(counts))
    return judged(never_more, len(set(counts)) == len(counts), copies=", ".join(map(str, counts)))


def island_tiles() -> Finding:
    """There are five ways to join the six sides of a tile in pairs."""
    kinds = {min(_turns(pairing)) for pairing in _pairings()}
    return judged(len(kinds) == 5, pairings=len(_pairings()), kinds=len(kinds))


def island_networks() -> Finding:
    """The forest's networks number 19 tiles in any order, each turned one of six ways."""
    every = factorial(FOREST) * 6**FOREST
    most = len(_pairings()) ** FOREST  # whatever the mix of tiles, a place can only show one pairing
    orders = factorial(FOREST) // prod(factorial(kind.copies) for kind in island.KINDS.values())
    ours = orders * prod(len(_turns(kind.paths)) ** kind.copies for kind in island.KINDS.values())
    return judged(
        ours <= every, every <= most, arrangements=str(every), at_most=str(most), distinct=str(ours)
    )


def island_duel() -> Finding:
    """In a duel on Treasure Island the attacker has a clear advantage."""
    loses, again, wins = (Fraction(ways, sum(OWN_DICE[0])) for ways in OWN_DICE[0])
    # The dice are alike for both crews, so after a mixed throw the defender has the attacker's chance.
    chance = (wins + again) / (1 + again)
    return judged(
        chance > Fraction(1, 2), chance=str(chance), percent=round(100 * chance), backfire=str(loses)
    )


def holyominoes_set() -> Finding:
    """Twelve holed tetrominoes and a monomino fill the 7×7 board."""
    shapes: set[tuple[Step, ...]] = {((0, 0),)}  # grown from the hole
    for _square in range(3):
        grown = ({*shape, (x + dx, y + dy)} for shape in shapes for x, y in shape for dx, dy in ORTHOGONAL)
        shapes = {tuple(sorted(shape)) for shape in grown if len(shape) > len(min(shapes))}
    kinds = {
        min(holyominoes.turnings(shape) + holyominoes.turnings(holyominoes.flipped(shape)))
        for shape in shapes
    }
    ours = {min(holyominoes.poses(piece)) for piece, shape in holyominoes.SHAPES.items() if len(shape) == 4}
    laid = holyominoes.solution(holyominoes.BOARD.cells(holyominoes.LAYOUTS[0]))
    squares = reduce(or_, (placement.cells for placement in laid)).bit_count()
    return judged(len(kinds) == 12 and kinds == ours and squares == 7 * 7, kinds=len(kinds), squares=squares)


def drago_example() -> Finding:
    """In Drago Rosso, three cups and then two bank 8 tokens."""
    game = games.load("drago-rosso")
    session = Session(game, game.setup(3))
    session.play_all(["3", drago.KNOCK, "2", drago.STOP])
    assert isinstance(session.position, drago.Wager)
    banked = max(session.position.purses) - drago.STAKE
    return judged(banked == 8, banked=banked)


def drop_first_move() -> Finding:
    """In Drop Everything, whoever moves first has a clear advantage."""
    rng, wins = Random(0), 0.0
    for _game in range(GAMES):
        spare = drop.BOARD.bit[rng.choice(drop.BOARD.named(drop.HOLES))]
        position = drop.DropEverything(phase=drop.Phase.PLAY, empty=drop.HOLES & ~spare)
        for _move in range(drop.MOVE_LIMIT):
            following = [position.play(move) for move in position.moves()]
            position = min(following, key=lambda after: (not after.result(), after.estimate(), rng.random()))
            if position.result():
                break
        wins += (position.result() or position.result_at_limit()).scores[0]
    low, high = interval(wins / GAMES, GAMES)
    return judged(
        high > 0.5, low > 0.5, games=GAMES, won=round(wins), low=round(100 * low), high=round(100 * high)
    )


def dormiglioni_shapes() -> Finding:
    """A sleeper can lie in 46 ways, not counting turns and mirror images."""
    crossing = {dormiglioni.pose_of(body) for body in dormiglioni.BODIES}
    shapes = len(dormiglioni.POSES)  # by our ruling that a body does not cross itself
    return judged(shapes == 46, len(crossing) == 46, shapes=shapes, with_crossing=len(crossing))


def _pairing(pairs: Pairing) -> Pairing:
    return tuple(sorted((min(pair), max(pair)) for pair in pairs))


def _turns(pairs: Pairing) -> set[Pairing]:
    return {_pairing(tuple(((a + turn) % 6, (b + turn) % 6) for a, b in pairs)) for turn in range(6)}


def _pairings() -> set[Pairing]:
    return {_pairing(tuple(zip(order[::2], order[1::2], strict=True))) for order in permutations(range(6))}


def _eureka(session: Session) -> Eureka:
    assert isinstance(session.position, Eureka)
    return session.position


def _sit_the_test(session: Session, pupil: int, truthful: bool) -> None:
    """Play on until the pupil can cry “Eureka!”, and then through the Master's questions."""
    while _eureka(session).school.step is not eureka.Step.OFFER:
        session.play(session.legal()[0])
    session.play(EUREKA if session.position.mover == pupil else f"{EUREKA}-{pupil + 1}")
    while _eureka(session).school.step is eureka.Step.TEST:
        session.play(session.legal()[0])
        asked = _eureka(session)
        assert asked.school.pending is not None
        session.play(YES if asked.fits(asked.school.pending) == truthful else NO)

"""How the computers think about the auction."""

from dataclasses import replace
from random import Random

from playable.core import Move, Observation, members
from playable.games.hols_der_geier.rules import FACE_DOWN, Auction, Sight

VULTURE_WEIGHT = 1.5  # dodging a vulture is worth more than its face, since one player alone is hit
WAVERING = (-2, -1, -1, 0, 0, 0, 1, 1, 1, 2, 2, 3)
WHIMS = 0.3


def stake(points: int) -> float:
    return points if points >= 0 else -points * VULTURE_WEIGHT


def rule_of_thumb(auction: Auction, rng: Random) -> Move:
    """Rank the pot among the prizes to come, and bid the card of about that rank."""
    if auction.bidding_two:
        return auction.moves()[0]
    cards = members(auction.hands[auction.mover])
    if rng.random() < WHIMS:
        return str(rng.choice(cards))
    at_stake = stake(sum(auction.pot))
    rank = sum(stake(prize) < at_stake for prize in auction.deck) + rng.choice(WAVERING)
    return str(cards[max(0, min(rank, len(cards) - 1))])


def imagine(seen: Observation[Sight], rng: Random) -> Auction:
    """Guess the cards that are missing from the other hands, then the bids that lie face down."""
    sight = seen.view
    mystery = tuple(
        cards - sight.hand if seat == sight.seat else 1 << rng.choice(members(cards))
        for seat, cards in enumerate(sight.unplayed[: sight.mysteries])
    )
    hands = (*map(int.__sub__, sight.unplayed, mystery), *sight.unplayed[len(mystery) :])
    world = Auction(
        hands, sight.won, sight.variant, sight.deck, sight.pot, (), sight.last_bids, mystery, sight.mover
    )
    for seat, bid in enumerate(sight.bids):
        world = replace(world, mover=seat)
        world = world.play(
            rule_of_thumb(world, rng) if bid == FACE_DOWN else "+".join(map(str, members(bid)))
        )
    return world

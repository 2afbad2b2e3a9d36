"""The garment cards, and what a collection of them is worth."""

from functools import lru_cache

from playable.games.verbotene_stadt.city import PLANS, Pavilion

Garment = str  # its kind and its pavilion's number, such as "coat3"

KINDS = ("hat", "coat", "trousers")
SUITS = tuple(tuple(f"{kind}{pavilion + 1}" for kind in KINDS) for pavilion in range(len(PLANS)))
GARMENTS = tuple(garment for suit in SUITS for garment in suit)
MATCHING = (0, 1, 4, 10)  # for so many cards of one colour
OUTFIT = 6


def pavilion_of(garment: Garment) -> Pavilion:
    return int(garment[-1]) - 1


@lru_cache(maxsize=4096)
def score(hand: tuple[Garment, ...]) -> int:
    return sum(best_split(hand))


def best_split(hand: tuple[Garment, ...]) -> tuple[int, int]:
    """The points for matching colours and those for outfits, each card counting once.

    So many hats, coats and trousers always make as many outfits of three colours, provided that no
    colour gives more cards than there are outfits (König's theorem on colouring edges).
    """
    # Hats, coats and trousers set aside, and the most from one colour: the points of all the other cards.
    splits = {(0, 0, 0, 0): 0}
    for suit in SUITS:
        hat, coat, trousers = (garment in hand for garment in suit)
        gifts = [(h, c, t) for h in range(hat + 1) for c in range(coat + 1) for t in range(trousers + 1)]
        earlier, splits = splits, {}
        for (hats, coats, pairs, most), points in earlier.items():
            for h, c, t in gifts:
                split = hats + h, coats + c, pairs + t, max(most, h + c + t)
                kept = MATCHING[hat + coat + trousers - h - c - t]
                splits[split] = max(splits.get(split, 0), points + kept)
    return max(
        ((points, OUTFIT * h) for (h, c, t, most), points in splits.items() if h == c == t >= most), key=sum
    )

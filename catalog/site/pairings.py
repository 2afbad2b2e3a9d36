"""Which mechanisms go together. It counts over the whole catalog, as the finder does."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

from catalog.model import Entry

MOST_MECHANISMS = 24  # the map grows with the square of this


@dataclass(frozen=True)
class Pairings:
    mechanisms: list[str]  # the commonest first
    left_out: int
    games: Counter[tuple[str, str]]  # a mechanism paired with itself counts all its games


def pairings(entries: list[Entry]) -> Pairings:
    uses = Counter(mechanism for entry in entries for mechanism in set(entry.found_under("mechanisms")))
    shown = sorted(uses, key=lambda mechanism: (-uses[mechanism], mechanism))[:MOST_MECHANISMS]
    games = Counter(
        (one, other)
        for entry in entries
        for one, other in product(set(entry.found_under("mechanisms")).intersection(shown), repeat=2)
    )
    return Pairings(shown, len(uses) - len(shown), games)

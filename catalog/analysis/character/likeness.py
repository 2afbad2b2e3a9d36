"""Which playable games are most like a given one, and in what."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import log

from catalog.model import TERM_KINDS, Edition, Entry

SHOWN = 4
SAME_CLASS = 0.8  # a shared length or share of luck counts like a fairly common term
UNSHARED = 0.2  # else a game with many terms would be like every other

Trait = tuple[str, str]  # a kind of term and its id


@dataclass(frozen=True, slots=True)
class Likeness:
    entry: Entry
    terms: list[Trait]  # the rarest first
    length: str | None
    temper: str | None


class Likenesses:
    def __init__(self, catalog: Edition) -> None:
        self._portraits = catalog.portraits
        self._playable = [(entry, _traits(entry)) for entry in catalog.entries if entry.playable]
        self._holders = Counter(trait for _entry, traits in self._playable for trait in traits)

    def of(self, entry: Entry) -> list[Likeness]:
        """Games that share a term with it. A rare term counts for more, and one not shared counts against."""
        traits = _traits(entry)
        found = [
            self._compared(
                entry, other, sorted(traits & theirs, key=lambda trait: (self._holders[trait], trait))
            )
            for other, theirs in self._playable
            if other is not entry and traits & theirs
        ]
        return sorted(found, key=lambda it: self._weight(it, traits), reverse=True)[:SHOWN]

    def _compared(self, entry: Entry, other: Entry, terms: list[Trait]) -> Likeness:
        mine, theirs = self._portraits.get(entry.id), self._portraits.get(other.id)
        if not (mine and theirs):
            return Likeness(other, terms, None, None)
        length = mine.length_class if mine.length_class == theirs.length_class else None
        return Likeness(other, terms, length, mine.temper if mine.temper == theirs.temper else None)

    def _weight(self, likeness: Likeness, traits: set[Trait]) -> float:
        classes = bool(likeness.length) + bool(likeness.temper)
        apart = self._rarity(_traits(likeness.entry) - traits)
        return round(self._rarity(likeness.terms) + SAME_CLASS * classes - UNSHARED * apart, 6)

    def _rarity(self, traits: Iterable[Trait]) -> float:
        return sum(log(len(self._playable) / self._holders[trait]) for trait in traits)


def _traits(entry: Entry) -> set[Trait]:
    return {(kind, term) for kind in TERM_KINDS for term in entry.terms(kind)}

"""Which entries pass a test, and at what cost: the lower, the better. Its twin is search-holding.js."""

from collections.abc import Sequence

from catalog.search.concordance import Rank
from catalog.search.conditions import ENDLESS, RANGES, Condition, ends_of
from catalog.search.index import Index, IndexedEntry, Test
from catalog.search.words import stem_of

Costs = dict[int, int]  # by the entry's place
INSIDE = 4  # a word this long is also sought inside a title's words, as German compounds need
ALIKE, MOST_ALIKE = 5, 10  # a game is like another if it has one part in five of its terms' weight


def holders(index: Index, test: Test, beside: Sequence[Condition] = ()) -> Costs:
    """The conditions `beside` it say for how many players its minutes are counted."""
    if test.facet == "word":
        return {place: rank for place, rank in mentions(index, test.value).items() if rank < Rank.PASSING}
    if test.facet == "like":
        return _alike(index, test.value)
    return {place: 0 for place, entry in enumerate(index["entries"]) if _passes(entry, test, beside)}


def meeting(index: Index, condition: Condition, beside: Sequence[Condition]) -> Costs:
    costs: Costs = {}
    for order, test in enumerate(condition.tests):
        for place, cost in holders(index, test, beside).items():
            costs.setdefault(place, cost + order)
    if not condition.denied:
        return costs
    return {
        place: 0
        for place, entry in enumerate(index["entries"])
        if place not in costs and all(_is_known(entry, test.facet) for test in condition.tests)
    }


def mentions(index: Index, word: str) -> Costs:
    """The rank at which each entry has a word. A word that is a whole title is sought in titles alone."""
    stem = stem_of(index["spelling"], word)
    found = dict(divmod(mention, len(Rank)) for mention in index["mentions"].get(stem, ()))
    if any(facet == "game" for facet, _id in index["names"].get(stem, ())):
        return {place: rank for place, rank in found.items() if rank <= Rank.EDITION}
    if len(word) > 1 and not word.isdigit() and all(rank > Rank.FACT for rank in found.values()):
        for place, entry in enumerate(index["entries"]):
            if title := next((it for it in entry["titles"] if is_part(word, it["forms"])), None):
                found[place] = title["rank"]
    return found


def is_part(word: str, forms: list[str]) -> bool:
    return any((word if len(word) >= INSIDE else f" {word}") in f" {form}" for form in forms)


def minutes_of(entry: IndexedEntry, beside: Sequence[Condition]) -> list[int]:
    seats = [_ends(test) for it in beside if not it.denied for test in it.tests if test.facet == "players"]
    return [time for count, time in entry["minutes"] if not seats or any(a <= count <= b for a, b in seats)]


def _ends(test: Test) -> tuple[int, int]:
    return ends_of(test.value) or (0, 0)


def _passes(entry: IndexedEntry, test: Test, beside: Sequence[Condition]) -> bool:
    if test.facet not in RANGES:
        if test.facet in entry["facets"]:
            return test.value in entry["facets"][test.facet]
        return entry["id"] == test.value if test.facet == "game" else entry["playable"]
    low, high = _ends(test)
    if test.facet == "age":  # whether it suits the youngest
        return entry["age"] is not None and entry["age"] <= (low if low > 0 else high)
    if test.facet == "year":
        return entry["year"] is not None and low <= entry["year"][1] and entry["year"][0] <= high
    if test.facet == "minutes":
        return any(low <= time <= high for time in minutes_of(entry, beside))
    seated = sum(low <= count <= high for count in entry["players"])
    return seated > (high - low if low > 0 and high < ENDLESS else 0)  # a closed range wants every count


def _is_known(entry: IndexedEntry, facet: str) -> bool:
    """What is unknown can no more be denied than affirmed."""
    facts = {
        "players": entry["players"],
        "age": entry["age"],
        "minutes": entry["minutes"],
        "year": entry["year"],
    }
    return bool(entry["facets"][facet] if facet in ("luck", "length", "size") else facts.get(facet, True))


def _alike(index: Index, game: str) -> Costs:
    """The nearest first, and the game itself last, to compare them with."""
    itself = next(place for place, entry in enumerate(index["entries"]) if entry["id"] == game)
    traits = index["entries"][itself]["traits"]
    shared = [
        (-sum(weight for trait, weight in traits.items() if trait in entry["traits"]), place)
        for place, entry in enumerate(index["entries"])
        if entry["id"] != game
    ]
    near = [place for weight, place in sorted(shared) if weight and -weight * ALIKE >= sum(traits.values())]
    return {place: order for order, place in enumerate([*near[:MOST_ALIKE], itself])}

"""Conditions, and the reasons why a game meets them, in the English of the command line."""

from catalog.search.concordance import Rank
from catalog.search.conditions import Condition
from catalog.search.finding import Finding
from catalog.search.holding import holders, mentions, minutes_of
from catalog.search.index import Index, Test

_PLACES = {
    Rank.TITLE: "its title",
    Rank.THEME: "its themes",
    Rank.FACT: "its facts",
    Rank.SUMMARY: "its summary",
}


def condition_text(index: Index, condition: Condition) -> str:
    texts = dict.fromkeys(_test_text(index, test) for test in condition.tests)
    return "not " * condition.denied + " or ".join(texts)


def reasons(index: Index, finding: Finding) -> list[str]:
    """For each game found, what it is about it that answers the question."""
    asked = finding.conditions
    found = {
        test: mentions(index, test.value) if test.facet == "word" else holders(index, test, asked)
        for condition in asked
        for test in condition.tests
    }

    def reason(place: int, condition: Condition) -> str:
        entry, test = (
            index["entries"][place],
            next((it for it in condition.tests if place in found[it]), None),
        )
        if condition.denied or not test:
            return condition_text(index, condition) * condition.denied
        if test.facet == "word":
            rank = Rank(found[test][place])
            where = _PLACES.get(rank, "another title" if rank <= Rank.EDITION else "its text")
            return "" if place in finding.titled else f"“{test.value}” in {where}"
        facts = {
            "game": "" if place in finding.titled else "its title",
            "age": f"from about age {entry['age']}",
            "year": entry["dated"].get("en") or str(entry["year"] and entry["year"][0]),
            "minutes": f"about {min(minutes_of(entry, asked), default=0)} minutes",
        }
        return facts.get(test.facet, _test_text(index, test))

    def title(place: int) -> str:
        return f"found as {finding.titled[place]}" if place in finding.titled else ""

    return ["; ".join(filter(None, [title(at), *(reason(at, it) for it in asked)])) for at in finding.places]


def _test_text(index: Index, test: Test) -> str:
    facet, value = test
    if facet in index["facets"]:
        return index["facets"][facet]["options"][value]["label"]["en"]
    if facet in ("word", "playable"):
        return f"“{value}”" if facet == "word" else facet
    bound = (
        f"up to {value[1:]}"
        if value.startswith("-")
        else f"from {value[:-1]}"
        if value.endswith("-")
        else value
    )
    if test == ("players", "1"):
        return "1 player"
    return f"{bound} {facet}" if facet in ("players", "minutes") else f"{facet} {bound}"

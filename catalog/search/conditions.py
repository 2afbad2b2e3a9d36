"""A condition on games, and how a filter writes one. Its twin is search-conditions.js.

`dice` is one test, `dice,cards` is either, `dice,luck:mixed` draws on another facet, and `not:dice` denies.
"""

import re
from dataclasses import dataclass

from catalog.model import limits
from catalog.model.names import fold
from catalog.search.index import Index, Test
from catalog.search.words import words_of

NOT = "not:"
RANGES = ("players", "age", "minutes", "year")
DESCRIBING = ("family", "objective", "mechanism", "component", "theme", "need", "word")
ENDLESS = 99_999


@dataclass(frozen=True, slots=True)
class Condition:
    tests: tuple[Test, ...]  # any of them will do
    denied: bool = False

    @property
    def describes(self) -> bool:
        """Whether it says what a game is like, which people put more loosely than a number or a name."""
        return not self.denied and all(facet in DESCRIBING for facet, _value in self.tests)


def condition_of(index: Index, facet: str, written: str) -> Condition | None:
    """None if any part of it means nothing."""
    written = written.strip(" ")
    body = written.removeprefix(NOT)
    whole = _test(index, facet, body)  # a name may hold a comma
    tests = [whole] if whole else [_part(index, facet, part) for part in body.split(",")]
    known = tuple(dict.fromkeys(filter(None, tests)))
    return Condition(known, body != written) if all(tests) else None


def ends_of(written: str) -> tuple[int, int] | None:
    """Of 4, 2-4, 4- or -4."""
    written = re.sub("[–—]", "-", written.replace(" ", ""))
    if re.fullmatch("[0-9]{1,4}", written):
        return int(written), int(written)
    ends = re.fullmatch("(-?[0-9]{1,4})?-(-?[0-9]{1,4})?", written)
    return (int(ends[1] or -ENDLESS), int(ends[2] or ENDLESS)) if ends and written != "-" else None


def range_text(low: int, high: int) -> str:
    return str(low) if 0 <= low == high else "-".join(str(it) * (abs(it) < ENDLESS) for it in (low, high))


def _part(index: Index, facet: str, written: str) -> Test | None:
    other, colon, value = written.partition(":")
    return _test(index, other.strip(" "), value) if colon else _test(index, facet, written)


def _test(index: Index, facet: str, written: str) -> Test | None:
    value = None
    if facet in index["facets"]:
        value = index["facets"][facet]["ids"].get(fold(written))
    elif facet in RANGES and (ends := ends_of(written)) and ends[0] <= ends[1]:
        most = limits.PLAYERS if facet == "players" else ENDLESS
        sound = facet == "year" or all(1 <= end <= most for end in ends if abs(end) < ENDLESS)
        value = range_text(*ends) if sound else None
    elif facet == "playable" and written in ("1", "true"):
        value = "1"
    elif facet == "like" and any(entry["id"] == written for entry in index["entries"]):
        value = written
    elif facet == "word" and len(words := words_of(index["spelling"], written)) == 1:
        value = words[0]
    return None if value is None else Test(facet, value)

"""For each stem, the entries that have it and how much it counts in each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum

from catalog.model import Entry, Words
from catalog.model.names import spellings
from catalog.search.phrasebook import stem, words

DWELT_ON = 3  # times in one article: fewer is in passing
FEW = 5  # entries: so few are never a flood
_FENCE = re.compile(r"(?ms)^```.*?^```|\]\([^)]*\)")
_HEADING = re.compile(r"(?m)^#+ .*")


class Rank(IntEnum):
    """Where a word stands in an entry. The lower the rank, the more a match there counts."""

    TITLE = 0
    OTHER_NAME = 1
    EDITION = 2
    THEME = 3
    FACT = 4
    SUMMARY = 5
    RULES = 6
    COMMON = 7  # in the summary or the rules, but many other games have it too
    PASSING = 8


def titles_of(entry: Entry) -> list[tuple[Rank, str]]:
    return [
        (Rank.TITLE, entry.title),
        *((Rank.OTHER_NAME, name) for name in entry.other_names),
        *((Rank.EDITION, edition.title) for edition in entry.editions),
    ]


def concordance(entries: Sequence[Entry]) -> dict[str, list[int]]:
    """Each mention is the entry's place times the number of ranks, plus the rank."""
    ranks: dict[str, dict[int, Rank]] = defaultdict(dict)
    for place, entry in enumerate(entries):
        for rank, word in _ranked_words(entry):
            found = ranks[stem(word)]
            found[place] = min(rank, found.get(place, rank))
    return {
        key: [place * len(Rank) + rank for place, rank in _telling(found, len(entries)).items()]
        for key, found in sorted(ranks.items())
    }


def named_words(entry: Entry) -> Iterator[tuple[Rank, str]]:
    """Those of its titles, themes and facts, in each way that people type them."""
    issue = entry.magazine and entry.magazine.issue.isdigit() and entry.magazine.issue
    boxes = [edition.publisher for edition in entry.editions]
    facts = [*entry.designers, entry.pseudonym, entry.publisher, *boxes, entry.number, entry.board, issue]
    texts = [
        *titles_of(entry),
        *((Rank.THEME, text) for text in _both(entry.themes)),
        *((Rank.FACT, str(fact)) for fact in (*facts, *_both([entry.origin])) if fact),
    ]
    return ((rank, word) for rank, text in texts for form in spellings(text) for word in words(form))


def _ranked_words(entry: Entry) -> Iterator[tuple[Rank, str]]:
    yield from named_words(entry)
    yield from ((Rank.RULES, word) for word in words(" ".join(_both(entry.components))))
    for article in entry.articles.values():
        text = _FENCE.sub("", "\n".join(section.markdown for section in article.sections))
        yield from ((Rank.SUMMARY, word) for word in words(article.summary))
        yield from (
            (Rank.RULES, word) for word in words(" ".join(article.how_to_play + _HEADING.findall(text)))
        )
        said = words(text)
        times = Counter(map(stem, said))
        yield from (
            (Rank.RULES if times[stem(word)] >= DWELT_ON else Rank.PASSING, word) for word in set(said)
        )


def _telling(found: dict[int, Rank], entries: int) -> dict[int, Rank]:
    """Without the weakest mentions, where they would bring back much of the catalog."""
    if len(found) > max(FEW, entries // 2):
        return {place: rank for place, rank in found.items() if rank <= Rank.FACT}
    if Rank.THEME in found.values():  # whoever asks for “space” does not mean a space on a track
        return {place: rank for place, rank in found.items() if rank <= Rank.SUMMARY}
    if len(found) <= max(FEW, entries // 8):
        return found
    dwelt_on = sum(rank < Rank.PASSING for rank in found.values())
    weakest = Rank.RULES if dwelt_on <= max(FEW, entries // 3) else Rank.SUMMARY
    return {at: rank if rank <= Rank.FACT else Rank.COMMON for at, rank in found.items() if rank <= weakest}


def _both(said: Iterable[Words | None]) -> list[str]:
    return [text for each in said if each for text in (each.en, each.it) if text]

"""Free-text search. The site has its twin, finder-match.js, and a browser test holds them together."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

from catalog.model.names import fold
from catalog.search.index import Index, IndexedEntry, Phrase, Rank

SHORT = 2  # a word this short says little, so at first it must match a whole word of a name
INSIDE = 4  # a word this long is also sought inside a title's words: “insel” in “Osterinsel”
RANK_COST = 4
WHOLE_TITLE = -100


class Leniency(IntEnum):
    """Each is tried only if the one before found nothing in the whole catalog."""

    STRICT = 0
    UNFINISHED = 1
    ONE_TYPO = 2


@dataclass(frozen=True, slots=True)
class Hit:
    cost: int  # the lower, the better
    via: str = ""  # the other title by which the entry matched, if it was not its own


def search(index: Index, text: str) -> tuple[dict[str, Hit], Leniency]:
    """The entries that a text finds, by id, and how lenient the search had to be."""
    words = fold(text).split()
    for leniency in Leniency:
        hits = {
            entry["id"]: hit
            for entry in index["entries"]
            if (hit := _hit(entry, words, leniency) if words else _literal_hit(entry, text.strip(" ")))
        }
        if hits:
            return hits, leniency
    return {}, Leniency.STRICT


def _literal_hit(entry: IndexedEntry, signs: str) -> Hit | None:
    """A text with no letter or digit can still be part of a title."""
    return _best(entry, lambda phrase: 0 if signs in phrase["label"] else None)


def _hit(entry: IndexedEntry, words: list[str], leniency: Leniency) -> Hit | None:
    whole = "".join(words)
    if hit := _best(entry, lambda phrase: WHOLE_TITLE if whole in phrase["wholes"] else None):
        return hit
    hits = [_best(entry, partial(_fit, word, leniency=leniency)) for word in words]
    if leniency == Leniency.ONE_TYPO:
        if hit := _best(entry, lambda phrase: _whole_typo(whole, phrase)):
            return hit
        if hits.count(None) == 1:
            wrong = hits.index(None)
            hits[wrong] = _best(entry, lambda phrase: _word_typo(words[wrong], phrase))
    found = [hit for hit in hits if hit]
    if len(found) == len(words):
        return Hit(sum(hit.cost for hit in found), next((hit.via for hit in found if hit.via), ""))
    if leniency == Leniency.STRICT:
        return None
    return _best(entry, lambda phrase: 0 if any(it.startswith(whole) for it in phrase["wholes"]) else None)


def _best(entry: IndexedEntry, cost_in: Callable[[Phrase], int | None]) -> Hit | None:
    hits = [
        Hit(phrase["rank"] * RANK_COST + cost, "" if phrase["rank"] == Rank.TITLE else phrase["label"])
        for phrase in entry["phrases"]
        if (cost := cost_in(phrase)) is not None
    ]
    return min(hits, key=lambda hit: hit.cost, default=None)


def _fit(word: str, phrase: Phrase, leniency: Leniency) -> int | None:
    known, rank = phrase["words"], phrase["rank"]
    if leniency == Leniency.STRICT and len(word) <= SHORT:
        return 0 if rank != Rank.PROSE and word in known else None
    if word in known:
        return 0
    if any(other.startswith(word) for other in known):
        return 1
    if len(word) >= INSIDE and rank <= Rank.EDITION and any(word in other for other in known):
        return 2
    return None


def _whole_typo(whole: str, phrase: Phrase) -> int | None:
    return WHOLE_TITLE if any(_is_typo(whole, title) for title in phrase["wholes"]) else None


def _word_typo(word: str, phrase: Phrase) -> int | None:
    if phrase["rank"] == Rank.PROSE:
        return None
    if any(_is_typo(word, other) for other in phrase["words"]):
        return 2
    starts = (other[: len(word) + more] for other in phrase["words"] for more in (0, 1))
    return 3 if len(word) > INSIDE and any(_is_typo(word, start) for start in starts) else None


def _is_typo(typed: str, meant: str) -> bool:
    """One letter added, dropped or changed, or two swapped. A number is never a typo of another."""
    if len(typed) <= SHORT or abs(len(typed) - len(meant)) > 1 or (typed.isascii() and typed.isdigit()):
        return False
    same = next((at for at, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    if same is None:
        return True
    a, b = typed[same:], meant[same:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])

"""A text as words, and the words as stems. Its twin is search-words.js."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import TypedDict

_WORD = re.compile(r"[0-9]+ ?x ?[0-9]+|[0-9]+|[^\W_0-9]+|[+<>]|(?<=[0-9]) ?- ?(?=[0-9])")


class Spelling(TypedDict):
    letters: dict[str, str]  # those that Unicode does not split into a base and an accent
    same: dict[str, str]  # stems that no ending gives: a number's digits, a sign's word
    endings: list[tuple[str, str]]


def words_of(spelling: Spelling, text: str) -> list[str]:
    if not text.isascii():
        text = "".join(it for it in unicodedata.normalize("NFKD", text) if unicodedata.category(it)[0] != "M")
    plain = text.lower().translate(str.maketrans(spelling["letters"]))
    return [word.replace(" ", "") for word in _WORD.findall(plain)]


def stem_of(spelling: Spelling, word: str) -> str:
    if word in spelling["same"]:
        return spelling["same"][word]
    for ending, instead in spelling["endings"]:
        word = re.sub(ending, instead, word, count=1)
    return word


def within(slips: int, typed: str, meant: str) -> bool:
    """A slip adds, drops or changes a letter, or swaps two."""
    if typed == meant or not slips or abs(len(typed) - len(meant)) > slips:
        return typed == meant
    same = 0
    while typed[same : same + 1] == meant[same : same + 1]:
        same += 1
    a, b = typed[same:], meant[same:]
    rests = [(a[1:], b[1:]), (a[1:], b), (a, b[1:]), *([(a[2:], b[2:])] if a[:2] == b[1::-1] else [])]
    return any(within(slips - 1, *rest) for rest in rests)


def correction(lexicon: Mapping[str, str], word: str, stem: str, *, alone: bool) -> str | None:
    """The word of the lexicon, which is by stem, that an unknown one begins or misspells."""
    if not word.isalpha() or len(word) < (3 if alone else 4):
        return None
    # In a sentence, an unknown word is more often a real one than a slip, so more of it must agree.
    ways: tuple[Callable[[str, str], bool], ...] = (
        lambda known, _: (alone or len(word) > 4) and known.startswith(word),
        lambda known, _: within(1, word, known) and _undoubled(word) == _undoubled(known),
        lambda known, _: sorted(word) == sorted(known) and within(1, word, known),
        lambda known, _: (
            (len(word) > 3 if alone else len(word) > 4 and word[0] == known[0]) and within(1, word, known)
        ),
        lambda _, root: len(stem) > 5 and stem[0] == root[0] and within(1, stem, root),
        lambda known, _: len(word) > 6 and word[:4] == known[:4] and within(2, word, known),
    )
    return next((known for fits in ways for root, known in lexicon.items() if fits(known, root)), None)


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)

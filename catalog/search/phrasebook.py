"""The phrases of phrases.yaml and of a vocabulary, as regular expressions over a question's stems."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypedDict

from ruamel.yaml import YAML

from catalog.model.names import PLAIN_LETTERS
from catalog.model.phrase import Phrase
from catalog.search.words import Spelling, stem_of, words_of

_PIECE = re.compile(r"<(\d+)-(\d+)>|[()\[\]|^$>]|[^()\[\]|^$<>]+")
_SIGNS = {"(": "(?:", "[": "(?:", "]": ")?", ")": ")", "|": "|", "^": "^", "$": "$", ">": "(?="}


class Rule(TypedDict):
    pattern: str  # over stems, each with a space after it
    bounds: list[tuple[int, int]]  # of the number in each of its groups
    meaning: str


@cache
def language() -> dict[str, Any]:
    found: dict[str, Any] = YAML(typ="safe").load(Path(__file__).with_name("phrases.yaml"))
    return found


@cache
def spelling() -> Spelling:
    data, signs = language(), {"×": "x", "–": "-", "—": "-"}
    plain: Spelling = {"letters": PLAIN_LETTERS | signs, "same": {}, "endings": data["endings"]}
    others = (data["read_as"] | data["numbers"]).items()
    same = {word: stem_of(plain, str(other)) for other, words in others for word in words.split()}
    return {**plain, "same": same | {word: word for word in data["uncut"].split()}}


@cache
def stem(word: str) -> str:
    return stem_of(spelling(), word)


def words(text: str) -> list[str]:
    return words_of(spelling(), text)


def wordings(phrases: Iterable[Phrase]) -> list[tuple[str, str]]:
    """Each wording in full, with its meaning. An edition's own come first."""
    said = [*((it.meaning, it.wordings) for it in phrases), *language()["phrases"].items()]
    return [(each, meaning) for meaning, ways in said for way in ways for each in _choices(_in_full(way))]


def rules(said: Iterable[tuple[str, str]]) -> list[Rule]:
    """Single words with one meaning share a rule. Any other wording has its own, so that the longest wins."""
    found: list[Rule] = []
    was_single = False
    for wording, meaning in said:
        rule = _rule(wording, meaning)
        single = bool(re.fullmatch(r"\w+ ", rule["pattern"]))
        if single and was_single and found[-1]["meaning"] == meaning:
            found[-1]["pattern"] += f"|{rule['pattern']}"
        else:
            found.append(rule)
        was_single = single
    return found


def _in_full(wording: str) -> str:
    return re.sub(r"\{([\w-]+)\}", lambda part: f"({_in_full(language()['parts'][part[1]])})", wording)


def _choices(wording: str) -> list[str]:
    """Split at each bar that is in no brackets."""
    choices, depth = [""], 0
    for char in wording:
        depth += (char in "([") - (char in ")]")
        if char == "|" and not depth:
            choices.append("")
        else:
            choices[-1] += char
    return choices


def _rule(wording: str, meaning: str) -> Rule:
    pattern, bounds = "", []
    for piece in _PIECE.finditer(wording):
        if piece[1]:
            pattern += f"({piece[1]}) " if piece[1] == piece[2] else "([0-9]{1,4}) "
            bounds.append((int(piece[1]), int(piece[2])))
        else:
            pattern += _SIGNS.get(piece[0]) or "".join(f"{stem(word)} " for word in words(piece[0]))
    return {"pattern": pattern + ")" * pattern.count("(?="), "bounds": bounds, "meaning": meaning}

"""The phrases of phrases.yaml and of a vocabulary, as regular expressions over a question's stems."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from ruamel.yaml import YAML

from catalog.model.names import PLAIN_LETTERS
from catalog.model.phrase import Phrase
from catalog.search.words import Spelling, stem_of, words_of

_PIECE = re.compile(r"<(\d+)-(\d+)>|[()\[\]|^$>]|[^()\[\]|^$<>]+")
_ROOT = re.compile(r"(\w+)\*")
_SIGNS = {"(": "(?:", "[": "(?:", "]": ")?", ")": ")", "|": "|", "^": "^", "$": "$", ">": "(?="}


class Rule(TypedDict):
    pattern: str  # over stems, each with a space after it
    bounds: list[tuple[int, int]]  # of the number in each of its groups
    meaning: str
    near: NotRequired[str]  # a second pattern, to be found a few words before or after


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
        first, _, second = wording.partition("~")
        rule = _rule(first, meaning)
        if second:
            rule["near"] = _rule(second, meaning)["pattern"]
        single = bool(re.fullmatch(r"\w+\*?", wording.strip()))
        if single and was_single and found[-1]["meaning"] == meaning:
            found[-1]["pattern"] += f"|{rule['pattern']}"
        else:
            found.append(rule)
        was_single = single
    return found


def _in_full(wording: str) -> str:
    return re.sub(r"\{([\w-]+)\}", lambda part: f"({_in_full(language()['parts'][part[1]])})", wording)


def _choices(wording: str) -> list[str]:
    """Split at each bar that is in no brackets, unless the bars part the choices on either side of a ~."""
    if "~" in wording:
        return [wording]
    choices, depth = [""], 0
    for char in wording:
        depth += (char in "([") - (char in ")]")
        if char == "|" and not depth:
            choices.append("")
        else:
            choices[-1] += char
    return choices


def whole_words(wording: str) -> list[str]:
    return words(_ROOT.sub("", wording))


def _stems(text: str) -> str:
    """Splitting at the roots leaves them in the odd places."""
    return "".join(
        f"{_begun(word) if at % 2 else stem(word)} "
        for at, part in enumerate(_ROOT.split(text))
        for word in words(part)
    )


def _begun(root: str) -> str:
    """The stems of the words that begin with a root. The endings may cut one shorter than the root."""
    cut = [it for it in dict.fromkeys([stem(root), stem(f"{root}i")]) if not it.startswith(root)]
    return f"(?:{'|'.join([f'{root}[^ ]*', *cut])})"


def _rule(wording: str, meaning: str) -> Rule:
    pattern, bounds = "", []
    for piece in _PIECE.finditer(wording):
        if piece[1]:
            pattern += f"({piece[1]}) " if piece[1] == piece[2] else "([0-9]{1,4}) "
            bounds.append((int(piece[1]), int(piece[2])))
        else:
            pattern += _SIGNS.get(piece[0]) or _stems(piece[0])
    return {"pattern": pattern + ")" * pattern.count("(?="), "bounds": bounds, "meaning": meaning}

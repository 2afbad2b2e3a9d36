"""Reads a question into conditions. Its twin is search-question.js, and a test holds the two equal."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from catalog.search.conditions import RANGES, Condition, condition_of
from catalog.search.holding import mentions
from catalog.search.index import Index, Test
from catalog.search.words import correction, stem_of, words_of

ROLES = ("nothing", "not", "free", "or", "and", "but", "like")
LONGEST_NAME = 10  # words
REACH = 2  # words between a denial and a quantity: in “not sure what to play with four” it is spent
GAP = 5  # words between the two halves of a description
LISTED = ("mechanism", "need", "luck")  # in “without dice and cards”, the denial covers the second


@dataclass(frozen=True, slots=True)
class Piece:
    """What the words from `start` up to `end` say."""

    start: int
    end: int
    role: str = ""
    conditions: tuple[Condition, ...] = ()
    opposite: tuple[Condition, ...] = ()
    vague: bool = False  # “quick” gives way to “in 20 minutes”
    gap: range = range(0)  # the words in its midst that it leaves to others

    @property
    def taken(self) -> set[int]:
        return {*range(self.start, self.end)} - {*self.gap}


@dataclass
class Reading:
    words: list[str]  # as typed
    conditions: list[Condition] = field(default_factory=list)
    mended: list[tuple[str, str]] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    told: list[str] = field(default_factory=list)  # the words that describe a game, however they were read


def read(index: Index, question: str) -> Reading:
    reading, fillers = Reading(words_of(index["spelling"], question)), set(index["fillers"])
    words = [_mended(index, reading, word, fillers) for word in reading.words]
    pieces = _joined(_likened(words, _pieces(index, words, fillers, reading)))
    describing = {at for it in pieces if all(each.describes for each in it.conditions) for at in it.taken}
    reading.told += dict.fromkeys(words[at] for at in sorted(describing) if words[at] not in fillers)
    exact = {it.tests[0].facet for piece in pieces if not piece.vague for it in piece.conditions}
    reading.conditions += dict.fromkeys(
        it
        for piece in pieces
        for it in piece.conditions
        if not (piece.vague and _facet(it) in exact & {*RANGES})
    )
    return reading


def _facet(condition: Condition) -> str:
    return condition.tests[0].facet


def _mended(index: Index, reading: Reading, word: str, fillers: set[str]) -> str:
    stem = stem_of(index["spelling"], word)
    if word in fillers or stem in index["lexicon"] or stem in index["mentions"] or stem.isdigit():
        return word
    meant = correction(index["lexicon"], word, stem, alone=len(reading.words) == 1)
    # The start of a title's word is left to find every title that has it.
    if not meant or mentions(index, word):
        return word
    reading.mended.append((word, meant))
    return meant


def _pieces(index: Index, words: list[str], fillers: set[str], reading: Reading) -> list[Piece]:
    """Of all that may be read, what takes in most words, and then what fits around that."""
    stems = [stem_of(index["spelling"], word) for word in words]
    telling = [word not in fillers for word in words]
    found = [*_ruled(index, stems), *_named(index, stems, telling)]
    breaks = {it.start for it in found if it.role in ("not", "but")}
    found += [it for it in _described(index, stems) if breaks.isdisjoint(it.gap)]
    found.sort(key=lambda it: (-sum(telling[at] for at in it.taken), -len(it.taken), len(it.gap)))
    free, pieces = set(range(len(words))), []
    for piece in found:
        if free >= piece.taken:
            free -= piece.taken
            pieces.append(piece)
    for at in sorted(it for it in free if telling[it] and not re.fullmatch("[-+<>a-z]", words[it])):
        if mentions(index, words[at]) and not re.fullmatch("1?[0-9]", stems[at]):  # a count of who knows what
            pieces.append(Piece(at, at + 1, conditions=(Condition((Test("word", words[at]),)),)))
        else:
            pieces.append(Piece(at, at + 1, "nothing"))
            reading.unknown.append(words[at])
    return sorted(pieces, key=lambda it: it.start)


@cache
def _everywhere(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?<![^ ])(?=({pattern}))")


def _ruled(index: Index, stems: list[str]) -> Iterator[Piece]:
    text = "".join(f"{stem} " for stem in stems)
    for rule in (it for it in index["rules"] if "near" not in it):
        for match in _everywhere(rule["pattern"]).finditer(text):
            read = [
                (int(it), *ends) for it, ends in zip(match.groups()[1:], rule["bounds"], strict=True) if it
            ]
            if not match[1] or not all(low <= number <= high for number, low, high in read):
                continue
            start = text.count(" ", 0, match.start())
            piece = Piece(start, start + match[1].count(" "), vague=not read)
            if rule["meaning"] in ROLES:
                yield replace(piece, role=rule["meaning"])
                continue
            meaning, _, opposite = _filled(rule["meaning"], [it[0] for it in read]).partition(" / ")
            if conditions := _meant(index, meaning):
                yield replace(piece, conditions=conditions, opposite=_meant(index, opposite))


def _described(index: Index, stems: list[str]) -> Iterator[Piece]:
    """Two cues that stand near each other, in either order."""
    text = "".join(f"{stem} " for stem in stems)

    def places(pattern: str) -> list[tuple[int, int]]:
        found = (it for it in _everywhere(pattern).finditer(text) if it[1])
        return [(text.count(" ", 0, it.start()), text.count(" ", 0, it.end(1))) for it in found]

    for rule in (it for it in index["rules"] if "near" in it):
        for pair in ((a, b) for a in places(rule["pattern"]) for b in places(rule["near"])):
            (start, pause), (resume, end) = sorted(pair)
            if 0 <= resume - pause <= GAP and (meant := _meant(index, rule["meaning"].partition(" / ")[0])):
                yield Piece(start, end, conditions=meant, vague=True, gap=range(pause, resume))


def _filled(meaning: str, numbers: list[int]) -> str:
    """Works out each {a}, {b}, {a+1}, {a*60} or {a+b}."""
    values = dict(zip("ab", [*numbers, 0, 0], strict=False))

    def worked_out(sum_: re.Match[str]) -> str:
        left, right = values[sum_[1]], values[sum_[3]] if sum_[3] in values else int(sum_[3] or 0)
        return str(left * right if sum_[2] == "*" else left - right if sum_[2] == "-" else left + right)

    return re.sub(r"\{([ab])(?:([-+*])([ab]|[0-9]+))?\}", worked_out, meaning)


def _meant(index: Index, meaning: str) -> tuple[Condition, ...]:
    found = [condition_of(index, *part.partition("=")[::2]) for part in meaning.split("&")]
    return tuple(filter(None, found)) if all(found) else ()


def _named(index: Index, stems: list[str], telling: list[bool]) -> Iterator[Piece]:
    for start in range(len(stems)):
        for end in range(start + 1, min(start + LONGEST_NAME, len(stems)) + 1):
            tests = (
                index["names"].get(" ".join(stems[start:end])) if telling[start] or end > start + 1 else None
            )
            if not tests and telling[start] and telling[end - 1]:
                tests = index["bags"].get(
                    " ".join(sorted(stems[at] for at in range(start, end) if telling[at]))
                )
            if tests:
                yield Piece(start, end, conditions=(Condition(tuple(tests)),))


def _likened(words: list[str], pieces: list[Piece]) -> list[Piece]:
    """A title beside “like” asks for its kin. By itself, a title of one word is a word like any other."""
    roles = ["", *(piece.role for piece in pieces), ""]
    found, likening = [], False
    for at, piece in enumerate(pieces):
        games = [value for it in piece.conditions for facet, value in it.tests if facet == "game"]
        after = roles[at + 2] == "like" and pieces[at + 1].start == piece.end
        if games and (likening or after):
            piece = replace(piece, conditions=(Condition(tuple(Test("like", game) for game in games)),))
        elif games and piece.end == piece.start + 1:
            piece = replace(piece, conditions=(Condition((Test("word", words[piece.start]),)),))
        likening = piece.role == "like" or (
            likening and (piece.role in ("or", "and", "nothing") or bool(games))
        )
        found.append(piece)
    return [piece for piece in found if piece.role != "like"]


def _joined(pieces: list[Piece]) -> list[Piece]:
    """Lets “not” and “or” do their work, and keeps the pieces that ask for something."""
    found: list[Piece] = []
    denial: Piece | None = None
    link, denying, spent = "", False, False
    for piece, following in zip(pieces, [*pieces[1:], Piece(0, 0)], strict=False):
        if piece.role in ("not", "nothing"):
            # In “no fuss, quick” the denial is spent, though in “no element of luck” it is not.
            denial, spent = (piece, False) if piece.role == "not" else (denial, True)
        elif piece.role == "but":
            denying = False
        elif piece.role:
            link = piece.role
        if piece.role:
            continue
        facets = {test.facet for test in piece.conditions[0].tests}
        quantity = facets <= {*RANGES}
        near = denial and not spent and (piece.opposite or piece.start - denial.end <= REACH)
        listed = (
            link == "or" or (not link and following.role == "or") or (link == "and" and facets & {*LISTED})
        )
        close = bool(found) and piece.start - found[-1].end <= REACH + 1
        denying = bool(
            (denial and (near or not quantity))
            or (denying and listed and close and (piece.opposite or not quantity))
            or (following.role == "free" and following.start == piece.end)
        )
        if denying:
            first = piece.conditions[0]
            piece = replace(piece, conditions=piece.opposite or (replace(first, denied=not first.denied),))
        before = found[-1].conditions if found and link == "or" and not denying else ()
        if len(before) == len(piece.conditions) == 1 and not (before[0].denied or piece.conditions[0].denied):
            either = Condition(tuple(dict.fromkeys(before[0].tests + piece.conditions[0].tests)))
            start = found.pop().start  # either will do, so the words of neither describe the game
            piece = Piece(start, piece.end, conditions=(either,), gap=range(start, piece.end))
        found.append(piece)
        denial, link = None, ""
    return found

"""The `phrases:` of a vocabulary: further ways of asking the finder, each under what it means."""

import re
from collections.abc import Callable, Iterator

from catalog.model.phrase import Phrase
from catalog.model.portrait import LENGTHS, TEMPERS
from catalog.model.sizes import SIZES
from catalog.model.term import PARTS, Part
from catalog.reading.faults import did_you_mean
from catalog.reading.yamlfile import Document
from playable.core.errors import nearest, quoted

PHRASES = "phrases"
IdOf = Callable[[Part, str], str | None]

_TERMS = {facet: part for part, facet in PARTS.items() if part != "groups"}
_NUMBER = r"(?:[0-9]{1,4}|\{[ab](?:[-+*](?:[ab]|[0-9]+))?\})"
_VALUES = {
    **dict.fromkeys(("players", "age", "minutes", "year"), f"{_NUMBER}-?{_NUMBER}?|-{_NUMBER}"),
    "luck": "|".join([*TEMPERS, "none"]),
    "length": "|".join(LENGTHS),
    "size": "|".join(size.id for size in SIZES),
    **dict.fromkeys(("like", "theme"), "[a-z0-9-]+"),
    "word": r"[^\W_]+",
}
_PLAIN = r"(?:[^()\[\]{}<>^$]|<[0-9]{1,4}-[0-9]{1,4}>)*"


def read_phrases(document: Document, id_of: IdOf) -> Iterator[Phrase]:
    given = document.fields.get(PHRASES) or {}
    if not isinstance(given, dict):
        document.refuse(
            (PHRASES,), f"{PHRASES}: a map is expected", "Write each as “players=2: [for a couple]”."
        )
        return
    for meaning, said in given.items():
        wordings = said if isinstance(said, list) else [said]
        faults = [*_meaning_faults(meaning, id_of), *filter(None, map(_wording_fault, wordings))]
        for cause, suggestion in faults:
            document.refuse((PHRASES, meaning), cause, suggestion)
        if not faults:
            yield Phrase(meaning=meaning, wordings=wordings)


def _meaning_faults(meaning: str, id_of: IdOf) -> Iterator[tuple[str, str]]:
    for each in [] if meaning in ("nothing", "not") else re.split("&| / ", meaning):
        first, _, written = each.partition("=")
        for test in written.removeprefix("not:").split(","):
            facet, value = test.split(":", 1) if ":" in test else (first, test)
            if facet not in (*_TERMS, *_VALUES):
                advice = did_you_mean(nearest(facet, [*_TERMS, *_VALUES]))
                yield f"there is no filter called “{quoted(facet)}”", advice
            elif not (
                id_of(_TERMS[facet], value) if facet in _TERMS else re.fullmatch(_VALUES[facet], value)
            ):
                yield f"“{quoted(value)}” means nothing as {facet}", "Write it as the finder's address does."


def _wording_fault(wording: object) -> tuple[str, str] | None:
    if not isinstance(wording, str) or not re.search(r"\w", wording):
        return "a phrase has no words", "Write it in quotes, or remove it."
    if "~" in wording and not re.fullmatch(r"[^~<]*\w[^~<]*~[^~<]*\w[^~<]*", wording):
        return f"the ~ of “{quoted(wording)}” cannot be read", "Write one, between words, and no <2-9>."
    if any(not _is_whole(side) for side in wording.split("~")):
        return (
            f"the brackets of “{quoted(wording)}” cannot be read",
            "Write (this|that), [optional] or <2-9>.",
        )
    return None


def _is_whole(wording: str) -> bool:
    rest, pairs = wording, 1
    while pairs:
        rest, pairs = re.subn(rf"\({_PLAIN}\)|\[{_PLAIN}\]", "", rest)
    return bool(re.fullmatch(_PLAIN, rest))

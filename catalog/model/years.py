"""A year that is known only roughly: how people write it, the years that it may be, and how it is said."""

import re
import unicodedata
from dataclasses import dataclass
from functools import total_ordering
from typing import Annotated, Literal

from pydantic import PlainSerializer, PlainValidator, TypeAdapter, WithJsonSchema

from catalog.model import limits
from catalog.model.base import Language
from catalog.model.names import slug
from catalog.model.values import Year, refusal
from playable.core.errors import quoted

ABOUT = 5  # “c. 1680” may be so many years either way

Kind = Literal["about", "doubtful", "century", "decade", "between", "before"]

_ROMAN = tuple(
    "X" * tens + unit
    for tens in range(6)
    for unit in ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth twenty-first"
)
_HUNDREDS = "duecento trecento quattrocento cinquecento seicento settecento ottocento novecento"
_TENS = "trenta quaranta cinquanta sessanta settanta ottanta novanta"
_CENTURIES = {
    **{numeral.lower(): number for number, numeral in enumerate(_ROMAN) if number},
    **{word: number for number, word in enumerate(_ORDINALS.split(), 1)},
}
_ITALIAN_NAMES = {
    **{word: f"{number} sec" for number, word in enumerate(_HUNDREDS.split(), 13)},
    **{f"'{hundreds}00": f"{hundreds + 11} sec" for hundreds in range(2, 10)},
    **{f"anni {word}": f"anni {tens}0" for tens, word in enumerate(_TENS.split(), 3)},
}
_YEAR = r"([1-9][0-9]{0,3})(bc|ad)?"
_CIRCA = r"(?:c|ca|circa|about|around|~|verso il|intorno al)"
_PLAIN_YEAR: TypeAdapter[int] = TypeAdapter(Year)


@total_ordering
@dataclass(frozen=True)
class Period:
    """It sorts among plain years by the year that it names, or by its first."""

    kind: Kind
    number: int  # a year, or a century's number; negative before Christ
    until: int = 0  # the last year of a range

    @property
    def span(self) -> tuple[int, int]:
        """Centuries run as the finder reads them: the 20th is 1900 to 1999."""
        n = self.number
        return {
            "about": (n - ABOUT, n + ABOUT),
            "doubtful": (n, n),
            "century": (max(1, n * 100 - 100), n * 100 - 1) if n > 0 else (n * 100, n * 100 + 99),
            "decade": (n, n + 9),
            "between": (n, self.until),
            "before": (limits.FIRST_YEAR, n - 1),
        }[self.kind]

    def said(self, language: Language) -> str:
        italian, n, year = language == "it", abs(self.number), year_said(self.number, language)
        era = year.removeprefix(str(n))
        match self.kind:
            case "about":
                return f"{year} circa" if italian else f"c. {year}"
            case "doubtful":
                return f"{year}?"
            case "century":
                ending = "th" if n // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
                return f"{_ROMAN[n]} secolo{era}" if italian else f"{n}{ending} century{era}"
            case "decade":
                return f"{n}s" if not italian else f"anni ’{n % 100}" if 1930 <= n < 2000 else f"anni {n}"
            case "between" if self.number < 0 < self.until:
                return f"{year}–{self.until} {'d.C.' if italian else 'AD'}"
            case "between":
                return f"{n}–{abs(self.until)}{era}"
            case "before":
                elided = re.fullmatch("1|11|8.?.?", str(n))
                return f"before {year}" if not italian else "prima del" + ("l’" if elided else " ") + year

    def __str__(self) -> str:
        """As exports write it."""
        return self.said("en")

    def __lt__(self, other: "int | Period") -> bool:
        return year_order(self) < year_order(other)


def year_order(year: int | Period) -> tuple[int, int, int, str]:
    if isinstance(year, int):
        return year, 1, 0, ""
    first, last = year.span
    named = first if year.kind == "century" else year.number
    return named, 2 if year.kind in ("about", "doubtful") else 0, first - last, year.kind


def year_span(year: int | Period) -> tuple[int, int]:
    """The first and the last year that it may be."""
    return (year, year) if isinstance(year, int) else year.span


def year_said(year: int | Period, language: Language) -> str:
    if isinstance(year, Period):
        return year.said(language)
    return str(year) if year >= 0 else f"{-year} {'a.C.' if language == 'it' else 'BC'}"


def year_key(year: int | Period) -> str:
    """As a part of an address."""
    return str(year) if isinstance(year, int) else slug(str(year).replace("?", " perhaps"))


def read_year(text: str) -> int | Period | None:
    """None if the text is no year, or may be read in two ways."""
    year = _read(_tidied(text)) if len(text) <= limits.NAME_CHARACTERS else None
    if year is None:
        return None
    first, last = year_span(year.number if isinstance(year, Period) and year.kind == "about" else year)
    return year if limits.FIRST_YEAR <= first <= last <= limits.LAST_YEAR else None


def _tidied(text: str) -> str:
    """In lower case and without full stops, with bc or ad joined to what it follows."""
    text = re.sub("[’‘`´]", "'", text.lower())
    text = re.sub(" ?[-‐‑–—−] ?", "-", " ".join(unicodedata.normalize("NFKC", text).split()))
    text = re.sub(r" ?(?<![a-z])(?:a\.? ?c|b\.? ?c(?:\.?e)?|avanti cristo)\b\.?", " bc", text)
    text = re.sub(r" ?(?<![a-z])(?:d\.? ?c|a\.? ?d|c\.?e|dopo cristo)\b\.?", " ad", text)
    text = " ".join(re.sub(r"(?<=[a-z])\.|\.$", " ", text).split())
    text = re.sub(r"^(?:the|il|nel|gli|negli) ", "", re.sub(r"^ad ([0-9]+)$", r"\1 ad", text))
    return _ITALIAN_NAMES.get(text) or re.sub(r" (bc|ad)\b", r"\1", text)


def _read(text: str) -> int | Period | None:
    if found := re.fullmatch(_YEAR, text):
        return _signed(*found.groups())
    shapes: tuple[tuple[Kind, str], ...] = (
        ("about", rf"{_CIRCA} ?{_YEAR}"),
        ("about", rf"{_YEAR} ?\(?(?:ca|circa) ?\)?"),
        ("doubtful", rf"{_YEAR} ?(?:\?|\(\?\))"),
        ("before", rf"(?:before |ante |prima del |prima dell' ?){_YEAR}"),
    )
    for kind, shape in shapes:
        if found := re.fullmatch(shape, text):
            return Period(kind, _signed(*found.groups()))
    return _century(text) or _decade(text) or _range(text)


def _century(text: str) -> Period | None:
    found = re.fullmatch(r"(\S+)[ -](?:sec|secolo|century|cent)(bc|ad)?", text) or re.fullmatch(
        r"(?:sec|secolo) (\S+?)(bc|ad)?", text
    )
    if not found:
        return None
    digits = re.fullmatch(r"([1-9][0-9]?)(?:st|nd|rd|th|o|°)?", found[1])
    number = int(digits[1]) if digits else _CENTURIES.get(found[1].rstrip("°o"))
    return Period("century", _signed(str(number), found[2])) if number and number < len(_ROMAN) else None


def _decade(text: str) -> Period | None:
    """Not the ’20s, which may be of two centuries, nor the 1700s, which may be a century."""
    found = re.fullmatch(r"anni ?'?([0-9]+0)", text) or re.fullmatch(r"'?([0-9]+0)'?s", text)
    if found and len(found[1]) == 2 and int(found[1]) >= 30:
        return Period("decade", 1900 + int(found[1]))
    if found and re.fullmatch("2000|[12][0-9][1-9]0", found[1]):
        return Period("decade", int(found[1]))
    return None


def _range(text: str) -> Period | None:
    found = re.fullmatch(
        rf"(?:between |from |tra il |fra il |dal )?{_YEAR}(?:-|/| (?:to|and|e il|al) ){_YEAR}", text
    )
    if not found:
        return None
    start, early_era, end, era = found.groups()
    if not (early_era or era):
        if len(start) < 3 or (len(end) < 3 and int(end) <= 12):  # a month and its year
            return None
        end = start[: -len(end)] + end
    first, last = _signed(start, early_era or era), _signed(end, era)
    return Period("between", first, last) if first < last and (era or early_era != "bc") else None


def _signed(digits: str, era: str | None) -> int:
    return -int(digits) if era == "bc" else int(digits)


def _dating(value: object) -> int | Period:
    if isinstance(value, Period):
        return value
    if not isinstance(value, str) or re.fullmatch(r"[-+]?[0-9.,]+", value.strip()):
        return _PLAIN_YEAR.validate_python(value)
    if (year := read_year(value)) is None:
        raise refusal(
            f"“{quoted(value)}” cannot be read as a year",
            "Write it like 1974, ca. 1680, 1680?, 1680-1690, 1970s, anni 1920, 18th century, XVIII sec., "
            "before 1283 or 1400 BC.",
        )
    return year


def _written(year: int | Period) -> int | str:
    return year if isinstance(year, int) else str(year)


# The schema lets through what looks like a date. The reader has the last word.
_LOOKS_DATED = "[0-9]|[Ss][Ee][Cc]|[Cc][Ee][Nn][Tt]|[Aa][Nn][Nn][Ii]"
Dating = Annotated[
    int | Period,
    PlainValidator(_dating),
    PlainSerializer(_written),
    WithJsonSchema(
        {
            "anyOf": [
                {"type": "integer", "minimum": limits.FIRST_YEAR, "maximum": limits.LAST_YEAR},
                {"type": "string", "pattern": _LOOKS_DATED},
            ]
        }
    ),
]

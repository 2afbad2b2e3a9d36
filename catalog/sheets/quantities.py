"""Years, ages, minutes and ranges of players, as people type them and as spreadsheets mangle them."""

import re
import unicodedata
from decimal import Decimal

from catalog.model import limits
from catalog.model.names import fold
from catalog.sheets.faults import RefusedError
from playable.core.errors import quoted

OPEN_RANGE_TOP = 8  # “2 or more” needs a last count, to be shown and to be found

SPAN = re.compile(r"(\d{1,4}) ?(?:[-–—/÷]|a|to) ?(\d{1,4})")
_ANY = re.compile(r"(un |in )?(numero )?(qualsiasi|qualunque|illimitat[oi]|any|unlimited)( numero| number)?")
_FILLER = re.compile(r"\b(da|dai|from|(di )?giocator[ei]|persone|(of )?players?|solo|only|esattamente)\b")
_OPEN = re.compile(
    r"(\d+) ?(?:\+|(?:o|e|or|and) (?:pi[uùú]['’]?|oltre|more|up)|in su)|(?:almeno|minimo|at least) (\d+)"
)
_WORDS = "uno|one due|two tre|three quattro|four cinque|five sei|six sette|seven otto|eight"
_COUNTS = {word: str(count) for count, pair in enumerate(_WORDS.split(), 1) for word in pair.split("|")}
_MONTH_NAMES = "gen|jan feb mar apr mag|may giu|jun lug|jul ago|aug set|sep ott|oct nov dic|dec"
_MONTHS = {name: month for month, pair in enumerate(_MONTH_NAMES.split(), 1) for name in pair.split("|")}
_TIME = r"(?:[ t]00[:.]00(?:[:.]00)?)?"
_DATES = (
    re.compile(rf"\d{{4}}[-/](\d\d?)[-/](\d\d?){_TIME}"),
    re.compile(rf"(\d\d?)[/.](\d\d?)[/.](?:\d{{4}}|[2-9]\d){_TIME}"),
    re.compile(r"(\d\d?)[-/ ]([a-z]{3})\.?(?:[-/ ]\d{2,4})?"),
    re.compile(r"([a-z]{3})[-/ ](\d\d?)"),
)


def whole_number(text: str) -> str:
    """1974 from “1974.0”, “1.974” or “n. 1974”. What is no number is left for the model to refuse."""
    plain = unicodedata.normalize("NFKC", text).replace("−", "-")
    if re.fullmatch(r"[1-9](\.\d+)?E\+0\d", plain):  # the scientific format
        plain = str(float(Decimal(plain)))
    bare = re.sub(r"(?i)^(?:#|n[or]?[.°º]?) ?|[.,]00?$|\.$", "", plain)
    if re.fullmatch(r"[1-9]\d{0,2}[.,'’\s]\d{3}", bare):
        return re.sub(r"\D", "", bare)
    return bare if re.fullmatch(r"-?\d+", bare) else text


def age(text: str) -> str:
    """8 from “8+”, “dagli 8 anni” or “8-99”. What is no age is left for the model to refuse."""
    found = re.fullmatch(
        r"[a-z ]*?(\d{1,2})(?: (?:a |ai |to )?\d{2,3})?"
        r"(?: ?(?:anni|years?))?(?: in su| (?:and )?up| e oltre)?",
        fold(text),
    )
    return (
        found[1] if found and text[0] not in "-−" and not re.search(r"\d[.,]\d", text) else whole_number(text)
    )


def minutes(text: str) -> str:
    """30 from “30 min”, “circa 30'” or “20-40”, and 60 from “1 ora”. The rest is for the model to refuse."""
    found = re.fullmatch(
        rf"(?:circa|ca\.?|about|~)? ?(?:{SPAN.pattern}|(\d{{1,4}}))"
        r" ?(?:(h|or[ae]|hours?)|m|min[a-z]*|['’′])?\.?(?: circa)?",
        text.lower(),
    )
    if not found:
        return whole_number(text)
    ends = [int(end) * (60 if found[4] else 1) for end in found.groups()[:3] if end]
    return str(sum(ends) // len(ends))


def players(text: str) -> str:
    """A range in the form of `players_printed`: 2, 2-6, 2,4, 2+ or any."""
    if dated := range_from_date(text):
        return dated
    words = re.sub(r"(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)", " ", text.lower().rstrip("."))
    words = " ".join(_COUNTS.get(word, word) for word in _FILLER.sub(" ", words).split())
    if _ANY.fullmatch(fold(words)):
        return "any"
    if (least := _OPEN.fullmatch(words)) and _is_count(least[1] or least[2]):
        return f"{int(least[1] or least[2])}+"
    words = re.sub(r" ?(?:\b(?:a|ai|to)\b|[-‐‑–—−÷]|\.\.+) ?", "-", re.sub(r"[.,]00?$", "", words))
    # An Italian spreadsheet takes 2,4 for a decimal number, and hands it on as 2.4.
    words = re.sub(r" ?(?:(?:, )?\b(?:o|oppure|e|or|and)\b|[,;/.]) ?", ",", words)
    ranges = [part.split("-") for part in words.split(",")]
    if all(all(map(_is_count, ends)) and ends == sorted(ends, key=int) for ends in ranges):
        # 2-3-4 lists its counts, where 2-4 gives its ends.
        return ",".join(("-" if len(it) == 2 else ",").join(str(int(end)) for end in it) for it in ranges)
    raise RefusedError(
        f"“{quoted(text)}” is not a number of players",
        f"Write 2, 2-6, “da 2 a 6”, “2 o 4”, “2 o più” or “any”, with counts from 1 to {limits.PLAYERS}.",
    )


def range_from_date(text: str) -> str | None:
    """2-6 becomes 2 June in Italy and 6 February in America. Either way, the smaller number came first."""
    for date in _DATES:
        if found := date.fullmatch(text.lower()):
            ends = sorted(int(part) if part.isdigit() else _MONTHS.get(part, 0) for part in found.groups())
            if 1 <= ends[0] < ends[1] <= 31 and ends[0] <= 12:
                return f"{ends[0]}-{ends[1]}"
    return None


def closed(printed: str) -> str:
    """The counts for which a printed range stands."""
    if printed != "any" and not printed.endswith("+"):
        return printed
    least = 1 if printed == "any" else int(printed[:-1])
    return f"{least}-{min(max(OPEN_RANGE_TOP, least + 2), limits.PLAYERS)}"


def undatable(printed: str) -> str:
    """A range written so that no spreadsheet takes it for a date or a decimal number."""
    return printed.replace("-", "–").replace(",", ", ")


def _is_count(text: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,2}", text)) and int(text) >= 1

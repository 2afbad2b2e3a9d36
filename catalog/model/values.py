"""The kinds of value in an entry: what each accepts, its shorthands, and how it says no."""

import re
from itertools import groupby
from typing import Annotated, Any, TypeVar
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema
from pydantic_core import PydanticCustomError

from catalog.model import limits
from playable.core.errors import quoted

T = TypeVar("T")

ID = r"[a-z0-9]+(?:-[a-z0-9]+)*"
COLOUR = r"#(?:[0-9a-fA-F]{3}){1,2}"
_COUNTS = r"[0-9]{1,2}(?: *[-–—] *[0-9]{1,2})?"
PLAYERS = rf"{_COUNTS}(?: *, *{_COUNTS})*"
PLAYERS_PRINTED = rf"any|[0-9]{{1,2}} *\+|{PLAYERS}"
ANY_TABLE = "any"
TABLE = rf"{ANY_TABLE}|[1-9][0-9]?"
PAGES = r"(?:[Pp](?:p|ag|agg|ages?|agin[ae])?\.? *)?([1-9][0-9]{0,3})(?: *[-–—] *([1-9][0-9]{0,3}))?"
_SITE = r"(?:https?://)?(?:www\.|m\.)?"
_BGG_PAGE = rf"{_SITE}(?:boardgamegeek\.com|bgg\.cc)/(?:boardgame|boardgameexpansion|game|thing)/"
BGG = rf"([1-9][0-9]{{0,8}})|{_BGG_PAGE}([1-9][0-9]{{0,8}})(?:[/?#]\S*)?"
WIKIDATA = rf"(?:{_SITE}wikidata\.org/(?:wiki|entity)/)?[Qq]([1-9][0-9]{{0,11}})(?:/|[?#]\S*)?"
BOARD = r"[1-9][0-9]{0,3}|[1-9][0-9]? *[xX×*] *[1-9][0-9]?"


def refusal(cause: str, suggestion: str) -> PydanticCustomError:
    return PydanticCustomError("refusal", "refused", {"cause": cause, "suggestion": suggestion})


def _one_line(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _whole_number(value: object) -> object:
    # Pydantic would read 1.000 as 1, where an Italian means a thousand.
    if isinstance(value, str) and not re.fullmatch(r"[-+]?[0-9]{1,12}(\.0)?", value.strip()):
        raise refusal(
            f"“{quoted(value)}” is not a whole number", "Write digits only, or leave the field out."
        )
    return value


def _id(value: str) -> str:
    if not re.fullmatch(ID, value):
        raise refusal(f"“{quoted(value)}” cannot be an id", "Use a-z, 0-9 and hyphens.")
    return value


def _url(value: str) -> str:
    try:
        parts = urlsplit(value)
        if parts.scheme in ("http", "https") and parts.hostname and not re.search(r'[\s<>"\\]', value):
            return value
    except ValueError:
        pass
    raise refusal(
        f"“{quoted(value)}” is not a web address",
        "Start it with https:// or http://, and write a space as %20.",
    )


def _colour(value: str) -> str:
    if not re.fullmatch(COLOUR, value):
        raise refusal(f"“{quoted(value)}” is not a colour", 'Write it in hex and in quotes, as in "#d9482b".')
    return (value if len(value) == 7 else "#" + "".join(digit * 2 for digit in value[1:])).lower()


def _player_counts(value: object) -> list[int]:
    written = ",".join(map(str, value)) if isinstance(value, list) else str(value).strip()
    if not written:
        return []
    written = re.sub(r"^da (\d+) a (\d+)$", r"\1-\2", written)
    if re.fullmatch(PLAYERS, written):
        ranges = [[int(end) for end in re.split("[-–—]", part)] for part in written.split(",")]
        if all(1 <= ends[0] <= ends[-1] for ends in ranges):
            return sorted({count for ends in ranges for count in range(ends[0], ends[-1] + 1)})
    raise refusal(
        f"“{quoted(written)}” is not a number of players",
        f"Write 2, 2-6 or 2,4, with counts from 1 to {limits.PLAYERS}. “2+” and “any” go in players_printed.",
    )


def runs(counts: list[int], dash: str = "-", comma: str = ",") -> str:
    """Player counts as they are written: [2, 3, 4, 6] is 2-4,6."""
    groups = groupby(enumerate(counts), lambda pair: pair[1] - pair[0])
    spans = ([count for _index, count in run] for _offset, run in groups)
    return comma.join(f"{span[0]}{dash}{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans)


def _players_printed(value: str) -> str:
    if not re.fullmatch(PLAYERS_PRINTED, value.lower()):
        raise refusal(f"“{quoted(value)}” is not a range of players", "Write 2, 2-6, 2,4, 2+ or any.")
    return re.sub("[–—]", "-", value.lower().replace(" ", ""))


def _board(value: str) -> str:
    if not re.fullmatch(BOARD, value.strip()):
        raise refusal(
            f"“{quoted(value)}” is not the size of a board",
            "Write files by ranks, such as 9x5 (up to 99x99), or the number of cells, such as 13.",
        )
    return re.sub(" *[X×*x] *", "x", value.strip())


def _pages(value: object) -> str:
    if found := re.fullmatch(PAGES, str(value).strip()):
        first, last = int(found[1]), int(found[2] or found[1])
        if first <= last:
            return f"{first}-{last}" if first < last else str(first)
    raise refusal(f"“{quoted(value)}” is not a page", "Write 12, or the first and the last: 12-14.")


def _bgg(value: object) -> int:
    if found := re.fullmatch(BGG, str(value).strip()):
        return int(found[1] or found[2])
    advice = "Write its number, or paste its address, as in https://boardgamegeek.com/boardgame/175."
    raise refusal(f"“{quoted(value)}” is not a game on BoardGameGeek", advice)


def _wikidata(value: object) -> str:
    if found := re.fullmatch(WIKIDATA, str(value).strip()):
        return f"Q{found[1]}"
    advice = "Write Q and its number, or paste its address on wikidata.org."
    raise refusal(f"“{quoted(value)}” is not an item of Wikidata", advice)


def _minutes(value: object) -> object:
    if not isinstance(value, dict):
        return {ANY_TABLE: value}
    for table in map(str, value):
        if not re.fullmatch(TABLE, table):
            raise refusal(f"“{quoted(table)}” is not a number of players", "Write 20, or {2: 15, 3: 20}.")
    return {str(table): value[table] for table in sorted(value, key=lambda it: str(it).zfill(2))}


def _text_schema(longest: int) -> WithJsonSchema:
    # An editor takes `title: 1830` for a number; the reader keeps it as the text that was typed.
    return WithJsonSchema({"type": ["string", "number", "boolean"], "minLength": 1, "maxLength": longest})


def _pattern(pattern: str, **more: Any) -> dict[str, Any]:
    return {"type": "string", "pattern": f"^(?:{pattern})$", **more}


_COUNT_SCHEMA = {"type": "integer", "minimum": 1, "maximum": limits.PLAYERS}
_MINUTES_SCHEMA = {"type": "integer", "minimum": 1, "maximum": limits.MINUTES}
_TABLES_SCHEMA = {
    "type": "object",
    "propertyNames": {"pattern": f"^(?:{TABLE})$"},
    "additionalProperties": _MINUTES_SCHEMA,
}

Name = Annotated[
    str,
    Field(min_length=1, max_length=limits.NAME_CHARACTERS),
    BeforeValidator(_one_line),
    _text_schema(limits.NAME_CHARACTERS),
]
Prose = Annotated[
    str,
    Field(min_length=1, max_length=limits.TEXT_CHARACTERS),
    BeforeValidator(_one_line),
    _text_schema(limits.TEXT_CHARACTERS),
]
Id = Annotated[str, Field(max_length=limits.ID_CHARACTERS), AfterValidator(_id)]
Number = Annotated[int, Field(ge=1, le=limits.NUMBER), BeforeValidator(_whole_number)]
Year = Annotated[int, Field(ge=limits.FIRST_YEAR, le=limits.LAST_YEAR), BeforeValidator(_whole_number)]
Age = Annotated[int, Field(ge=1, le=limits.AGE), BeforeValidator(_whole_number)]
Minutes = Annotated[
    dict[str, Annotated[int, Field(ge=1, le=limits.MINUTES), BeforeValidator(_whole_number)]],
    BeforeValidator(_minutes),
    WithJsonSchema({"anyOf": [_MINUTES_SCHEMA, _TABLES_SCHEMA]}),
]
Url = Annotated[
    str,
    Field(max_length=limits.TEXT_CHARACTERS),
    AfterValidator(_url),
    WithJsonSchema(_pattern(r"https?://\S+", maxLength=limits.TEXT_CHARACTERS)),
]
Colour = Annotated[str, AfterValidator(_colour), WithJsonSchema(_pattern(COLOUR))]
PlayerCounts = Annotated[
    list[int],
    BeforeValidator(_player_counts),
    WithJsonSchema({"anyOf": [_COUNT_SCHEMA, _pattern(PLAYERS), {"type": "array", "items": _COUNT_SCHEMA}]}),
]
PlayersPrinted = Annotated[
    str,
    AfterValidator(_players_printed),
    WithJsonSchema({"anyOf": [_COUNT_SCHEMA, _pattern(PLAYERS_PRINTED)]}),
]
Board = Annotated[
    str,
    AfterValidator(_board),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 1, "maximum": 9999}, _pattern(BOARD)]}),
]
_FROM_ONE = {"type": "integer", "minimum": 1}
Pages = Annotated[str, BeforeValidator(_pages), WithJsonSchema({"anyOf": [_FROM_ONE, _pattern(PAGES)]})]
BggId = Annotated[int, BeforeValidator(_bgg), WithJsonSchema({"anyOf": [_FROM_ONE, _pattern(BGG)]})]
WikidataId = Annotated[str, BeforeValidator(_wikidata), WithJsonSchema(_pattern(WIKIDATA))]
# A list, for which one bare item may stand.
Several = Annotated[list[T], Field(max_length=limits.LIST_ITEMS), BeforeValidator(_listed)]

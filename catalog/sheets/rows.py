"""The values that one row gives."""

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from typing import Any

from catalog.model import limits
from catalog.sheets import forms, quantities
from catalog.sheets.columns import DERIVED, ERROR, PROSE
from catalog.sheets.faults import SAVE_PICTURE, RefusedError, Remarks, Spot
from catalog.sheets.records import Record
from catalog.sheets.tables import Cell, Formula, Row
from playable.core.errors import quoted

_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_LINE_END = re.compile("\r\r?\n|[\r\v\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_EXCEL_EPOCH = date(1899, 12, 30).toordinal()
_RANGES = (forms.PLAYERS, forms.PRINTED)


@dataclass
class Given:
    """A key is in `values` if the sheet has its column. The value of an empty cell is None."""

    spot: Spot
    values: Record = field(default_factory=dict)
    spots: dict[str, Spot] = field(default_factory=dict)
    unread: set[str] = field(default_factory=set)  # keys whose cell was refused

    def spot_of(self, key: str) -> Spot:
        return self.spots.get(key, self.spot)


def read_row(row: Row, remarks: Remarks) -> Given:
    given = Given(row.spot)
    for cell in row.cells:
        key = cell.meaning.key
        earlier = given.values.get(key)
        try:
            value = _value(cell, remarks)
        except RefusedError as error:
            remarks.refuse(cell.spot, error.cause, error.suggestion)
            given.unread.add(key)
            continue
        if earlier is None:
            given.values[key], given.spots[key] = value, cell.spot
        elif isinstance(earlier, list) and isinstance(value, list):
            earlier += value
        elif cell.meaning.column.name == "article" and value:
            given.values[key] = f"{earlier}\n\n{value}"
        elif value is not None:
            remarks.refuse(cell.spot, f"“{key}” is given twice", "Keep one of the two.")
    return given


def _value(cell: Cell, remarks: Remarks) -> Any:
    column, value = cell.meaning.column, cell.value
    if column in DERIVED:
        return None
    if cell.typed:
        text = _clean(_shown(cell, value))
        if column.form is forms.PICTURE and text in ("#VALUE!", "#VALORE!"):  # how Excel stores one
            remarks.note(cell.spot, "a picture placed in the cell cannot be read", SAVE_PICTURE)
            return None
        if column.form in _RANGES and (meant := quantities.range_from_date(text)):
            remarks.note(
                cell.spot, f"the date {text} was read as {meant} players", "Format the column as text."
            )
        if column.form is forms.MINUTES and quantities.SPAN.search(text) and not text.startswith("{"):
            remarks.note(
                cell.spot, f"“{quoted(text)}” was read as the middle of its range", "Write one number."
            )
        value = column.read(text, cell.meaning.language)
    value = _plain(value)
    if value is None or not (column.verbatim or column in PROSE):
        return value
    if column.form is forms.LINES:
        return _how_to_play(value)
    if not isinstance(value, str):
        raise RefusedError("one text is expected here", "Write a text, or nothing.")
    if column.name == "summary" and len(value) > limits.TEXT_CHARACTERS:
        cause = f"the summary is over the limit of {limits.TEXT_CHARACTERS:,} characters"
        raise RefusedError(cause, "Move the rest to a column “article” or “articolo”.")
    if column.name == "article" and not re.match(r"##(\s|$)", value):
        return f"## {_section_heading(cell)}\n\n{value}"
    return value


def _shown(cell: Cell, value: object) -> str:
    """The text that a person meant, where the spreadsheet holds a number, a date or a formula."""
    column = cell.meaning.column
    if isinstance(value, Formula):
        counted = column.form is forms.NUMBER or isinstance(value.result, str)
        usable = counted and value.result is not None and not ERROR.fullmatch(str(value.result))
        return _shown(cell, value.result) if usable else value.text
    if isinstance(value, date) and column.form in _RANGES:
        return f"{value:%Y-%m-%d}"
    if isinstance(value, date) and column.name == "year":
        days = value.toordinal() - _EXCEL_EPOCH  # 1974 in a cell formatted as a date shows a day of 1905
        return str(days if 1000 <= days <= limits.LAST_YEAR and value.timetuple().tm_yday > 1 else value.year)
    if isinstance(value, date | time | timedelta):
        cause = f"the spreadsheet has turned this cell into a date or a time ({value})"
        raise RefusedError(cause, "Format the column as text, and type it again.")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _clean(text: str) -> str:
    if len(text) > limits.ARTICLE_BYTES:
        raise RefusedError(
            f"the cell is over the limit of {limits.ARTICLE_BYTES:,} characters", "Shorten it."
        )
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", text)).strip()
    if control := _CONTROL.search(text):
        cause = f"“{quoted(text)}” holds the control character U+{ord(control[0]):04X}"
        raise RefusedError(cause, "Type the cell again.")
    return unicodedata.normalize("NFC", text)


def _plain(value: object, depth: int = 0) -> Any:
    """As entry.yaml is read: every scalar is text, and what is blank is None."""
    if depth > limits.NESTING:
        raise RefusedError(f"values nest past the limit of {limits.NESTING} levels", "Flatten them.")
    if isinstance(value, dict):
        return {key: _plain(it, depth + 1) for key, it in value.items()} or None
    if isinstance(value, list):
        if len(value) > limits.LIST_ITEMS:
            raise RefusedError(f"the list is over the limit of {limits.LIST_ITEMS} items", "Shorten it.")
        return [plain for it in value if (plain := _plain(it, depth + 1)) is not None] or None
    return None if value is None else _clean(str(value)) or None


def _how_to_play(value: object) -> list[str]:
    lines = [value] if isinstance(value, str) else value
    if (
        isinstance(lines, list)
        and len(lines) <= limits.HOW_TO_PLAY_LINES
        and all(type(it) is str for it in lines)
    ):
        return lines
    cause = f"up to {limits.HOW_TO_PLAY_LINES} lines of text are expected here"
    raise RefusedError(cause, "Move longer rules to a column “rules” or “regolamento”.")


def _section_heading(cell: Cell) -> str:
    """A column “Regolamento” makes a section of that name."""
    word = re.split(r"[\W_]", cell.spot.heading or "")[0].capitalize()
    if word in ("", "Article", "Articolo", "Text", "Testo"):
        return "Il gioco" if cell.meaning.language == "it" else "The game"
    return word

"""Finds the table in a sheet: its header, what each column means, and its rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import chain, islice

from openpyxl.utils import get_column_letter

from catalog.model import limits
from catalog.sheets import forms
from catalog.sheets.columns import MEANINGS, Meaning, meaning_of, squeezed
from catalog.sheets.faults import RefusedError, Remarks, Spot
from playable.core.errors import quoted

HEADER_WITHIN = 50  # rows that are not empty
CONTINUED = " (continued)"  # after a heading: the rest of a text that is too long for one cell
# Columns that may come more than once, as “Autore 1” and “Autore 2”.
_LISTS = (forms.NAMES, forms.PEOPLE, forms.COMPONENTS, forms.EDITIONS, forms.REFERENCES, forms.SOURCES)
_NO_GAME = re.compile(r"(grand )?total[eis]?( generale)?:?|`{3,}", re.IGNORECASE)  # a sum, or a pasted fence
_IF_A_GAME = "If it is one, give it an id in the first column."
_GUARD = re.compile(r"^'(?='*[=+\-@])")


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    result: object = None  # as the spreadsheet last showed it


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    cells: dict[int, object]  # those that are not empty, by index


@dataclass(frozen=True)
class Sheet:
    name: str | None  # None if it is the file's only one
    lines: Iterable[Line]
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Cell:
    spot: Spot
    meaning: Meaning
    value: object
    typed: bool = True  # a cell of a sheet, and not a value in JSON


@dataclass(frozen=True, slots=True)
class Row:
    spot: Spot
    cells: list[Cell]  # one for each known column, even if it is empty


@dataclass
class _Heading:
    spot: Spot
    meaning: Meaning
    indexes: list[int] = field(default_factory=list)


def header_score(line: Line) -> int:
    """How many known columns a line names. One that names the title beats any that does not."""
    texts = islice(line.cells.values(), limits.SHEET_COLUMNS)
    keys = {meaning.key for text in texts if (meaning := meaning_of(str(text)))}
    return len(keys) + (100 if "title" in keys else 0)


def rows_of(sheet: Sheet, remarks: Remarks) -> Iterator[Row] | None:
    """None if the sheet has no header."""
    lines = iter(sheet.lines)
    top = list(islice(lines, HEADER_WITHIN))
    header = max(top, key=header_score, default=None)
    if header is None or header_score(header) < 2:
        return None
    here = Spot(sheet.name, header.number)
    if len(header.cells) > limits.SHEET_COLUMNS:
        raise RefusedError(
            f"the sheet is over the limit of {limits.SHEET_COLUMNS} columns", "Remove some.", here
        )
    if header_score(header) < 100:
        remarks.refuse(here, "the header has no column for the title", "Name one “title” or “titolo”.")
    for line in top[: top.index(header)]:
        if len(line.cells) > 2:
            remarks.note(Spot(sheet.name, line.number), "this row is above the header, so it was not read")
    below = chain(top[top.index(header) + 1 :], lines)
    return _rows(here, header, below, remarks)


def unknown_column(spot: Spot, remarks: Remarks) -> None:
    """A slip of the pen is a fault. A column of the editor's own is only reported."""
    if close := get_close_matches(squeezed(spot.heading or ""), MEANINGS, 1, 0.82):
        meaning = MEANINGS[close[0]]
        name = meaning.column.italian.partition(",")[0] if meaning.language == "it" else meaning.key
        advice = f"Did you mean “{name}”? To leave the column out, start its heading with #."
        remarks.refuse(spot, "there is no such column", advice)
    else:
        remarks.note(
            spot, "this column is unknown, so it was left out", "Rename it if it holds a known fact."
        )


def _rows(here: Spot, header: Line, lines: Iterable[Line], remarks: Remarks) -> Iterator[Row]:
    headings = _headings(here, header, remarks)
    if header_score(header) < 100:
        return
    unheaded: set[int] = set()
    for line in lines:
        if line.cells == header.cells:  # repeated at the top of a printed page
            continue
        spot = replace(here, row=line.number)
        if _NO_GAME.fullmatch(first := str(next(iter(line.cells.values()), "")).strip()):
            remarks.note(spot, f"this row opens with “{first}”, so it was not read as a game", _IF_A_GAME)
            continue
        for index in sorted(line.cells.keys() - header.cells.keys())[:3]:
            if index > max(header.cells):
                cause = f"“{quoted(line.cells[index])}” stands under no heading"
                advice = (
                    "Give the column one. In a CSV file, put quotes round a cell that holds the separator."
                )
                remarks.refuse(replace(spot, column=_letter(index)), cause, advice)
                break
            if index not in unheaded:
                unheaded.add(index)
                remarks.note(
                    replace(here, column=_letter(index)), "this column has no heading, so it was left out"
                )
        cells = [Cell(replace(it.spot, row=line.number), it.meaning, _content(line, it)) for it in headings]
        if any(cell.value != "" for cell in cells):
            yield Row(spot, cells)


def _headings(here: Spot, header: Line, remarks: Remarks) -> list[_Heading]:
    headings: list[_Heading] = []
    for index, cell in sorted(header.cells.items()):
        text = " ".join(str(cell).split())
        spot = replace(here, column=_letter(index), heading=quoted(text))
        meaning = meaning_of("number" if text == "#" else text)
        twin = next((it for it in headings if meaning and it.meaning.key == meaning.key), None)
        if text.startswith("#") and text != "#":
            remarks.note(spot, "this column is marked with #, so it was left out")
        elif not meaning:
            unknown_column(spot, remarks)
        elif twin and text.endswith(CONTINUED):
            twin.indexes.append(index)
        elif twin and meaning.column.form not in _LISTS and meaning.column.name != "article":
            cause = f"column {twin.spot.column} already gives “{meaning.key}”"
            remarks.refuse(spot, cause, "Remove one of the two, or start its heading with #.")
        else:
            headings.append(_Heading(spot, meaning, [index]))
    return headings


def _content(line: Line, heading: _Heading) -> object:
    parts = [line.cells[index] for index in heading.indexes if index in line.cells]
    if len(parts) == 1 and not isinstance(parts[0], str):
        return parts[0]
    return "".join(_GUARD.sub("", str(part)) for part in parts)


def _letter(index: int) -> str:
    return get_column_letter(index + 1) if index < 16_384 else str(index + 1)

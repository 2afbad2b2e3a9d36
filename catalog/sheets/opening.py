"""The rows of a file. Its content tells its format, whatever its name."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from catalog.model import LANGUAGES, limits
from catalog.model.published import APPROXIMATE
from catalog.reading.faults import UnreadableError
from catalog.reading.textfile import decode
from catalog.sheets.columns import PROSE, meaning_of
from catalog.sheets.delimited import read_csv
from catalog.sheets.faults import SAVE_PICTURE, RefusedError, Remarks, Spot, too_many_rows
from catalog.sheets.tables import Cell, Row, Sheet, rows_of, unknown_column
from catalog.sheets.workbook import SAVE_AS, holds_pictures, read_xlsx
from playable.core.errors import quoted
from playable.core.record import without_repeats

TERM_SHEETS = {"en": "Terms", "it": "Termini"}  # ours, beside the games in a workbook
_JSON = re.compile(r'\s*(\[\s*[\[{\]]|\{\s*["}])')


def read_rows(file: Path, remarks: Remarks) -> list[Row]:
    data = _read_bytes(file)
    if data.startswith(b"PK\x03\x04"):
        rows = _sheet_rows(read_xlsx(data), remarks)
        if holds_pictures(data):
            remarks.note(Spot(), "a picture pasted into the workbook is not read", SAVE_PICTURE)
    else:
        text = _text(file, data)
        is_json = _JSON.match(text) or file.suffix.lower() == ".json"
        rows = _json_rows(text, remarks) if is_json else _sheet_rows([read_csv(text)], remarks)
    found = list(islice(rows, limits.SHEET_ROWS + 1))
    if len(found) > limits.SHEET_ROWS:
        raise too_many_rows()
    return found


def _read_bytes(file: Path) -> bytes:
    if file.is_dir():
        raise RefusedError("this is a folder", f"Name a spreadsheet. If this is one: {SAVE_AS}")
    with file.open("rb") as stream:
        data = stream.read(limits.SHEET_BYTES + 1)
    if len(data) > limits.SHEET_BYTES:
        raise RefusedError(f"the file is over the limit of {limits.SHEET_BYTES >> 20} MiB", "Split it.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        cause = "this is an old Excel (.xls) file or one with a password, which cannot be read"
        raise RefusedError(cause, SAVE_AS)
    return data


def _text(file: Path, data: bytes) -> str:
    try:
        text = decode(file, data).lstrip("\ufeff")
    except UnreadableError as error:
        cause = f"at line {error.fault.line}, {error.fault.cause}"
        raise RefusedError(cause, "Save it as .xlsx or as “CSV UTF-8”.") from None
    if not text.strip():
        raise RefusedError("the file is empty", "Write a header, and a row for each game.")
    if "\0" in text[:20] or re.match(r"\s*(%PDF|<\?xml|<html|<!doctype|<table)", text, re.IGNORECASE):
        raise RefusedError("this is not a CSV, xlsx or JSON file", SAVE_AS)
    return text


def _sheet_rows(sheets: list[Sheet], remarks: Remarks) -> Iterator[Row]:
    found = False
    for sheet in sheets:
        if sheet.hidden:
            remarks.note(Spot(sheet.name), "this sheet is hidden, so it was not read")
        elif (rows := rows_of(sheet, remarks)) is not None:
            found = True
            yield from rows
        elif sheet.name and sheet.lines and sheet.name not in TERM_SHEETS.values():
            remarks.note(Spot(sheet.name), "this sheet has no column “title” or “titolo”, so it was not read")
    if not found:
        advice = "Above the games, put a row that names the columns, with “title” or “titolo” among them."
        raise RefusedError("there is no header", advice)


def _json_rows(text: str, remarks: Remarks) -> Iterator[Row]:
    advice = "Import a list of entries, as `fogliaccio export --format json` writes it."
    try:
        entries = json.loads(text, object_pairs_hook=without_repeats)
    except (ValueError, RecursionError) as error:
        raise RefusedError(f"this is not valid JSON ({quoted(error, 100)})", advice) from None
    if not isinstance(entries, list):
        raise RefusedError("the JSON is not a list", advice)
    unknown: set[str] = set()
    for number, entry in enumerate(entries, 1):
        row = Row(Spot(row=number, unit="entry"), [])
        if not isinstance(entry, dict):
            remarks.refuse(row.spot, "this is not an object", advice)
            continue
        if isinstance(boxes := entry.get("editions"), list):
            entry["editions"] = [
                _dated(it, row.spot, remarks) if isinstance(it, dict) else it for it in boxes
            ]
        for key, value in _by_column(_dated(entry, row.spot, remarks)):
            spot = replace(row.spot, heading=quoted(key))
            if meaning := meaning_of(key):
                row.cells.append(Cell(spot, meaning, value, typed=False))
            elif key not in unknown:
                unknown.add(key)
                unknown_column(spot, remarks)
        yield row


def _dated(fields: dict[str, object], spot: Spot, remarks: Remarks) -> dict[str, object]:
    """With an approximate year back in `year`."""
    period = fields.pop(APPROXIMATE, None)
    if period is None:
        return fields
    if fields.get("year") is not None:
        remarks.refuse(spot, f"both “year” and “{APPROXIMATE}” are given", "Set one of the two to null.")
    return fields | {"year": period.get("text", period) if isinstance(period, dict) else period}


def _by_column(entry: dict[str, object]) -> Iterator[tuple[str, object]]:
    for key, value in entry.items():
        if isinstance(value, dict) and any(key == it.name for it in PROSE) and value.keys() <= set(LANGUAGES):
            yield from ((f"{key}_{language}", said) for language, said in value.items())
        else:
            yield key, value

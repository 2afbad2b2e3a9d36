"""CSV and its kin, with any separator and in any encoding that a spreadsheet saves."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice

from catalog.model import limits
from catalog.sheets.faults import RefusedError, Spot
from catalog.sheets.tables import HEADER_WITHIN, Line, Sheet, header_score

SEPARATORS = ";,\t|"
# A spreadsheet would run such a cell. An apostrophe in front keeps it text, and is taken off on import.
_FORMULA = re.compile(r"'*[=+\-@]")


def write_csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    """With a byte order mark, without which Excel takes UTF-8 for Windows-1252."""
    stream = StringIO()
    csv.writer(stream).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return stream.getvalue().encode("utf-8-sig")


def read_csv(text: str) -> Sheet:
    csv.field_size_limit(limits.SHEET_BYTES)
    text = re.sub("\r\r?\n|\r", "\n", text).rstrip("\x1a")
    # Excel hides this line, so rows are counted from the next one.
    if hint := re.match(r'(?i)"?sep=(.)"?[;,\t]*\n', text):
        text = text[hint.end() :]
    named = hint[1] if hint and hint[1] not in '" ' else ""
    start = text[:200_000]
    return Sheet(None, _lines(text, max(named + SEPARATORS, key=lambda it: _best_header(start, it))))


def _best_header(text: str, separator: str) -> int:
    scores = [0]
    with suppress(RefusedError):
        for line in islice(_lines(text, separator), HEADER_WITHIN):
            scores.append(header_score(line))
    return max(scores)


def _lines(text: str, separator: str) -> Iterator[Line]:
    number = 0
    # Strict, since a quote left open would swallow the rows below it.
    rows = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(rows, 1):
            if any(map(str.strip, cells)):
                yield Line(number, {index: cell for index, cell in enumerate(cells) if cell.strip()})
    except csv.Error:
        raise RefusedError(
            'a cell starts with a quote (") and does not end with one',
            "Put the whole cell in quotes, and double each quote inside it.",
            Spot(row=number + 1),
        ) from None

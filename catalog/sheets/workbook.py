"""xlsx files, read and written with openpyxl."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.writer.excel import ExcelWriter

from catalog.model import limits
from catalog.sheets.faults import RefusedError, too_many_rows
from catalog.sheets.ooxml import escaped, for_openpyxl, unescaped
from catalog.sheets.tables import HEADER_WITHIN, Formula, Line, Sheet

SAVE_AS = "Save it as .xlsx or as CSV, and import that."
_NO_DATE = datetime(1980, 1, 1)  # the first that a zip file can hold
_TEXT = "@"  # the format that stops a spreadsheet from turning 2-6 into a date
_LAST_ROW = 1_048_576
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')


def write_xlsx(sheets: Mapping[str, Sequence[Sequence[str | int]]]) -> bytes:
    """The same rows always give the same bytes."""
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Fogliaccio"
    book.properties.created = book.properties.modified = _NO_DATE
    for name, rows in sheets.items():
        _fill(book.create_sheet(name), rows)
    data = BytesIO()
    ExcelWriter(book, _UndatedZip(data, "w")).save()  # Workbook.save would stamp the time
    return data.getvalue()


class _UndatedZip(ZipFile):
    def writestr(self, zinfo_or_arcname: Any, data: Any, *_how: Any, **_more: Any) -> None:
        member = ZipInfo(zinfo_or_arcname, _NO_DATE.timetuple()[:6])
        member.create_system = 0
        super().writestr(member, data, ZIP_DEFLATED)

    def write(self, filename: Any, arcname: Any = None, *_how: Any, **_more: Any) -> None:
        self.writestr(arcname, Path(filename).read_bytes())


def _fill(sheet: Any, rows: Sequence[Sequence[str | int]]) -> None:
    wrapped = Alignment(vertical="top", wrap_text=True)
    for index, values in enumerate(zip(*rows, strict=True), 1):
        column = sheet.column_dimensions[get_column_letter(index)]
        column.width = min(48, max(14, *(len(str(value)) + 4 for value in values)))
        column.number_format = _TEXT
        for number, value in enumerate(values, 1):
            if value != "":
                _put(sheet.cell(number, index), value).alignment = wrapped
    for cell in sheet[1]:
        cell.font, cell.fill = Font(name="Calibri", bold=True), PatternFill("solid", fgColor="F1E7D0")
    for number in range(2, len(rows) + 1):  # or an article would make its row taller than the screen
        sheet.row_dimensions[number].height = 32
    sheet.freeze_panes = "A2"


def _put(cell: Any, value: str | int) -> Any:
    if isinstance(value, int):
        cell.value = value
        return cell
    cell.value = escaped(f"'{value}" if re.match(r"'+[=+\-@]", value) else value)  # import takes one off
    cell.data_type = "s"
    if len(value) <= 255:  # older Excels show a longer text as #### in this format
        cell.number_format = _TEXT
    if value[0] in "=+-@":
        cell.quotePrefix = True
    return cell


def read_xlsx(data: bytes) -> list[Sheet]:
    try:
        _check_archive(data)
        data = for_openpyxl(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            sheets = _sheets(data, values=False)
            if any(
                isinstance(it, Formula) for _, lines in sheets for line in lines for it in line.cells.values()
            ):
                _add_results(sheets, _sheets(data, values=True))
            for sheet, lines in sheets:
                _fill_merged(sheet, lines)
    except RefusedError:
        raise
    except Exception:  # a damaged workbook fails anywhere in zipfile, the XML parser or openpyxl
        raise RefusedError("the file is damaged, or is no xlsx workbook", f"Open it. {SAVE_AS}") from None
    return [
        Sheet(sheet.title if len(sheets) > 1 else None, lines, hidden=sheet.sheet_state != "visible")
        for sheet, lines in sheets
    ]


def holds_pictures(data: bytes) -> bool:
    with ZipFile(BytesIO(data)) as archive:
        return any("/media/" in name for name in archive.namelist())


def _check_archive(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        names = archive.namelist()
        if sum(member.file_size for member in archive.infolist()) > limits.SHEET_UNPACKED_BYTES:
            cause = f"unpacked, the file is over the limit of {limits.SHEET_UNPACKED_BYTES >> 20} MiB"
            raise RefusedError(cause, "Remove its pictures and unused sheets, or split it.")
    for sign, kind in (
        ("content.xml", "an OpenDocument (.ods)"),
        (".iwa", "a Numbers"),
        ("book.bin", "an .xlsb"),
    ):
        if any(name.endswith(sign) for name in names):
            raise RefusedError(f"this is {kind} file, which cannot be read", SAVE_AS)


def _sheets(data: bytes, *, values: bool) -> list[tuple[Any, list[Line]]]:
    book = load_workbook(BytesIO(data), read_only=True, data_only=values, keep_links=False)
    sheets, room = [], limits.SHEET_ROWS + HEADER_WITHIN
    for sheet in book.worksheets:
        lines = []
        for line in _lines(sheet):
            lines.append(line)
            if (room := room - 1) < 0:
                raise too_many_rows()
        sheets.append((sheet, lines))
    return sheets


def _lines(sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # some programs state them wrongly
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > _LAST_ROW:
            raise too_many_rows()
        cells = {index: _value(cell) for index, cell in enumerate(row) if cell.value is not None}
        if cells := {index: value for index, value in cells.items() if str(value).strip()}:
            yield Line(number, cells)


def _value(cell: Any) -> object:
    if cell.data_type == "f":
        return Formula(str(getattr(cell.value, "text", cell.value)))
    return unescaped(cell.value) if isinstance(cell.value, str) else cell.value


def _add_results(sheets: list[tuple[Any, list[Line]]], computed: list[tuple[Any, list[Line]]]) -> None:
    for (_, lines), (_, results) in zip(sheets, computed, strict=True):
        shown = {line.number: line.cells for line in results}
        for line in lines:
            for index, cell in list(line.cells.items()):
                if isinstance(cell, Formula):
                    line.cells[index] = Formula(cell.text, shown.get(line.number, {}).get(index))


def _fill_merged(sheet: Any, lines: list[Line]) -> None:
    """A cell merged over several rows, such as a year, speaks for each of them."""
    with sheet._get_source() as source:  # a read-only sheet tells nothing of its merged cells
        spans = _MERGED.findall(source.read())
    places = {line.number: place for place, line in enumerate(lines)}
    for span in spans:
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(span.decode()))
        if top in places and (value := lines[places[top]].cells.get(left - 1)) is not None:
            for line in lines[places[top] + 1 : places[top] + 1 + bottom - top]:
                if line.number <= bottom:
                    line.cells.setdefault(left - 1, value)

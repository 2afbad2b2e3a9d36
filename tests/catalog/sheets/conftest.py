import sys
from io import BytesIO

import pytest
from openpyxl import Workbook

from catalog.cli import main
from catalog.sheets.faults import SheetError
from catalog.sheets.planning import plan_import
from catalog.sheets.saving import save_files


class Editor:
    """Someone with a spreadsheet and a folder."""

    def __init__(self, folder):
        self.folder = folder
        self.file = folder.path.parent / "sheet"

    def imports(self, content, **options):
        self.file.write_bytes(content.encode() if isinstance(content, str) else content)
        plan = plan_import(self.file, self.folder.path, **options)
        save_files(self.folder.path, plan.files)
        return plan

    def entries(self):
        return {entry.id: entry for entry in self.folder.load().entries}

    def entry(self, content):
        (added,) = self.imports(content).added
        return self.entries()[added]

    def faults(self, content, **options):
        before = self.files()
        with pytest.raises(SheetError) as raised:
            self.imports(content, **options)
        assert self.files() == before
        return [str(fault) for fault in raised.value.faults]

    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.path.rglob("*")}

    @staticmethod
    def xlsx(change=lambda book: None, **sheets):
        book, stream = Workbook(), BytesIO()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        change(book)
        book.save(stream)
        return stream.getvalue()


@pytest.fixture
def editor(folder):
    return Editor(folder)


@pytest.fixture
def run(monkeypatch, capsysbinary):
    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["fogliaccio", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, capsysbinary.readouterr().out

    return command

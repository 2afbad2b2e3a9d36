"""Spreadsheets as people save them, and what is said about those that are wrong."""

import re
from datetime import datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from catalog.model import LANGUAGES, limits
from catalog.sheets.planning import plan_import

CLEAN = "Titolo;ANNO DI PUBBLICAZIONE;Meccanismi ludici\nCittà;1974;Velocità\n"


def zipped(name, content):
    stream = BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return stream.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(name) for name in ("cp1252", "utf-8-sig", "utf-16", "utf-16-le")),
        *(CLEAN.replace(";", separator) for separator in (",", "\t", "|", " ; ")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", ";;\n;;\n\n")),
        *(CLEAN.replace("1974", year) for year in ("1974.0", "1974,00", "1.974", "1.974E+03", "１９７４")),
        f"sep=;\n{CLEAN}",
        f"Titolo: ludografia, di Randolph;;\n\n{CLEAN}",
        ";" + CLEAN.replace("\n", "\n;"),
        CLEAN + CLEAN.partition("\n")[0],
        f"{CLEAN}Totale;1974;\n",
        f"```csv\n{CLEAN}```\n",
        "mechanisms,year,title,publisher\nspeed,1974,Citta\u0300,-",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(editor, content):
    entry = editor.entry(content)
    assert (entry.id, entry.title, entry.year, entry.mechanisms) == ("citta", "Città", 1974, ["speed"])
    assert entry.publisher is None


@pytest.mark.parametrize(
    ("cell", "counts", "printed"),
    [
        *((cell, [2, 3, 4], "2-4") for cell in ("da 2 a 4", "da2a4", "2–4 giocatori", "da due a quattro")),
        *((cell, [2, 3, 4], "2-4") for cell in ("02-apr", "4-Feb", "02/04/2026", datetime(2026, 2, 4))),
        *((cell, [2, 4], "2,4") for cell in ("2 o 4", "2, 4", 2.4, "2 or 4")),
        *((cell, [2, 3, 4, 5, 6, 7, 8], "2+") for cell in ("2 o più", "da 2 o piu'", "2+", "almeno 2")),
        ("un qualsiasi numero", [1, 2, 3, 4, 5, 6, 7, 8], "any"),
        ("2, 3 o 6", [2, 3, 6], "2,3,6"),
        ("2.0", [2], "2"),
    ],
)
def test_players_are_read_as_the_magazine_and_excel_write_them(editor, cell, counts, printed):
    entry = editor.entry(editor.xlsx(Giochi=[["Titolo", "Numero giocatori"], ["A", cell]]))
    assert (entry.players, entry.players_printed) == (counts, printed)
    assert (entry.provenance_of("players").origin == "reconstructed") == (printed in ("2+", "any"))


def test_the_magazines_own_headings_make_a_whole_entry(editor):
    entry = editor.entry(
        "N°;Titolo;Co-autore;Categoria ludica;Meccanismi;Edizioni successive;Descrizione;Regolamento\n"
        '12;Salto;Leo Colovini e M. Matschoss;corsa;"Dadi,\nvelocità";'
        '"Mahé (2016, Franjos), Hop (Pelikan 1981); Ciao, ciao";1. Una *corsa*.;Si tira.'
    )
    assert (entry.number, entry.families, entry.mechanisms) == (12, ["race"], ["dice", "speed"])
    assert entry.designers == ["Alex Randolph", "Leo Colovini", "M. Matschoss"]
    boxes = [(it.title, it.year, it.publisher) for it in entry.editions]
    assert boxes == [("Mahé", 2016, "Franjos"), ("Hop", 1981, "Pelikan"), ("Ciao, ciao", None, None)]
    ((language, article),) = entry.articles.items()
    assert (language, article.summary, article.sections[0].heading) == (
        "it",
        "1. Una *corsa*.",
        "Regolamento",
    )


def test_every_visible_sheet_with_a_header_is_read_and_the_rest_are_reported(editor):
    def change(book):
        book["Vecchio"].sheet_state = "hidden"
        book["Uno"].merge_cells("B2:B3")

    sheets = {"Uno": [["titolo", "anno"], ["A", 1974.0], [1830], ["=B1"]], "Due": [["title"], ["C"]]}
    plan = editor.imports(editor.xlsx(change, Leggimi=[["Ciao"]], Vecchio=[["title"], ["D"]], **sheets))
    found = [(editor.entries()[it].title, editor.entries()[it].year) for it in plan.added]
    assert found == [("A", 1974), ("1830", 1974), ("=B1", None), ("C", None)]
    assert [note.spot.sheet for note in plan.notes] == ["Leggimi", "Vecchio"]


def repacked(workbook, *changes):
    stream = BytesIO()
    with ZipFile(BytesIO(workbook)) as source, ZipFile(stream, "w") as target:
        for name in source.namelist():
            text = source.read(name).decode()
            for old, new in changes:
                text = text.replace(old, new)
            target.writestr(name, text)
    return stream.getvalue()


def test_strict_open_xml_reads_like_any_workbook(editor):
    def change(book):
        book.iso_dates = True  # as Excel writes them in this format
        book["Uno"].merge_cells("B2:B3")
        book["Vecchio"].sheet_state = "hidden"

    rows = [["titolo", "anno"], ["A", datetime(1974, 1, 1)], ["=B1"]]
    strict = repacked(
        editor.xlsx(change, Uno=rows, Vecchio=[["title"], ["D"]]),
        ("schemas.openxmlformats.org/spreadsheetml/2006/", "purl.oclc.org/ooxml/spreadsheetml/"),
        ("schemas.openxmlformats.org/officeDocument/2006/", "purl.oclc.org/ooxml/officeDocument/"),
        ("<workbook ", '<workbook conformance="strict" '),
    )
    found = [editor.entries()[it] for it in editor.imports(strict).added]
    assert [(entry.title, entry.year) for entry in found] == [("A", 1974), ("=B1", 1974)]


def with_shared_text(workbook, text):
    """Excel keeps texts in a table of their own, and the cell that holds “TEXT” points to this one."""
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    stream = BytesIO(
        repacked(
            workbook,
            ('t="inlineStr"><is><t>TEXT</t></is>', 't="s"><v>0</v>'),
            ("<Default ", f'<Override PartName="/xl/texts.xml" ContentType="{kind}"/><Default '),
        )
    )
    with ZipFile(stream, "a") as archive:
        archive.writestr("xl/texts.xml", f'<sst xmlns="{space}"><si><t>{text}</t></si></sst>')
    return stream.getvalue()


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("B_x000A_C", ["B", "C"]),
        ("B_x000d__x000a_C", ["B", "C"]),
        ("Citt_x00E0_ _xD83C__xDFB2_", ["Città 🎲"]),
        ("B_x005F_x000A_C", ["B_x000A_C"]),
    ],
)
def test_an_escape_in_a_cell_is_the_character_that_it_stands_for(editor, cell, names):
    workbook = editor.xlsx(A=[["title", "other_names"], ["A", "TEXT"]])
    assert editor.entry(repacked(workbook, ("TEXT", cell))).other_names == names
    assert editor.imports(with_shared_text(workbook, cell)).unchanged == ["a"]


def test_an_unknown_column_is_reported_and_a_misspelt_one_is_refused(editor):
    (fault,) = editor.faults("titolo;editroe\nA;B")
    assert fault.startswith("row 1, column B (“editroe”): there is no such column. Did you mean “editore”?")
    assert [note.spot.heading for note in editor.imports("titolo;scaffale;#anno\nA;3;x").notes] == [
        "scaffale",
        "#anno",
    ]


def test_every_fault_is_named_at_once_by_the_row_and_column_that_the_spreadsheet_shows(editor):
    faults = editor.faults(
        'sep=;\nLudografia\n\nTitolo;Anno;Giocatori;Meccanismi;Numero\nBuono;1974;2;"dadi\nspeed"\n'
        "A;197O;da 6 a 2;dadii, speed\n;1980\nB;;;;74\nbuono\nC;;;;;oltre"
    )
    assert [fault.partition(":")[0] for fault in faults] == [
        "row 5, column B (“Anno”)",
        "row 5, column C (“Giocatori”)",
        "row 5, column D (“Meccanismi”)",
        "row 6, column A (“Titolo”)",
        "row 7, column E (“Numero”)",
        "row 8, column A (“Titolo”)",
        "row 9, column F",
    ]
    assert "“dadii”. Did you mean “dice”" in faults[2]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("a;b\n1;2", "no header"),
        ("anno;editore\n1974;B", "no column for the title"),
        ("titolo;title\nA;B", "already gives"),
        ('titolo;anno\n"A;1974\nB;1975', "row 2: a cell starts with a quote"),
        ("titolo\nA\x07", "control character"),
        ("titolo;editore\nA;#RIF!", "error #RIF!"),
        ("id;titolo\n../a;A", "cannot be an id"),
        ("id;titolo\na;A\na;B", "also that of row 2"),
        ('titolo;articolo\nA;"## B\n```figure\ncaption: x\n```"', "column B (“articolo”): a figure"),
        (b"\xd0\xcf\x11\xe0 old", ".xls"),
        (zipped("content.xml", ""), ".ods"),
        (zipped("Index/Document.iwa", ""), "Numbers"),
        (zipped("a", "b")[:40], "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "Save it as .xlsx"),
        ('[{"title": "A"', "not valid JSON"),
        ('[{"title": "A", "year": "x"}, 3]', "entry 1, “year”"),
        ('[{"title": ["A"]}]', "one text"),
    ],
    # A zip holds the time at which it was made, and every worker must collect the same ids.
    ids=lambda value: "file" if isinstance(value, bytes) else None,
)
def test_a_bad_file_gets_a_message_that_names_the_cause(editor, content, message):
    assert message in editor.faults(content)[0]


@pytest.mark.parametrize(
    "limit", ["SHEET_ROWS", "SHEET_COLUMNS", "SHEET_BYTES", "SHEET_UNPACKED_BYTES", "ENTRIES"]
)
def test_a_file_past_a_limit_is_refused_before_its_rows_are_checked(editor, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    (fault,) = editor.faults(editor.xlsx(A=[["title", "year", "id"], *([it, "bad"] for it in "ABC")]))
    assert "over the limit" in fault


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manuals_example_imports(tmp_path, language):
    page = (Path(__file__).parents[3] / "docs" / language / "manual/edit.md").read_text("utf-8")
    (tmp_path / "a.csv").write_text(re.findall(r"```csv\n(.*?)```", page, re.DOTALL)[0], "utf-8")
    assert plan_import(tmp_path / "a.csv", tmp_path / "new").added == ["salto"]

"""Columns for a picture, a source, a page, a draft and an approximate year."""

import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest

from catalog.model import Provenance
from catalog.reading import read_edition
from catalog.sheets.exporting import FORMATS


def beside(editor, name, data=b"photo"):
    (editor.file.parent / name).parent.mkdir(parents=True, exist_ok=True)
    (editor.file.parent / name).write_bytes(data)


@pytest.mark.parametrize(
    ("cell", "copied"), [("città.jpg", "città.jpg"), ("Foto\\CITTÀ.jpg", "Foto/CITTÀ.jpg")]
)
def test_a_picture_below_the_sheet_is_copied_into_the_entry(editor, cell, copied):
    beside(editor, "foto/Citta\u0300.JPG")
    sheet = f"Titolo,Immagine\nSalto,{cell} | didascalia: La scatola | credit_en: Anna"
    picture = editor.entry(sheet).picture
    assert (picture.caption.it, picture.credit.en) == ("La scatola", "Anna")
    assert (editor.folder.path / "salto" / copied).read_bytes() == b"photo"
    shutil.rmtree(editor.file.parent / "foto")
    assert editor.imports(sheet).unchanged == ["salto"]


def test_an_existing_entry_gets_its_pictures_and_another_entrys_are_not_taken(editor):
    editor.imports("title\nSalto")
    beside(editor, "scans/box.png")
    editor.imports("title,editions\nSalto,Old (1900) | picture: scans/box.png", overwrite=True)
    assert editor.entries()["salto"].editions[0].picture.file == "scans/box.png"
    shutil.rmtree(editor.file.parent / "scans")
    assert "is missing" in editor.faults("title,picture\nAltro,box.png")[0]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("boxx.jpg", "is missing"),
        ("../box.jpg", "outside"),
        ("C:\\Foto\\box.jpg", "outside"),
        ("sheet", "not the name of a picture"),
        ("https://example.org/a.jpg", "another site"),
        ("twice.jpg", "in both a/ and b/"),
    ],
)
def test_a_picture_that_cannot_be_had_names_its_cell_and_nothing_is_written(editor, cell, cause):
    for name in ("box.jpg", "a/twice.jpg", "b/twice.jpg"):
        beside(editor, name)
    (fault,) = editor.faults(f"title,foto\nGood,box.jpg\nBad,{cell}")
    assert fault.startswith("row 3, column B (“foto”)")
    assert cause in fault


def test_a_pasted_picture_gets_a_note(editor):
    book = BytesIO(editor.xlsx(Games=[["title", "picture"], ["Salto", "#VALUE!"]]))
    with ZipFile(book, "a") as archive:
        archive.writestr("xl/media/image1.png", b"photo")
    whole, cell = map(str, editor.imports(book.getvalue()).notes)
    assert "pasted into the workbook" in whole
    assert cell.startswith("row 2, column B")


@pytest.mark.parametrize(
    ("cell", "name", "url"),
    [
        ("Murray 1952", "Murray 1952", None),
        ("https://example.org/a_(b)", "example.org", "https://example.org/a_(b)"),
        ("Ludii (https://example.org/a)", "Ludii", "https://example.org/a"),
        ("www.example.org - Ludii", "Ludii", "https://www.example.org"),
    ],
)
def test_a_source_is_the_rows_default_provenance(editor, cell, name, url):
    entry = editor.entry(f"titolo,fonte,provenienza\nSalto,{cell},year: rivista")
    assert entry.provenance_of("title") == Provenance(origin="outside", source=name, url=url)
    assert entry.provenance_of("year").origin == "magazine"


def test_a_source_beside_another_default_is_kept_as_a_reference(editor):
    entry = editor.entry(sheet := "titolo,fonte,provenienza\nSalto,Murray,rivista")
    assert (entry.provenance_of("title").origin, entry.references[0].title) == ("magazine", "Murray")
    assert editor.imports(sheet).unchanged


@pytest.mark.parametrize(
    "cells", ["38,12-14", "38 | page: 12-14,", "n. 38 pp. 12–14,", "38 | page: 12-14,12–14"]
)
def test_the_page_stands_in_the_magazines_cell_or_in_its_own(editor, cells):
    place = editor.entry(f"titolo,rivista,pagina\nSalto,{cells}").magazine
    assert (place.issue, place.page) == ("38", "12-14")


@pytest.mark.parametrize(
    ("cells", "cause"),
    [(",12", "no issue"), ("38 | page: 3,12", "another page"), ("38,12-dic", "not a page")],
)
def test_a_page_that_cannot_stand_is_refused(editor, cells, cause):
    (fault,) = editor.faults(f"titolo,rivista,pagina\nSalto,{cells}")
    assert cause in fault
    assert "column C" in fault


@pytest.mark.parametrize(
    ("cell", "year", "publisher"),
    [
        ("B (XVIII sec., Remondini)", "18th century", "Remondini"),
        ("B (Ravensburger ca. 1980)", "c. 1980", "Ravensburger"),
        ("B, anni '70", "1970s", None),
        ("B (20th Century, 1990)", "1990", "20th Century"),
    ],
)
def test_an_editions_year_may_be_approximate(editor, cell, year, publisher):
    (box,) = editor.entry(f'title,editions\nA,"{cell}"').editions
    assert (box.title, str(box.year), box.publisher) == ("B", year, publisher)


@pytest.mark.parametrize("cell", ["fine XVIII sec.", "dopo il 1980", "late 1970s", "anni '20"])
def test_an_unread_date_does_not_pass_for_a_publisher(editor, cell):
    assert "does not give one year" in editor.faults(f"title,editions\nA,B ({cell})")[0]


@pytest.mark.parametrize("export", FORMATS.values(), ids=FORMATS)
def test_the_new_facts_come_back_from_an_export(editor, export):
    beside(editor, "a.jpg")
    editor.imports(
        "titolo,anno,bozza,bgg,wikidata,rivista,foto,edizioni\n"
        "Salto,1680?,sì,175,q42,38 p. 12,a.jpg | alt: Pedine | alt_en: Men,B (III sec. a.C.) | foto: a.jpg"
    )
    before = read_edition([editor.folder.path], drafts=True)
    assert before.entries[-1].draft
    shutil.rmtree(editor.folder.path)
    editor.imports(export(before))
    assert read_edition([editor.folder.path], drafts=True).entries == before.entries

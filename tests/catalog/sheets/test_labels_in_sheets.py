"""A model's terms and estimates go through a sheet, and never come back as the magazine's."""

import csv
from io import StringIO

import pytest

from catalog.sheets.exporting import FORMATS, as_csv

MINE = """\
title: Mine
players: 2-3
mechanisms: [dice]
mechanisms_added: [speed]
age: 8
minutes: {2: 15, 3: 20}
needs: [coins]
themes: [{en: spies, it: spie}]
provenance:
  default: magazine
  age: model-labelled
  minutes: model-labelled
  needs: model-labelled
  themes: model-labelled
"""


def test_a_sheet_has_all_the_terms_and_says_whose_they_are(editor):
    editor.folder.entry(MINE)
    row = list(csv.DictReader(StringIO(as_csv(editor.folder.load()).decode("utf-8-sig"))))[-1]
    assert [row[f"mechanisms{it}"] for it in ("", "_printed", "_added")] == ["dice; speed", "dice", "speed"]
    assert (row["age"], row["minutes"]) == ("8", "2: 15 min; 3: 20 min")


@pytest.mark.parametrize("export", FORMATS.values(), ids=FORMATS)
def test_an_export_read_into_an_empty_folder_gives_the_same_entry(editor, export):
    before = editor.folder.entry(MINE)
    data = export(editor.folder.load())
    (editor.folder.path / "mine/entry.yaml").unlink()
    (editor.folder.path / "mine").rmdir()
    assert editor.entry(data).model_dump() == before.model_dump()


@pytest.mark.parametrize("cell", ["dice", "dice; speed"])
def test_a_sheet_with_no_columns_for_them_leaves_our_labels_ours(editor, cell):
    editor.folder.entry(MINE)
    assert editor.imports(f'title,mechanisms,provenance\nMine,"{cell}",magazine\n').unchanged == ["mine"]


def test_a_term_taken_from_one_of_its_two_cells_is_refused(editor):
    editor.folder.entry(MINE)
    (fault,) = editor.faults("title,mechanisms,mechanisms_added\nMine,dice,speed\n", overwrite=True)
    assert "“speed” is marked as added, but is not among the row's mechanisms" in fault


@pytest.mark.parametrize(
    "cell", ["8", "8+", "8.0", "dagli 8 anni in su", "8-99", "da 8 a 99 anni", "ages 8 and up"]
)
def test_an_age_is_read_as_boxes_print_it(editor, cell):
    assert editor.entry(f"Titolo;Età\nA;{cell}\n").age == 8


@pytest.mark.parametrize("cell", ["60", "60 min", "circa 60'", "1 ora", "45-75 minuti", "60.0"])
def test_minutes_are_read_as_boxes_print_them(editor, cell):
    assert editor.entry(f"Titolo;Durata\nA;{cell}\n").minutes_at(2) == 60


@pytest.mark.parametrize("row", ["8,5;", "-8;", "adulti;", ";1:30", ";lunga", ";0"])
def test_an_age_or_a_time_that_is_unclear_is_refused(editor, row):
    assert len(editor.faults(f"Titolo;Età;Durata\nA;{row}\n")) == 1


def test_needs_and_themes_are_read_under_italian_headings(editor):
    entry = editor.entry("Titolo;Occorrente;Temi\nA;monete;pirati, isole\n")
    assert (entry.needs, [theme.it for theme in entry.themes]) == (["coins"], ["pirati", "isole"])

"""What an editor does not say of a game's source or designer, nothing says for them."""

import json

import pytest

from catalog.sheets.exporting import FORMATS

UNSOURCED = "title: A\nyear: 1990\nmagazine: {issue: 30}\neditions: [{title: B}, {title: C}]\n"


@pytest.fixture
def listed(editor, run):
    """An entry as `list --json` gives it, after importing a sheet if there is one."""

    def entry(sheet=None, folder=editor.folder.path):
        if sheet:
            editor.file.write_bytes(sheet.encode() if isinstance(sheet, str) else sheet)
            assert run("import", editor.file, "--catalog", folder)[0] == 0
        entries = json.loads(run("list", "--json", "--catalog", folder)[1])
        return next(it for it in entries if it["title"] == "A")

    return entry


def origins(entry):
    marks = [*entry["provenance"].values(), *(edition["provenance"] for edition in entry["editions"])]
    return {mark["origin"] for mark in marks}


@pytest.mark.parametrize("more", ["", "provenance: {year: {note: Or 1991.}, editions: {note: Two.}}"])
@pytest.mark.parametrize("kind", FORMATS)
def test_no_provenance_is_unknown_and_stays_so_through_an_export(editor, run, listed, tmp_path, kind, more):
    editor.folder.write("a/entry.yaml", UNSOURCED + more)
    assert origins(listed()) == {None}
    exported = run("export", "--format", kind, "--catalog", editor.folder.path)[1]
    assert listed(exported, tmp_path / "again") == listed()


def test_a_row_has_only_the_provenance_that_it_states(listed, tmp_path):
    assert origins(listed("numero;titolo;rivista;edizioni\n12;A;30;B (1990)")) == {None}
    assert origins(listed("titolo;edizioni;provenienza\nA;B;rivista", tmp_path / "more")) == {"magazine"}


def test_a_bare_note_leaves_the_default_source_standing(editor, listed):
    editor.folder.write(
        "a/entry.yaml",
        "title: A\nyear: 1990\neditions: [{title: B, provenance: {note: Rare.}}]\n"
        "provenance: {default: {origin: outside, source: Box}, year: {note: Or 1991.}}",
    )
    entry = listed()
    year = entry["provenance"]["year"]
    assert (origins(entry), year["source"], year["note"]["en"]) == ({"outside"}, "Box", "Or 1991.")


@pytest.mark.parametrize(
    ("sheet", "designers"),
    [
        ("numero;titolo\n12;A", []),
        ("numero;titolo;autore\n12;A;", []),
        ("numero;titolo;autore;co-autore\n12;A;;", []),
        ("numero;titolo;co-autore\n12;A;", ["Alex Randolph"]),
        ("numero;titolo;co-autore\n12;A;Leo Colovini", ["Alex Randolph", "Leo Colovini"]),
        ("numero;titolo;co-autore\n;A;Leo Colovini", ["Leo Colovini"]),
        ("numero;titolo;autore;co-autore\n12;A;Sid Sackson;Leo Colovini", ["Sid Sackson", "Leo Colovini"]),
    ],
)
def test_only_a_column_of_co_authors_implies_randolph(listed, sheet, designers):
    assert listed(sheet)["designers"] == designers

"""What an import does to a folder, and the two commands."""

import errno
import json
import sys
from itertools import count
from pathlib import Path

import pytest

from catalog import reading
from catalog.sheets.exporting import FORMATS, TEMPLATES
from playable.core.errors import InputError


def test_a_built_in_entry_changes_only_when_asked_and_only_in_the_folder(editor):
    (fault,) = editor.faults("titolo;anno\nFirst;1990\nNuovo;1991")
    assert "would change year in the built-in entry “first”. Add --overwrite" in fault
    assert editor.imports("titolo;anno\nFirst;1990", overwrite=True).replaced == ["first"]
    assert [(it.id, it.number, it.year) for it in editor.entries().values()] == [("first", 74, 1990)]
    assert reading.read_edition().entries[0].year is None
    editor.imports("titolo;anno\nFirst;1992", overwrite=True)
    assert editor.entries()["first"].year == 1992


def test_a_missing_column_keeps_a_value_and_an_empty_cell_removes_it(editor):
    editor.folder.entry("# mine\ntitle: A\nyear: 1990\npublisher: B", en="Kept.", it="Via.")
    photo = editor.folder.write("mine/box.jpg", "photo")
    assert editor.faults("title;summary_it\nA;")
    editor.imports("title;summary_it\nA;", overwrite=True)
    assert (photo.parent / "entry.yaml").read_text().startswith("# mine")
    editor.imports("title;year\nA;", overwrite=True)
    entry = editor.entries()["mine"]
    assert (entry.year, entry.publisher, list(entry.articles), photo.exists()) == (None, "B", ["en"], True)


def test_ids_come_from_titles_and_a_second_import_changes_nothing(editor):
    sheet = "numero;titolo;giocatori\n1;First;2+\n2;L’oca;2\n3;L’oca\n;=1+1\n;+1+1\n;囲碁\n;Entries"
    added = editor.imports(sheet).added
    assert added[:5] + added[6:] == ["first-1", "loca", "loca-3", "1-1", "1-1-2", "entries-game"]
    files = editor.files()
    assert (editor.imports(sheet).unchanged, editor.files()) == (added, files)


def test_two_entries_may_swap_numbers(editor):
    editor.imports("id;title;number\na;A;1\nb;B;2")
    editor.imports("id;title;number\na;A;2\nb;B;1", overwrite=True)
    assert list(editor.entries()) == ["b", "a", "first"]


@pytest.mark.parametrize("step", ["write_text", "replace", "mkdir"])
def test_a_disk_that_fails_at_any_step_leaves_the_folder_as_it_was(editor, monkeypatch, step):
    editor.folder.entry("title: A", it="Prima.")
    before, real = editor.files(), getattr(Path, step)
    for failing in count():
        calls = count()

        def flaky(*arguments, calls=calls, failing=failing, **options):
            if next(calls) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments, **options)

        monkeypatch.setattr(Path, step, flaky)
        try:
            editor.imports("titolo;anno;descrizione\nA;1990;Dopo.\nB;1991;\nFirst;1992;", overwrite=True)
            break
        except InputError:
            assert editor.files() == before
    assert failing > 1
    assert [entry.year for entry in editor.entries().values()] == [1992, 1990, 1991]


def test_a_dry_run_reports_and_makes_no_folder(editor, run, tmp_path):
    editor.file.write_text("title\nA\nFirst")
    status, out = run("import", editor.file, "--catalog", tmp_path / "new", "--dry-run", "--json")
    lists = {"added": ["a"], "replaced": [], "unchanged": ["first"], "notes": [], "faults": []}
    assert (status, json.loads(out), (tmp_path / "new").exists()) == (0, {"ok": True, **lists}, False)


def test_faults_come_as_json_too(editor, run):
    editor.file.write_text("title,year\nA,x")
    message, out = run("import", editor.file, "--catalog", editor.folder.path, "--json")
    (fault,) = json.loads(out)["faults"]
    assert (fault["row"], fault["column"], fault["heading"]) == (2, "B", "year")
    assert "nothing was written" in message


def test_export_takes_its_format_from_the_flag_or_from_the_file(folder, run, tmp_path, monkeypatch):
    for name in FORMATS:
        assert run("export", "--out", tmp_path / f"all.{name}")[0] == 0
        assert run("export", "--format", name) == (0, (tmp_path / f"all.{name}").read_bytes())
    assert "name a format" in run("export")[0]
    assert "Nearest: xlsx" in run("export", "--format", "xls")[0]
    assert "ends in .csv" in run("export", "--format", "json", "--out", tmp_path / "all.csv")[0]
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "--out" in run("export", "--format", "xlsx")[0]


def test_the_site_offers_each_export_and_the_templates(site, real_catalog):
    for name, export in FORMATS.items():
        assert (site / "downloads" / f"fogliaccio.{name}").read_bytes() == export(real_catalog)
    for page in (site / "downloads" / "index.html", site / "it" / "downloads" / "index.html"):
        for name in (*(f"fogliaccio.{it}" for it in FORMATS), *TEMPLATES.values()):
            assert f'downloads/{name}"' in page.read_text("utf-8")

"""`import --overwrite` changes what the sheet says, and loses nothing else of the editor's."""

import errno
import shutil
import signal
from itertools import count

import atomicswap
import pytest

from tests.catalog.killing import killed_at

# Two entries swap numbers, and one comes to name an entry that is not there yet.
SHEET = "id;title;number;related;summary_en;summary_it\na;A;2;c;New.;\nb;B;1;;;\nc;C;3;;New.;Nuovo."


@pytest.fixture
def overwrite(editor, run):
    def command(sheet, folder=editor.folder.path):
        editor.file.write_text(sheet)
        assert run("import", editor.file, "--catalog", folder, "--overwrite")[0] == 0

    return command


@pytest.fixture
def old(editor):
    editor.folder.write("a/entry.yaml", "# Mine.\ntitle: A\nnumber: 1\n").chmod(0o640)
    editor.folder.write("a/en.md", "Old.")
    editor.folder.write("a/it.md", "Vecchio.")
    editor.folder.write("a/scans/.box.jpg", "photo")
    editor.folder.write("b/entry.yaml", "title: B\nnumber: 2\n")
    (editor.folder.path / "a/box.jpg").symlink_to("scans/.box.jpg")
    return editor.folder.path


def entries(folder):
    def files(home):
        found = (path for path in home.rglob("*") if path.is_file())
        return {str(path.relative_to(home)): (path.read_text(), path.lstat().st_mode) for path in found}

    return {name: files(folder / name) for name in "abc"}


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL], ids=lambda stop: stop.name)
@pytest.mark.slow
def test_killed_at_any_step_it_leaves_each_entry_old_or_new_and_can_be_run_again(
    old, overwrite, tmp_path, stop
):
    overwrite(SHEET, shutil.copytree(old, tmp_path / "whole", symlinks=True))
    before, after = entries(old), entries(tmp_path / "whole")
    assert after["a"].keys() == before["a"].keys() - {"it.md"}
    half_done = 0
    for step in count():
        folder = shutil.copytree(old, tmp_path / str(step), symlinks=True)
        if not killed_at(step, stop, lambda folder=folder: overwrite(SHEET, folder)):
            break
        left = entries(folder)
        assert all(left[name] in (before[name], after[name]) for name in left), step
        half_done += left not in (before, after)
        overwrite(SHEET, folder)
        assert entries(folder) == after
    assert step > 10
    assert bool(half_done) == (stop == signal.SIGKILL)


@pytest.mark.parametrize("disk_can_exchange", [True, False])
def test_other_files_links_and_permissions_stay(old, overwrite, monkeypatch, disk_can_exchange):
    def refuse(*_folders):
        raise OSError(errno.EINVAL, "Invalid argument")

    if not disk_can_exchange:
        monkeypatch.setattr(atomicswap, "swap", refuse)
    expected = entries(old)["a"]
    monkeypatch.chdir(old / "a")
    overwrite(SHEET, "..")
    del expected["it.md"]
    expected["en.md"] = ("New.\n", expected["en.md"][1])
    expected["entry.yaml"] = ("# Mine.\ntitle: A\nnumber: 2\nrelated:\n- c\n", 0o100640)
    assert entries(old)["a"] == expected
    assert sorted(path.name for path in old.iterdir()) == ["a", "b", "c"]


def test_a_file_where_a_new_entry_would_go_is_left_alone(editor, run):
    notes = editor.folder.write("salto", "my notes")
    editor.file.write_text("title\nAltro\nSalto")
    assert "salto is in the way" in run("import", editor.file, "--catalog", editor.folder.path)[0]
    assert editor.files() == {notes: b"my notes"}


COMMENTED = """\
# yaml-language-server: $schema=../../entry.schema.json
title: "Salto #2"   # as on the box
pseudonym: 007

# Ask Luca.
year: 1990  # or 1991?
mechanisms: [dadi]  # more to come
publisher: Pelikan  # from memory
designers:  # in the box's order
  # The elder.
  - Anna Rossi  # checked
  - Ugo Neri # unsure
origin: >  # long
  Room #4
# The end.
"""


def test_comments_and_untouched_fields_stay_as_typed(editor, overwrite):
    file = editor.folder.write("a/entry.yaml", COMMENTED)
    overwrite("id;title;year;publisher;designers;players\na;Salto #2;1991;;Ada Blu, Anna Rossi;2")
    assert file.read_text() == (
        COMMENTED.replace("1990", "1991")
        .replace("publisher: Pelikan  ", "")
        .replace("designers:", "# unsure\ndesigners:")
        .replace("  # The elder.\n  - Anna", "- Ada Blu\n# The elder.\n- Anna")
        .replace("  - Ugo Neri # unsure\n", "")
        + "players: '2'\n"
    )


@pytest.mark.parametrize(
    "facts",
    [
        "# one\ntitle: A\nyear: &y 1990  # two\nnumber: *y  # three",
        "# one\n{title: A, year: 1990,  # two\n number: 1990}  # three",
        "# one\r\n---\r\ntitle: A\r\nyear:\r\n\t# two\r\n\t1990\r\nnumber: 1990 # three\r\n...",
        "  title: A  # one\n  year: |  # two\n    1990\n  number: 1990\n# three",
    ],
)
def test_comments_stay_however_the_yaml_is_laid_out(editor, overwrite, facts):
    file = editor.folder.write("a/entry.yaml", facts)
    overwrite("title;year;publisher\nA;1991;B")
    entry = editor.entries()["a"]
    assert (entry.year, entry.number, entry.publisher) == (1991, 1990, "B")
    assert [file.read_text().count(f"# {word}\n") for word in ("one", "two", "three")] == [1, 1, 1]


ARTICLE = """\
# Salto

[//]: # (Ask Luca.)

A *short* race.

## History

Old.

## How to play

* Roll the **die**.
"""


@pytest.mark.parametrize(
    ("column", "cell", "was", "now"),
    [
        ("summary", "A long race.", "A *short* race.", "A long race."),
        ("summary", "", "A *short* race.\n\n", ""),
        ("how_to_play", "Jump.", "* Roll the **die**.", "- Jump."),
        ("article", '"## Past\n\nNew."', "## History\n\nOld.", "## Past\n\nNew."),
    ],
)
def test_an_article_changes_only_in_the_part_that_the_sheet_changes(
    editor, overwrite, column, cell, was, now
):
    editor.folder.entry("title: A", en=ARTICLE)
    overwrite(f"title;{column}_en\nA;{cell}")
    assert (editor.folder.path / "mine/en.md").read_text() == ARTICLE.replace(was, now)


def test_an_articles_missing_parts_are_added_in_their_places(editor, overwrite):
    editor.folder.entry("title: A", en="# Salto\n\n## *History*\n\nOld.")
    overwrite("title;summary_en;how_to_play_en\nA;A race.;Jump.")
    text = (editor.folder.path / "mine/en.md").read_text()
    assert text == "# Salto\n\nA race.\n\n## How to play\n\n- Jump.\n\n## *History*\n\nOld.\n"

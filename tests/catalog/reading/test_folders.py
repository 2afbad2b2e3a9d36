"""Where entries and extra terms may lie."""

import pytest

from catalog import reading
from catalog.model import limits
from catalog.reading import CatalogError, read_edition

TERM = "{name: Bluff, definition: Lie., status: used}"


def test_entries_lie_in_the_folder_or_under_entries(folder):
    folder.write("a/entry.yaml", "title: A")
    folder.write("entries/b/entry.yaml", "title: B")
    for litter in (
        "README.md",
        ".DS_Store",
        "a/box.jpg",
        "a/._entry.yaml",
        "__MACOSX/a/x.yaml",
        ".git/x.yml",
    ):
        folder.write(litter, "")
    assert [entry.id for entry in folder.load().entries] == ["first", "a", "b"]


def test_naming_a_folder_twice_or_the_built_in_one_is_no_clash(folder):
    folder.write("a/entry.yaml", "title: A")
    catalog = read_edition([folder.path, folder.path / "a" / "..", reading.BUILT_IN])
    assert [entry.id for entry in catalog.entries] == ["first", "a"]


def test_a_missing_or_empty_folder_or_a_file_is_a_fault(folder, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CatalogError) as raised:
        read_edition([folder.path, tmp_path / "file", tmp_path / "gone"])
    causes = [fault.cause for fault in raised.value.faults]
    assert causes == [
        "the folder holds no entries",
        "this is a file, not a folder",
        "there is no such folder",
    ]


@pytest.mark.parametrize(
    ("file", "suggestion"),
    [
        ("pogo.yaml", "pogo/entry.yaml"),
        ("entry.yaml", "folder above"),
        ("pogo/entry.yml", "Rename it entry.yaml"),
        ("pogo/entry.yaml.txt", "Rename it entry.yaml"),
        ("pogo/en.md", "Add one"),
        ("mine/IT.md.txt", "Rename it it.md"),
        ("old/pogo/entry.yaml", "Move its folder"),
        ("vocabulary.yml", "Rename it vocabulary.yaml"),
        ("My Città/entry.yaml", "“my-citta”"),
        ("first/entry.yaml", "Rename this folder"),
        ("entries/mine/entry.yaml", "Rename this folder"),
    ],
)
def test_a_misplaced_or_clashing_entry_is_never_skipped_in_silence(folder, file, suggestion):
    folder.write(file, "title: Pogo\n")
    assert suggestion in folder.fault("title: A\n").suggestion.replace("\\", "/")


def test_too_many_entries_are_refused_before_any_is_read(folder, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 3)
    for name in "abc":
        folder.write(f"{name}/entry.yaml", "[broken")
    assert "limit of 3 entries" in folder.fault().cause


def test_an_extra_folder_adds_terms(folder):
    folder.write("vocabulary.yaml", f"mechanisms:\n  bluffing: {TERM}\n")
    assert folder.entry("title: A\nmechanisms: [bluff, dice]\n").mechanisms == ["bluffing", "dice"]


@pytest.mark.parametrize(
    ("vocabulary", "line", "cause"),
    [
        (f"mechanisms:\n  dice: {TERM}\n", 2, "already defined at"),
        (
            "mechanisms:\n  x: {name: Dadi, definition: D, status: used}\n",
            2,
            "already names the mechanism “dice”",
        ),
        (f"mechanism:\n  x: {TERM}\n", 1, "no kind of term"),
        (f"mechanisms:\n  Big Lie: {TERM}\n", 2, "cannot be an id"),
        ("mechanisms:\n  x:\n    name: X\n    definition: D\n    status: usde\n", 5, "not allowed"),
        ("mechanisms: [x]\n", 1, "a map of terms"),
    ],
)
def test_a_faulty_term_has_its_line_and_cause(folder, vocabulary, line, cause):
    folder.write("vocabulary.yaml", vocabulary)
    fault = folder.fault("title: A\n")
    assert (fault.file.name, fault.line) == ("vocabulary.yaml", line)
    assert cause in fault.cause


@pytest.mark.parametrize("vocabulary", ["mechanisms: {x: [\n", "mechanisms:\n  x: {name: X, status: used}\n"])
def test_a_broken_term_is_not_blamed_on_the_entries_that_use_it(folder, vocabulary):
    folder.write("vocabulary.yaml", vocabulary)
    assert folder.fault("title: A\nmechanisms: [x]\n").file.name == "vocabulary.yaml"

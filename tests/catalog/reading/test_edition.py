"""A whole edition is read from its folder alone, and each fault in it has a file and a line."""

import shutil
from dataclasses import FrozenInstanceError

import pytest
from typer.testing import CliRunner

from catalog import reading
from catalog.cli import app
from catalog.reading import CatalogError, read_edition

ISSUE, PROBLEMS = "issues/9/issue.yaml", "problems/tris.yaml"


def faults(folder):
    with pytest.raises(CatalogError) as raised:
        read_edition(folder=folder.path, played=True)
    return [(it.file.relative_to(folder.path).as_posix(), it.line, it.cause) for it in raised.value.faults]


def change(folder, name, old, new):
    text = (folder.path / name).read_text()
    assert old in text
    folder.write(name, text.replace(old, new))


def test_an_edition_holds_what_is_in_its_folder_and_nothing_else(another):
    shutil.copytree(
        reading.BUILT_IN / "portraits",
        another.path / "portraits",
        ignore=lambda _, all: set(all) - {"tris.json"},
    )
    edition = read_edition(folder=another.path, played=True)
    (issue,) = edition.issues
    assert edition.settings.editor == "Anna Rossi"
    assert [entry.title for entry in edition.entries] == ["Filetto"]
    assert [problem.id for problem in edition.problems] == ["fork"]
    assert (list(edition.portraits), list(edition.pages.texts)) == (["tris"], [])
    assert issue.articles.texts["storia"]["it"].markdown.startswith("Prova")
    assert list(issue.articles.files) == ["issue.yaml", "pietra.jpg"]


def test_a_later_reading_sees_an_edit_and_an_earlier_one_does_not(another):
    def said(edition):
        return edition.problems[0].title.en, edition.issues[0].articles.texts["storia"]["it"].markdown[:5]

    before = read_edition(folder=another.path)
    change(another, PROBLEMS, "Fork", "Twin")
    change(another, "issues/9/storia.it.md", "Prova", "Gioca")
    assert said(read_edition(folder=another.path)) == ("Twin", "Gioca")
    assert said(before) == ("Fork", "Prova")
    with pytest.raises(FrozenInstanceError):
        before.issues = ()


def test_issues_run_by_number(another):
    for name in ("10", "almanacco", "100"):
        shutil.copytree(another.path / "issues/9", another.path / "issues" / name)
    assert [issue.id for issue in read_edition(folder=another.path).issues] == ["9", "10", "100", "almanacco"]


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "cause"),
    [
        ("edition.yaml", "editor: Anna Rossi\n", "", 1, "“editor” is missing"),
        ("edition.yaml", "[it, en]", "[it, fr]", 3, "“fr” is not allowed"),
        ("edition.yaml", "en]\n", "en]\nhome:\n  game: tirs\n", 5, "no entry with the id “tirs”"),
        (ISSUE, "cover: [tris]", "cover: [", 6, "a bracket opens here"),
        (ISSUE, "cover: [tris]", "cover: [tirs]", 6, "no entry with the id “tirs”"),
        (ISSUE, '"#123"', "blue", 5, "is not a colour"),
        (ISSUE, "title: Righe\n", "title: Righe\ntitle: Altre\n", 3, "given twice"),
        (ISSUE, "- game: tris", "- game: tris\n  - game: tris", 11, "games/tris/ is listed twice"),
        (ISSUE, "- game: tris", "- game: achi", 10, "no entry with the id “achi”"),
        (ISSUE, "- game: tris", "- sections: [A]", 10, "either an article or a game"),
        (ISSUE, '"#123"', "#3a2a5a", 5, "as a comment"),
        (ISSUE, "cover: [tris]", "cover: pietra.jpg", 6, "a list of games"),
        (ISSUE, "cover: [tris]", "picture: pietre.jpg", 6, "“pietre.jpg” is missing"),
        (ISSUE, "article: storia", "article: storie", 9, "“storie” has no text"),
        (PROBLEMS, "plies: 5", "plies: 3", 4, "plies is 3, but the solution has 5 moves"),
        (PROBLEMS, "[b2,", "[b3,", 1, "Move 1: “b3”"),
        (PROBLEMS, "grade: 1", "grade: 4", 6, "grade: 4 is too large"),
        (PROBLEMS, "goal: win", "goal: corner", 1, "no goal called “corner”"),
        (PROBLEMS, "id: fork", "id: The fork", 1, "cannot be an id"),
        (PROBLEMS, "threats.\n", "threats.\n  colour: red\n", 10, "no field called “colour”"),
        (PROBLEMS, "threats.\n", "threats.\n- a word\n", 10, "a problem is expected"),
        (PROBLEMS, "- id:", "  id:", 1, "a list is expected"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(another, name, old, new, line, cause):
    change(another, name, old, new)
    (fault,) = faults(another)
    assert fault[:2] == (name, line)
    assert cause in fault[2]


@pytest.mark.parametrize(
    ("name", "text", "at", "cause"),
    [
        ("issues/10.yaml", "name: N", "issues/10.yaml", "a folder of its own"),
        ("issues/10/a.it.md", "A", "issues/10", "has no issue.yaml"),
        ("issues/9/nota.md", "A", "issues/9/nota.md", "does not say its language"),
        ("issues/9/nota.it.md.txt", "A", "issues/9/nota.it.md.txt", "would not be read"),
        ("issues/9/Storia.it.md", "A", "issues/9/storia.it.md", "has the same address"),
        ("pages/about.en.md", "\x07", "pages/about.en.md", "control character"),
        ("problems/tirs.yaml", "- id: a", "problems/tirs.yaml", "no entry with the id “tirs”"),
        ("portraits/tris.json", "{", "portraits/tris.json", "damaged"),
    ],
)
def test_a_file_that_would_be_lost_or_cannot_be_read_is_a_fault(another, name, text, at, cause):
    another.write(name, text)
    (fault,) = faults(another)
    assert fault[0] == at
    assert cause in fault[2]


def test_an_issue_needs_a_page_and_a_problem_an_id_of_its_own(another):
    another.write(ISSUE, (another.path / ISSUE).read_text().partition("pages:")[0] + "pages: []")
    another.write(PROBLEMS, (another.path / PROBLEMS).read_text() * 2)
    assert faults(another) == [
        (ISSUE, 8, "pages: the list is empty"),
        (PROBLEMS, 10, "two problems have the id “fork”"),
    ]


def test_check_reads_the_issues_of_the_folder_that_it_is_run_in(another, monkeypatch):
    monkeypatch.chdir(another.path)
    assert "No faults" in CliRunner().invoke(app, ["check"]).output
    change(another, ISSUE, "title: Righe", "broken: [")
    assert "issue.yaml:2: " in str(CliRunner().invoke(app, ["check"]).exception)

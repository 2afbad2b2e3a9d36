import json

import pytest
from typer.testing import CliRunner

from catalog.cli import app
from catalog.documents.contents import with_article
from catalog.reading import read_edition
from tests.catalog.documents.word import docx, p, photo, picture


@pytest.fixture
def bring(another, tmp_path):
    def imported(*flags, text="Testo.", colours=("red",), file="La Città.docx"):
        pictures = (p(picture(colour)) for colour in colours)
        media = {colour: photo(colour) for colour in colours}
        (tmp_path / file).write_bytes(docx(p("Sì: no", style="Title"), p(text), *pictures, media=media))
        return CliRunner().invoke(
            app, ["import", str(tmp_path / file), "--edition", str(another.path), *flags]
        )

    return imported


def files(folder):
    return {
        it.relative_to(folder.path).as_posix(): it.read_bytes()
        for it in folder.path.rglob("*")
        if it.is_file()
    }


def test_an_article_joins_the_highest_issue_and_is_read_back(another, bring):
    another.write("issues/10/issue.yaml", "pages: []\n")
    assert "issue 10" in bring().stderr
    issue = read_edition(folder=another.path).issues[-1]
    assert [(page.article, page.title.it, page.draft) for page in issue.pages] == [
        ("la-citta", "Sì: no", False)
    ]
    assert list(issue.articles.files) == ["issue.yaml", "la-citta-1.png"]


def test_a_new_issue_gets_its_folder(another, bring):
    report = json.loads(bring("--issue", "38", "--name", "1914", "--language", "en", "--json").stdout)
    assert report["article"].endswith("1914.en.md")
    assert read_edition(folder=another.path).issues[-1].pages[0].article == "1914"


def test_a_document_in_an_issues_folder_belongs_to_that_issue(another, bring):
    another.write("issues/2/issue.yaml", "")
    bring(file="another/issues/2/Dama.en.docx")
    assert files(another)["issues/2/issue.yaml"] == b"pages:\n  - article: dama\n"
    assert "issues/2/dama.en.md" in files(another)


def test_an_article_added_to_a_built_in_issue_leaves_its_pages(another, folder, bring):
    another.write("edition.yaml", "title: Mia\n")
    folder.write("../built-in/issues/37/issue.yaml", "pages: [prima]\n")
    bring("--issue", "37")
    assert files(another)["issues/37/issue.yaml"] == b"pages: [prima, {article: la-citta}]\n"


def test_nothing_is_written_on_a_dry_run_or_a_fault(another, bring):
    another.write("issues/2/issue.yaml", "broken: [")
    before = files(another)
    assert bring("--dry-run").exit_code == 0
    assert "--overwrite" in str(bring("--name", "Storia").exception)
    assert "issue.yaml" in str(bring("--issue", "2").exception)
    assert not json.loads(bring("--language", "fr", "--json").stdout)["ok"]
    assert files(another) == before


def test_a_translation_shares_pictures_and_overwriting_spares_them(another, bring):
    bring(colours=("red", "green"))
    bring("--language", "en", colours=("blue", "red"))
    before = files(another)
    assert b"citta-3.png)\n\n![Una pietra](la-citta-1.png)" in before["issues/9/la-citta.en.md"]
    assert before["issues/9/issue.yaml"].count(b"la-citta") == 1
    assert "unchanged" in bring(colours=("red", "green")).stdout
    bring("--overwrite", colours=("black",))
    changed = {name for name, data in files(another).items() if data != before.get(name)}
    assert changed == {"issues/9/la-citta-2.png", "issues/9/la-citta.it.md"}


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "pages:\n- a  # uno\n\n# poi\ndate: 2027\n",
            "pages:\n- a  # uno\n- article: x\n\n# poi\ndate: 2027\n",
        ),
        (
            "pages:\n    - article: a\n      title: |\n        È\n\ndate: 1\n",
            "pages:\n    - article: a\n      title: |\n        È\n    - article: x\n\ndate: 1\n",
        ),
        ("pages:\n  - {game: a,\n     part: b}", "pages:\n  - {game: a,\n     part: b}\n  - article: x\n"),
        ("pages: [a, b]  # due\n", "pages: [a, b, {article: x}]  # due\n"),
        ("pages: [\n  a,  # uno\n]\n", "pages: [\n  a, {article: x},  # uno\n]\n"),
        ("pages: []  # niente\ndate: 1\n", "pages:  # niente\n  - article: x\ndate: 1\n"),
        ("title: Citta\u0300\npages: [a]\n", "title: Citta\u0300\npages: [a, {article: x}]\n"),
        ("pages:\ndate: 1\n", "pages:\n  - article: x\ndate: 1\n"),
        ("\ufeffcolour: #3a2a5a\n", "\ufeffcolour: #3a2a5a\npages:\n  - article: x\n"),
        ("pages:\n\t- a\n", "pages:\n\t- a\n\t- article: x\n"),
        ("{date: 1}\n", "{date: 1, pages: [{article: x}]}\n"),
        ("# vuoto\n", "# vuoto\npages:\n  - article: x\n"),
    ],
)
def test_the_contents_keep_their_comments_and_layout(tmp_path, before, after, end):
    (tmp_path / "issue.yaml").write_bytes(before.replace("\n", end).encode())
    assert with_article(tmp_path / "issue.yaml", "x") == after.replace("\n", end)

"""An editor's folder over ours: what it adds, what it takes over, and what stays a draft."""

import re
import unicodedata

import pytest

from catalog.reading import CatalogError, read_edition
from catalog.site.checking import examine
from catalog.site.theme import theme_values
from tests.catalog.conftest import Folder
from tests.catalog.site.rendered import markdown_of, site_of

ISSUE = "issues/38/issue.yaml"


@pytest.fixture
def mine(tmp_path):
    folder = Folder(tmp_path)
    folder.write("edition.yaml", "title: La Gazzetta\neditor: Anna Rossi\nlanguages: it\n")
    folder.write(ISSUE, "date: 2027\npages:\n  - article: uno\n  - {game: achi, authors: Bruno Neri}\n")
    folder.write("issues/38/uno.it.md", "---\ntitle: Primo\nauthors: [Carla Blu, Dino Verdi]\n---\nTesto.\n")
    return folder


def test_an_issue_needs_only_its_pages_and_is_signed_by_its_own_people(mine):
    site = site_of(mine)
    article = markdown_of(site, "issues/38/uno/", "en")
    for part in ("Issue 38</a> · 2027", ">By Carla Blu and Dino Verdi<", "has not been translated"):
        assert part in article
    assert "Carla Blu and Dino Verdi. “Primo”. La Gazzetta, no. 38 (ed. Anna Rossi), 2027." in article
    assert "Cerrato" not in article
    assert "Edited by Anna Rossi" in markdown_of(site, "issues/38/", "en")


def test_our_issues_keep_their_magazine_and_their_editor(mine):
    article = markdown_of(site_of(mine), "issues/37/oulu/", "en")
    assert "edited by Luca Cerrato" in article
    assert "Il Fogliaccio degli Astratti, no. 37 (ed. Luca Cerrato), 2006" in article


def test_a_game_in_two_issues_links_to_both(mine):
    page = markdown_of(site_of(mine), "games/achi/", "en")
    assert re.findall(r'href="../../(issues/\d+/)#contents', page) == ["issues/37/", "issues/38/"]
    assert ">By Bruno Neri<" in page
    assert "After an article by F. Germanà" in page


def test_home_the_masthead_and_the_list_of_issues_begin_with_the_newest(mine):
    mine.write("issues/5/issue.yaml", "pages: [{game: tris}]")
    site = site_of(mine)
    masthead = theme_values(site, "it")
    assert masthead["issues"] == [["issues/38/", "Numero 38"]]
    assert masthead["more_issues"]
    assert not masthead["independent"]
    listed = re.findall(r'href="../issues/([\w-]+)/"', markdown_of(site, "issues/", "en"))
    assert listed == ["38", "37", "5", "randolph-1987-1993"]
    home = markdown_of(site, "", "en")
    assert 'href="issues/38/uno/">Primo' in home
    assert "independent" not in home.lower()


def test_the_ludography_follows_its_entries_and_an_entry_joins_the_issue_that_it_names(mine):
    mine.write("entries/salto/entry.yaml", "{title: Salto, number: 3, year: 1961, magazine: {issue: 38}}")
    site = site_of(mine)
    page = markdown_of(site, "ludography/", "en")
    for part in ("Alex Randolph, 1961–1993", "Numbers 1–2, 4–73 are not", "Issue 38</a>"):
        assert part in page
    assert "games/salto/" in markdown_of(site, "issues/38/", "en")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_an_article_reads_alike_however_it_was_saved_and_named(mine, encoding):
    mine.write(ISSUE, "pages: [Perché no]")
    name = unicodedata.normalize("NFD", "issues/38/Perché no.IT.md")
    mine.write(name, "# Città più “bella”\r\n\r\nPerò è così: 3 €.\r\n".encode(encoding))
    page = markdown_of(site_of(mine), "issues/38/perche-no/", "it")
    assert "<h1>Città più “bella”</h1>" in page
    assert "<p>Però è così: 3 €.</p>" in page


@pytest.mark.parametrize(
    ("name", "text", "address"),
    [
        ("issues/38/due.it.md", "Non elencato.", "issues/38/due/"),
        ("issues/38/uno.it.md", "---\ndraft: true\n---\nTesto.", "issues/38/uno/"),
        (ISSUE, "pages: [{article: uno, draft: yes}, {game: achi}]", "issues/38/uno/"),
        (ISSUE, "draft: true\npages: [uno]", "issues/38/"),
        (
            "entries/salto/entry.yaml",
            "{title: S, draft: true, related: achi, magazine: {issue: 38}}",
            "games/salto/",
        ),
        ("pages/piani.it.md", "---\ndraft: true\n---\nTesto.", "piani/"),
    ],
)
def test_a_draft_is_previewed_and_nothing_published_leads_to_it(mine, name, text, address):
    mine.write("issues/38/uno.en.md", "Text.")
    mine.write(name, text)
    assert address in site_of(mine, drafts=True).subjects
    site = site_of(mine)
    assert not [each for each in site.subjects if each.startswith(address)]
    for other in {"", "issues/", "issues/38/", "games/achi/"} & site.subjects.keys():
        assert address not in markdown_of(site, other, "en")


def test_a_translation_may_be_a_draft_by_itself(mine):
    mine.write("issues/38/uno.en.md", "---\ntitle: Secret\ndraft: true\n---\nHalf done.")
    assert "Half done." in markdown_of(site_of(mine, drafts=True), "issues/38/uno/", "en")
    page = markdown_of(site_of(mine), "issues/38/uno/", "en")
    assert "Testo." in page
    assert "Secret" not in page


def test_a_file_of_the_editors_takes_the_place_of_ours_and_is_no_template(mine):
    mine.write("issues/37/oulu.it.md", "Il mio.")
    mine.write("pages/about.it.md", "# Chi siamo\n\n{{ settings }}")
    mine.write("pages/errata.it.md.j2", "{{ 7 * 7 }}")
    site = site_of(mine)
    assert "Il mio." in markdown_of(site, "issues/37/oulu/", "en")
    assert "<p>{{ settings }}</p>" in markdown_of(site, "about/", "it")
    assert "Errata" in markdown_of(site, "errata/", "it")


def test_a_page_cannot_take_an_address_of_the_sites_own(mine):
    file = mine.write("pages/games.it.md", "I miei.")
    assert [it.file for it in examine(site_of(mine), file.__eq__).faults] == [file]


def test_a_link_in_a_contributors_folder_does_not_reach_the_editors_other_files(mine, tmp_path_factory):
    (secret := tmp_path_factory.mktemp("home") / "diary.txt").write_text("private")
    (mine.path / "issues/38/notes.txt").symlink_to(secret)
    assert list(read_edition(folder=mine.path).issues[1].articles.files) == ["issue.yaml"]


@pytest.mark.parametrize("text", ["---\ntitle: Il barone: un gioco\n---\n", "Te\x1bsto"])
def test_an_article_that_cannot_be_read_is_the_one_fault(mine, text):
    mine.write("issues/38/uno.it.md", text)
    with pytest.raises(CatalogError) as raised:
        read_edition(folder=mine.path)
    assert [fault.file.name for fault in raised.value.faults] == ["uno.it.md"]

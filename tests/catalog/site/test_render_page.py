"""A page follows from its edition, its address and its language, and from nothing else."""

import re

from catalog.model import LANGUAGES
from catalog.reading import BUILT_IN
from catalog.site import sources
from catalog.site.site import Site
from catalog.site.theme import theme_values
from tests.catalog.site.rendered import markdown_of, site_of

OURS = re.compile(r"Randolph|Cerrato|degli Astratti|issues/37|issue 37|numero 37|\"37\"", re.IGNORECASE)


def pages_of(site):
    return [(address, it) for address in site.subjects if "manual/" not in address for it in LANGUAGES]


def test_another_editions_pages_say_nothing_of_ours(another):
    site = site_of(another)
    for address, language in pages_of(site):
        page = markdown_of(site, address, language)
        assert "Anna Rossi)" in page, address  # in its citation
        assert not OURS.search(page), address


def test_the_masthead_the_home_page_and_a_game_lead_to_the_editions_issue(another):
    site = site_of(another)
    assert theme_values(site, "en")["issues"] == [["issues/9/", "Nono fascicolo"]]
    assert '<a href="issues/9/">Righe</a>' in markdown_of(site, "", "en")
    assert '<a href="../../issues/9/">Nono fascicolo</a>' in markdown_of(site, "games/tris/", "it")
    assert '<a href="../../../games/tris/">Filetto</a>' in markdown_of(site, "issues/9/storia/", "en")


def test_a_page_is_the_same_alone_as_after_all_the_others(another):
    site = site_of(another)
    after = {page: markdown_of(site, *page) for page in pages_of(site)}
    assert {page: markdown_of(Site(site.edition, site.runtime), *page) for page in reversed(after)} == after


def test_an_edition_needs_no_problems(another):
    (another.path / "problems/tris.yaml").unlink()
    assert "0 problems" in markdown_of(site_of(another), "problems/", "en")


def test_the_generator_and_the_theme_name_nothing_of_our_edition():
    rooms = [BUILT_IN / room for room in ("model", "reading", "search", "sheets", "printing", "site")]
    files = [file for folder in (*rooms, sources.DOCS / "theme") for file in folder.rglob("*.*")]
    files += [sources.CONFIG, *sources.DOCS.glob("*/*.md")]
    assert [it for it in files if it.suffix != ".pyc" and OURS.search(it.read_text("utf-8"))] == []

"""A page follows from its edition, its address and its language, and from nothing else."""

import re

import pytest

from catalog.model import LANGUAGES
from catalog.reading import BUILT_IN, read_edition
from catalog.runtime import Runtime
from catalog.site import sources
from catalog.site.pages import render_page
from catalog.site.site import Site
from catalog.site.staging import theme_values
from playable.core import InputError

RUNTIME = Runtime("web", {}, {"tris": {"path": "tris.bin", "size": 1}})
OURS = re.compile(r"Randolph|Cerrato|degli Astratti|issues/37|issue 37|numero 37|\"37\"", re.IGNORECASE)


def site_of(folder):
    return Site(read_edition(folder=folder.path), RUNTIME)


def pages_of(site):
    return [(address, it) for address in site.subjects if "manual/" not in address for it in LANGUAGES]


def test_another_editions_pages_say_nothing_of_ours(another):
    site = site_of(another)
    for address, language in pages_of(site):
        page = render_page(site, address, language)
        assert "La Gazzetta del Pedone (" in page, address  # in its citation
        assert not OURS.search(page), address


def test_the_masthead_the_home_page_and_a_game_lead_to_the_editions_issue(another):
    site = site_of(another)
    assert theme_values(site, "en")["issues"] == [["issues/9/", "Nono fascicolo"]]
    assert '<a href="issues/9/">Righe</a>' in render_page(site, "", "en")
    assert '<a href="../../issues/9/">Nono fascicolo</a>' in render_page(site, "games/tris/", "it")
    assert '<a href="../../../games/tris/">Filetto</a>' in render_page(site, "issues/9/storia/", "en")
    assert list(site.files("en")) == ["issues/9/pietra.jpg"]


def test_a_page_is_the_same_alone_as_after_all_the_others(another):
    site = site_of(another)
    after = {page: render_page(site, *page) for page in pages_of(site)}
    assert {page: render_page(Site(site.edition, RUNTIME), *page) for page in reversed(after)} == after


def test_an_edition_needs_no_problems(another):
    (another.path / "problems/tris.yaml").unlink()
    assert "0 problems" in render_page(site_of(another), "problems/", "en")


def test_a_fault_in_an_article_names_its_file_and_line(another):
    another.write("issues/9/storia.it.md", "Una riga.\n{{ ] }}\n")
    with pytest.raises(InputError, match=r"storia\.it\.md:2: "):
        render_page(site_of(another), "issues/9/storia/", "en")


def test_the_generator_and_the_theme_name_nothing_of_our_edition():
    rooms = [BUILT_IN / room for room in ("model", "reading", "search", "sheets", "printing", "site")]
    files = [file for folder in (*rooms, sources.DOCS / "theme") for file in folder.rglob("*.*")]
    files += [sources.CONFIG, *sources.DOCS.glob("*/*.md")]
    assert [it for it in files if it.suffix != ".pyc" and OURS.search(it.read_text("utf-8"))] == []

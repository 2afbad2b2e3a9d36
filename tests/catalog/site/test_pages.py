"""What the built pages say, for the real catalog and for awkward entries added to it."""

import json
import os
import re
import subprocess
import sys
from html import unescape
from xml.etree import ElementTree

import pytest

from catalog.reading import read_edition
from catalog.site import fonts, sources
from catalog.site.publishing import publish
from catalog.site.templating import counts
from tests.catalog.site.odd_entries import MARKUP


@pytest.fixture(scope="module")
def catalog():
    return read_edition()


def html_of(site, address):
    return (site / address / "index.html").read_text("utf-8")


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


def fact(html, name):
    return re.search(rf'<div data-fact="{name}">.*?</dd>', html, re.DOTALL)[0]


def cards(html):
    return re.findall(r'data-entry="([^"]+)"', html)


def search_index(site):
    return json.loads((site / "assets" / "search-pages.json").read_text("utf-8"))


def test_every_game_has_its_page_and_picture_in_both_languages(site, catalog):
    for entry in catalog.entries:
        for language, root in (("en", site), ("it", site / "it")):
            html = html_of(root, f"games/{entry.id}")
            assert f'<html lang="{language}"' in html
            assert " ".join(entry.articles[language].summary.split()) in text_of(html)
            assert ("<fogliaccio-game" in html) == entry.playable
            assert "```" not in html
            assert ElementTree.parse(root / f"assets/pictures/{entry.id}.svg").getroot().tag.endswith("svg")


def test_the_board_comes_before_the_facts(site):
    html = html_of(site, "games/tris")
    assert html.index("<fogliaccio-game") < html.index('id="facts"') < html.index('id="sources"')


def test_the_ludography_runs_by_year_and_number(site, catalog):
    numbered = sorted((entry.year, entry.number, entry.id) for entry in catalog.entries if entry.number)
    assert cards(html_of(site, "ludography")) == [game for _, _, game in numbered]


def test_every_game_of_issue_37_is_on_its_page_once(site, catalog):
    wanted = sorted(entry.id for entry in catalog.entries if entry.magazine and entry.magazine.issue == "37")
    assert sorted(cards(html_of(site, "small-boards"))) == wanted


def test_a_term_s_page_defines_it_and_lists_its_games(site, catalog):
    for term in catalog.terms:
        html = html_of(site / "it", f"{term.kind}/{term.id}")
        assert term.definition.it in text_of(html)
        assert sorted(cards(html)) == sorted(
            entry.id for entry in catalog.entries if term.id in entry.found_under(term.kind)
        )


def test_an_edition_s_publisher_has_a_page_that_leads_back(site):
    assert 'href="../../publishers/amigo/"' in html_of(site, "games/hols-der-geier")
    assert 'href="../../games/hols-der-geier/"' in html_of(site, "publishers/amigo")


def test_a_publisher_keeps_the_number_in_its_name(site):
    assert "Accipicchia!" in html_of(site, "publishers/oliphante-2")
    assert "Accipicchia!" not in html_of(site, "publishers/oliphante")


def test_each_of_our_entries_states_its_provenance(catalog):
    assert [entry.id for entry in catalog.entries if not entry.provenance_of("default").origin] == []


def test_every_fact_shows_its_provenance_or_is_unknown(site, catalog):
    for entry in catalog.entries:
        html = html_of(site, f"games/{entry.id}")
        for name in ("designers", "publisher", "year", "players", "families", "mechanisms", "components"):
            origin = entry.provenance_of(name).origin
            mark = f'data-origin="{origin}"' if getattr(entry, name) else ">unknown<"
            assert mark in fact(html, name), (entry.id, name)


def test_a_relation_shows_on_both_pages(site, catalog):
    for entry in catalog.entries:
        for other in entry.related:
            assert other in cards(html_of(site, f"games/{entry.id}"))
            assert entry.id in cards(html_of(site, f"games/{other}"))


def test_boards_and_cards_stay_out_of_the_search_index(site):
    pages = {page["address"]: str(page["sections"]) for page in search_index(site)}
    assert "Auto-Hop" not in pages["ludography/"] + pages["games/"] + pages["catalog/"]
    assert "mancala" in pages["issues/37/mancalas/"]
    assert not {"games/tris/", "it/about/"} & set(pages)


def test_python_is_published_once(site):
    assert len(list(site.rglob("*.wasm"))) == 1


def test_awkward_entries_get_good_pages(odd_site):
    for path in odd_site.rglob("*.html"):
        assert not re.search("<b>Bold|<em>star|<i>words|<script>alert", path.read_text("utf-8")), path
    odd = html_of(odd_site, "games/odd")
    assert unescape(re.search("<title>(.*?) · ", odd)[1]) == MARKUP
    assert "<script>alert(1)</script> {% raw %}" in text_of(odd)
    assert odd.count('id="facts"') == 1
    assert "source not stated" in fact(odd, "publisher")
    for address in ("games", "ludography", "games/tris", "publishers", "designers"):
        assert MARKUP in text_of(html_of(odd_site, address))
    assert MARKUP in [page["title"] for page in search_index(odd_site)]

    for address in ("games/placed", "it/games/placed", "years/1970"):
        assert set(re.findall('data-origin="(.*?)"', html_of(odd_site, address))) == {"unstated"}, address
    assert (
        re.search('id="placed-notes".*?data-origin="(.*?)"', html_of(odd_site, "errata"), re.S)[1]
        == "unstated"
    )

    bare = html_of(odd_site, "games/bare")
    assert 'lang="it">Soltanto in italiano.' in bare
    assert "not been translated" in bare
    assert ">unknown<" in fact(bare, "year")
    assert "<path" in (odd_site / "assets/pictures/bare.svg").read_text()


def test_mkdocs_build_gives_the_same_bytes_on_another_day_and_spares_added_files(site, tmp_path):
    out = tmp_path / "out"
    another_run = os.environ | {"SOURCE_DATE_EPOCH": "86400", "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", sources.CONFIG, "-d", out]
    sources.write(tmp_path / "old/downloads/gone.csv", "ours")
    publish(tmp_path / "old", out)
    sources.write(added := out / "downloads/issue38.pdf", "the editor's")
    subprocess.run(command, env=another_run, check=True)
    assert added.read_text() == "the editor's"
    added.unlink()
    ours, theirs = (
        {path.relative_to(root): hash(path.read_bytes()) for path in root.rglob("*") if path.is_file()}
        for root in (site, out)
    )
    assert ours == theirs


@pytest.mark.parametrize(("players", "said"), [([2], "2"), ([2, 3, 4], "2–4"), ([2, 4], "2, 4")])
def test_player_counts_read_as_on_a_box(players, said):
    assert counts(players) == said


def test_without_the_fonts_the_site_still_builds(tmp_path, monkeypatch, capsys):
    def offline(package):
        raise fonts.DownloadError(f"Cannot download {package}.")

    monkeypatch.setattr(fonts.NpmPackage, "files", offline)
    fonts.write_fonts(tmp_path / "fonts")
    assert (tmp_path / "fonts" / "fonts.css").read_text() == ""
    assert "own fonts" in capsys.readouterr().err

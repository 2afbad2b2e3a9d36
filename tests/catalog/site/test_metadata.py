"""Every page carries structured data, a preview and a citation."""

import json
import re
import struct
import tomllib
from html import unescape
from pathlib import Path
from urllib.parse import quote, urljoin
from xml.etree import ElementTree

import pytest

from catalog.site.addresses import checked_site_url
from catalog.site.building import build
from catalog.site.citing import Original, bibtex, citation
from catalog.site.previews import Previews
from playable.core.errors import InputError
from tests.catalog.site.odd_entries import SCRIPT, URL

INSTALMENT = "issues/randolph-1987-1993/"


def html(site, address):
    return (site / address / "index.html").read_text("utf-8")


def addresses(site):
    return [page.relative_to(site).as_posix().removesuffix("index.html") for page in site.rglob("index.html")]


def data(page):
    (script,) = re.findall(r'<script type="application/ld\+json">(.*?)</script>', page, re.DOTALL)
    return json.loads(script)


def tags(page):
    found = re.findall(r'<meta (?:property|name)="([^"]+)" content="([^"]*)"', page)
    return {name: unescape(content) for name, content in found}


def cited(page):
    return unescape(
        re.sub("<[^>]+>", "", re.search('<details class="fg-cite".*?</details>', page, re.DOTALL)[0])
    )


def test_every_page_has_data_a_preview_and_a_citation(site):
    for address in addresses(site):
        page = html(site, address)
        said = tags(page)
        assert data(page)["name"] == said["og:title"] == said["twitter:title"], address
        assert said["description"] == said["og:description"] != ""
        png = (site / urljoin(f"/{address}", said["og:image"])[1:]).read_bytes()
        assert (png[1:4], *struct.unpack(">II", png[16:24])) == (b"PNG", 1200, 630)
        assert said["og:title"] in cited(page)
        assert cited(page).count("Luca Cerrato") >= 2


@pytest.mark.parametrize(
    ("address", "schema_type"),
    [
        ("", "WebSite"),
        ("it/games/tris/", "Game"),
        ("issues/37/", "PublicationIssue"),
        (INSTALMENT + "terminology/", "Article"),
        ("mechanisms/dice/", "DefinedTerm"),
        ("mechanisms/", "DefinedTermSet"),
        ("games/", "CollectionPage"),
    ],
)
def test_a_page_s_type_fits_it(site, address, schema_type):
    assert data(html(site, address))["@type"] == schema_type


def test_a_game_s_data_gives_its_people_and_kin(site):
    game = data(html(site, "games/eureka"))
    assert [author["name"] for author in game["author"]] == ["Alex Randolph", "Robert Abbott"]
    assert (game["datePublished"], game["isBasedOn"][0]["name"]) == ("1987", "Eleusis")
    assert data(html(site, "designers/alex-randolph"))["about"]["@type"] == "Person"
    assert data(html(site, "publishers/selecta"))["about"]["@type"] == "Organization"


def test_a_citation_credits_the_article_s_authors(site):
    assert cited(html(site, "games/achi")).count("F. Germanà and F. Millela") == 2
    assert "F. Germanà e F. Millela" in cited(html(site, "it/games/achi"))
    assert "no. 37, 2006" in cited(html(site, "games/achi"))


def test_a_citation_has_the_edition_s_year_and_version(real_catalog):
    settings = real_catalog.settings.model_copy(update={"version": "2.10", "year": 2031})
    assert citation(settings, "T", None, "en").endswith("Cerrato), version 2.10, 2031.")
    assert citation(settings, "T", None, "it").endswith("Cerrato), versione 2.10, 2031.")
    assert "  year = {2031},\n  version = {2.10}," in bibtex(settings, "T", None, "en", "")
    unknown = settings.model_copy(update={"version": None, "year": None})
    assert not re.search(
        "None|version|year", citation(unknown, "T", None, "en") + bibtex(unknown, "T", None, "en", "")
    )


def test_our_edition_is_cited_by_the_version_of_the_release(real_catalog):
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))["project"]
    assert real_catalog.settings.version == project["version"]


def test_without_an_address_none_is_made_up(site):
    assert not list(site.rglob("sitemap*"))
    assert not re.search('rel="canonical"|og:url', html(site, "games/tris"))


def test_with_an_address_every_page_gives_its_own_and_is_in_the_sitemap(odd_site):
    listed = [loc.text for loc in ElementTree.parse(odd_site / "sitemap.xml").findall(".//{*}loc")]
    wanted = [checked_site_url(URL) + quote(address) for address in addresses(odd_site)]
    assert sorted(listed) == sorted(wanted)
    for address, own in zip(addresses(odd_site), wanted, strict=True):
        page = html(odd_site, address)
        assert tags(page)["og:url"] == data(page)["url"] == own
        assert f'<link rel="canonical" href="{own}">' in page
        assert (odd_site / tags(page)["og:image"].removeprefix(checked_site_url(URL))).is_file()
        assert f"url = {{{own}}}" in cited(page)
    twins = dict(re.findall(r'<link [^>]*hreflang="(..)" href="([^"]+)"', html(odd_site, "it/about")))
    assert twins == {"en": checked_site_url(URL) + "about/", "it": checked_site_url(URL) + "it/about/"}


def test_people_s_text_stays_text(odd_site):
    page = html(odd_site, "games/scripted")
    assert data(page)["name"] == data(page)["author"][0]["name"] == tags(page)["og:title"] == SCRIPT
    assert f"After {SCRIPT}, Il Fogliaccio degli Astratti, no. 30." in cited(page)
    assert not [address for address in addresses(odd_site) if "</script><!--" in html(odd_site, address)]


def test_an_added_entry_joins_the_timeline_the_tree_the_map_and_the_errata(odd_site):
    for article in ("timeline", "family-tree"):
        assert 'games/scripted/"' in html(odd_site, INSTALMENT + article)
    assert "mechanism=check&amp;mechanism=dice" in html(odd_site, INSTALMENT + "mechanisms")
    assert "Perhaps a year later." in html(odd_site, "errata")


def test_bibtex_escapes_what_tex_would_read(real_catalog):
    entry = bibtex(real_catalog.settings, "50% & #1 }", Original("30", None, "a_b"), "en", "games/odd/")
    assert r"title = {{50\% \& \#1 \textbraceright{}}}," in entry
    assert r"a\_b" in entry
    assert entry.count("{") == entry.count("}") + 1  # the page adds the address and closes it
    assert "a_b" in citation(real_catalog.settings, "T", Original("30", None, "a_b"), "en")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("https://example.org", "https://example.org/"),
        (" http://example.org:8080/a/index.html ", "http://example.org:8080/a/"),
        ("https://example.org/città//", "https://example.org/citt%C3%A0/"),
        ("", ""),
    ],
)
def test_an_address_is_read_as_people_write_it(written, meant):
    assert checked_site_url(written) == meant


@pytest.mark.parametrize(
    "written",
    [
        "example.org",
        "/games/",
        "https://",
        "https://example.org/?a",
        "https://a:b@example.org",
        "http://a:b/",
    ],
)
def test_a_bad_address_is_refused_before_anything_is_written(written, tmp_path):
    with pytest.raises(InputError, match=r"--site-url .* is not the address of a site"):
        build(tmp_path / "site", site_url=written, commands=())
    assert not (tmp_path / "site").exists()


def test_a_preview_is_drawn_the_same_without_the_cache_and_shows_its_title(site, tmp_path, monkeypatch):
    def drawn(name, title):
        monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path / name / "cache"))
        painter = Previews(site / "assets/fonts", tmp_path / name / "fonts")
        return painter.card(("Il", "Titolo"), title, "", [("<svg/>", "#123456")])

    assert drawn("a", "<One> & all") == drawn("b", "<One> & all") != drawn("c", "Two")


def test_a_board_with_signs_that_the_fonts_lack_is_told_apart(site, tmp_path):
    painter = Previews(site / "assets/fonts", tmp_path / "fonts")
    assert painter.can_letter('<svg aria-label="王"><text>Ernő −5 &amp; 2×3</text></svg>')
    assert not painter.can_letter("<svg><text>王</text></svg>")

"""A year may be approximate, and is then never shown or exported as an exact one."""

import json
import re

import jsonschema
import pytest

from catalog.cli.listing import entry_json
from catalog.model.schema import entry_schema
from catalog.model.years import read_year, year_key, year_said, year_span
from catalog.reading import read_edition
from catalog.runtime import Runtime
from catalog.search import Query, answer
from catalog.site.pages import render_page
from catalog.site.site import Site

SCHEMA = jsonschema.Draft7Validator(entry_schema())


@pytest.mark.parametrize(
    ("forms", "english", "italian", "span"),
    [
        ("ca. 1680|c.1680|Circa 1680|1680 ca.|~1680|1680 (circa)", "c. 1680", "1680 circa", (1675, 1685)),
        ("1680 (?)", "1680?", "1680?", (1680, 1680)),
        ("XVIII sec.|sec. XVIII|18° secolo|Settecento|’700", "18th century", "XVIII secolo", (1700, 1799)),
        ("twenty-first century|XXI° sec", "21st century", "XXI secolo", (2000, 2099)),
        ("III sec. a.C.|sec. III a. C.|third century BCE", "3rd century BC", "III secolo a.C.", (-300, -201)),
        ("anni '70|anni 1970|Anni Settanta|1970's|the 70s", "1970s", "anni ’70", (1970, 1979)),
        ("1920s", "1920s", "anni 1920", (1920, 1929)),
        ("1680-1690|1680 - 90|tra il 1680 e il 1690", "1680–1690", "1680–1690", (1680, 1690)),
        ("500-400 a.C.", "500–400 BC", "500–400 a.C.", (-500, -400)),
        ("50 a.C. - 50 d.C.", "50 BC–50 AD", "50 a.C.–50 d.C.", (-50, 50)),
        ("1400 B.C.|1400aC", "1400 BC", "1400 a.C.", (-1400, -1400)),
        ("ca. 1400 a.C.", "c. 1400 BC", "1400 a.C. circa", (-1405, -1395)),
        ("ante 1283", "before 1283", "prima del 1283", (-5000, 1282)),
        ("before 800", "before 800", "prima dell’800", (-5000, 799)),
    ],
)
def test_a_year_is_read_as_people_write_it_and_said_in_each_language(forms, english, italian, span):
    for form in (*forms.split("|"), english, italian):
        year = read_year(form)
        assert (year_said(year, "en"), year_said(year, "it"), year_span(year)) == (english, italian, span)
        assert SCHEMA.is_valid({"title": "A", "year": form, "editions": [{"title": "B", "year": form}]})


@pytest.mark.parametrize(
    "text",
    ["anni '20", "1700s", "1690-1680", "12/1990", "2001-11", "XXX sec.", "99th century", "ca. 9999", "XVIII"],
)
def test_a_year_that_is_unclear_is_refused(folder, text):
    (fault,) = folder.faults(f"title: A\nyear: {text}")
    assert f"“{text}” cannot be read as a year" in str(fault)


def test_approximate_years_sort_among_exact_ones_and_have_addresses_of_their_own():
    order = ["1400 BC", "before 1283", "1283", "17th century", "1680s", "1680", "c. 1680", "1680?", "1681"]
    years = sorted(map(read_year, reversed(order)))
    assert [year_said(it, "en") for it in years] == order
    assert len(set(map(year_key, years))) == len(order)


@pytest.fixture
def edition(another):
    another.write(
        "entries/oca/entry.yaml",
        "title: Oca\nnumber: 7\nyear: XVIII sec.\npublisher: Remondini\nfamilies: race\n"
        "editions: [{title: Vecchia, year: ca. 1680, publisher: Remondini}, {title: Nuova, year: 1750}]\n"
        "magazine: {issue: 9, page: pp. 12–14}\nbgg: https://boardgamegeek.com/boardgame/175/x\n"
        "wikidata: https://www.wikidata.org/wiki/Q42\n",
    )
    return read_edition(folder=another.path)


def test_json_keeps_year_for_exact_years(edition):
    found = json.loads(json.dumps(entry_json(next(it for it in edition.entries if it.id == "oca"))))
    assert [(it["year"], it["year_approximate"]) for it in (found, *found["editions"])] == [
        (None, {"text": "18th century", "from": 1700, "to": 1799}),
        (None, {"text": "c. 1680", "from": 1675, "to": 1685}),
        (1750, None),
    ]
    assert (found["bgg"], found["wikidata"], found["magazine"]["page"]) == (175, "Q42", "12-14")


def test_a_filter_finds_a_year_that_overlaps_it(edition):
    def finds(**asked):
        return "oca" in [it.id for it in answer(edition, Query(**asked)).entries]

    assert [finds(year=it) for it in ("1750", "1790-1810", "-1700", "1800-", "-1699")] == [1, 1, 1, 0, 0]
    assert (finds(text="prima del 1720"), finds(text="after 1799")) == (True, False)


def test_pages_say_the_year_in_their_own_language(edition):
    site = Site(edition, Runtime("web", {}, {"tris": {"path": "tris.bin", "size": 1}}))
    italian = {it: render_page(site, it, "it").markdown for it in site.subjects if "manual/" not in it}
    del italian["catalog/"]  # it holds the finder's index, in both languages
    assert not [it for it, page in italian.items() if "18th century" in page or "c. 1680" in page]
    for address in ("games/oca/", "years/", "years/18th-century/", "compare/", "families/race/"):
        assert "XVIII secolo" in italian[address], address
    page = render_page(site, "games/oca/", "en").markdown
    assert '<a href="../../years/18th-century/" class="fg-period">18th century</a>' in page
    assert "pp.&nbsp;12–14" in page
    assert re.findall(r"datePublished\W+(1[67]\d\d)", page) == ["1750"]
    for address in ("https://boardgamegeek.com/boardgame/175", "https://www.wikidata.org/wiki/Q42"):
        assert f'href="{address}"' in page
        assert address in page.partition("sameAs")[2][:120]

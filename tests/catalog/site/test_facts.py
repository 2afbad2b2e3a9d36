"""A page says whose each term is, and that an estimate is one."""

import json
import re
from dataclasses import replace

import pytest

from catalog.model import Words
from catalog.runtime import Runtime
from catalog.site.site import Site
from tests.catalog.site.rendered import markdown_of


@pytest.fixture(scope="module")
def page(real_catalog):
    """With no boards, which take long to draw."""
    changes = {"playable": False, "articles": {}, "themes": [Words(en="<b>{{ spies }}")]}
    entries = tuple(entry.model_copy(update=changes) for entry in real_catalog.entries)
    site = Site(replace(real_catalog, entries=entries, problems=()), Runtime("web", {}, {}))
    return lambda address, language="en": markdown_of(site, address, language)


def fact(html, name):
    return re.search(rf'<div data-fact="{name}">.*?</dd>', html, re.DOTALL)[0]


def marks(html):
    """The mark that each mechanism stands under."""
    runs = re.findall(
        r'<div class="fg-value">(.*?)data-origin="([^"]+)"', fact(html, "mechanisms"), re.DOTALL
    )
    return {term: origin for links, origin in runs for term in re.findall(r"mechanisms/([^/]+)/", links)}


def test_the_magazines_terms_and_ours_stand_under_their_own_marks(page):
    found = marks(page("games/in-teufels-kueche/"))
    assert {term for term in found if found[term] == "magazine"} == {"movement", "capture"}
    assert found["dice"] == "model-labelled"
    assert set(marks(page("games/go/")).values()) == {"model-labelled"}


def test_estimates_say_so_and_minutes_go_by_the_table(page, real_catalog):
    html = page("games/auto-hop/")
    for name in ("age", "minutes", "needs", "themes"):
        assert 'data-origin="model-labelled"' in fact(html, name)
    (entry,) = (it for it in real_catalog.entries if it.id == "auto-hop")
    assert f"{entry.minutes_at(6)} min for 6" in fact(html, "minutes")
    assert "#estimates" in fact(html, "minutes")
    assert "#estimates" not in fact(page("games/holyominoes/"), "minutes")
    assert "&lt;b&gt;{{ spies }}" in fact(html, "themes")


def test_linked_data_has_the_age_the_time_and_our_terms(page):
    data = json.loads(json.loads(page("games/holyominoes/").split("\n")[1])["sharing"]["data"])
    assert (data["typicalAgeRange"], data["timeRequired"]) == ("8-", "PT20M")
    assert "Fitting shapes" in [term["name"] for term in data["keywords"]]


@pytest.mark.parametrize("address", ["mechanisms/", "glossary/"])
def test_each_mechanism_is_listed_once_under_its_group(page, real_catalog, address):
    sections = re.findall(r'id="group-([^"]+)"(.*?)</section>', page(address, "it"), re.DOTALL)
    listed = [(term, group) for group, html in sections for term in re.findall(r"mechanisms/([^/]+)/", html)]
    assert sorted(listed) == sorted((it.id, it.group) for it in real_catalog.terms if it.kind == "mechanisms")

"""The Randolph instalment's drawings, and the citation under every page."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from catalog.reading import read_edition
from catalog.search import Query, answer, finder_index
from catalog.site.pairings import pairings

INSTALMENT = "issues/randolph-1987-1993/"


def test_every_cell_of_the_map_counts_what_the_finder_finds(page, url):
    catalog = read_edition()
    index = finder_index(catalog)
    page.goto(url + INSTALMENT + "mechanisms/")
    links = page.eval_on_selector_all(
        ".fg-map td a", "all => all.map(a => [a.href, a.lastChild.textContent])"
    )
    cells = {tuple(parse_qs(urlsplit(href).query)["mechanism"]): int(count) for href, count in links}
    used = pairings(list(catalog.entries)).mechanisms
    pairs = [tuple(dict.fromkeys((one, other))) for one in used for other in used]
    found = {pair: len(answer(catalog, Query(mechanisms=pair), index).entries) for pair in pairs}
    assert cells == {pair: count for pair, count in found.items() if count}


@pytest.mark.parametrize("home", ["", "it/"])
def test_a_cell_is_big_enough_to_tap_and_opens_the_finder_on_its_games(phone, url, home):
    phone.goto(url + home + INSTALMENT + "mechanisms/")
    cell = phone.locator('.fg-map a[href$="mechanism=dice&mechanism=movement"]')
    count = int(cell.locator("b").inner_text())
    assert cell.bounding_box()["height"] >= 44
    cell.tap()
    phone.wait_for_url(f"{url}{home}catalog/*")
    expect(phone.locator("[data-entry]")).to_have_count(count)


def test_the_pages_fit_a_phone(phone, url):
    articles = ("terminology", "timeline", "family-tree", "mechanisms")
    for address in ("errata", *(INSTALMENT + article for article in articles)):
        phone.goto(f"{url}it/{address}/")
        phone.click(".fg-cite summary")
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360, address


def test_a_citation_is_copied_with_the_page_s_own_address(new_page, url):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(url + "errata/?from=somewhere#sources")
    page.click(".fg-cite summary")
    for number, ending in enumerate((f" {url}errata/", f"\n  url = {{{url}errata/}},\n}}")):
        page.locator(".fg-cite button").nth(number).click()
        expect(page.locator(".fg-cite [role=status]").nth(number)).to_have_text("Copied.")
        assert page.evaluate("navigator.clipboard.readText()").endswith(ending)

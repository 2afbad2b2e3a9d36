"""The site around the boards: masthead, themes and small screens."""

import pytest
from playwright.sync_api import expect

from catalog.bench import axe

LANGUAGES = ["", "it/"]
KINDS_OF_PAGE = [
    "",
    "ludography/",
    "small-boards/",
    "games/",
    "games/tris/",
    "games/geheimnis-der-schatzinsel/",
    "catalog/",
    "glossary/",
    "mechanisms/dice/",
    "publishers/",
    "publishers/ravensburger/",
    "about/",
    "manual/play/",
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_scrolls_sideways_on_a_phone(phone, url, language):
    for address in KINDS_OF_PAGE:
        phone.goto(url + language + address)
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360, address


@pytest.mark.parametrize("address", ["games/tris/", "it/games/tsoro-yematatu/"])
def test_the_board_is_on_a_phone_s_first_screen(phone, url, address):
    phone.goto(url + address)
    assert phone.locator("fogliaccio-game").first.bounding_box()["y"] < 250


def test_the_rules_under_a_board_reach_a_screen_reader_without_scrolling(phone, url):
    phone.goto(f"{url}games/shogi/")
    phone.wait_for_selector("#sources[data-laid-out]", state="attached")
    tree = phone.context.new_cdp_session(phone).send("Accessibility.getFullAXTree")["nodes"]
    headings = {node["name"]["value"] for node in tree if node["role"]["value"] == "heading"}
    assert {"Drops", "Sources"} <= headings


def test_search_and_menu_work_by_touch(phone, url):
    phone.goto(f"{url}about/")
    phone.get_by_role("button", name="Menu").tap()
    phone.locator("#sections").get_by_role("link", name="Glossary").tap()
    phone.wait_for_url(f"{url}glossary/")
    phone.locator(".fg-search input").tap()
    phone.keyboard.type("oxxo")
    phone.locator('.fg-search a[href$="games/oxxo/"]').tap()
    expect(phone.locator("article.fg-page h1")).to_have_text("Oxxo")


def test_shortcuts_wait_while_someone_types(page, url):
    page.goto(f"{url}games/tris/")
    expect(page.locator("fogliaccio-game")).to_have_attribute("state", "ready", timeout=60_000)
    field = page.get_by_placeholder("type a move")
    field.press_sequentially("np,.sf/")
    expect(field).to_have_value("np,.sf/")
    expect(page.locator(".fg-search__answer")).to_be_hidden()
    field.blur()
    page.keyboard.press("/")
    expect(page.locator(".fg-search input")).to_be_focused()


def test_the_language_switch_keeps_page_query_and_hash(page, url):
    page.goto(f"{url}games/oxxo/")
    page.evaluate("history.replaceState(null, '', '?a=1&b=%C3%A8#sources')")
    page.get_by_role("link", name="Italiano").click()
    expect(page).to_have_url(f"{url}it/games/oxxo/?a=1&b=%C3%A8#sources")
    page.get_by_role("link", name="English").click()
    expect(page).to_have_url(f"{url}games/oxxo/?a=1&b=%C3%A8#sources")


@pytest.mark.parametrize(
    "address", ["families/alignment/", "designers/leo-colovini/", "publishers/ravensburger/", "years/1988/"]
)
def test_a_list_of_games_opens_in_the_finder_and_survives_the_language_switch(page, url, address):
    page.goto(url + address)
    listed = page.locator("[data-entry]").count()
    page.get_by_role("link", name="in the finder").click()
    expect(page.locator("[data-entry]:visible")).to_have_count(listed)
    page.get_by_role("link", name="Italiano").click()
    page.wait_for_url("**/it/catalog/?*")
    expect(page.locator("[data-entry]:visible")).to_have_count(listed)


def test_the_theme_follows_the_system_until_it_is_chosen(new_page, url):
    page = new_page(color_scheme="dark")
    page.goto(f"{url}about/")
    root = page.locator("html")
    expect(root).to_have_css("color-scheme", "dark")
    page.emulate_media(color_scheme="light")
    expect(root).to_have_css("color-scheme", "light only")
    page.get_by_role("button", name="Dark theme").click()
    page.goto(f"{url}it/glossary/")
    expect(root).to_have_css("color-scheme", "dark")


def test_the_masthead_works_with_storage_blocked(page, url):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error('blocked') }})")
    page.goto(f"{url}about/")
    page.get_by_role("button", name="Dark theme").click()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour.removeprefix("#"))]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_ink_meets_wcag_aa_on_every_paper(new_page, url, scheme):
    page = new_page(color_scheme=scheme)
    page.goto(f"{url}about/")
    pairs = [
        (ink, paper) for ink in ("ink", "muted", "accent", "good") for paper in ("paper", "card", "tint")
    ]
    read = "name => getComputedStyle(document.body).getPropertyValue('--fg-' + name)"
    for pair in [*pairs, ("on-accent", "accent")]:
        darker, lighter = sorted(luminance(page.evaluate(read, name)) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_the_404_page_finds_the_way_home_from_any_depth(page, url, faults):
    assert page.goto(f"{url}it/games/no/such/").status == 404
    expect(page.get_by_role("link", name="Home")).to_have_attribute("href", url)
    expect(page.get_by_role("link", name="Trova un gioco")).to_have_attribute("href", f"{url}it/catalog/")
    assert all(fault.startswith("404") for fault in faults)
    faults.clear()


def test_no_kind_of_page_scrolls_sideways_at_twice_the_text_size(new_page, url, site):
    page, widths = new_page(viewport={"width": 320, "height": 640}), {}
    page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
    for address in axe.kinds_of_page(site):
        page.goto(url + "it/" * (address != "404.html") + address)
        page.add_style_tag(content="html { font-size: 200% } * { content-visibility: visible !important }")
        widths[address] = page.evaluate("document.documentElement.scrollWidth")
    assert {address: width for address, width in widths.items() if width > 320} == {}

"""The masthead's search: games first, then pages."""

import pytest
from playwright.sync_api import expect

BOX, LINKS = ".fg-search input", ".fg-search li a"
SEARCHES = {
    "vogel": "alle-voegel",
    "Küche": "in-teufels-kueche",
    "teufels kueche": "in-teufels-kueche",
    "go": "go",
    "what the heck": "hols-der-geier",
    "Rubik's": "rubiks-eclipse",
    "raj": "hols-der-geier",
    "da solo, senza dadi": "holyominoes",
}


@pytest.mark.parametrize("language", ["", "it/"])
def test_a_game_comes_first_in_either_language(page, url, language):
    page.goto(f"{url}{language}about/")
    for words, game in SEARCHES.items():
        page.fill(BOX, words)
        expect(page.locator(LINKS).first, words).to_have_attribute("href", f"{url}{language}games/{game}/")


def test_pages_follow_the_games_with_accents_and_signs_folded(page, url):
    page.goto(f"{url}it/about/")
    page.fill(BOX, "9x9")
    expect(page.get_by_role("list", name="Pagine")).to_contain_text("9×9")
    expect(page.locator(LINKS).first).to_have_attribute("href", f"{url}it/games/go/")
    page.fill(BOX, "perche")
    expect(page.get_by_role("list", name="Pagine")).to_contain_text("perché", ignore_case=True)
    page.fill(BOX, "dadi")
    expect(page.locator(f'{LINKS}[href$="it/mechanisms/dice/"]')).to_be_visible()
    page.fill(BOX, "a")
    expect(page.locator("#search-status")).to_have_text("Nessun risultato.")
    expect(page.locator(LINKS)).to_have_count(0)


def test_it_works_by_keyboard_and_hands_a_question_to_the_finder(page, url):
    page.goto(f"{url}about/")
    page.keyboard.press("/")
    page.keyboard.type("no dice")
    expect(page.locator(".fg-search__chip")).to_have_text(["Not: Dice rolling"])
    expect(page.locator("#search-status")).to_contain_text("games")
    page.keyboard.press("ArrowDown")
    expect(page.locator(LINKS).first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(BOX)).to_be_focused()
    expect(page.locator(".fg-search__answer")).to_be_hidden()
    page.keyboard.press("Enter")
    page.wait_for_url(f"{url}catalog/?q=no+dice")


def test_nothing_of_it_loads_until_it_is_used_and_a_failed_load_is_tried_again(page, url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{url}games/oxxo/")
    assert [address for address in asked if "search" in address] == []
    page.route("**/search.json", lambda route: route.abort())
    page.click(BOX)
    expect(page.locator("#search-status")).to_contain_text("could not be loaded")
    page.unroute("**/search.json")
    page.keyboard.type("tris")
    expect(page.locator(LINKS).first).to_have_attribute("href", f"{url}games/tris/")


@pytest.mark.parametrize("address", ["about/", "it/about/", "it/catalog/?q=dadi+o+carte"])
def test_text_at_twice_the_size_makes_no_narrow_page_scroll_sideways(new_page, url, address):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(url + address)
    page.add_style_tag(content="html { font-size: 200% }")
    for control in page.locator(f"[data-menu-switch], [data-part=fold], {BOX}").all()[::-1]:
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        control.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320

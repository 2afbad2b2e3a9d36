"""The home page, and the citation's blanks. Only the test that plays waits for Python."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

# The same instant is 1 March in Rome and still the last of February in Los Angeles.
INSTANT = datetime(2027, 3, 1, 1, tzinfo=UTC)


def store(page, game, name, status, at):
    saved = json.dumps({"at": at, "save": "{}", "about": {"status": status, "moves": 3}})
    page.evaluate(
        "(it) => localStorage.setItem(...it)", [f"fogliaccio@/some/where/:game:{game}:{name}", saved]
    )


@pytest.mark.parametrize("home", ["", "it/"])
def test_a_question_goes_to_the_finder_even_without_javascript(new_page, url, home):
    page = new_page(java_script_enabled=False, viewport={"width": 360, "height": 640})
    page.goto(url + home)
    expect(page.locator("[data-daily] a:visible")).to_have_count(2)
    expect(page.locator(".fg-continue")).to_be_hidden()
    page.locator(".fg-ask input").fill("no dice")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{url}{home}catalog/?q=no+dice")


def test_the_day_s_game_and_problem_follow_the_reader_s_calendar(new_page, url):
    def today(zone, hours=0):
        page = new_page(timezone_id=zone, viewport={"width": 360, "height": 400})
        page.clock.set_fixed_time(INSTANT.replace(hour=INSTANT.hour + hours))
        page.goto(url)
        expect(page.locator("[data-daily] h2")).to_have_text(["Game of the day", "Problem of the day"])
        return {link.get_attribute("href") for link in page.locator("[data-daily] a").all()}

    first_of_march = today("Europe/Rome")
    assert today("America/Los_Angeles", hours=20) == first_of_march
    assert today("America/Los_Angeles").isdisjoint(first_of_march)


def test_continue_lists_the_latest_unfinished_games_and_moves_nothing(new_page, url):
    page = new_page(viewport={"width": 360, "height": 560})
    page.goto(url, wait_until="networkidle")
    expect(page.locator(".fg-ask")).to_be_in_viewport(ratio=1)
    expect(page.locator(".fg-continue")).to_be_hidden()
    before = [page.locator(part).bounding_box() for part in (".fg-ask", "#board")]
    store(page, "go", "old", "playing", 2e12)
    store(page, "geheimnis-der-schatzinsel", "new", "waiting", 3e12)
    store(page, "tris", "done", "won", 4e12)
    store(page, "of-another-edition", "lost", "playing", 5e12)
    page.reload(wait_until="networkidle")
    links = page.locator(".fg-continue [data-saved]")
    expect(links.locator("b")).to_have_text(["Das Geheimnis der Schatzinsel", "Go"])
    expect(links.last).to_have_attribute("href", "games/go/?saved=old")
    assert [page.locator(part).bounding_box() for part in (".fg-ask", "#board")] == before


def test_a_game_begun_on_the_cover_can_be_continued_from_it(phone, url):
    phone.goto(url)
    phone.get_by_role("link", name="Play now").tap()
    board = phone.locator("fogliaccio-game")
    expect(board).to_have_attribute("state", "ready", timeout=60_000)
    expect(board.locator("[data-prompt]")).to_be_in_viewport(ratio=1)
    board.locator("[data-pick]").first.tap()
    expect(board).to_have_attribute("moves", "2", timeout=30_000)
    phone.goto(url)
    phone.locator(".fg-continue [data-saved]").tap()
    phone.wait_for_url("**/games/**")
    expect(board).to_have_attribute("moves", "2", timeout=60_000)


@pytest.mark.parametrize("home", ["", "it/"])
def test_no_card_breaks_a_word_on_a_phone(phone, url, home):
    broken = """(cards) => cards.flatMap((card) => {
        const walker = document.createTreeWalker(card, NodeFilter.SHOW_TEXT), found = [];
        while (walker.nextNode()) for (const word of walker.currentNode.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(walker.currentNode, word.index);
            range.setEnd(walker.currentNode, word.index + word[0].length);
            const lines = [...range.getClientRects()], box = card.getBoundingClientRect();
            const outside = (it) => it.right > box.right + 1 || it.bottom > box.bottom + 4;
            if (lines.length > 1 || lines.some(outside)) found.push(word[0]);
        }
        return found;
    })"""
    for address in ("", "games/", "ludography/"):
        phone.goto(url + home + address)
        phone.evaluate("document.fonts.ready")
        assert phone.locator("[data-entry]").evaluate_all(broken) == [], address


def test_a_citation_has_the_day_of_access_and_a_search_s_query(new_page, url):
    page = new_page(timezone_id="America/Los_Angeles")
    page.clock.set_fixed_time(INSTANT)
    page.goto(f"{url}catalog/")
    page.evaluate("history.replaceState(null, '', '?q=no {dice}&players=5')")
    page.click(".fg-cite summary")
    address = f"{url}catalog/?q=no+%7Bdice%7D&players=5"
    expect(page.locator(".fg-cite p")).to_contain_text(f"“no {{dice}}”. Accessed 28 February 2027. {address}")
    expect(page.locator(".fg-cite pre")).to_contain_text(f"urldate = {{2027-02-28}}, url = {{{address}}},")

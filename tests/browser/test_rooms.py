"""Rooms, with each person in a browser of their own."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from catalog.bench import axe
from catalog.bench.chromium import executable
from catalog.bench.pressing import MAX_PRESSES, use
from catalog.serve.files import SiteFiles
from catalog.serve.rooms.app import with_rooms
from catalog.serve.rooms.databases import store_at
from catalog.serve.server import running
from playable import games
from playable.core.record import replay
from tests.browser.boards import moves, notice, on_screen, prompt, set_up, sit_down
from tests.browser.profiles import DESKTOP

# A press by lot, if there is one to make. Gives the board's state.
PRESS = """(lot) => {
  const board = document.querySelector("fogliaccio-game"), picks = board.querySelectorAll("[data-pick]");
  const state = board.getAttribute("state");
  const pick = picks[Math.floor(lot * picks.length)];
  if (state == "ready") pick.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return state;
}"""
SMALL = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


@pytest.fixture
def served(site, tmp_path):
    """Starts the site with rooms. It takes a port, to come back on."""
    return lambda port=0: running(with_rooms(SiteFiles(site), store_at(str(tmp_path / "rooms.sqlite"))), port)


@pytest.fixture
def home(served):
    with served() as address:
        yield address


def invitation(host, address=None):
    if address:
        host.goto(address)
    return host.wait_for_selector("[data-invite][href]", state="attached").get_attribute("href")


def until(page, state):
    page.wait_for_selector(f"fogliaccio-game[state={state}]")


def click(page, pick):
    page.click(f'fogliaccio-game[state=ready] [data-pick="{pick}"]')


def has_moves(page, number):
    expect(page.locator("fogliaccio-game")).to_have_attribute("moves", str(number))


@pytest.mark.parametrize("game_id", ["hols-der-geier", "inkognito"])
def test_three_browsers_finish_a_game_with_no_python(new_page, home, game_id):
    people, fetched, rng = [new_page(**SMALL) for _person in range(3)], [], Random(1)
    for page in people:
        page.context.on("request", lambda request: fetched.append(request.url))
    link = invitation(people[0], f"{home}games/{game_id}/?seats=human,guest,guest&pace=0")
    people[1].goto(link)
    people[2].goto(link.replace("/games/", "/it/games/"))
    for _round in range(MAX_PRESSES):
        if (states := {page.evaluate(PRESS, rng.random()) for page in people}) == {"over"}:
            break
    assert states == {"over"}
    assert prompt(people[1]) != prompt(people[2])
    with people[1].expect_download() as download:
        use(people[1], "[data-do=download]")
    assert replay(json.loads(download.value.path().read_text()), games.load).result
    assert [address for address in fetched if "pyodide" in address or address.endswith(".bin")] == []


def test_a_room_from_the_panel_to_a_code_a_name_an_undo_and_another_game(new_page, home):
    host, guest = new_page(), new_page(**SMALL)
    sit_down(host, f"{home}games/achi/?pace=0")
    use(host, "[data-do=setup]")
    host.locator("dialog [name=seat]").nth(1).select_option("guest")
    host.fill("dialog [name=name1]", "Ada")
    host.click("dialog [value=start]")
    expect(host.locator("[data-invite] svg")).to_be_visible()
    assert axe.violations(host, [(axe.PHONE, "dark")], "fogliaccio-game") == []
    host.set_viewport_size(DESKTOP["viewport"])
    guest.goto(f"{home}join/")
    guest.fill("[name=code]", "BBBBBB")
    guest.keyboard.press("Enter")
    expect(guest.locator("[role=alert]")).to_contain_text("No room has that code")
    guest.fill("[name=code]", host.text_content(".fg-code").lower())
    guest.keyboard.press("Enter")
    guest.fill(".fg-room-bar input", "<i>Ugo</i>")
    guest.keyboard.press("Enter")
    expect(host.locator(".fg-seats")).to_contain_text("<i>Ugo</i>")
    assert ("Your turn" in host.title(), "Your turn" in guest.title(), "Ada" in prompt(guest)) == (
        True,
        False,
        True,
    )
    click(host, "b2")
    until(guest, "ready")
    host.click("[data-do=undo]")
    expect(guest.locator(".fg-room-bar")).to_contain_text("Ada asks to take back a move.")
    assert all(on_screen(guest, part) for part in (".fg-room-bar", ".fg-board", ".fg-prompt", ".fg-controls"))
    guest.get_by_role("button", name="Agree").click()
    has_moves(host, 0)
    host.select_option(".fg-another select", "tris")
    host.get_by_role("button", name="Change").click()
    for page in (host, guest):
        page.wait_for_selector("fogliaccio-game[game=tris] [data-presence]")
    click(host, "b2")
    has_moves(guest, 1)
    guest.goto(f"{home}my-games/")
    expect(guest.locator("[data-part=rooms] [data-part=status]")).to_have_text("Your turn")
    guest.click("[data-saved=tris]")
    click(guest, "a1")
    has_moves(host, 2)


def test_a_reload_and_a_lost_server_come_back_to_the_same_seat_with_the_piece_in_hand(new_page, served):
    host, guest = new_page(), new_page()
    with served() as home:
        guest.goto(invitation(host, f"{home}games/dueling-archbishops/?seats=guest,human&pace=0"))
        until(guest, "ready")
        guest.reload()
        until(guest, "ready")
        before = guest.inner_html(".fg-board")
        guest.locator("[data-pick]").first.click()
        guest.wait_for_function(
            "(before) => document.querySelector('.fg-board').innerHTML != before", arg=before
        )
        until(guest, "ready")
    expect(guest.locator(".fg-late")).to_be_visible()
    guest.locator(".fg-board [data-pick]").first.click()
    with served(int(home.rstrip("/").rpartition(":")[2])):
        has_moves(host, 1)
        expect(guest.locator(".fg-late")).to_be_hidden()
        assert moves(guest) == 1


def test_a_race_runs_on_while_one_player_looks_at_the_menu(new_page, home):
    host, guest = new_page(), new_page(**SMALL)
    guest.goto(invitation(host, f"{home}games/alle-voegel/?seats=human,guest&pace=0"))
    click(guest, "start")
    guest.wait_for_selector("[racing] .fg-strips [data-pick]")
    guest.click("[data-do=menu]")
    before = moves(host)
    host.locator(".fg-strips [data-pick]").first.click()
    has_moves(guest, before + 1)
    host.click("[data-do=pause]")
    guest.wait_for_selector("fogliaccio-game[veiled]")


def test_a_site_with_no_room_server_is_whole_and_offers_no_guest(page, url):
    assert sit_down(page, f"{url}games/tris/?seats=human,guest") == "ready"
    assert "no room server" in notice(page)
    set_up(page, ["human", "easy"])
    assert page.locator("option[value=guest]").count() == 0


def test_a_static_site_uses_the_room_server_that_it_names_over_plain_http(browser, url, home):
    """A name that is not loopback's makes the page an insecure one, as on a home network."""
    flags = ["--host-resolver-rules=MAP home.test 127.0.0.1", "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=executable(), args=flags) as elsewhere:
        people = [elsewhere.new_page() for _person in range(2)]
        for page in people:
            server = {"server": home.replace("127.0.0.1", "home.test")}
            page.route("**/rooms.json", lambda route, _request, server=server: route.fulfill(json=server))
        static = url.replace("127.0.0.1", "home.test")
        people[1].goto(invitation(people[0], f"{static}games/tris/?seats=human,guest"))
        click(people[0], "b2")
        has_moves(people[1], 1)
        assert not people[1].evaluate("isSecureContext")

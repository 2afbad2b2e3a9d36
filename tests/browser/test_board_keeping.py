"""The board before Python comes, when it fails, and across reloads, tabs and bad storage."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.boards import control, log, notice, on_screen, picks, press, reload, settle, sit_down

GAME = "fogliaccio-game"


def pythons(page):
    return [worker for worker in page.workers if worker.url.endswith("/worker.js")]


def test_without_javascript_the_board_shows_and_no_dead_control_does(new_page, url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{url}games/achi/")
    assert page.is_visible(".fg-board svg")
    assert "needs JavaScript" in page.text_content(f"{GAME} noscript")
    assert not page.locator(f"{GAME} button:visible").count()


def test_a_page_opened_as_a_file_shows_the_board_and_says_how_to_serve_it(page, site, tmp_path):
    shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("it", "*.wasm", "*.zip"))
    page.goto((tmp_path / "site/games/achi/index.html").as_uri())
    assert "fogliaccio serve" in notice(page)
    assert page.is_visible(".fg-board svg")
    assert not page.is_visible(".fg-retry")


@pytest.mark.first_visit
def test_python_waits_for_a_board_in_view_and_a_press_waits_for_python(new_page, url):
    page = new_page(viewport={"width": 360, "height": 640})
    held = []
    page.context.route("**/worker.js", lambda route: held.append(route))
    page.goto(f"{url}ludography/")
    # A tall block keeps the board out of view.
    page.add_init_script("document.adoptedStyleSheets = [window.sheet = new CSSStyleSheet()];")
    page.add_init_script("sheet.replace('body { padding-top: 3000px }');")
    page.goto(f"{url}?pace=0")
    page.wait_for_selector(f"{GAME}:defined")
    page.wait_for_timeout(300)
    assert not held
    assert not pythons(page)

    page.evaluate("sheet.replace('')")
    page.click("[data-pick=b2]")
    assert (page.get_attribute(GAME, "state"), page.locator(".fg-pending").count()) == ("preview", 1)
    while not held:
        page.wait_for_timeout(20)
    held.pop().abort()
    page.context.unroute("**/worker.js")
    assert "could not be downloaded" in notice(page)
    assert on_screen(page, ".fg-retry")
    control(page, "retry")
    expect(page.locator(".fg-log li")).to_have_count(2)
    assert "b2" in log(page)[0]

    before = log(page)
    with page.expect_worker():
        pythons(page)[-1].evaluate("setTimeout(() => { throw new Error('a crash'); })")
    assert (settle(page), log(page)) == ("ready", before)
    press(page, picks(page)[0])
    assert len(log(page)) == 4


def test_the_game_outlives_reloads_languages_history_and_other_tabs(page, url):
    sit_down(page, f"{url}games/tris/?seats=human,human&pace=0")
    press(page, "b2", "a1")
    played = log(page)
    reload(page)
    assert log(page) == played
    page.click("[data-language-switch]")
    page.wait_for_url("**/it/**")
    settle(page)
    assert len(log(page)) == 2
    assert log(page) != played
    press(page, "c3")
    page.go_back()
    expect(page.locator(".fg-log li")).to_have_count(3)
    page.go_forward()
    expect(page.locator(".fg-log li")).to_have_count(3)

    other = page.context.new_page()
    sit_down(other, f"{url}games/tris/?variant=wilde")
    assert "Nearest: wild" in notice(other)
    assert len(log(other)) == 3
    press(other, "a3")
    other.close()
    reload(page)
    assert len(log(page)) == 4


def test_records_and_figures_open_and_a_bad_record_leaves_the_game(page, url, tmp_path):
    sit_down(page, f"{url}games/achi/?seats=human,human&pace=0")
    press(page, "b2", "a1")
    played = log(page)
    with page.expect_download() as download:
        page.click("[data-do=download]")
    assert download.value.suggested_filename == "achi.json"
    text = download.value.path().read_text()

    def open_file(text):
        (tmp_path / "game.json").write_text(text)
        with page.expect_file_chooser() as chooser:
            page.click("[data-do=choose-file]")
        chooser.value.set_files(tmp_path / "game.json")

    open_file(text.replace("a1", "b2"))
    assert notice(page).startswith("Move 2: “b2” cannot be played.")
    assert log(page) == played
    page.locator("[data-record]").first.click()
    expect(page.locator(".fg-log li")).not_to_have_text(played)
    expect(page.locator(".fg-board")).to_be_in_viewport()
    open_file(text)
    expect(page.locator(".fg-log li")).to_have_text(played)


def test_several_boards_share_a_worker_and_keep_their_own_games(new_page, url, site):
    def board_of(game):
        return re.search(f"<{GAME} .*</{GAME}>", (site / f"games/{game}/index.html").read_text(), re.S)[0]

    page = new_page(viewport={"width": 1280, "height": 2400})
    html = (site / "games/tris/index.html").read_text()
    html = html.replace(f"</{GAME}>", f"</{GAME}>{board_of('tris')}{board_of('achi')}")
    page.route("**/games/tris/?pace=0", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{url}games/tris/?pace=0")
    boards, cells = page.locator(GAME).all(), ("a1", "b2", "c3")
    for board, cell in zip(boards, cells, strict=True):
        board.locator(f"[data-pick={cell}]").click()
        expect(board.locator(".fg-log li")).to_have_count(2)
    assert len(pythons(page)) == 1
    page.reload()
    for board, cell in zip(boards, cells, strict=True):
        board.scroll_into_view_if_needed()
        expect(board.locator(".fg-log li").first).to_contain_text(cell)

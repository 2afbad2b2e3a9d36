"""Holyominoes by finger, mouse and keys, and the progress that the browser keeps."""

from playwright.sync_api import expect

from playable.games.holyominoes.rules import Holyominoes
from tests.browser.boards import centre, control, log, press, prompt, reload, settle, sit_down

PAGE = "games/holyominoes/?pace=0&layout=1"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def swipe(page, start, end):
    finger = page.context.new_cdp_session(page)
    for step in range(9):
        at = {axis: start[n] + (end[n] - start[n]) * step / 8 for n, axis in enumerate("xy")}
        kind = "touchMove" if step else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def under(page, cell):
    """Where a finger is when what it carries is over this cell."""
    x, y = centre(page, f"[data-spot=cell-{cell}]")
    return x, y + 34


def test_a_finger_drags_pieces_and_still_scrolls_from_an_empty_cell(new_page, url):
    page = new_page(**PHONE)
    sit_down(page, url + PAGE)
    swipe(page, centre(page, "[data-pick=O]"), under(page, "e3"))
    expect(page.locator(".fg-log li")).to_have_text(["O goes on peg e3, covering e3, f3, e4 and f4."])
    page.click("[data-do=leave]")  # the first move has led to the table
    page.wait_for_selector("fogliaccio-game:not([view])")
    scrolled = page.evaluate("scrollY")
    swipe(page, centre(page, "[data-pick=f4]"), under(page, "d5"))
    expect(page.locator(".fg-log li").last).to_contain_text("O goes on peg d5")
    assert page.evaluate("scrollY") == scrolled
    swipe(page, centre(page, "[data-spot=cell-b1]"), centre(page, "[data-spot=cell-b6]"))
    page.wait_for_function(f"scrollY > {scrolled}")


def test_a_mouse_carries_a_piece_that_keys_turn_on_the_way(new_page, url):
    page = new_page()
    sit_down(page, url + PAGE)
    page.locator("[data-pick=L3]").hover()
    page.mouse.down()
    page.mouse.move(*centre(page, "[data-spot=cell-a1]"), steps=4)
    expect(page.locator(".fg-carried")).to_be_visible()
    expect(page.locator(".fg-preview:visible")).to_have_count(0)
    page.keyboard.press("f")
    expect(page.locator(".fg-preview:visible")).to_have_count(1)
    page.mouse.up()
    expect(page.locator(".fg-log li")).to_have_text(["L3 goes on peg a1, covering a1, b1, c1 and a2."])


def test_keys_alone_take_turn_preview_and_lay_a_piece(new_page, url):
    page = new_page()
    sit_down(page, url + PAGE)
    page.focus("[data-pick=L1]")
    for key in ("Enter", "r", "r"):
        page.keyboard.press(key)
        settle(page)
    page.focus("[data-pick=c7]")
    expect(page.locator(".fg-preview:visible")).to_have_count(1)
    page.keyboard.press("Enter")
    settle(page)
    assert log(page) == ["L1 goes on peg c7, covering a6, a7, b7 and c7."]


def test_a_solved_layout_outlives_reloads_and_new_games(new_page, url):
    page, position = new_page(), Holyominoes(1)
    sit_down(page, url + PAGE)
    while not position.result():
        press(page, position.best())
        position = position.play(position.best())
    assert prompt(page).startswith("Solved!")
    control(page, "rematch")
    reload(page)
    assert page.get_attribute("[data-spot=number]", "aria-label") == "Layout 2, gentle"
    sit_down(page, f"{url}games/holyominoes/?layout=9")
    assert page.get_attribute("[data-spot=solved]", "aria-label") == "1 of 34 solved: 1"
    page.click("[data-do=setup]")
    assert page.locator("option[label$='✓']").all_text_contents() == ["1: gentle"]
    assert page.locator("dialog select").count() == 1

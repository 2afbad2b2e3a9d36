"""What the page says and does is what happened, and what was asked for."""

import json

from playwright.sync_api import expect

from tests.browser.boards import (
    begin,
    centre,
    control,
    moves,
    notice,
    picks,
    press,
    prompt,
    reload,
    set_up,
    settle,
    sit_down,
    type_move,
)

ROW = ("a1", "b1", "a2", "b2", "a3")


def seats(page):
    return [" ".join(seat.split()) for seat in page.locator(".fg-seats > li > span").all_inner_texts()]


def double_click(page, selector):
    """As a hand does it: the board has answered the first half before the second comes."""
    page.locator(selector).scroll_into_view_if_needed()
    page.mouse.move(*centre(page, selector))
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        settle(page)


def test_a_finished_record_tells_nobody_that_they_won(page, url):
    sit_down(page, f"{url}games/tris/?pace=0")
    assert begin(page, record={"format": 1, "game": "tris", "moves": ROW}) == "over"
    assert prompt(page).startswith("Blue wins.")
    assert seats(page) == ["Blue", "Red"]
    reload(page)
    assert prompt(page).startswith("Blue wins.")
    control(page, "mistake")
    assert page.text_content(".fg-verdict").startswith("Proved What was played here loses")
    control(page, "resume")
    assert seats(page) == ["Blue medium", "Red you"]


def test_people_keep_their_name_or_number_and_their_wins_through_a_rematch(page, url):
    sit_down(page, f"{url}games/tris/?seats=human,human&pace=0")
    press(page, *ROW)
    control(page, "rematch")
    assert seats(page) == ["Blue person 2", "Red person 1 1 win"]
    page.click("[data-do=setup]")
    page.fill("[name=name1]", "Anna <b>{n}")
    page.click("dialog [value=start]")
    settle(page)
    press(page, *ROW)
    assert prompt(page).startswith("Anna <b>{n} (Blue) wins.")
    control(page, "rematch")
    reload(page)
    assert seats(page) == ["Blue person 2", "Red Anna <b>{n} 1 win"]
    sit_down(page, f"{url}games/achi/?pace=0")
    set_up(page)
    assert "Anna" in seats(page)[0]


def test_while_stepping_back_no_move_is_played_and_a_position_is_saved_as_shown(page, url):
    def saved(name):
        with page.expect_download() as download:
            page.click(f"[data-format={name}]" if name else "[data-do=download]:not([data-format])")
        return download.value.path().read_text()

    for game, position, played in (
        ("shogi", "sfen", ("7g7f", "3c3d")),
        ("xiangqi", "fen", ("h3e3", "h10g8")),
    ):
        sit_down(page, f"{url}games/{game}/?seats=human,human&pace=0")
        type_move(page, played[0])
        after_one = saved(position)
        type_move(page, played[1])
        assert saved(position) != after_one
        control(page, "back")
        assert saved(position) == after_one
        assert len(json.loads(saved(None))["moves"]) == 2
        type_move(page, "2g2f" if game == "shogi" else "h1g3")
        assert "looking back" in notice(page)
        assert (moves(page), page.is_disabled("[data-do=undo]")) == (2, True)


def test_a_double_press_acts_once(page, url):
    sit_down(page, f"{url}games/go/?seats=human,human&pace=0")
    press(page, "e5")
    double_click(page, "[data-pick=pass]")
    assert moves(page) == 2
    page.focus("[data-pick=pass]")
    for _press in range(2):
        page.keyboard.press("Enter")
        settle(page)
    assert moves(page) == 3
    double_click(page, ".fg-buttons [data-pick] >> nth=0")
    assert (moves(page), settle(page)) == (4, "ready")

    for opener, answer in (("setup", "start"), ("resign", "resign")):
        double_click(page, f"[data-do={opener}]:visible")
        button = page.locator(f"dialog[open] [value={answer}]")
        expect(button).to_be_visible()
        page.keyboard.press("Escape")
        # Again, with the answer lying just where the first half landed.
        x, y = centre(page, f"[data-do={opener}]:visible")
        page.add_style_tag(
            content=f"[value={answer}] {{ position: fixed; left: {x - 20}px; top: {y - 20}px }}"
        )
        double_click(page, f"[data-do={opener}]:visible")
        expect(button).to_be_visible()
        page.keyboard.press("Escape")
        assert (moves(page), settle(page)) == (4, "ready")


def test_a_double_tap_acts_once_where_the_phone_does_not_call_it_double(page, url):
    sit_down(page, f"{url}games/go/?seats=human,human")
    page.locator("[data-pick=pass]").scroll_into_view_if_needed()
    x, y = centre(page, "[data-pick=pass]")
    line = page.context.new_cdp_session(page)
    for at in (1_800_000_000, 1_800_000_000.2, 1_800_000_001):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": at}
            line.send("Input.dispatchMouseEvent", event)
        settle(page)
        assert moves(page) == (2 if at == 1_800_000_001 else 1)


def test_the_answers_that_explain_a_mistake_are_gone_at_the_rematch(page, url):
    sit_down(page, f"{url}games/tris/?seats=human,human&pace=0")
    press(page, *ROW)
    control(page, "mistake")
    assert page.get_attribute("[data-switch=worth]", "aria-checked") == "true"
    control(page, "rematch")
    assert page.get_attribute("[data-switch=worth]", "aria-checked") == "false"
    assert len(picks(page)) == 9

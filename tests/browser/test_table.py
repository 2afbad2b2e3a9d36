"""The full-screen table: that all is in view, and that no press and no move goes unseen."""

import re

import pytest
from playwright.sync_api import expect

from catalog.bench import axe, fitting
from catalog.bench.pressing import use
from tests.browser.boards import (
    begin,
    centre,
    control,
    log,
    moves,
    notice,
    on_screen,
    picks,
    press,
    reload,
    settle,
    sit_down,
)

GAME = "fogliaccio-game"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Stand-ins for the devices, which note what is asked of them.
DEVICES = """
window.asked = { tones: 0, buzzes: 0, locks: 0 };
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { asked.tones++; start.call(this, at); };
navigator.vibrate = () => ++asked.buzzes;
navigator.wakeLock.request = async () => (asked.locks++, { release: () => asked.locks-- });
"""


def tap(page, selector):
    page.touchscreen.tap(*centre(page, selector))
    return settle(page)


def at_the_table(page):
    return page.get_attribute(GAME, "view") == "table"


def python_of(page):
    return next(worker for worker in reversed(page.workers) if worker.url.endswith("/worker.js"))


@pytest.mark.parametrize(
    ("game_id", "screen"),
    [*zip(["osterinsel", "inkognito", "in-teufels-kueche"], fitting.SCREENS, strict=True)],
)
def test_no_press_needs_a_scroll_at_the_largest_table(new_page, url, game_id, screen):
    page = new_page(viewport=dict(zip(("width", "height"), screen, strict=True)), has_touch=screen[0] < 1000)
    played = fitting.play(page, fitting.address(url, game_id), presses=25)
    assert (played.presses, played.faults) == (25, {})

    page.add_style_tag(content=".fg-table { translate: 0 60vh }")
    assert any("out of view" in fault for fault in page.evaluate(fitting.SURVEY, 0)["faults"])


def test_on_a_phone_playing_leads_to_the_table_and_back_leaves_it_with_the_game(new_page, url):
    page = new_page(**PHONE)
    page.add_init_script(DEVICES)
    sit_down(page, f"{url}games/achi/?seats=human,human&pace=0")
    assert not at_the_table(page)
    assert all(on_screen(page, part) for part in (".fg-seats", ".fg-stage", "[data-prompt]", ".fg-row"))
    tap(page, "[data-pick=b2]")
    assert (at_the_table(page), "view=table" in page.url, page.evaluate("asked.locks")) == (True, True, 1)
    assert not page.get_by_role("heading", name="Achi", exact=True).count()
    page.get_by_role("button", name="Menu").click()
    expect(page.locator("dialog[open] .fg-log li")).to_have_text(log(page))
    expect(page.locator("dialog[open] .fg-how li")).to_have_count(5)
    page.keyboard.press("Escape")

    assert (reload(page), at_the_table(page), moves(page)) == ("ready", True, 1)
    page.go_back()
    expect(page.get_by_role("heading", name="Achi", exact=True)).to_be_visible()
    assert (at_the_table(page), moves(page), page.evaluate("asked.locks")) == (False, 1, 0)
    tap(page, "[data-pick=a1]")
    assert (at_the_table(page), moves(page)) == (False, 2)  # whoever has left is not taken there again
    control(page, "enter")
    assert at_the_table(page)

    sit_down(page, f"{url}games/tris/?view=table&seats=human,human&pace=0")
    press(page, "b2")
    page.go_back()
    expect(page.get_by_role("heading", name="Tris", exact=True)).to_be_visible()
    assert (page.url, moves(page)) == (f"{url}games/tris/?pace=0", 1)


def test_crowded_points_are_magnified_for_a_finger_and_not_for_a_mouse(new_page, url):
    page = new_page(**PHONE)
    sit_down(page, f"{url}games/gomoku/?view=table&seats=human,human&pace=0")
    tap(page, "[data-pick=h8]")
    sizes = page.eval_on_selector_all(
        "[data-pick]", "(all) => all.map((it) => it.getBoundingClientRect().width)"
    )
    assert (moves(page), min(sizes) >= 32, 9 < len(sizes) < 100) == (0, True, True)
    control(page, "unzoom")
    assert len(picks(page)) == 225
    tap(page, "[data-pick=a1]")
    tap(page, "[data-pick=b2]")
    assert ("B2" in log(page)[0], len(picks(page))) == (True, 224)
    page.mouse.click(*centre(page, "[data-pick=h8]"))
    assert (settle(page), moves(page)) == ("ready", 2)


def test_a_press_is_shown_at_once_and_gets_an_action_or_a_reason(page, url):
    sit_down(page, f"{url}games/pogo/?view=table&seats=human,human&pace=0")
    page.mouse.click(*centre(page, "[data-spot=cell-a3]"))
    assert "your own piece on top" in notice(page)
    acknowledged = """() => {
      document.querySelector("[data-pick=a1]").dispatchEvent(new Event("click", { bubbles: true }));
      return document.querySelector(".fg-pending")?.dataset.pick;
    }"""
    assert page.evaluate(acknowledged) == "a1"
    settle(page)
    assert (page.text_content(".fg-notice"), page.locator(".fg-pending").count()) == ("", 0)
    page.get_by_role("button", name="Cancel").click()
    settle(page)
    assert picks(page) == ["a1", "b1", "c1"]
    box = page.locator("[data-pick=a1]").bounding_box()
    page.mouse.click(box["x"] - 12, box["y"] + box["height"] / 2)  # beside it, on the bare table
    expect(page.locator("[data-spot=cell-a1][aria-label*=selected]")).to_be_attached()


def test_the_others_turns_can_be_skipped_and_seen_again_at_a_speed_that_is_remembered(new_page, url):
    page = new_page(**PHONE)
    sit_down(page, f"{url}games/auto-hop/?view=table&seats=human,easy,easy,easy,easy,easy&seed=1&pace=10")
    use(page, ".fg-speed select")
    page.select_option(".fg-speed select", "slow")
    page.get_by_role("button", name="Back to the game").click()
    page.tap("[data-pick=roll]")
    page.wait_for_selector(f"{GAME}[showing]")
    page.touchscreen.tap(180, 100)
    assert settle(page) == "ready"  # unskipped, this takes minutes
    news, made = page.locator(".fg-news span").all_text_contents(), moves(page)
    assert (news, page.locator(".fg-news li").count()) == (log(page), 6)
    expect(page.locator(".fg-trimmed")).to_be_visible()
    assert page.eval_on_selector(".fg-news", "(news) => news.scrollHeight - news.clientHeight") <= 2

    page.get_by_role("button", name="Show that again").click()
    expect(page.locator(".fg-log li")).to_have_count(0)
    assert moves(page) == made
    page.get_by_role("button", name="Skip ahead").click()
    assert (settle(page), log(page)) == ("ready", news)
    reload(page)
    assert page.input_value(".fg-speed select") == "slow"


def test_one_switch_silences_every_sound_and_is_remembered(page, url):
    page.add_init_script(DEVICES)
    sit_down(page, f"{url}games/tris/?seats=human,hard&pace=0.05")
    assert page.evaluate("asked.tones") == 0
    press(page, "b2")
    page.wait_for_function("asked.tones >= 3 && asked.buzzes")  # a move, and your turn
    page.get_by_role("switch", name="Sound").click()
    reload(page)
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
    while picks(page):
        press(page, picks(page)[0])
    page.wait_for_timeout(100)
    assert page.evaluate("[asked.tones, asked.buzzes]") == [0, 0]


def test_a_worker_that_hangs_is_shown_to_and_restarted_with_the_press(page, url):
    sit_down(page, f"{url}games/pogo/?seats=human,human&pace=0")
    press(page, "a1", "a2", "a3")
    python_of(page).evaluate("setTimeout(() => { for (;;); })")
    page.click("[data-pick=b3]")
    expect(page.locator(".fg-late")).to_be_visible()
    expect(page.locator(".fg-notice")).to_contain_text("had stopped answering")
    if "1" in picks(page):
        press(page, "1")
    assert (moves(page), page.is_visible(".fg-late")) == (2, False)


def test_a_press_just_after_back_is_kept(page, url):
    sit_down(page, f"{url}games/achi/?seats=human,human&pace=0")
    press(page, "b2")
    # From the browser's cache of whole pages, which has stopped the worker.
    page.evaluate("""async () => {
      for (const name of ["pagehide", "pageshow"]) {
        dispatchEvent(new PageTransitionEvent(name, { persisted: true }));
      }
      await new Promise((wake) => setTimeout(wake, 5));
      document.querySelector("[data-pick=a1]").dispatchEvent(new Event("click", { bubbles: true }));
    }""")
    expect(page.locator(".fg-log li")).to_have_count(2)
    settle(page)

    held = []
    page.goto(f"{url}about/")
    page.context.route("**/worker.js", lambda route: held.append(route))
    page.go_back()
    expect(page.locator(".fg-log li")).to_have_count(2)
    assert page.get_attribute(GAME, "state") == "preview"
    page.click("[data-pick=c3]")
    page.context.unroute("**/worker.js")
    expect(page.locator(".fg-log li").last).to_contain_text("c3")


def test_a_tall_picture_folds_on_a_wide_screen_and_plays_there(new_page, url):
    page = new_page(viewport={"width": 740, "height": 360})
    sit_down(page, f"{url}games/shogi/?view=table&pace=0")
    begin(page, form={"seats": "human,human", "position": "4k4/9/9/9/9/9/9/9/4K4 b G 1"})
    hand, corner = (page.locator(it).bounding_box() for it in ('[data-pick="G*"]', "[data-spot=cell-1i]"))
    assert hand["x"] > corner["x"] + corner["width"]
    press(page, "G*", "5e")
    assert moves(page) == 1
    page.set_viewport_size({"width": 360, "height": 640})
    expect(page.locator(".fg-folded")).to_have_count(0)


def test_large_text_grows_the_words_and_nothing_scrolls_sideways(new_page, url):
    page = new_page(viewport={"width": 320, "height": 640})
    sit_down(page, f"{url}games/go/?pace=0")
    size = "(part) => parseFloat(getComputedStyle(part).fontSize)"
    parts = ("[data-prompt]", ".fg-buttons button", "[data-do=undo]")
    before = [page.eval_on_selector(part, size) for part in parts]
    page.add_style_tag(content="html { font-size: 200% }")
    assert [page.eval_on_selector(part, size) for part in parts] == [2 * each for each in before]
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    control(page, "enter")
    assert page.eval_on_selector(GAME, "(table) => table.scrollWidth") <= 320
    press(page, "pass")


def test_forced_dark_mode_leaves_the_pieces_their_colours(new_page, url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{url}games/othello/")
    x, y = centre(page, ".fg-seats svg")
    black, words = {"x": x - 3, "y": y - 3, "width": 6, "height": 6}, page.locator("h1")
    before = page.screenshot(clip=black), words.screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=black) == before[0]
    assert words.screenshot() != before[1]


def test_a_reason_goes_once_it_has_been_read(page, url):
    sit_down(page, f"{url}games/pogo/?pace=0")
    page.clock.install()
    page.mouse.click(*centre(page, "[data-spot=cell-a3]"))
    assert notice(page)
    page.clock.run_for(10_000)
    assert not page.text_content(".fg-notice")


@pytest.mark.parametrize("game_id", ["inkognito", "shogi"])
def test_axe_finds_no_target_too_small(page, url, game_id):
    sit_down(page, f"{url}games/{game_id}/?seed=1&pace=0")
    assert axe.violations(page, [(axe.PHONE, "light"), (axe.WIDE, "light")], GAME) == []


def test_the_point_of_a_solved_problem_is_in_view(new_page, url):
    page = new_page(**PHONE)
    sit_down(page, f"{url}problems/tris-block-and-fork/?pace=0")
    press(page, "b2", "c1", "a3")
    assert re.search(r"\w", page.text_content(".fg-guidance"))
    assert all(on_screen(page, part) for part in (".fg-stage", ".fg-guidance", ".fg-onward"))

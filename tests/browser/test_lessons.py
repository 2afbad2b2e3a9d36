"""A lesson in the page. None of it waits for Python."""

import pytest
from playwright.sync_api import expect

from catalog.bench import axe, fitting
from catalog.bench.pressing import play_to_the_end
from tests.browser.boards import (
    centre,
    control,
    log,
    moves,
    notice,
    picks,
    press,
    prompt,
    reload,
    settle,
    sit_down,
)

GAME = "fogliaccio-game"


def step(page):
    return page.get_attribute(GAME, "lesson")


def without_python(page):
    page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")


def test_a_learner_is_guided_corrected_and_helped_and_can_go_back_skip_and_return(page, url):
    without_python(page)
    assert (sit_down(page, f"{url}games/pogo/?lesson=1&pace=0"), step(page)) == ("ready", "1")
    press(page, "next")
    assert (step(page), picks(page)) == ("2", ["b1"])
    page.mouse.click(*centre(page, "[data-spot=cell-a1]"))
    assert "this step asks for what is lit" in notice(page)
    press(page, "b1", "b2")
    assert (step(page), moves(page)) == ("3", 2)
    control(page, "earlier")
    assert (step(page), moves(page)) == ("2", 0)
    for _step in range(5):
        control(page, "later")
    assert (reload(page), step(page), sorted(picks(page))) == ("ready", "7", ["a1", "a2", "c1"])
    assert "In another game" in page.text_content(".fg-step")

    press(page, "c1", "c3")
    assert "uncovered a black piece" in prompt(page)
    press(page, "try-again", "a1", "a2")
    assert ("That leaves Black a stack" in notice(page), len(picks(page))) == (True, 3)
    press(page, "a1", "b1")
    assert picks(page) == ["a2"]
    press(page, "a2", "c3")
    assert step(page) == "done"

    page.goto(f"{url}learn/")
    expect(page.locator("#path ~ ol li:has(.fg-learned:visible)")).to_contain_text("Pogo")
    for address in ("catalog/", "games/"):
        page.goto(url + address)
        expect(page.locator("[data-entry]:has(.fg-learned:visible)")).to_have_attribute("data-entry", "pogo")
    page.goto(f"{url}my-games/")
    expect(page.locator("[data-ticks=lessons] a:visible")).to_have_text(["✓ Pogo"])
    assert not page.locator("[data-saved]").count()


def test_a_newcomer_is_offered_the_lesson_which_spares_their_game_and_ends_in_an_easy_one(page, url):
    sit_down(page, f"{url}games/pogo/?seats=human,human&pace=0")
    expect(page.locator(".fg-offer")).to_be_visible()
    press(page, "a1", "a2")
    played = log(page)
    assert (reload(page), page.is_visible(".fg-offer")) == ("ready", False)
    control(page, "learn")
    press(page, "next", "b1", "b2")
    control(page, "unlearn")
    assert (step(page), log(page), "lesson" in page.url) == (None, played, False)
    control(page, "learn")
    assert step(page) == "3"
    assert play_to_the_end(page) == "over"
    control(page, "easy")
    expect(page.locator(".fg-player")).to_have_text(["you", "easy"])
    page.goto(f"{url}my-games/")
    expect(page.locator("[data-saved]")).to_have_count(1)


def test_a_reader_who_is_kept_waiting_is_offered_the_lesson_and_can_take_it_meanwhile(page, url):
    page.add_init_script("""window.Worker = class {
      postMessage() { setTimeout(() => this.onmessage?.({ data: { progress: 0.1 } }), 20); }
      terminate() {}
    };
    localStorage.setItem(`fogliaccio@${location.pathname.split("games/")[0]}:solved:lessons`, "pogo");""")
    page.goto(f"{url}games/pogo/?pace=0")
    expect(page.locator(".fg-loading")).to_be_visible()
    assert not page.is_visible(".fg-offer")
    page.click(".fg-offer")
    assert (settle(page), step(page)) == ("ready", "1")


@pytest.mark.parametrize(
    ("game_id", "screen"), [*zip(["inkognito", "hols-der-geier", "orbit"], fitting.SCREENS, strict=True)]
)
def test_a_lesson_fits_the_one_screen_in_italian(new_page, url, game_id, screen):
    page = new_page(viewport=dict(zip(("width", "height"), screen, strict=True)))
    without_python(page)
    played = fitting.play(page, f"{url}it/games/{game_id}/?lesson=1&view=table&pace=0")
    assert (step(page), played.faults) == ("done", {})


def test_a_lesson_is_finished_by_keyboard_and_each_step_is_read_out(page, url):
    without_python(page)
    sit_down(page, f"{url}games/hols-der-geier/?lesson=1&pace=0")
    assert axe.violations(page, [(axe.WIDE, "dark")], GAME) == []
    page.focus("[data-pick=next]")
    for _press in range(30):
        assert prompt(page) in page.locator(".fg-live p").all_text_contents()
        if step(page) == "done":
            return
        page.keyboard.press("Enter")
        settle(page)
    pytest.fail(f"Enter stopped at step {step(page)}")

"""The board under a finger, a mouse and a keyboard. Each test is one visit, since loading Python is slow."""

import json

from playwright.sync_api import expect

from catalog.bench.pressing import play_to_the_end, use
from tests.browser.boards import (
    centre,
    control,
    log,
    notice,
    on_screen,
    picks,
    press,
    prompt,
    reload,
    resign,
    set_up,
    settle,
    sit_down,
    type_move,
)

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PEOPLE = ("human", "human")
# Notes what each running animation changes, and on what kind of thing.
WATCH_MOTION = """
  window.motions = new Set();
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    const running = animate.call(this, frames, timing);
    const how = frames.scale?.includes("0 1") ? "flip" : Object.keys(frames)[0];
    if (running.playState === "running") motions.add(`${this.parentNode.dataset.kind} ${how}`);
    return running;
  };
"""


def motions(page):
    return set(page.evaluate("[...motions]"))


def tap(page, selector):
    page.touchscreen.tap(*centre(page, selector))
    settle(page)


def test_a_game_by_touch_never_moves_the_board_or_the_controls(new_page, url):
    page = new_page(**SMALL_PHONE)
    page.add_init_script(WATCH_MOTION)
    sit_down(page, f"{url}it/games/tris/?seats=human,human&pace=0&view=table")

    def places():
        return [centre(page, part) for part in (".fg-board", "[data-do=undo]", "[data-do=menu]")]

    before = places()
    for cell in ("a1", "b1", "a2", "b2"):
        tap(page, f"[data-pick={cell}]")
        assert cell not in picks(page)
        expect(page.locator("rect[aria-label*='ultima mossa']")).to_have_attribute(
            "data-spot", f"cell-{cell}"
        )
        assert places() == before
    tap(page, "[data-do=hint]")
    assert "segna a3" in page.text_content(".fg-guidance")
    tap(page, "[data-pick=a3]")
    assert settle(page) == "over"
    assert not motions(page)

    control(page, "back")
    back = centre(page, "[data-do=back]")
    page.touchscreen.tap(*back)
    settle(page)
    assert (len(log(page)), centre(page, "[data-do=back]")) == (3, back)
    control(page, "mistake")
    assert "b1" in page.text_content(".fg-verdict")
    assert on_screen(page, ".fg-verdict")
    assert page.locator("[data-spot][aria-label*='perde']").count() == 7
    page.locator("[type=range]").fill("2")
    settle(page)
    assert (control(page, "resume"), len(log(page))) == ("ready", 2)

    type_move(page, "a1")
    assert notice(page).startswith("Non si può giocare «a1»")
    assert on_screen(page, ".fg-notice")
    resign(page)
    assert "abbandona" in prompt(page)
    assert on_screen(page, ".fg-prompt")
    control(page, "rematch")
    assert page.locator(".fg-wins").all_text_contents()[0] == "1 vittoria"
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_whole_game_by_keyboard_is_read_out(page, url):
    address = f"{url}games/tris/?pace=0"
    sit_down(page, f"{address}&seats=human,hard")
    for _tab in range(30):
        page.keyboard.press("Tab")
        if page.locator("[data-pick]:focus").count():
            break
    first = page.get_attribute(":focus", "data-pick")
    page.keyboard.press("ArrowRight")
    assert page.get_attribute(":focus", "data-pick") not in (first, None)
    for key in "sf/np,.":
        page.keyboard.press(key)
    for key in ("Enter", "Space") * 3:
        if settle(page) == "ready":
            page.keyboard.press("ArrowDown")
            page.keyboard.press(key)
    assert settle(page) == "over"
    spoken = page.locator(".fg-live[aria-live] p").all_text_contents()
    assert spoken[-1] == prompt(page)
    assert [line for line in spoken if line in log(page)][-3:] == log(page)[-3:]

    set_up(page, PEOPLE)
    page.focus(".fg-typing input")
    page.keyboard.type("sf/np,.\n")
    assert "“sf/np,.” cannot be played" in notice(page)
    assert (page.url, page.is_visible(".fg-search__answer")) == (address, False)
    type_move(page, "B2")
    assert (len(log(page)), page.input_value(".fg-typing input")) == (1, "")


def test_pieces_slide_or_are_dragged_and_the_computer_can_be_interrupted(page, url):
    page.add_init_script(WATCH_MOTION)
    sit_down(page, f"{url}games/tapatan/?seats=human,human")
    press(page, "a1", "b1", "c1", "a2", "c2", "c3", "c2")
    assert picks(page) == ["b2"]
    page.keyboard.press("Escape")
    settle(page)
    press(page, "c2", "b2")
    assert "piece translate" in motions(page)

    def drag(start, end):
        page.mouse.move(*centre(page, f"[data-spot=cell-{start}]"))
        page.mouse.down()
        page.mouse.move(*centre(page, f"[data-spot=cell-{end}]"), steps=4)
        page.mouse.up()

    drag("a2", "c2")  # too far: the piece stays chosen
    expect(page.locator("[data-spot=cell-a2][aria-label*=selected]")).to_be_attached()
    drag("c3", "b3")
    expect(page.locator(".fg-log li")).to_have_count(8)
    assert "c3" in log(page)[-1]
    assert "b3" in log(page)[-1]

    page.emulate_media(reduced_motion="reduce")
    set_up(page, ("human", "hard"))
    page.evaluate("motions.clear()")
    page.mouse.dblclick(*centre(page, "[data-pick=b2]"))
    settle(page)
    assert (len(log(page)), motions(page)) == (2, set())
    # Timed inside the page, so that the second press comes during the computer's pause.
    interrupt = """async (control) => {
        const click = (what) =>
            document.querySelector(what).dispatchEvent(new Event("click", { bubbles: true }));
        click("[data-pick]");
        await new Promise((wake) => setTimeout(wake, 150));
        if (control) click(control);
        else await document.querySelector("fogliaccio-game").open({ form: {} });
        await new Promise((wake) => setTimeout(wake, 900));
    }"""
    page.evaluate(interrupt, "[data-do=undo]")
    assert (settle(page), len(log(page))) == ("ready", 2)
    page.evaluate(interrupt, None)
    assert (settle(page), log(page)) == ("ready", [])


def test_the_panel_sets_up_a_game_and_a_seed_repeats_one(new_page, url):
    page = new_page(**SMALL_PHONE)
    page.add_init_script(WATCH_MOTION)
    logs = []
    for _visit in range(2):
        sit_down(page, f"{url}games/auto-hop/?seats=human,easy&seed=5&pace=0.02")
        press(page, "roll", "roll")
        logs.append(log(page))
    assert logs[0] == logs[1]
    assert len(logs[0]) >= 8
    assert {"die rotate", "piece translate"} <= motions(page)

    use(page, "[data-do=setup]")
    assert page.locator("dialog [name=seat]:visible").count() == 2
    page.select_option("[name=players]", "6")
    assert on_screen(page, "dialog [value=start]")
    page.click("dialog [value=cancel]")
    assert log(page) == logs[0]
    set_up(page, ("human", "medium", "medium"), players="3", first="2", tiles="5")
    assert page.locator(".fg-player").all_text_contents() == ["computer", "computer", "you"]
    with page.expect_download() as download:
        use(page, "[data-do=download]")
    assert json.loads(download.value.path().read_text())["setup"] == {"tiles": 5}


def test_the_curtain_keeps_one_players_secrets_from_the_next(page, url):
    page.add_init_script(WATCH_MOTION)
    sit_down(page, f"{url}games/hols-der-geier/?seats=human,human&variant=mystery-hand&seed=1&pace=0.02")

    page.mouse.dblclick(*centre(page, "[data-pick=curtain]"), delay=150)
    settle(page)
    assert len(picks(page)) == 14  # the second click played no card
    secret = next(line for line in log(page) if line.startswith("Your"))
    assert secret in page.content()
    page.fill(".fg-typing input", "12")
    press(page, picks(page)[-1])
    assert picks(page) == ["curtain"]
    assert secret not in page.content()
    assert not page.input_value(".fg-typing input")
    assert page.is_disabled("[data-do=download]")
    assert not page.locator("[data-do=link]").count()
    press(page, "curtain")
    assert page.get_attribute("[data-pick][tabindex='0']", "data-pick") == picks(page)[0]
    press(page, picks(page)[0])
    assert "card flip" in motions(page)
    press(page, "curtain")
    reload(page)
    assert picks(page) == ["curtain"]
    assert "Your" not in " ".join(log(page))


def test_two_people_play_by_sending_links(new_page, url):
    here, there = (new_page(permissions=["clipboard-read", "clipboard-write"]) for _person in range(2))
    sit_down(here, f"{url}games/tris/")
    set_up(here, ("human", "friend"))
    for move in ("a1", "b1", "a2", "b2", "a3"):
        expect(here.locator(".fg-guidance")).to_contain_text("then send a link")
        press(here, move)
        here.click(".fg-buttons [data-do=link]")
        assert "copied" in notice(here)
        link = here.evaluate("navigator.clipboard.readText()")
        assert link == here.input_value(".fg-share")
        there.goto(link)
        expect(there.locator(".fg-log li")).to_have_text(log(here))
        here, there = there, here
    assert prompt(there).startswith("You win!")
    assert prompt(here).startswith("Blue wins.")

    set_up(here, PEOPLE)
    code = link.index("#play=")
    for cell, bad in (("a1", link[:-1]), ("b1", link[: code + 4]), ("c1", link.replace("#play", "#plan"))):
        press(here, cell)
        before = log(here)
        here.goto(bad)
        assert "cut short or altered" in notice(here)
        assert log(here) == before


def test_the_home_pages_board_fits_the_window_and_plays(page, url):
    sit_down(page, f"{url}?pace=0")
    page.locator(".fg-table").scroll_into_view_if_needed()
    assert on_screen(page, ".fg-table")
    assert play_to_the_end(page) == "over"


def test_a_move_replaces_only_what_it_changes_and_undo_leaves_nothing_of_it(page, url):
    picture = """() => [...document.querySelectorAll(".fg-board svg *")].map(
        (node) => node.cloneNode().outerHTML.replace(/ tabindex="-?\\d"/, ""))"""
    sit_down(page, url + "games/othello/?seats=human,human&pace=0")
    before = page.evaluate(picture)
    corner, turned = (page.query_selector(f"[aria-label^={cell}]") for cell in ("a1", "d4"))
    press(page, "d3")
    assert [node.evaluate("(node) => node.isConnected") for node in (corner, turned)] == [True, False]
    control(page, "undo")
    assert page.evaluate(picture) == before


def test_three_losses_running_bring_the_offer_of_an_easier_level(page, url):
    sit_down(page, f"{url}games/tris/?seats=human,hard&pace=0")
    for lost in (1, 2, 3):
        press(page, picks(page)[0])
        resign(page)
        assert page.is_visible(".fg-level") == (lost == 3)
        if lost < 3:
            control(page, "rematch")
    assert page.inner_text(".fg-level").split("\n") == ["Three losses running.", "Try the medium level"]
    page.click(".fg-level button:visible")
    settle(page)
    assert sorted(page.locator(".fg-player").all_text_contents()) == ["medium", "you"]
    assert page.is_hidden(".fg-level")

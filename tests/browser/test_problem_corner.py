"""The problem corner, by real clicks."""

from playwright.sync_api import expect

from tests.browser.boards import control, log, picks, press, prompt, reload, sit_down

FORK = "problems/tris-block-and-fork/?pace=0"


def test_a_solved_problem_is_remembered_and_ticked(page, url):
    sit_down(page, url + "problems/shogi-pawn-lure/?pace=0")
    tick = page.locator(".fg-kicker .fg-tick")
    expect(tick).to_be_hidden()
    press(page, "P*", "1c", "G*", "2c")
    assert prompt(page) == "Solved!"
    expect(tick).to_be_visible()
    assert reload(page) == "ready"
    expect(tick).to_be_visible()
    page.goto(url + "it/problems/")
    expect(page.locator("li:has(.fg-tick:visible)")).to_have_attribute("data-problem", "shogi-pawn-lure")
    expect(page.locator("#shogi [data-tally] b")).to_have_text("1")


def test_the_way_on_skips_what_is_solved(page, url):
    page.goto(url + "problems/")
    page.click("[data-onward]")
    sit_down(page, page.url + "?pace=0")
    press(page, "1e", "2c", "stay")
    page.click(".fg-onward")
    page.wait_for_url("**/problems/shogi-pinned-rook/")
    page.goto(url + "problems/")
    expect(page.locator("[data-onward]")).to_have_attribute("href", "shogi-pinned-rook/")


def test_a_wrong_try_is_played_out_and_another_is_offered(phone, url):
    sit_down(phone, url + "problems/othello-corner-can-wait/?pace=0")
    press(phone, "a1")
    assert prompt(phone) == "With the best play after that, you lose by 30 to 34."
    assert len(log(phone)) >= 3
    assert picks(phone) == ["try-again"]
    press(phone, "try-again", "g1", "a1")
    assert prompt(phone) == "Solved!"


def test_a_hint_gives_words_then_the_move_and_the_solution_plays_through(page, url):
    sit_down(page, url + "it/" + FORK)
    control(page, "hint")
    expect(page.locator(".fg-guidance")).to_contain_text("Anche una parata può minacciare.")
    expect(page.locator(".fg-hint")).to_have_count(0)
    control(page, "hint")
    expect(page.locator(".fg-hint")).to_have_count(1)
    assert control(page, "solution") == "over"
    assert (prompt(page), len(log(page))) == ("Questa è la soluzione.", 5)
    expect(page.locator(".fg-kicker .fg-tick")).to_be_hidden()


def test_a_problem_leaves_the_saved_game_alone(page, url):
    sit_down(page, url + "games/tris/?seats=human,human&pace=0")
    press(page, "a1", "c2")
    before = log(page)
    sit_down(page, url + FORK)
    press(page, "b2", "c1", "a3")
    assert prompt(page) == "Solved!"
    sit_down(page, url + "games/tris/")
    assert log(page) == before
    page.click("text=Solve 2 problems")
    expect(page.locator("#tris li[data-solved]")).to_have_count(1)


def test_a_problem_can_be_solved_with_storage_blocked(page, url):
    page.add_init_script(
        "for (const store of ['localStorage', 'sessionStorage'])"
        "  Object.defineProperty(window, store, { get() { throw new Error('blocked'); } });"
    )
    sit_down(page, url + FORK)
    press(page, "b2", "c1", "a3")
    expect(page.locator(".fg-kicker .fg-tick")).to_be_visible()


def test_the_choice_of_symbols_carries_over_to_the_next_problem(page, url):
    sit_down(page, url + "problems/shogi-pawn-lure/?pace=0")
    page.click("[data-switch]")
    expect(page.locator("[data-switch]")).to_have_attribute("aria-checked", "true")
    sit_down(page, url + "problems/shogi-pinned-rook/?pace=0")
    expect(page.locator("[data-switch]")).to_have_attribute("aria-checked", "true")


def test_a_press_before_python_is_ready_is_played(page, url):
    held = []
    page.context.route("**/worker.js", lambda route: held.append(route))
    page.goto(url + "problems/othello-corner-can-wait/?pace=0")
    page.wait_for_selector("fogliaccio-game:defined")
    page.click('[data-pick="a1"]')
    expect(page.locator(".fg-pending")).to_have_count(1)
    for route in held:
        route.continue_()
    expect(page.locator(".fg-prompt")).to_contain_text("you lose by 30 to 34")


def test_without_scripts_the_diagram_and_the_task_are_there(new_page, url):
    page = new_page(java_script_enabled=False)
    page.goto(url + FORK)
    expect(page.locator(".fg-board svg")).to_be_visible()
    expect(page.locator(".fg-prompt")).to_be_visible()
    assert prompt(page) == "Red to play and win in 3 moves."

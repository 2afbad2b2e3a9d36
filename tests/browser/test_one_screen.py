"""Several people at one screen, in every game with secrets: nobody is shown what is another's."""

from random import Random

import pytest
from playwright.sync_api import expect

from playable import games
from tests.browser.boards import (
    begin,
    centre,
    log,
    moves,
    picks,
    press,
    prompt,
    reload,
    resign,
    settle,
    sit_down,
    type_move,
)
from tests.playable.host.desks import Board

GAME = "fogliaccio-game"
# Sealed bids, hidden roles, one who knows and partners. tests/playable/host/test_secrets.py takes every game.
CURTAINED = list(map(games.load, ["hols-der-geier", "inkognito", "eureka", "spion-und-spion"]))
STEPS = 25
# The board at each of its frames, with the prompt and the seat whose view it is.
WATCH = """() => {
  const game = document.querySelector("fogliaccio-game"), part = (name) => game.querySelector(`.fg-${name}`);
  window.shown = [];
  const names = () => [...part("board").querySelectorAll("[aria-label]")].map((spot) => spot.ariaLabel);
  const note = () => shown.push([part("prompt").textContent, names(), game.getAttribute("viewer")]);
  new MutationObserver(note).observe(game, { attributeFilter: ["moves"] });
}"""


def curtain_down(page):
    return page.get_attribute(GAME, "curtain") is not None


def to_the_curtain(page, game, seats):
    """Some games need none for a long while, so the way there is worked out beforehand."""
    for seed in range(50):
        board, rng, way = Board(game.id, seats=seats, seed=seed), Random(seed), []
        while len(way) < 60 and board.picks not in ([], ["curtain"]):
            way.append(rng.choice(board.picks))
            board.press(way[-1])
        if board.picks == ["curtain"]:
            begin(page, form={"seats": seats, "seed": str(seed)})
            for pick in way:
                page.dispatch_event(f'[data-pick="{pick}"]', "click")
                settle(page)
            return
    pytest.fail("no curtain fell")


@pytest.mark.parametrize("game", CURTAINED, ids=lambda game: game.id)
def test_no_key_lifts_a_curtain_that_it_let_fall_and_resigning_shows_nothing(page, url, game):
    rng, players = Random(1), game.players[-1]
    sit_down(page, f"{url}games/{game.id}/?pace=0")
    to_the_curtain(page, game, ",".join(["human"] * players))
    for _step in range(STEPS):
        was_down, before = curtain_down(page), moves(page)
        page.focus(f'[data-pick="{rng.choice(picks(page))}"]')
        page.keyboard.down("Enter")
        assert settle(page) == "ready"
        after = (curtain_down(page), moves(page), prompt(page))
        page.keyboard.down("Enter")  # held
        page.keyboard.up("Enter")
        if after[0] or was_down:
            page.keyboard.press("Enter")
        settle(page)
        assert (curtain_down(page), moves(page), prompt(page)) == after
        if not was_down and after[0] and moves(page) > before:
            break
    else:
        pytest.fail("the screen never changed hands")

    to_the_curtain(page, game, ",".join(["human"] * 2 + ["random"] * (players - 2)))
    press(page, "curtain")
    page.evaluate(WATCH)
    resign(page)
    assert {viewer for _prompt, _names, viewer in page.evaluate("shown")} == {None}
    page.add_init_script(f"addEventListener('DOMContentLoaded', {WATCH})")
    reload(page)
    assert {viewer for _prompt, _names, viewer in page.evaluate("shown")} == {None}


def test_resigning_is_confirmed_and_never_shows_the_other_persons_envelope(page, url):
    sit_down(page, f"{url}games/inkognito/?seats=human,human,medium,medium&seed=1&pace=0")
    onlookers = page.locator(".fg-board [aria-label]").count()
    press(page, "curtain")
    mine = set(log(page))
    page.click("[data-do=resign]")
    page.click("dialog[open] [value=cancel]")
    assert "medium" not in page.locator(".fg-seats li").first.text_content()
    page.evaluate(WATCH)
    resign(page)
    assert picks(page) == ["curtain"]
    seen = {name for _prompt, names, _viewer in page.evaluate("shown") for name in names} | set(log(page))
    press(page, "curtain")
    theirs = {line for line in log(page) if line.startswith("You")} - mine
    envelope = page.eval_on_selector_all(
        ".fg-board [aria-label]", "(all) => all.map((spot) => spot.ariaLabel)"
    )
    theirs |= {name for name in envelope if "envelope" in name.lower() and "your" in name.lower()}
    assert onlookers
    assert theirs
    assert not theirs & seen


def test_the_mouse_is_not_shown_on_the_card_that_it_chose(page, url):
    cursor = "([x, y]) => getComputedStyle(document.elementFromPoint(x, y)).cursor"
    sit_down(page, f"{url}games/hols-der-geier/?seats=human,human&pace=0")
    press(page, "curtain", "1")
    assert page.locator(f"{GAME}[pointerless]").count()
    page.focus("[data-pick=curtain]")
    page.keyboard.press("Enter")
    settle(page)
    x, y = centre(page, "[data-pick='1']")
    assert page.evaluate(cursor, [x, y]) == "none"
    assert page.eval_on_selector("[data-pick='1']", "(card) => getComputedStyle(card).stroke") == "none"
    page.mouse.move(x + 200, y - 100, steps=5)
    assert page.evaluate(cursor, [x, y]) == "pointer"


def test_undoing_in_the_move_field_brings_back_no_secret(page, url):
    sit_down(page, f"{url}games/hols-der-geier/?seats=human,human&pace=0")
    press(page, "curtain")
    page.click(".fg-typing input")
    page.keyboard.type("13")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".fg-prompt")).to_have_text("Pass the screen to Blue.")
    assert not page.text_content(".fg-notice")
    for keys in ("Control+z", "Control+z", "Control+Shift+z", "Control+Shift+z"):
        page.keyboard.press(keys)
        assert page.input_value(".fg-typing input") == ""
    press(page, "curtain")
    type_move(page, "2")
    assert any("13" in line for line in log(page))


def test_a_reload_does_not_lose_the_look_that_a_turn_paid_for(page, url):
    sit_down(page, f"{url}games/baggage-claim/?seats=human,human&seed=2")
    page.click("[data-pick=a3]")
    expect(page.locator(".fg-prompt")).to_contain_text("suitcase 3: number")
    glimpse = prompt(page)
    page.reload()
    expect(page.locator(".fg-prompt")).to_have_text(glimpse)
    settle(page)
    page.add_init_script(f"addEventListener('DOMContentLoaded', {WATCH})")
    reload(page)
    assert glimpse not in [said for said, *_rest in page.evaluate("shown")]

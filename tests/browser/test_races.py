"""Races in real time: several fingers and keys, the pause, the voice, and the record."""

import json

from playwright.sync_api import expect

from catalog.bench.access import SAVED
from playable import games
from playable.core.record import replay
from tests.browser.boards import centre, log, reload, sit_down
from tests.playable.playing import log as log_of

HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({ text, voice }) => spoken.push([voice.name, text]);
speechSynthesis.getVoices = () => [
  { name: "online", lang: "en-GB", localService: false, default: true },
  { name: "italiana", lang: "it-IT", localService: true },
];"""


def start(page, url, game, query):
    sit_down(page, f"{url}{game}/?seed=1&{query}")
    page.click("[data-pick=start]")
    page.wait_for_selector(".fg-strips [data-pick]")


def saved(page):
    """The game as the page keeps it."""
    return replay(json.loads(page.evaluate(SAVED))["record"], games.load)


def fingers(page):
    """A function that puts fingers on these things, or with none lifts them all."""
    line = page.context.new_cdp_session(page)

    def touch(*selectors):
        points = [dict(zip("xy", centre(page, on), strict=True), id=n) for n, on in enumerate(selectors)]
        line.send(
            "Input.dispatchTouchEvent",
            {"type": "touchStart" if points else "touchEnd", "touchPoints": points},
        )

    return touch


def test_two_fingers_claim_at_once_as_they_land(phone, url):
    start(phone, url, "games/orbit", "seats=human,human,human&pace=0.3")
    fingers(phone)('[data-pick="0:red"]', '[data-pick="2:blue"]')
    expect(phone.locator(".fg-log")).to_contain_text("Star claims the blue carrier.")
    assert saved(phone).position.claims == (0, -1, 4)


def test_each_person_has_keys_which_the_theme_does_not_get(page, url):
    start(page, url, "games/orbit", "seats=human,human,human&pace=0.3")
    for key in ".Ks":
        page.keyboard.press(key)
    expect(page.locator(".fg-log")).to_contain_text("Star claims the orange carrier.")
    assert saved(page).position.claims == (-1, 5, 1)
    assert not page.is_visible(".fg-search__answer")


def test_a_holding_shows_only_while_its_button_is_held(phone, url):
    start(phone, url, "games/orbit", "seats=human,human,human&pace=0.3")
    touch, board = fingers(phone), phone.locator("fogliaccio-game")
    expect(board).not_to_contain_text("11 tokens")
    touch('[data-peek="1"]')
    expect(phone.locator(".fg-strips output")).to_have_text(["", "11 tokens", ""])
    touch()
    expect(board).not_to_contain_text("11 tokens")


def test_the_quicker_hand_gets_the_picture(phone, url):
    start(phone, url, "games/alle-voegel", "seats=human,human&pace=0")
    phone.tap('[data-pick="1:hand"]')
    phone.keyboard.press("1")
    position = saved(phone).position
    phone.locator(f'[data-spot="tile-{position.card}"][data-pick]').tap()
    expect(phone.locator(".fg-score")).to_have_text(["0 tiles", "1 tile"])


def test_a_hidden_tab_pauses_the_race_and_a_reload_resumes_it_paused(page, url):
    start(page, url, "games/orbit", "seats=human,human,human&pace=0.05")
    page.wait_for_function("Object.values(localStorage).join().includes('tick')")
    page.evaluate(HIDE)
    page.wait_for_selector("fogliaccio-game[veiled]")
    moves = saved(page).moves
    page.wait_for_timeout(400)  # eight ticks
    assert saved(page).moves == moves
    page.click("[data-pick=start]")
    page.wait_for_selector(".fg-strips [data-pick]")
    assert reload(page) == "ready"
    expect(page.locator(".fg-prompt")).to_have_text("The race is paused.")
    assert saved(page).moves[: len(moves)] == moves


def test_the_record_of_a_real_race_replays_exactly(page, url):
    start(page, url, "games/alle-voegel", "seats=human,hard,hard&pace=0.02")
    page.keyboard.type("abcdefgh", delay=60)
    page.wait_for_selector("fogliaccio-game[state=over]", timeout=180_000)
    with page.expect_download() as download:
        page.click("[data-do=download]")
    session = replay(json.loads(download.value.path().read_text()), games.load)
    assert session.result
    assert "tick" in session.moves
    assert log_of(session) == log(page)


def test_only_a_local_voice_of_the_pages_language_reads_aloud(page, url):
    page.add_init_script(VOICES)
    start(page, url, "games/alle-voegel", "seats=human,easy&pace=0")
    assert page.evaluate("spoken") == []
    start(page, url, "it/games/alle-voegel", "seats=human,easy&pace=0")
    assert page.evaluate("spoken") == [["italiana", page.text_content(".fg-recital")]]

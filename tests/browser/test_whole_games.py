"""Every game is played to its end by real clicks, on a phone-sized screen."""

import json

import pytest

from catalog.bench.pressing import play_to_the_end
from playable import games
from playable.core.record import replay
from tests.browser.boards import prompt, sit_down


@pytest.mark.parametrize("game_id", games.ids())
def test_a_whole_game_by_clicks_leaves_a_record_that_replays(new_page, url, game_id):
    page = new_page(viewport={"width": 360, "height": 900})
    seats = ",".join(["human", *["easy"] * (games.load(game_id).players[0] - 1)])
    sit_down(page, f"{url}games/{game_id}/?seats={seats}&seed=1&pace=0")
    assert play_to_the_end(page) == "over"
    assert prompt(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    with page.expect_download() as download:
        page.click("[data-do=download]")
    assert replay(json.loads(download.value.path().read_text()), games.load).result

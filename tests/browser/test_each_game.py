"""Every game is played by real clicks at a phone's table, with no scroll. `bench --only fitting` plays on."""

import json

import pytest

from catalog.bench import fitting
from catalog.bench.pressing import MAX_PRESSES, settle, use
from playable import games
from playable.core.record import replay
from tests.browser.boards import prompt, resign

PRESSES = 16  # after which a game is resigned
TO_THE_END = ("holyominoes", "orbit", "hols-der-geier", "auto-hop", "pogo")


@pytest.mark.parametrize("game_id", games.ids())
def test_a_game_by_clicks_leaves_a_record_that_replays(new_page, url, game_id):
    page = new_page(viewport={"width": 360, "height": 640})
    seats = ",".join(["human", *["easy"] * (games.load(game_id).players[0] - 1)])
    most = MAX_PRESSES if game_id in TO_THE_END else PRESSES
    played = fitting.play(page, f"{url}games/{game_id}/?seats={seats}&seed=1&pace=0&view=table", most)
    assert played.faults == {}
    if game_id not in TO_THE_END and settle(page) != "over":
        resign(page)
    assert settle(page) == "over"
    assert prompt(page)
    with page.expect_download() as download:
        use(page, "[data-do=download]")
    assert replay(json.loads(download.value.path().read_text()), games.load).result

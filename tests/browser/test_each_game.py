"""Every game is played to its end by real clicks, at a phone's table, with no scroll."""

import json

import pytest

from catalog.bench import fitting
from catalog.bench.pressing import use
from playable import games
from playable.core.record import replay
from tests.browser.boards import prompt


@pytest.mark.parametrize("game_id", games.ids())
def test_a_whole_game_by_clicks_leaves_a_record_that_replays(new_page, url, game_id):
    page = new_page(viewport={"width": 360, "height": 640})
    seats = ",".join(["human", *["easy"] * (games.load(game_id).players[0] - 1)])
    played = fitting.play(page, f"{url}games/{game_id}/?seats={seats}&seed=1&pace=0&view=table")
    assert (played.state, played.faults) == ("over", {})
    assert prompt(page)
    with page.expect_download() as download:
        use(page, "[data-do=download]")
    assert replay(json.loads(download.value.path().read_text()), games.load).result

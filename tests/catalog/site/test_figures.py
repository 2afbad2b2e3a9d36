import html
import json
import re

import pytest

from catalog.site import boards
from playable import games
from playable.core import InputError
from playable.core.record import replay


def test_a_figure_carries_the_record_of_what_it_shows():
    figure = boards.figure("picaria", "variant: nine-points\nmoves: a1 b2\ncaption: Two <b> pieces", "it")
    record = json.loads(html.unescape(re.search(r'data-record="(.*?)"', figure)[1]))
    assert replay(record, games.load).moves == ["a1", "b2"]
    assert "Two &lt;b&gt; pieces" in figure
    assert "Gioca da qui" in figure
    assert "data-pick" not in figure


def test_a_finished_game_cannot_be_played_on():
    assert "<button" not in boards.figure("tris", "moves: a1 a2 b1 b2 c1\ncaption: Won", "en")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("moves: b2 b2\ncaption: x", "Move 2"),
        ("move: b2\ncaption: x", "Nearest: moves"),
        ("moves: b2", "needs a caption"),
        ("choose: b2\ncaption: x", "does not begin a legal move"),
    ],
)
def test_a_figure_that_disagrees_with_the_rules_is_refused(source, message):
    with pytest.raises(InputError, match=message):
        boards.figure("achi", source, "en")

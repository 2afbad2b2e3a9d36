import pytest

from playable import games
from tests.playable.host import frames


@pytest.mark.parametrize("game_id", games.ids())
def test_players_are_shown_what_they_were(game_id):
    advice = f"if that is meant, run `python -m {frames.__name__} {game_id}`"
    assert frames.digest(games.load(game_id)) == frames.stored().get(game_id), advice

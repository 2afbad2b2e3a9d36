import pytest

from catalog.analysis.claims import finding
from catalog.analysis.crowding import crowding
from playable import games

BORROWED = """
from dataclasses import replace
from playable.games.{} import GAME

GAME = replace(GAME, id="tris")
"""


@pytest.fixture
def lay_over_tris(tmp_path, monkeypatch):
    monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path / "cache"))
    (tmp_path / "games").mkdir()

    def lay(module):
        (tmp_path / "games/tris.py").write_text(BORROWED.format(module))
        games.use(tmp_path / "games")

    yield lay
    games.use()


def test_crowding_follows_an_outside_game_as_it_is_edited(lay_over_tris):
    lay_over_tris("tsoro_yematatu")
    assert crowding("tris").cells == 7
    lay_over_tris("tapatan")
    assert crowding("tris").cells == 9


def test_a_finding_follows_an_outside_game(lay_over_tris):
    ours = finding("tris-draw")
    lay_over_tris("tsoro_yematatu")
    assert finding("tris-draw") != ours

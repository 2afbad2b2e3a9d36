"""The game in "Write a game" runs as printed, and passes the battery."""

import re
from importlib import invalidate_caches
from pathlib import Path

import pytest

from catalog.runtime.strings import game_translations
from catalog.site import boards
from playable import games
from playable.bots.solving import solve
from playable.conformance import faults
from playable.core.session import Session

DOCS = Path(__file__).parent.parent / "docs"


def fence(language, kind):
    page = (DOCS / language / "manual" / "write-a-game.md").read_text(encoding="utf-8")
    return re.search(rf"```{kind}\n(.*?)```\n", page, re.DOTALL)[1]


@pytest.fixture
def hexapawn(tmp_path):
    """From a folder outside the package."""
    (tmp_path / "hexapawn.py").write_text(fence("en", "python"), encoding="utf-8")
    games.use(tmp_path)
    assert "hexapawn" in games.ids()
    yield games.load("hexapawn")
    games.use()


def test_both_languages_print_the_same_code():
    assert fence("it", "python") == fence("en", "python")


def test_the_example_passes_the_battery(hexapawn):
    assert faults(hexapawn) == []


def test_the_first_player_loses_in_six_plies(hexapawn):
    assert solve(Session(hexapawn), seconds=60).worth == (-1, 6)


@pytest.mark.parametrize(("language", "words"), [("en", "capture on b2"), ("it", "b2")])
def test_the_example_figure_is_drawn(hexapawn, language, words):
    assert words in boards.figure("hexapawn", fence(language, "figure"), language)


def test_an_outside_game_gets_the_words_of_the_engine_and_of_the_code_that_it_shares(hexapawn, tmp_path):
    (tmp_path / "cousin").mkdir()
    (tmp_path / "cousin" / "__init__.py").write_text("from . import rules")
    (tmp_path / "cousin" / "rules.py").write_text("from playable.games.tapatan import GAME")
    invalidate_caches()
    assert game_translations("hexapawn", "it")["Your move."] != ["Your move."]
    assert game_translations("cousin", "it") == game_translations("tapatan", "it")

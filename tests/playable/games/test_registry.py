"""Games in an outside folder: they are found, and bring all that one of ours can."""

import json
import sys

import pytest
from typer.testing import CliRunner

from catalog.cli import app
from catalog.printing.sheet import kit_in
from playable import games
from playable.core import InputError
from playable.match.problem import ProblemDirector

COUSIN = """
from dataclasses import replace

from playable.core import offstage
from playable.core.goal import Win
from playable.games.achi import GAME as ACHI

GAME = replace(
    ACHI,
    id="cousin",
    goals=lambda: {"row": Win},
    mate=offstage(__name__, "extras.search"),
    compose=offstage(__name__, "extras.composed"),
    kit=offstage(__name__, "extras.box"),
)
"""
EXTRAS = """
from playable.core import Mate
from playable.families.paper import Kit, Part, times
from playable.scene import circle

def search(position, budget):
    return Mate(("b2",), depth=1)

def composed(theme, size, seed, games):
    yield f"{theme}/{size}/{seed}", "row", ["b2"]

def box(say):
    return Kit(parts=[Part(say("Beans", "Fagioli"), times(3, circle(5, "#000")))])
"""
RENAMED = "from playable.core import Game\nGAME = Game({id!r}, None, None, [], secrets=True, effort={effort})"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cousin").mkdir()
    (tmp_path / "cousin/__init__.py").write_text(COUSIN)
    (tmp_path / "cousin/extras.py").write_text(EXTRAS)
    games.use(tmp_path)
    yield tmp_path
    games.use()


def test_a_folder_adds_its_games_for_as_long_as_it_is_used(folder):
    assert {"achi", "cousin"} <= set(games.ids())
    assert games.load("cousin").id == "cousin"
    games.use()
    assert "cousin" not in games.ids()
    with pytest.raises(InputError, match="no playable game called “cousin”"):
        games.load("cousin")


def test_an_outside_game_takes_the_place_of_ours_even_once_that_is_loaded(folder, monkeypatch):
    ours = games.load("picaria").effort
    module = "playable.games.picaria"
    monkeypatch.setitem(
        sys.modules, module, sys.modules[module]
    )  # other tests hold the game that is there now
    (folder / "picaria.py").write_text(RENAMED.format(id="picaria", effort=7))
    games.use(folder)
    assert (games.load("picaria").effort, games.ids().count("picaria")) == (7, 1)
    games.use()
    assert games.load("picaria").effort == ours


@pytest.mark.parametrize("source", ["", "GAME = 1", RENAMED.format(id="other", effort=1)])
def test_a_module_without_its_game_is_refused_by_name(folder, source):
    (folder / "new_one.py").write_text(source)
    games.use(folder)
    with pytest.raises(InputError, match=r'new_one\.py must hold GAME = Game\(id="new-one"'):
        games.load("new-one")


def test_an_outside_game_brings_its_kit(folder):
    assert [(part.name, len(part.faces)) for part in kit_in("cousin", "it").parts] == [("Fagioli", 3)]


def test_an_outside_game_brings_its_mate_search(folder):
    assert json.loads(CliRunner().invoke(app, "mate cousin a1 --json").stdout)["line"] == ["b2"]


def test_an_outside_game_composes_its_problems(folder):
    printed = CliRunner().invoke(app, "problems mine cousin --theme fork --size 2 --seed 5").stdout
    assert "position: fork/2/5\n  goal: row\n" in printed


def test_an_outside_game_brings_its_goals(folder):
    posed = {"variant": None, "position": None, "moves": ["a1", "a2", "b1", "b2"], "solution": ["c1"]}
    goal = ProblemDirector(games.load("cousin"), posed | {"goal": "row"}).goal
    assert list(goal.keys(goal.start, 1)) == ["c1"]
    with pytest.raises(InputError, match="no goal called “row”"):
        ProblemDirector(games.load("achi"), posed | {"goal": "row"})

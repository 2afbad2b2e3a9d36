from pathlib import Path
from random import Random

import pytest
from ruamel.yaml import YAML

import catalog
from playable.core import Budget
from playable.core.mate import Mate
from playable.games.shogi import mining
from playable.games.shogi.mate import shortest, with_all_pieces
from playable.games.shogi.pieces import HANDS
from playable.games.shogi.sfen import read_sfen

PROBLEMS = YAML(typ="safe").load(Path(catalog.__file__).parent / "problems/shogi.yaml")
each_problem = pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem["id"])


def parts(problem):
    """As the miner holds it, without the defender's hand."""
    board = read_sfen(problem["position"]).board
    return board[: HANDS[1] + 1].ljust(len(board), b"\0"), tuple(problem["solution"])


@each_problem
def test_a_tsume_has_one_solution_and_leaves_nothing_in_hand(problem):
    position = read_sfen(problem["position"])
    assert position == with_all_pieces(position)
    assert shortest(position, Budget(10_000)) == Mate(tuple(problem["solution"]), depth=problem["plies"])
    assert mining.is_sound(*parts(problem))


@each_problem
def test_a_tsume_has_no_needless_piece(problem):
    assert not any(mining.needless(*parts(problem)))


def test_the_set_has_every_length_and_every_theme():
    themes = [mining.themes(*parts(problem)) for problem in PROBLEMS]
    assert all(themes)
    assert {problem["plies"] for problem in PROBLEMS} == {1, 3, 5}
    wanted = {"sacrifice", "discovered check", "double check", "non-promotion", "pin", "pawn-drop ban"}
    assert {theme for some in themes for theme in some} == wanted


def test_the_proofs_can_fail():
    assert not mining.is_sound(read_sfen("7nk/9/7G1/9/9/9/9/9/9 b G").board, ("G*2b",))
    assert any(mining.needless(read_sfen("4k4/9/4P4/9/9/9/9/9/P8 b G").board, ("G*5b",)))


def test_the_miner_finds_sound_problems():
    position, line, _themes = next(mining.mine(Random(1), 20_000, 1))
    assert shortest(position, Budget(999)) == Mate(line, depth=1)

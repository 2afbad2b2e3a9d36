"""Every problem is proved, unsound ones are caught, and the mining command finds published ones again."""

import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner

from catalog.cli import app
from catalog.reading import read_edition
from playable.games.othello.rules import write_position

PROBLEMS = {problem.id: problem for problem in read_edition().problems}


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_problem_has_one_solution(name):
    assert list(PROBLEMS[name].flaws()) == []


def test_the_corner_has_every_kind_and_grade_in_both_languages():
    problems = PROBLEMS.values()
    assert len(problems) >= 64
    assert {problem.goal for problem in problems} == {"mate", "win", "ending", "corner", "seeds"}
    for game in ("shogi", "xiangqi", "othello", "selus"):
        assert {problem.grade for problem in problems if problem.game == game} == {1, 2, 3}
    for problem in problems:
        assert all(words.en and words.it for words in (problem.title, problem.hint, problem.point)), (
            problem.id
        )


@pytest.mark.parametrize(
    ("changes", "flaw"),
    [
        ({"solution": ["a1", "c1", "a2", "a3", "c2"]}, "move 1, a1, can be answered"),
        ({"solution": ["b2", "a1", "c1", "a2", "a3"]}, "a second solution: b2 a1 c1 a2 c2"),
        ({"solution": ["b2", "c1", "a1"]}, "move 1, b2, can be answered"),
        ({"moves": "b1 c3 b3 b2 c1", "solution": ["c2", "a3", "a1"]}, "there is a shorter way at move 1"),
    ],
)
def test_an_unsound_problem_is_caught(changes, flaw):
    assert flaw in list(PROBLEMS["tris-block-and-fork"].model_copy(update=changes).flaws())


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("pogo-three-ambushes", "--seed 1"),
        ("selus-seven-sowings", "--variant massawa --size 6 --seed 11"),
        ("othello-stoner-trap", "--theme stoner --seed 9"),
        ("othello-wedge", "--theme lone-c --seed 4"),
        ("othello-safe-x-square", "--size 8 --seed 9"),
    ],
)
def test_mining_finds_a_published_problem(name, options):
    problem = PROBLEMS[name]
    printed = CliRunner().invoke(app, f"problems mine {problem.game} --count 1 {options}").stdout
    (found,) = YAML(typ="safe").load(printed)
    mined = problem.model_copy(update={"position": None} | found)
    assert (mined.director().goal.start, mined.solution) == (problem.director().goal.start, problem.solution)


@pytest.mark.parametrize("name", ["othello-stoner-trap", "othello-stoner-sideways"])
def test_in_a_stoner_trap_the_only_parry_turns_the_x_square(name):
    session = PROBLEMS[name].director().session
    x_square, wait, attack, parry, corner = PROBLEMS[name].solution
    session.play_all([x_square, wait, attack])
    position = session.position
    assert x_square in position.board.named(position.turned(parry)), write_position(position)
    far = {"h1": "a1", "a1": "a8"}[corner]
    assert [move for move in position.moves() if far not in position.play(move).moves()] == [parry]

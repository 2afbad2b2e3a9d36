"""Each xiangqi problem has one solution, and the composing tool finds it again."""

from pathlib import Path

import pyffish
import pytest
from ruamel.yaml import YAML

import catalog
from playable.core import Budget
from playable.games.xiangqi.fen import fen, read_position
from playable.games.xiangqi.mate import best_defence, shortest
from playable.games.xiangqi.mining import compose

PROBLEMS = YAML(typ="safe").load(Path(catalog.__file__).parent / "problems/xiangqi.yaml")


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem["id"])
def test_a_problem_has_one_solution(problem):
    position, plies = read_position(problem["position"]), problem["plies"]
    mate = shortest(position, Budget(200_000))
    assert (list(mate.line), mate.plies, mate.others, mate.finished) == (problem["solution"], plies, (), True)
    assert not pyffish.legal_moves("xiangqi", fen(position), problem["solution"])
    for move in set(position.moves()) - {mate.line[0]}:
        defence = best_defence(position.play(move), plies - 1, Budget(200_000))
        assert (defence.plies, defence.finished) == (None, True)


def test_the_tool_composes_a_published_problem():
    published = {read_position(problem["position"]) for problem in PROBLEMS}
    assert next(compose("throat-cut")) in published

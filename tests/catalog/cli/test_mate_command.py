import json

import pytest
from typer.testing import CliRunner

from catalog.cli import app
from playable.core import InputError
from playable.games.shogi import kif
from tests.playable.playing import played

TSUME = "4k4/9/4P4/9/9/9/9/9/9 b G"


def mate(*arguments):
    return CliRunner().invoke(app, ["mate", *map(str, arguments)], catch_exceptions=False).output


def test_a_position_or_a_problem_file_is_solved_from_its_diagram(tmp_path):
    file = tmp_path / "problem.kif"
    file.write_bytes(kif.write(played("shogi", "G*5b", position=TSUME)).encode("cp932"))
    for source in (TSUME, f"sfen {TSUME} 1", file):
        found = json.loads(mate("shogi", source, "--json"))
        assert (found["plies"], found["line"], found["finished"]) == (1, ["G*5b"], True)
    assert "the game is over" in mate("shogi", file, "--after", 1)


def test_it_reports_second_solutions_pieces_left_and_an_unfinished_search():
    told = mate("shogi", "7nk/9/7G1/9/9/9/9/9/9 b 2G")
    assert "Second solution, at move 1" in told
    assert "Left in hand: gold." in told
    assert "could not finish" in mate("shogi", "4k4/9/9/9/9/9/9/9/9 b RBGS", "--seconds", 0)


@pytest.mark.parametrize(("moves", "plies"), [("a1 b1 a2 b2", 1), ("b2 b3", 5), ("b2 a1", None)])
def test_a_game_with_no_solver_gets_its_shortest_forced_win(moves, plies):
    found = json.loads(mate("tris", moves, "--json"))
    assert (found["plies"], found["finished"]) == (plies, True)
    assert plies is None or played("tris", " ".join([moves, *found["line"]])).result.winners == (0,)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["hols-der-geier", ""], "no chance and no secrets"),
        (["shogi", "lost/problem.kif"], "no file"),
        (["shogi", "9/9 b -"], "9 ranks"),
        (["shogi", "7g7f", "--after", 2], "only 1 moves"),
    ],
)
def test_bad_input_names_its_cause(arguments, why):
    with pytest.raises(InputError, match=why):
        mate(*arguments)

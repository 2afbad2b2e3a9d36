import json
from dataclasses import replace
from random import Random

import pytest
from typer.testing import CliRunner

from catalog.cli import app
from playable.bots import choose
from playable.core import PASS
from playable.core.errors import MoveError
from playable.games.drop_everything import GAME
from playable.games.drop_everything.rules import BOARD, GONE, HOLES, DropEverything, Phase
from playable.match.series import play_out
from tests.playable.games.seeing import at_table, refusal
from tests.playable.playing import log, played

OPENED = "c4 a1-a3"
FOUR = f"{OPENED} blue moon sun"
TWO_EMPTY = "e6 f8-f3 yellow heart star a8-a2 f3-c3 f1-b1 pass a2-f2 c3-c6 b1-b8 a1-a2"


def game(moves="", players=2):
    return played("drop-everything", moves, players=players)


def table(places, discs, empty, **rest):
    cells = tuple(BOARD.index.get(name, GONE) for name in places.split())
    return DropEverything(phase=Phase.PLAY, places=cells, discs=discs, empty=BOARD.cells(empty), **rest)


def test_four_tubes_of_eleven_start_on_the_corners_of_44_holes():
    start = game().position
    assert HOLES.bit_count() == 44
    assert start.discs == (11,) * 4
    assert [BOARD.names[place] for place in start.places] == ["a1", "f8", "f1", "a8"]


def test_the_spare_disc_goes_anywhere_and_leaves_a_hole_too_few():
    assert len(game().legal()) == 44
    position = game("c4").position
    assert (position.empty.bit_count(), sum(position.discs)) == (43, 44)


def test_the_same_player_then_moves_a_yellow_tube():
    session = game("c4")
    assert session.position.mover == 0
    assert {move[:2] for move in session.legal()} == {"a1", "f8"}


@pytest.mark.parametrize(("colour", "mover"), [("blue", 1), ("yellow", 0)])
def test_the_opponent_chooses_a_colour_and_blue_moves_next(colour, mover):
    assert game(OPENED).position.mover == 1
    session = game(f"{OPENED} {colour}")
    assert session.position.mover == mover
    assert {move[:2] for move in session.legal()} == {"f1", "a8"}


def test_a_tube_fills_the_empty_holes_that_it_crosses_and_the_one_where_it_stops():
    session = game(f"{OPENED} blue f1-f4 a3-b3 f4-b4")
    assert BOARD.named(HOLES & ~session.position.empty) == BOARD.named(
        BOARD.cells("a2 a3 b3 f2 f3 f4 e4 d4 c4 b4")
    )
    assert log(session)[-1] == "North slides from f4 to b4, dropping 3 discs."


def test_a_move_need_not_drop_anything():
    assert game(f"{OPENED} blue f1-f2 a3-a2").position.discs[0] == 9


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("a8-a2", "in the way"),
        ("a8-a3", "in the way"),
        ("f1-e2", "one line"),
        ("a3-a4", "no tube"),
        ("f1-a1", "corners"),
    ],
)
def test_a_tube_goes_straight_to_a_hole_and_never_through_another(move, why):
    with pytest.raises(MoveError, match=why):
        game(f"{OPENED} blue {move}")


def test_a_tube_stops_at_its_last_disc_and_leaves_the_board():
    position = table("a2 b7 c7 d7", (2, 1, 1, 1), "b2 d2 e2")
    assert [move for move in position.moves() if move.startswith("a2") and move[-1] == "2"] == [
        "a2-d2",
        "a2-c2",
        "a2-b2",
    ]
    assert "runs out" in str(position.objection("a2-e2"))
    after = position.play("a2-d2")
    assert (after.places[0], after.result()) == (GONE, None)


@pytest.mark.parametrize(("yellow", "winners"), [(0, (0,)), (1, (1,))])
def test_whoever_empties_both_tubes_wins(yellow, winners):
    position = table("a2 - c7 -", (1, 0, 1, 0), "b2", yellow=yellow, turn=yellow)
    assert position.play("a2-b2").result().winners == winners


def test_a_player_who_is_shut_in_passes():
    assert table("a2 - a3 b2", (1, 0, 1, 1), "e5 e6").moves() == [PASS]


def test_fewer_discs_win_at_the_move_limit():
    assert table("a2 - a3 b2", (3, 0, 1, 1), "e5").result_at_limit().winners == (1,)
    assert table("a2 - a3 b2", (2, 0, 1, 1), "e5").result_at_limit().winners == ()


def test_four_players_take_a_tube_each_and_play_clockwise():
    session = game(f"{FOUR} f1-f2 a3-a4 a8-a7", 4)
    assert session.position.owners == (2, 0, 1, 3)
    assert [position.mover for position in session.positions] == [0, 0, 1, 1, 2, 1, 2, 3, 0]
    assert {move[:2] for move in session.legal()} == {"f8"}


def test_blue_moves_next_when_a_team_takes_yellow():
    position = game(f"{OPENED} yellow heart star", 4).position
    assert (position.mover, position.owners) == (2, (1, 3, 0, 2))


def test_a_partner_with_no_tube_is_skipped_and_shares_the_win():
    position = table("a2 - c7 d7", (1, 0, 2, 2), "b2 e5 e6", players=4, owners=(0, 2, 1, 3))
    assert replace(position, turn=1).play("c7-c6").mover == 3
    assert position.play("a2-b2").result().winners == (0, 2)


def test_two_seats_in_a_row_with_empty_tubes_are_both_skipped():
    session = game(TWO_EMPTY, 4)
    assert session.position.tubes(session.position.mover)
    assert PASS not in session.legal()


def test_no_turn_ever_falls_to_an_empty_tube():
    for seed in range(40):
        session = play_out(GAME, GAME.setup(4), ["random"] * 4, Random(seed))
        assert all(position.tubes(position.mover) for position in session.positions[:-1])


@pytest.mark.parametrize(("rules", "passes"), [({}, True), ({"rules": 2}, False)])
def test_a_record_of_the_first_rules_keeps_the_pass_of_an_empty_tube(tmp_path, rules, passes):
    moves, file = [*TWO_EMPTY.split(), PASS], tmp_path / "record.json"
    file.write_text(json.dumps({"format": 1, "game": GAME.id, "players": 4, "moves": moves, **rules}))
    assert (CliRunner().invoke(app, ["replay", str(file)]).exit_code == 0) == passes


def test_a_computer_blocks_for_its_team():
    position = table("c6 f7 a3 -", (3, 1, 1, 0), "e3 b6 d7 b8", players=4, owners=(0, 2, 1, 3))
    seen = replace(game(FOUR, 4).observe(1), seat=0, view=position, moves=tuple(position.moves()))
    assert choose(GAME, seen, "hard", Random(0)) == "c6-c3"


def test_a_refused_press_says_why():
    session = played("drop-everything", "c4 a1-a3 blue", players=2)
    assert refusal(session, "cell-a3") == "That tube is not yours to move."
    assert refusal(session, "cell-a2", "a8") == "Another tube is in the way."


def test_the_prompt_names_the_movers_colour():
    frame = at_table(played("drop-everything", "c4 a1-a3 blue", players=2))
    assert frame.voice(frame.scene.prompt) == "Choose a blue tube to slide."

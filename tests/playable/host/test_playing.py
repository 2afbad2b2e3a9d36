"""Pressing, typing, undoing, hints, resigning and rematches."""

import re

import pytest

from tests.playable.host.desks import Board, two_people

WON_BY_THE_FIRST = "a1 b1 a2 b2 a3"
SLIDING = "a1 b1 c1 a2 c2 c3"  # of Tapatan: every piece is down


def test_a_piece_is_chosen_then_only_its_targets_are_offered():
    board = two_people("tapatan", SLIDING)
    assert board.frame["stems"] == sorted(board.picks) == ["a1", "c1", "c2"]
    board.press("c2")
    assert (board.picks, board.frame["chosen"]) == (["b2"], ["c2"])
    board.press("b2")
    assert board.moves[-1] == "c2-b2"
    assert sorted(label[:2] for label in board.labels if "last move" in label) == ["b2", "c2"]


@pytest.mark.parametrize(
    ("request_", "chosen"),
    [({"pick": "c2"}, []), ({"pick": "a1"}, ["a1"]), ({"pick": "a3"}, ["c2"])],
)
def test_a_second_press_drops_changes_or_keeps_the_choice(request_, chosen):
    board = two_people("tapatan", f"{SLIDING} c2")
    board.send("pick", **request_)
    assert (board.frame["chosen"], len(board.moves)) == (chosen, 6)


@pytest.mark.parametrize("action", ["undo", "cancel"])
def test_a_half_made_move_is_dropped_before_any_whole_one(action):
    board = two_people("tapatan", f"{SLIDING} c2")
    board.send(action)
    assert (board.frame["chosen"], len(board.moves)) == ([], 6)


def test_a_typed_move_may_be_spelled_loosely():
    board = two_people("tapatan", SLIDING)
    board.send("type", text=" C2 b2 ")
    assert board.moves[-1] == "c2-b2"


def test_nobody_moves_for_the_computer():
    board = Board("tris")
    board.send("pick", pick="b2")
    board.send("pick", pick="a1")
    assert board.send("type", text="a1")["error"] == "“a1” cannot be played. It is not your turn yet."
    assert board.moves == ["b2"]


def test_undo_takes_back_the_computers_answer_too_and_stops_at_the_start():
    board = Board("tris", seats="easy,human")
    assert "undo" not in board.can
    board.press(board.picks[0])
    board.send("undo")
    board.send("undo")
    assert (len(board.moves), board.frame["state"]) == (1, "ready")


def test_a_thought_does_not_outlive_its_position():
    board = Board("tris", seats="human,hard")
    board.send("pick", pick="a1")
    board.send("think")  # b2, the only answer that does not lose
    board.send("undo")
    board.press("b2")
    assert board.moves[1] in ("a1", "a3", "c1", "c3")


def test_a_die_cannot_be_thrown_again():
    board = Board("auto-hop", seats="human,easy").press("roll")
    moves = board.moves
    board.send("undo")
    assert not board.can & {"undo", "hint"}
    assert board.moves == moves


def test_a_revealed_bid_cannot_be_taken_back():
    assert "undo" not in Board("hols-der-geier").press("5").can


def test_a_hint_is_exact_where_the_game_is_solved():
    board = two_people("tris", "a1 b1 a2 b2")
    board.send("hint")
    assert board.text("guidance") == "Hint: the starred move wins in 1 move. “Blue marks a3.”"
    assert [label[:2] for label in board.labels if "hint" in label] == ["a3"]


def test_elsewhere_a_hint_is_called_an_estimate_and_changes_no_luck():
    advised, unadvised = (Board("hols-der-geier", seats="human,easy") for _ in range(2))
    advised.send("hint")
    assert "estimate" in advised.text("guidance")
    assert advised.press("5", "6").moves == unadvised.press("5", "6").moves


def test_guidance_is_given_once():
    board = Board("auto-hop", seats="human,easy")
    assert board.text("guidance")
    assert not board.press("roll").text("guidance")


def test_a_move_is_shown_moment_by_moment_unless_the_table_is_quick():
    def pictures(quick):
        board, seen = Board("auto-hop", quick=quick, seats="human,human"), set()
        board.send("pick", pick="roll")
        while board.frame["state"] == "busy":
            seen.add(board.send("advance")["frame"]["html"]["board"])
        return len(seen)

    assert pictures(quick=False) > pictures(quick=True) == 1


def test_resigning_loses_and_can_be_taken_back():
    board = Board("tris").press("b2")
    board.send("resign")
    assert board.text("prompt") == "Red wins. Blue resigns."
    board.send("undo")
    assert (board.frame["state"], len(board.moves)) == ("ready", 2)


def test_at_a_larger_table_a_computer_takes_the_seat_of_one_who_resigns():
    board = Board("auto-hop", seats="human,human,human")
    board.send("resign")
    assert board.settle().frame["state"] == "ready"
    assert board.form["seats"] == ["medium", "human", "human"]


def test_a_rematch_changes_sides_and_the_tally_follows_the_player():
    board = Board("tris", seats="human,hard")
    board.send("resign")
    board.send("rematch")
    board.send("rematch")  # a double click
    assert board.form["seats"] == ["hard", "human"]
    assert re.fullmatch("Blue hard 1 win Red you", board.settle().text("seats"))
    board.send("resign")
    board.open(save=board.save)
    assert "hard 2 wins" in board.text("seats")


def test_stepping_through_a_finished_game_and_playing_on():
    board = two_people("tris", WON_BY_THE_FIRST)
    board.send("seek", move=2)
    assert (board.text("prompt"), len(board.frame["log"]), board.picks) == ("After move 2 of 5.", 2, [])
    board.send("seek", move=99)
    assert "wins" in board.text("prompt")
    assert "resume" not in board.can
    board.send("seek", move=3)
    board.send("resume")
    assert board.press("a3").moves == ["a1", "b1", "a2", "a3"]


def test_a_game_in_progress_cannot_be_stepped_through():
    board = two_people("tris", "a1 b1")
    board.send("seek", move=0)
    board.send("resume")
    assert board.moves == ["a1", "b1"]


def test_the_switch_shows_what_each_move_is_worth():
    board = two_people("tris", "a1")
    board.send("switch", name="worth")
    assert [label[:2] for label in board.labels if "draws" in label] == ["b2"]
    assert sum("loses in" in label for label in board.labels) == 7
    assert "▲ wins" in board.text("switches")
    board.send("switch", name="worth")
    assert not any("loses" in label for label in board.labels)
    assert not Board("auto-hop").text("switches")


def pauses_of_a_new_game(game, quick):
    board = Board(game, quick=quick)
    board.open(form={})
    pauses = []
    while board.frame["state"] == "busy":
        pauses.append(board.frame["wait"])
        board.send("advance")
    return pauses, board.moves


def test_a_deal_that_has_no_pause_is_drawn_once_it_is_done():
    pauses, moves = pauses_of_a_new_game("verbotene-stadt", quick=False)
    assert (pauses, len(moves)) == ([], 25)


def test_throws_are_shown_one_by_one_unless_the_table_has_no_pauses():
    pauses, moves = pauses_of_a_new_game("gute-freunde", quick=False)
    assert pauses == [300, 300]
    assert pauses_of_a_new_game("gute-freunde", quick=True) == ([], moves)

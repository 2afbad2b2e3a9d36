"""A review at the screen."""

from tests.playable.host.desks import Board, two_people

WON_BY_THE_FIRST = "a1 b1 a2 b2 a3"


def reviewed(board):
    board.send("mistake")
    while board.frame["state"] == "busy":
        board.send("think")
        board.send("advance")
    return board.text("review")


def test_where_did_i_go_wrong_goes_to_the_move_that_lost():
    board = two_people("tris", WON_BY_THE_FIRST)
    said = "Proved What was played here loses in 6 moves: “Red marks b1.” This one draws: “Red marks b2.”"
    assert said in reviewed(board)
    assert board.frame["cursor"] == 1
    assert not board.can & {"mistake", "analyse"}


def test_the_better_line_is_shown_aside_and_the_game_is_kept():
    board = two_people("tris", WON_BY_THE_FIRST)
    reviewed(board)
    board.send("line")
    assert board.text("prompt") == "In the better line: Red marks b2."
    while "Back to the game" not in board.text("review"):
        board.send("line")
    assert (board.frame["cursor"], board.moves) == (1, WON_BY_THE_FIRST.split())
    board.send("line")
    assert board.text("prompt") == "After move 1 of 5."


def test_trying_again_goes_on_from_before_the_mistake():
    board = two_people("tris", WON_BY_THE_FIRST)
    reviewed(board)
    board.send("line")
    board.send("resume")
    assert (board.moves, board.frame["state"]) == (["a1"], "ready")
    assert "review" not in board.frame["html"]


def test_it_shows_progress_and_can_be_stopped():
    board = Board("pogo", seats="human,easy").finish()
    board.send("mistake")
    board.send("think")
    board.send("advance")
    assert (board.frame["state"], board.text("review")) == ("busy", "Stop")
    assert 'value="0.00"' not in board.frame["html"]["review"]
    board.send("halt")
    assert board.frame["state"] == "over"
    assert "fg-standings" in board.frame["html"]["review"]


def test_resigning_a_game_that_was_not_lost_is_the_mistake():
    board = two_people("tris", "a1 b2")
    board.send("resign")
    assert "The game was not lost when Blue resigned." in reviewed(board)


def test_a_side_lost_from_the_start_is_told_so():
    assert "lost from the start" in reviewed(Board("achi", seats="hard,human").finish())


def test_a_game_with_dice_or_secrets_has_none():
    for game in ("auto-hop", "hols-der-geier"):
        board = Board(game).finish()
        board.send("mistake")
        assert not board.can & {"mistake", "analyse"}
        assert "review" not in board.frame["html"]

"""A press that leads nowhere is told why, and the move under way is kept."""

import re

import pytest

from playable.scene import Look, cell
from tests.playable.host.desks import two_people
from tests.playable.playing import played

SLEEPER = "c3 c4 d3 d2"


def target(board, spot):
    return re.search(f'<rect [^>]*data-spot="{spot}"[^>]*>', board.frame["html"]["board"])[0]


@pytest.mark.parametrize(
    ("game", "picks", "spot", "why"),
    [
        ("tris", "b2", "cell-b2", "already marked"),
        ("achi", "", "hand0", "Just press a free point"),
        ("achi", "b2 a1", "cell-b2", "Place all your pieces first"),
        ("achi", "b2 a1 b1 b3 a2 c2 c3 c1", "cell-b1", "no free point within reach"),
        ("achi", "b2 a1 b1 b3 a2 c2 c3 c1", "cell-b3", "not yours"),
        ("tapatan", "b2 a1 c2 a2 a3 c1 c2", "cell-b1", "cannot get from c2 to b1"),
        ("picaria", "", "cell-c3", "centre is still closed"),
        ("akidada", "a1 b2", "cell-b2", "only by making three in a row"),
        ("akidada", "a1 b2 c1 c2 e1", "cell-a5", "press an enemy piece"),
        ("pogo", "", "cell-a3", "your own piece on top"),
        ("pogo", "", "tray-2", "only a reminder"),
        ("knight-court", "b1 a2 b3 a2 c1 c3", "cell-a2", "may not go straight back"),
        ("knight-court", "c1 c3", "cell-b3", "Any move with that piece would leave your knight"),
        ("knight-court", "c1 c2 c3 c2 b1", "cell-b2", "bishop cannot get to b2"),
        ("tic-tac-chec", "N b2 B c2", "cell-b2", "until three of yours"),
        ("dueling-archbishops", "a1", "cell-b2", "leave your archbishop in check"),
        ("farook", "a1 d4 a1 b1 d3 b1", "cell-c1", "along the same line"),
        ("farook", "a1 d4 a1", "cell-d2", "steps to the next square"),
        ("rubiks-eclipse", "b2 g", "cell-a1", "First tip over an enemy piece"),
        ("rubiks-eclipse", "b2 g b2", "cell-c3", "never diagonally"),
        ("wizards-garden", "a1 w", "cell-a2", "only at the corners"),
        ("wizards-garden", "", "sample-w", "First choose a bed"),
        ("african-queen", "d2 c3 d6 c5 c3 d4", "cell-g6", "nothing to capture, and a capture is compulsory"),
        ("african-queen", "d2 c3 d6 c5 c3 d4 c5", "cell-b4", r"You must capture, and go on while you can\.$"),
        ("african-queen", "d2 c3 d6 c5 c3 d4 c5", "cell-d4", "press the empty square"),
        ("african-queen", "ring d2", "dish-0", "Only one ring a turn"),
        ("off-course", "a1", "cell-b2", "same row or column"),
        ("off-course", "a1 a3 a2", "cell-a5", "may not run over"),
        ("dormiglioni", SLEEPER, "cell-b3", "right beside the one on c3"),
        ("dormiglioni", SLEEPER, "sleeper-c3-c4-d3-d2", "touch or cross the sleeper"),
        ("dormiglioni", "a1", "cell-f6", "neighbouring point"),
        ("dormiglioni", f"{SLEEPER} e4", "cell-d3", "touch or cross the sleeper"),
        ("dormiglioni", "a1 a2", "cell-f6", "neighbouring point"),
        ("dormiglioni", "a1 a2 b1", "cell-a1", "touch or cross itself"),
        ("dormiglioni", "a1 b2 b1", "cell-a2", "touch or cross itself"),
        ("dormiglioni", "a1 b1 c1 d1 a6 b6 c6", "cell-d6", "already lies in that pose"),
    ],
)
def test_a_refused_press_is_told_why_and_cannot_drop_the_move_under_way(game, picks, spot, why):
    board = two_people(game, picks)
    assert "pick=" not in target(board, spot)
    assert re.search(why, board.send("touch", spot=spot)["notice"])


def test_a_second_press_rubs_out_only_the_last_point_of_a_sketch():
    board = two_people("dormiglioni", "a1 a2 b1")
    assert 'data-repick="b1"' in target(board, "cell-b1")
    assert board.send("pick", pick="b1")["frame"]["chosen"] == ["a1", "a2"]


def test_a_legal_press_that_an_example_does_not_offer_is_not_blamed_on_the_rules():
    session = played("african-queen")
    refusal = session.game.picture(session.position, Look(0)).refusal
    assert refusal(cell("d2", (0, 0), (1, 1, 0))) is None
    assert refusal(cell("d6", (0, 0), (1, 1, 0)))


@pytest.mark.parametrize(
    ("game", "moves", "goal"),
    [("off-course", "a1-a3", "one circuit wins"), ("wizards-garden", "", "Most harvests win")],
)
def test_the_goal_is_told_on_a_first_turn(game, moves, goal):
    session = played(game, moves)
    assert goal in session.game.picture(session.position, Look(session.position.mover)).guidance.message

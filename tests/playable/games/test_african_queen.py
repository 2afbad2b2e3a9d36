import pytest

from playable.core import InputError
from playable.core.errors import MoveError
from playable.games.african_queen.rules import BOARD, HOLLOWS
from tests.playable.host.desks import two_people
from tests.playable.playing import log, played


def game(white, black, moves="", rings=0, mover="w"):
    """A capital file marks a ringed piece. Black holds the rings that are left."""
    signs = {
        name.lower(): sign.upper() if name[0].isupper() else sign
        for sign, names in (("w", white), ("b", black))
        for name in names.split()
    }
    diagram = "/".join(
        "".join(signs.get(f"{file}{rank}", ".") for file in "abcdefg") for rank in range(7, 0, -1)
    )
    return played("african-queen", moves, position=f"{diagram} {mover} {rings}")


def moves_of(session, square):
    return {move for move in session.legal() if move.startswith(square)}


def test_each_side_starts_with_seven_flat_pieces_seven_round_ones_and_two_rings():
    start = played("african-queen").position
    assert [((side & HOLLOWS).bit_count(), side.bit_count()) for side in start.pieces] == [(7, 14)] * 2
    assert start.rings == (2, 2)


def test_a_step_goes_diagonally_forward():
    assert set(game("d4", "a7").legal()) == {"d4-c5", "d4-e5"}
    assert moves_of(game("a1", "d4", mover="b"), "d4") == {"d4-c3", "d4-e3"}


def test_own_pieces_are_jumped_ahead_diagonally_or_sideways_but_not_back():
    session = game("d4 c3 d3 e3 c4 e4 c5 d5 e5", "a7")
    assert moves_of(session, "d4") == {"d4-b4", "d4-f4", "d4-b6", "d4-d6", "d4-f6"}


def test_jumps_may_be_chained_and_stopped_but_not_mixed_with_a_step():
    assert moves_of(game("a1 a2 b3", "a7"), "a1") == {"a1-b2", "a1-a3", "a1-a3-c3"}


def test_a_chain_never_revisits_a_square():
    with pytest.raises(MoveError, match="never comes back"):
        game("a1 b1", "a7", "a1-c1-a1")


@pytest.mark.parametrize(("prey", "end"), [("d5", "d6"), ("e5", "f6"), ("c4", "b4")])
def test_a_capture_goes_ahead_diagonally_or_sideways_and_is_compulsory(prey, end):
    assert game("d4 a1", f"{prey} a7").legal() == [f"d4-{end}"]
    assert game("d4 a1", f"{prey} a7", f"d4-{end}").position.pieces[1] == BOARD.cells("a7")


def test_nothing_is_captured_backwards_without_a_ring():
    assert set(game("d4", "d3 c3").legal()) == {"d4-c5", "d4-e5"}


def test_a_capture_goes_on_while_it_can_but_need_not_be_the_longest():
    assert set(game("a1 g1", "a2 b4 g2").legal()) == {"a1-a3-c5", "g1-g3"}


def test_captures_and_jumps_over_own_pieces_combine():
    session = game("a1 b3", "a2 d4", "a1-a3-c3-e5")
    assert log(session) == ["White jumps from a1 to e5, capturing a2 and d4."]
    assert session.position.pieces[0] == BOARD.cells("b3 e5")


def test_a_capture_beyond_an_own_piece_is_optional():
    assert moves_of(game("a1 a2", "a4"), "a1") == {"a1-b2", "a1-a3", "a1-a3-a5"}
    assert moves_of(game("a1 b3", "a2 d4"), "a1") == {"a1-a3", "a1-a3-c3", "a1-a3-c3-e5"}


def test_a_capture_beyond_an_own_piece_meets_the_obligation():
    assert set(game("a1 a2 g1", "a4 g2").legal()) == {"a1-a3-a5", "g1-g3"}


def test_one_ring_may_go_on_any_piece_before_the_move():
    session = played("african-queen", "ring-a1")
    assert (session.position.mover, session.position.rings) == (0, (1, 2))
    with pytest.raises(MoveError, match="one ring a turn"):
        session.play("ring-b1")
    session.play("d2-e3")
    assert session.position.mover == 1


def test_a_ringed_piece_steps_and_captures_backwards():
    assert set(game("D4", "a7").legal()) == {"d4-c5", "d4-e5", "d4-c3", "d4-e3"}
    assert game("d4", "d3 a7", "ring-d4", rings=1).legal() == ["d4-d2"]


def test_a_plain_piece_captures_a_ringed_one_and_takes_the_ring():
    session = game("d4", "D5 a7", "d4-d6")
    assert (session.position.rings, session.position.ringed) == ((1, 3), 0)
    assert log(session)[-1] == "White gains 1 ring."


def test_the_far_rank_promotes_nothing():
    assert game("c6", "g7", "c6-d7").position.ringed == 0


def test_capturing_every_piece_wins():
    assert game("d4", "d5", "d4-d6").result.winners == (0,)


def test_a_blocked_side_loses_unless_a_ring_frees_it():
    assert game("d7", "a5").result.winners == (1,)
    assert game("d7", "a5", rings=1).legal() == ["ring-d7"]


def test_more_pieces_win_at_the_move_limit():
    assert game("a1 c1", "a7").position.result_at_limit().winners == (0,)


def test_routes_with_the_same_effect_are_one_move():
    with pytest.raises(MoveError, match="play a1-c3"):
        game("a1 a2 b2 b3", "a7", "a1-a3-c3")


def test_different_captures_on_the_way_to_one_square_are_asked_for():
    position = game("a1 a2 b2 b4 c4", "b3").position
    assert position.picks("a1-a3-c3") == ("a1", "c3", "a1-a3-c3")
    assert position.picks("a1-c3") == ("a1", "c3", "a1-c3")


@pytest.mark.parametrize(
    ("move", "why"),
    [("d2-d3", "keep to"), ("d6-e5", "no piece"), ("a1-b2", "a piece on b2"), ("d2-d4", "one diagonal step")],
)
def test_a_refusal_names_the_rule(move, why):
    with pytest.raises(MoveError, match=why):
        played("african-queen", move)


def test_a_position_has_no_more_than_four_rings():
    with pytest.raises(InputError, match="four rings"):
        game("A1", "A7", rings=3)


def test_the_ending_counts_the_pieces_left():
    board = two_people(
        "african-queen", "c1 d2", position="......./......./......./......./......./......./w.w...b w 4"
    )
    assert board.text("ending") == "White has 2 pieces left. Black has 1 piece left."

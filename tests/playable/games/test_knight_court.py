from random import Random

import pytest

from playable.bots.tables import table_for, worth_of_moves
from playable.core import InputError
from playable.core.worth import Worth
from tests.playable.playing import log, played
from tests.playable.tables import frame_of, table_at


def court(moves="", position=None):
    return played("knight-court", moves, position=position)


def test_the_knight_may_not_move_into_check_so_there_are_four_openings():
    assert set(court().legal()) == {"b1-a2", "b1-c2", "c1-c2", "c1-c3"}
    with pytest.raises(InputError, match="leave your knight in check"):
        court("a1-c2")


def test_a_pinned_piece_stays():
    assert "b3-a2" not in court("c1-c3").legal()


def test_a_captured_piece_goes_back_to_its_owner_who_drops_it_on_an_empty_square():
    session = court("c1-c3")
    assert {move for move in session.legal() if "@" in move} == {"R@a2", "R@b2", "R@c2", "R@c1"}
    assert log(session)[-1] == "White captures the rook on c3 with the rook."


def test_a_drop_may_block_a_check():
    assert {move for move in court(position="r.n/.../N.. w").legal() if "@" in move} == {"B@a2", "R@a2"}


def test_a_drop_may_mate():
    session = court("b1-a2 b3-a2 B@b2")
    assert session.result.winners == (0,)
    assert log(session)[-2:] == ["White drops the bishop on b2.", "Checkmate."]


def test_check_is_logged_shown_and_spoken():
    session = court("b1-a2 c3-c1")
    html = frame_of(table_at(session, ["human", "easy"])).as_json()["html"]
    assert log(session)[-1] == "Check!"
    assert html["prompt"] == "Check! Save your knight."
    assert 'data-id="check"' in html["board"]
    assert "White’s knight, in check" in html["board"]


def test_a_piece_may_not_go_straight_back():
    with pytest.raises(InputError, match="straight back"):
        court("c1-c2 b3-a2 c2-c1")


def test_the_bar_lasts_one_turn():
    assert "c2-c1" in court("a1-b3 a3-b1", position="n../..R/N.. w c1-c2").legal()


def test_a_piece_may_go_back_to_capture():
    assert "c2-c1" in court("B@c1", position="n../..R/N.. b c1-c2").legal()


def test_a_captured_piece_may_be_dropped_where_it_came_from():
    assert "R@c1" in court("c1-c2 b3-c2").legal()


def test_a_knight_whose_only_way_out_is_back_is_mated():
    result = court("c1-c2 a3-b1 c2-b2").result
    assert result.winners == (0,)
    assert "straight back" in str(result.reason)


def test_stalemate_draws():
    assert court("c1-c3 R@c1 a1-b3 B@a1 b1-c2 a1-b2").result.scores == (0.5, 0.5)


def test_a_position_is_read_with_its_last_moves():
    assert court(position="nbr/..R/NB. b c1-c2").position == court("c1-c2").position


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("nbr/.../.BR w", "must be on the board"),
        ("nbr/R../NBR w", "only one piece"),
        ("nbr/R../NB. w", "cannot be in check"),
        ("nbr/.../NBR x", "w or b"),
        ("nbr/.../NBR w a2-b2", "not a last move"),
        ("nbr/NBR", "not a diagram"),
    ],
)
def test_a_faulty_position_is_refused(position, why):
    with pytest.raises(InputError, match=why):
        court(position=position)


def test_positions_that_share_a_key_lead_to_the_same_keys():
    rng, start, following = Random(0), court().position, {}
    position = start
    for _step in range(1500):
        keys = sorted(position.play(move).key() for move in position.moves())
        assert following.setdefault(position.key(), keys) == keys
        position = position.play(rng.choice(position.moves()))
        position = start if position.result() else position


def test_perfect_play_draws_but_one_opening_loses():
    session = court()
    worths = worth_of_moves(table_for(session.game, session.setup), session.position)
    assert worths == {"b1-a2": Worth(-1, 14), "b1-c2": Worth(0), "c1-c2": Worth(0), "c1-c3": Worth(0)}

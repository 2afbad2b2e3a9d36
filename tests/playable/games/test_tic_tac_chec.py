from random import Random

import pytest

from playable.bots.alphabeta import MATE, Search
from playable.core import Budget, InputError
from tests.playable.playing import log, played
from tests.playable.tables import frame_of, table_at

OPENING = "N@b2 B@c2 R@c3 N@b3 P@a1 R@d4"


def chec(moves="", position=None, variant=None):
    return played("tic-tac-chec", moves, variant, position=position)


def ends(session, start):
    return {move[-2:] for move in session.legal() if move.startswith(start)}


def test_any_piece_is_dropped_on_any_empty_square():
    assert len(chec().legal()) == 4 * 16
    assert len(chec("N@b2 B@c2").legal()) == 3 * 14


def test_no_piece_moves_until_three_are_down():
    with pytest.raises(InputError, match="until three"):
        chec("N@b2 B@c2 R@c3 N@b3 c3-c4")
    assert {"c3-c4", "B@d1"} <= set(chec(OPENING).legal())


def test_pieces_move_as_in_chess_and_do_not_capture():
    session = chec(OPENING)
    assert ends(session, "b2") == {"a4", "c4", "d3", "d1"}
    assert ends(session, "c3") == {"c4", "d3"}
    assert ends(session, "a1") == {"a2"}
    assert ends(chec(f"{OPENING} B@d2"), "c2") == {"b1", "d1", "d3"}
    with pytest.raises(InputError, match="Nothing is captured"):
        session.play("c3-c2")


def test_a_pawn_turns_round_at_each_end():
    session = chec("a3-a4 d4-d3", "..nr/P.../...b/.NR. w")
    assert "The pawn turns round." in log(session)
    session.play_all(["a4-a3", "d3-d4"])
    assert ends(session, "a3") == {"a2"}
    assert ends(chec("a2-a1 d4-d3", "..nr/..../P..b/.NR. w a2"), "a1") == {"a2"}


def test_a_pawn_dropped_on_the_far_rank_faces_home_and_says_so():
    session = chec("P@a4 P@d1 N@b1 N@b4 R@c1 R@c4")
    assert ends(session, "a4") == {"a3"}
    board = frame_of(table_at(session, ["human", "easy"])).as_json()["html"]["board"]
    assert "White’s pawn, heading for rank 1" in board
    assert "Black’s pawn, heading for rank 4" in board


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ("rnb./..../..../PNB. w", "R@d1"),
        ("Pnb./N.r./B.../...R w", "d1-a1"),
        ("rn../..R./.N.b/P... w", "B@d4"),
    ],
)
def test_four_in_a_rank_a_file_or_a_diagonal_win(position, move):
    assert chec(position=position).result is None
    assert chec(move, position).result.winners == (0,)


def test_a_blocked_side_passes():
    assert chec(position="N.../..r./.bn./BRP. w").legal() == ["pass"]


def test_a_hundred_moves_each_draw():
    session, rng = chec(), Random(0)
    while not session.result:
        fresh = (move for move in session.legal() if session.position.play(move) not in session.positions)
        quiet = [move for move in fresh if not session.position.play(move).result()]
        session.play(rng.choice(quiet or session.legal()))
    assert (len(session.moves), session.result.scores) == (200, (0.5, 0.5))


def test_a_captured_piece_goes_back_to_its_owner_who_may_still_move():
    session = chec(f"{OPENING} c3-c2", variant="captures")
    assert {"B@c3", "d4-d1"} <= set(session.legal())


def test_a_pawn_captures_diagonally_the_way_it_is_heading():
    assert ends(chec(position="nr../.P../b.../.NR. w", variant="captures"), "b3") == {"a4"}
    assert ends(chec(position="nr../.P../b.../.NR. w b3", variant="captures"), "b3") == {"a2", "b2"}


def test_a_captured_pawn_forgets_its_direction():
    session = chec("b4-b3 P@d2 a4-c3", "nr../.P../b.../.NR. b b3", "captures")
    assert ends(session, "d2") == {"d3", "c3"}


def test_mirror_images_and_swapped_colours_share_a_key():
    def key(position):
        return chec(position=position).position.key()

    assert key("R.rn/..B./p.PN/...b w") == key("nr.R/.B../NP.p/b... w") == key("...B/P.pn/..b./r.RN b")
    assert key("R.rn/..B./p.PN/...b w") != key("R.rn/..B./p.PN/...b w c2")


@pytest.mark.parametrize(
    "position", ["PN../..../..../.... w", "PNBR/..../..../pnb. w", "P.../..../..../.... b c3"]
)
def test_a_faulty_position_is_refused(position):
    with pytest.raises(InputError, match=r"cannot come up|not the square of a pawn"):
        chec(position=position)


def test_the_position_on_the_page_is_won_in_eleven():
    position = chec(position="R.rn/..B./p.PN/...b w").position
    assert (
        Search(Budget(10**6), {}, guess=False).after(position, "d2-b3", 11, MATE - 12, MATE, 0) == MATE - 11
    )

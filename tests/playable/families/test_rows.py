"""What Achi, Tapatan, Tsoro Yematatu and Picaria have in common."""

import pytest

from playable.bots.solving import solve
from playable.core import InputError
from tests.playable.playing import played

# Every piece placed, and no row.
PLACED = {
    "achi": "b2 a1 b1 b3 a2 c2 c3 c1",
    "tapatan": "b2 a1 c2 a2 a3 c1",
    "tsoro-yematatu": "a1 b1 c1 a2 b2 c2",
    "picaria": "a1 c3 c1 e1 d2 e3",
}
SQUARE = "a1 b1 c1, a2 b2 c2, a3 b3 c3, a1 a2 a3, b1 b2 b3, c1 c2 c3, a1 b2 c3, c1 b2 a3"
TRIANGLE = "a1 b1 c1, a2 b2 c2, a1 a2 b3, b1 b2 b3, c1 c2 b3"
WEB = """a1 c1 e1, a3 c3 e3, a5 c5 e5, a1 a3 a5, c1 c3 c5, e1 e3 e5, a1 b2 c3, b2 c3 d4, c3 d4 e5,
    e1 d2 c3, d2 c3 b4, c3 b4 a5, c1 b2 a3, c1 d2 e3, a3 b4 c5, e3 d4 c5"""


@pytest.mark.parametrize(
    ("game", "variant", "count", "rows"),
    [
        ("achi", None, 8, SQUARE),
        ("tapatan", None, 8, SQUARE),
        ("tsoro-yematatu", None, 5, TRIANGLE),
        ("picaria", None, 16, WEB),
        ("picaria", "nine-points", 8, SQUARE),
    ],
    ids=["achi", "tapatan", "tsoro-yematatu", "picaria", "picaria-nine-points"],
)
def test_these_triples_and_no_others_win(game, variant, count, rows):
    rules = played(game, variant=variant).position.rules
    assert len(rules.rows) == count
    assert set(rules.rows) == {rules.board.cells(row) for row in rows.split(",")}


@pytest.mark.parametrize("game", PLACED)
def test_pieces_are_placed_on_free_points_before_any_moves(game):
    *most, _last = PLACED[game].split()
    session = played(game, " ".join(most))
    assert set(session.legal()) == set(session.position.rules.board.names) - set(most)
    with pytest.raises(InputError, match="Place all your pieces first"):
        session.play(f"{most[1]}-{session.legal()[0]}")
    with pytest.raises(InputError, match="is taken"):
        session.play(most[0])


@pytest.mark.parametrize("game", PLACED)
def test_once_all_are_placed_a_player_must_move_a_piece_of_their_own(game):
    session = played(game, PLACED[game])
    theirs, free = PLACED[game].split()[1], session.legal()[0].split("-")[1]
    assert "pass" not in session.legal()
    with pytest.raises(InputError, match="All are placed"):
        session.play(free)
    with pytest.raises(InputError, match="You have no piece"):
        session.play(f"{theirs}-{free}")


@pytest.mark.parametrize("game", ["achi", "tapatan", "tsoro-yematatu"])
def test_a_row_wins_during_the_placing(game):
    assert played(game, "a1 a2 b1 b2 c1").result.winners == (0,)


@pytest.mark.parametrize(
    ("game", "variant", "worth", "best", "positions"),
    [
        ("achi", None, (1, 11), "b2", 5_724),
        ("tapatan", None, (1, 9), "b2", 5_390),
        ("tsoro-yematatu", None, (0, 0), "a1 b1 c1 a2 b2 c2 b3", 815),
        ("tsoro-yematatu", "no-jump", (1, 17), "b3", 813),
        ("tsoro-yematatu", "first-jumps", (1, 11), "b3", 815),
        ("picaria", None, (-1, 12), "a1 c1 e1 a3 e3 a5 c5 e5", 82_975),
        ("picaria", "closed-centre", (1, 7), "c1 a3 e3 c5", 76_495),
        ("picaria", "nine-points", (0, 0), "a1 b1 c1 a2 c2 a3 b3 c3", 5_381),
        ("picaria", "nine-points-closed-centre", (1, 7), "a1 b1 c1 a2 c2 a3 b3 c3", 4_253),
    ],
)
@pytest.mark.slow
def test_perfect_play_is_as_the_page_says(game, variant, worth, best, positions):
    verdict = solve(played(game, variant=variant), seconds=600)
    assert (verdict.worth, verdict.best, verdict.positions) == (worth, best.split(), positions)


@pytest.mark.parametrize(
    ("game", "position", "moves"),
    [
        ("achi", ".ox/xxo/oxo x", PLACED["achi"]),
        ("tapatan", "x../oxx/o.o x", PLACED["tapatan"]),
        ("tapatan", "xx./o.x/o.o o", PLACED["tapatan"] + " b2-b3"),
        ("tsoro-yematatu", "./oxo/xox x", PLACED["tsoro-yematatu"]),
        ("picaria", ".../../.o./x./.x. o", "c1 c3 b2"),
    ],
)
def test_a_position_is_written_from_the_top_row_down(game, position, moves):
    assert played(game, position=position).position == played(game, moves).position


@pytest.mark.parametrize("position", ["xx./.../...", "x../.../... x", "xxo/oox/x..", "xxx/oo./o.. x"])
def test_a_tapatan_position_that_cannot_come_up_is_refused(position):
    with pytest.raises(InputError, match="cannot come up"):
        played("tapatan", position=position)

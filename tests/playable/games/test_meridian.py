"""Meridian, rule by rule."""

from itertools import product
from random import Random

import pytest

from playable.bots import choose
from playable.bots.alphabeta import MATE, Search
from playable.core import Budget, InputError
from playable.core.errors import IllegalMoveError
from tests.playable.games.seeing import refusal
from tests.playable.playing import log, played

BARE = "/".join(["........."] * 3)
LAST_FLOOR = "r39..w40...../........./" + BARE


def first_meridian(moves):
    return played("meridian", moves).position.lines[0]


def test_towers_are_paid_for_from_forty_floors():
    session = played("meridian", "a1-38 b1-2")
    assert session.position.floors == (2, 38)
    assert {move[3:] for move in session.legal()} == {"1", "2"}
    assert len(played("meridian").legal()) == 45 * 39


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("a1-1", "at least two floors"),
        ("a1-2 a2-2", "a tower of that height"),
        ("a2-3 a3-2", "taller towards the north"),
        ("a2-3 a1-4", "taller towards the north"),
        ("a2-3 a3-5 a3-2", "taller towards the north"),
        ("a1-2 b1-2 a2-3 b2-3 a3-4", "already have two"),
        ("a5-3 a5-2", "off the board"),
        ("a1-2 a2-3 a2-4", "off the board"),
        ("a1-41", "too few floors"),
        ("pass", "only when"),
        ("a1", "a city and a height"),
    ],
)
def test_each_building_rule_refuses_with_its_reason(moves, why):
    with pytest.raises(IllegalMoveError, match=why):
        played("meridian", moves)


def test_a_later_tower_may_have_one_floor():
    assert first_meridian("a3-2 a1-1") == (-1, 0, 2, 0, 0)


def test_a_lower_tower_pushes_north_and_a_taller_one_south():
    assert first_meridian("a3-3 a3-2") == (0, 0, -2, 3, 0)
    assert first_meridian("a3-3 a3-4") == (0, 3, -4, 0, 0)


def test_a_push_passes_along_neighbours_as_far_as_the_first_gap():
    assert first_meridian("a1-2 a2-3 a5-4 a1-1") == (-1, 2, -3, 0, 4)


def test_a_push_is_shown_before_the_new_tower_and_told():
    session = played("meridian", "a3-3 a3-2")
    assert session.events[-1][0].moment.lines[0] == (0, 0, 0, 3, 0)
    assert log(session)[3:] == [
        "The tower on a3 is pushed to a4.",
        "White takes the island a3–c3.",
        "Red takes the island a4–c4.",
    ]


def test_every_legal_move_leaves_its_meridian_in_order():
    position = played("meridian", "a2-3 a3-6 a5-9").position
    for move in (move for move in position.moves() if move[0] == "a"):
        heights = [abs(tower) for tower in position.play(move).lines[0] if tower]
        assert heights == sorted({3, 6, 9, int(move[3:])})
        assert len(heights) == 4


def test_an_island_goes_to_more_towers_whatever_their_height():
    assert played("meridian", "a1-2 b1-20").position.islands() == [0, 0]
    assert played("meridian", "a1-2 b1-20 c1-2 d1-2").position.islands() == [1, 1]


def test_one_who_cannot_build_passes_until_neither_can():
    session = played("meridian", "a1-40 d1-38")
    assert session.legal() == ["pass"]
    session.play_all(["pass", "g1-2"])
    assert session.result.winners == (1,)


def test_equal_islands_draw():
    assert played("meridian", "a1-40 d1-40").result.scores == (0.5, 0.5)


def test_every_level_takes_a_win_in_one_that_needs_a_tall_tower():
    session = played("meridian", "a5-2 d5-40")
    for level, seed in product(("easy", "medium", "hard"), range(2)):
        move = choose(session.game, session.observe(0), level, Random(seed))
        assert session.position.play(move).result().winners == (0,)


def test_a_position_gives_the_floors_that_are_left():
    assert played("meridian", position=LAST_FLOOR).position.floors == (1, 0)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("r2/w3", "five rows"),
        (f"r2......../w3......../{BARE}", "meridian a"),
        (f".r1......./........./{BARE}", "meridian b"),
        (f"r21r20......./........./{BARE}", "only 40"),
    ],
)
def test_a_bad_position_is_refused(text, why):
    with pytest.raises(InputError, match=why):
        played("meridian", position=text)


def test_the_problem_on_the_page_has_one_win_in_five_plies():
    ending = "w4r4r3w4r4w3.w4./r3w3r2w3r3w2.w3./w2r2w1r2w2r1.../.w1.r1..r2r2./r1...w1.w1r1. r"
    position = played("meridian", position=ending).position
    search = Search(Budget(10**6), {}, guess=False)
    assert [move for move in position.moves() if search.after(position, move, 5, 0, MATE, 0) > 0] == ["g5-3"]


def test_a_tall_tower_takes_one_more_press_than_the_six_lowest():
    position = played("meridian", "e1-10").position
    assert position.picks("a1-7") == ("a1", "7")
    assert position.picks("a1-8") == ("a1", "taller", "8")
    assert position.picks("e2-16") == ("e2", "16")


def test_a_refused_city_says_why():
    assert "two towers" in refusal(played("meridian", "e2-2 a1-2 e3-3 b1-2"), "cell-e5")
    assert "No height fits" in refusal(played("meridian", "e2-2 e4-3"), "cell-e3")
    assert "needs 31 floors" in refusal(played("meridian", "e2-30 a1-2"), "cell-e3")


def test_a_chain_of_pushes_is_told_in_one_sentence_and_each_sides_islands_in_another():
    assert log(played("meridian", "e2-2 e3-3 b4-4 e2-1"))[-3:] == [
        "The towers on e2 and e3 are pushed to e3 and e4.",
        "White takes the islands d2–f2 and d4–f4.",
        "Red takes the island d3–f3.",
    ]

from random import Random

import pytest

from playable.bots import choose
from playable.core import InputError
from playable.core.errors import MoveError
from playable.match.actions import HUMAN
from tests.playable.games.proofs import forced_wins
from tests.playable.playing import log, played
from tests.playable.tables import frame_of, table_at

LOOSE_THREE = "m.../..../mM../SSS."


def at(position, moves=""):
    return played("rubiks-eclipse", moves, position=position)


def test_the_sun_begins_by_placing_either_face_anywhere():
    assert len(played("rubiks-eclipse").legal()) == 32


def test_a_tipped_piece_moves_and_shows_its_other_face():
    session = played("rubiks-eclipse", "b2g b2-b3:c1s c1-d1:a1g")
    assert session.position == at("..../.s../..../S..M").position
    assert log(session)[1:3] == [
        "Moon tips b2 onto b3: it shows silver.",
        "Moon places a piece on c1, silver up.",
    ]


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("b2g c1s", "tips an enemy piece and then places"),
        ("b2g b2-b3", "tips an enemy piece and then places"),
        ("b2g b2-c3:a1g", "never diagonally"),
        ("b2g b2-b3:b3g", "b3 is taken"),
        ("b2g b2-b3:c3g c3-b3:a1g", "b3 is taken"),
        ("b2g b2-b3:c1g b3-b4:a1g", "no enemy piece on b3"),
        ("b2", "g for gold"),
    ],
)
def test_both_actions_are_compulsory_and_follow_the_rules(moves, why):
    with pytest.raises(MoveError, match=why):
        played("rubiks-eclipse", moves)


def test_the_square_just_left_may_be_taken():
    assert "b2-b3:b2g" in played("rubiks-eclipse", "b2g").legal()


def test_with_nothing_to_tip_one_only_places():
    session = at("..../S.../mS../MMs.")
    assert not any("-" in move for move in session.legal())


def test_a_three_that_can_be_tipped_does_not_win():
    assert at(LOOSE_THREE).result is None


def test_a_locked_three_of_one_metal_wins():
    assert at("..../..m./mM../SSS.", "c3-c2:d1s").result.winners == (0,)


def test_a_locked_three_of_two_metals_does_not_win():
    assert at("..../..m./mM../SsS.", "c3-c2:d1s").result is None


def test_a_diagonal_three_wins():
    assert at("..m./.mSm/mSM./Sss.").result.winners == (0,)


def test_a_turn_can_hand_the_opponent_the_win():
    assert at("..../s.../mMm./SSS.", "a3-a4:d1g").result.winners == (0,)


def test_two_locked_threes_count_for_the_mover():
    assert at("..../sSsm/MMMm/SSSm").result.winners == (1,)


def test_a_full_board_with_no_locked_three_is_a_draw():
    assert at("SsMm/MmSs/SsMm/MmSs").result.scores == (0.5, 0.5)


def test_easy_takes_a_win_in_one():
    session = at("..../..m./mM../SSS.")
    for seed in range(3):
        move = choose(session.game, session.observe(0), "easy", Random(seed))
        assert session.position.play(move).result().winners == (0,)


def test_a_key_ignores_reflections_and_a_sides_swap_of_metals():
    key = at(LOOSE_THREE).position.key()
    assert key == at("...m/..../..Mm/.sss").position.key()
    assert key != at("m.../..../mM../SSs.").position.key()


def test_the_pages_late_position_has_one_winning_move():
    assert forced_wins(at(".s../.SSM/SSms/mM.m"), 3) == {"b4-a4:c1s"}


def test_an_impossible_position_is_refused():
    with pytest.raises(InputError, match="cannot come up"):
        at("M.../..../..../....")


def test_the_prompt_offers_the_square_just_left_and_pressing_it_places_there():
    table = table_at(played("rubiks-eclipse", "b2g"), [HUMAN] * 2)
    table.screen.pick("b2")
    table.screen.pick("b3")
    assert "even the one just left" in frame_of(table).as_json()["html"]["prompt"]
    table.screen.pick("b2")
    table.screen.pick("s")
    assert table.match.session.moves[-1] == "b2-b3:b2s"

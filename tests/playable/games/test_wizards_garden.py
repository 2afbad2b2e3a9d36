import pytest

from playable.core import InputError
from playable.core.errors import MoveError
from playable.match.actions import HUMAN
from tests.playable.games.proofs import forced_wins
from tests.playable.host.desks import two_people
from tests.playable.playing import log, played
from tests.playable.tables import frame_of, table_at


def at(position, moves=""):
    return played("wizards-garden", moves, position=position)


def test_the_four_opening_flowers_touch_only_at_the_corners():
    assert played("wizards-garden", "a1w b2b c1b d2w").position == at("..../..../.b.w/w.b. 1").position
    with pytest.raises(MoveError, match="only at the corners"):
        played("wizards-garden", "a1w b2b c1b d1w")


def test_an_opening_diagonal_is_not_harvested():
    position = played("wizards-garden", "a1w b2w c3w d4w").position
    assert (position.kept, position.reserve) == ((0, 0), 16)


def test_a_flower_is_planted_beside_another():
    with pytest.raises(MoveError, match="share a side"):
        played("wizards-garden", "a1w b2b c1b d2w a4w")


def test_planting_turns_the_flowers_beside_it_but_not_those_at_its_corners():
    session = played("wizards-garden", "a1w b2b c1b d2w c2w")
    assert session.position == at("..../..../.wwb/w.w. 2").position
    assert log(session)[-1] == "c1, b2 and d2 change colour."


def test_a_harvest_keeps_one_disc_and_returns_three():
    before = at("b.../..../..../wwb. 1 1-0")
    after = before.position.play("d1w")
    assert after == at("b.../..../..../.... 2 2-0").position
    assert after.reserve == before.position.reserve - 1 + 3


def test_a_diagonal_is_harvested_even_if_the_new_flower_is_not_in_it():
    assert at("...w/..w./.w../b... 1 1-0", "a2b").position.kept == (1, 0)
    assert at("...w/..w./.b../b... 1 1-0", "a2b").position.kept == (2, 0)


def test_crossing_lines_are_both_harvested():
    session = at("w..b/w.../b.../.bww 2 1-0", "a1w")
    assert session.position == at("...b/..../..../.... 1 1-2").position


def test_a_black_harvest_takes_the_pawn_and_a_white_one_leaves_it():
    assert log(at("b.../..../..../bbw. 2 1-0 1", "d1b"))[-1] == "Orange takes the pawn."
    assert at("b.../..../..../bbw. 2 1-0 1", "d1b").position.pawn == 1
    assert at("b.../..../..../wwb. 2 1-0 1", "d1w").position.pawn == 0


@pytest.mark.parametrize(
    ("position", "move", "why"),
    [
        ("..../..../..../wb.. 1 9-8", "c1w", "seeds have run out"),
        ("..../..../..../wwb. 1 1-1", "d1w", "bare"),
        ("wwbb/bbww/wwbb/bbw. 1 1-0", "d1w", "full"),
    ],
)
def test_the_game_ends_in_three_ways_and_most_harvests_win(position, move, why):
    result = at(position, move).result
    assert result.winners == (0,)
    assert why in str(result.reason)


def test_a_harvest_with_the_last_seed_refills_the_reserve():
    assert at("b.../..../..../wwb. 1 8-7", "d1w").result is None


def test_the_pawn_breaks_a_tie_and_without_it_a_tie_is_a_draw():
    assert at("..../..../..../wwb. 1 1-2 2", "d1w").result.winners == (1,)
    assert at("..../..../..../wwb. 1 1-2", "d1w").result.scores == (0.5, 0.5)


def test_a_key_ignores_reflections_and_seats_but_not_the_pawn():
    key = at("b.../..../..../wwb. 1 2-1 1").position.key()
    assert key == at("...b/..../..../.bww 2 1-2 2").position.key()
    assert key != at("b.../..../..../wwb. 1 2-1 2").position.key()


def test_the_pages_late_position_has_one_quickest_win():
    assert forced_wins(at(".w../wb../...w/.b.b 1 5-6 1"), 6) == {"b2w"}


@pytest.mark.parametrize(
    "text", ["", "wwww/..../..../b... 1", "wb../..../..../.... 1 10-9", "w.../..../..../.... 3"]
)
def test_an_impossible_position_is_refused(text):
    with pytest.raises(InputError):
        at(text)


def test_the_first_prompt_speaks_of_no_other_flower():
    def prompt(moves):
        return frame_of(table_at(played("wizards-garden", moves), [HUMAN] * 2)).as_json()["html"]["prompt"]

    assert "any bed" in prompt("")
    assert "away from the others" in prompt("a1w")


def test_the_ending_counts_the_harvests_and_says_who_has_the_pawn():
    board = two_people("wizards-garden", "d1 b", position="..../..../..../bbw. 1 1-2")
    assert board.text("ending") == "Purple has 2 harvests, and the pawn. Orange has 2 harvests."

"""Oware's abapa rules, and OpenSpiel as their referee."""

from random import Random

import pyspiel
import pytest

from playable.bots import choose
from playable.core import Budget, InputError
from playable.core.session import Session
from playable.games.oware import GAME
from playable.games.oware.rules import LOOP, Oware
from tests.playable.games.seeing import at_table, ending, refusal
from tests.playable.playing import log, played

CYCLE = "1,0,0,0,0,0/0,0,0,0,0,1 s 24 22"
ROUND = "f1 a2 a1 f2 b1 e2 c1 d2 d1 c2 e1 b2"


def game(position, moves=""):
    return played("oware", moves, position=position)


def test_seeds_are_sown_anticlockwise_and_shown_one_by_one():
    session = played("oware", "e1")
    assert session.position == game("4,4,4,5,5,5/4,4,4,4,0,5 n").position
    assert [event.moment.hand for event in session.events[0]] == [4, 3, 2, 1, 0]


def test_a_lap_skips_the_pit_that_it_came_from():
    after = game("4,4,4,4,4,4/12,0,0,0,0,0 s 6 6", "a1").position
    assert after == game("5,5,5,5,5,5/0,2,1,1,1,1 n 6 6").position


def test_twos_and_threes_are_captured_backwards_until_the_run_breaks():
    session = game("4,4,1,2,3,1/1,1,0,0,0,4 s 14 13", "f1")
    assert session.position == game("4,4,0,0,4,2/1,1,0,0,0,0 n 19 13").position
    assert log(session)[-1] == "South captures 5 seeds from c2 and d2."


def test_nothing_is_captured_on_ones_own_side():
    assert game("4,0,0,0,0,1/0,0,0,0,2,1 s 20 20", "e1").position.captured == (22, 20)
    assert game("4,0,0,0,0,1/0,0,0,1,1,1 s 20 20", "e1").position.captured == (20, 20)


def test_a_grand_slam_is_legal_and_captures_nothing():
    session = game("0,0,0,0,1,2/3,0,0,0,0,2 s 20 20", "f1")
    assert session.position == game("0,0,0,0,2,3/3,0,0,0,0,0 n 20 20").position
    assert "grand slam" in log(session)[-1]


def test_an_empty_row_must_be_fed():
    session = game("0,0,0,0,0,0/5,0,0,3,0,0 s 20 20")
    assert session.legal() == ["d1"]
    with pytest.raises(InputError, match="reach it"):
        session.play("a1")


def test_whoever_cannot_feed_keeps_the_seeds_that_are_left():
    result = game("0,0,0,0,0,0/5,0,0,0,0,0 s 20 23").result
    assert result.winners == (0,)
    assert "25 to 23" in str(result.reason)


def test_twenty_five_seeds_win_and_twenty_four_each_draw():
    assert game("4,0,0,0,0,1/0,0,0,0,0,1 s 23 19", "f1").result.winners == (0,)
    assert game("4,0,0,0,0,1/1,0,0,0,0,1 s 22 19", "f1").result is None
    assert game("0,0,0,0,0,0/0,0,0,0,0,0 s 24 24").result.scores == (0.5, 0.5)


def test_in_a_cycle_each_side_takes_its_own_seeds():
    result = game(CYCLE, ROUND).result
    assert result.winners == (0,)
    assert "cycle" in str(result.reason)
    assert "25 to 23" in str(result.reason)


@pytest.mark.parametrize(("position", "cause"), [("4,4/4,4", "North’s row"), (CYCLE[:-1], "not 28")])
def test_a_bad_position_gives_the_cause(position, cause):
    with pytest.raises(InputError, match=cause):
        game(position)


def test_perft_matches_the_published_counts():
    level, counts = [Oware()], []
    for _depth in range(6):
        level = [position.play(move) for position in level for move in position.moves()]
        counts.append(len(level))
    assert counts == [6, 36, 190, 1014, 5219, 27332]


def test_moves_seeds_and_results_equal_those_of_openspiel():
    referee, rng, positions, reasons = pyspiel.load_game("oware"), Random(0), 0, ""
    for _game in range(60):
        state, session = referee.new_initial_state(), Session(GAME)
        while not state.is_terminal():
            at = session.position
            pits = {LOOP[6 * state.current_player() + action]: action for action in state.legal_actions()}
            assert list(session.legal()) == list(pits)
            assert [round(48 * share) for share in state.observation_tensor(0)] == [*at.seeds, *at.captured]
            state.apply_action(pits[session.play(rng.choice(session.legal()))])
            positions += 1
        assert [2 * score - 1 for score in session.result.scores] == state.returns()
        reasons += str(session.result.reason)
    assert positions > 5000
    assert all(ending in reasons for ending in ("captured", "empty row", "cycle"))


def test_hard_closes_a_cycle_only_if_it_wins():
    session = game("1,0,0,0,0,1/1,0,0,0,0,1 s 22 22")
    seen = session.observe(0)
    # As if the position after a1 had come up before. It leaves South two seeds, and North two.
    for captured, wanted in (((23, 21), "a1"), ((21, 23), "f1")):
        view = Oware(session.position.seeds, captured)
        again = type(seen)(seen.setup, 0, view, seen.moves, (), {view.play("a1"): 1})
        assert choose(GAME, again, "hard", Random(0), Budget(0)) == wanted


def test_a_refused_pit_says_why():
    assert refusal(played("oware"), "cell-a2") == "a2 is not one of your pits."
    assert "must sow" in refusal(played("oware", position="0,0,0,0,0,0/5,0,0,3,0,0 s 20 20"), "cell-a1")


def test_the_ending_adds_the_home_row_to_the_captures():
    starved = played("oware", position="0,0,0,0,0,0/5,0,0,0,0,0 s 22 21")
    assert ending(starved).startswith("South has 27: 22 captured, 5 in the home row.")


def test_at_a_shared_screen_the_prompt_says_which_row_is_yours():
    frames = [at_table(played("oware", moves)) for moves in ("", "a1")]
    assert [frame.voice(frame.scene.prompt).split()[-4] for frame in frames] == ["bottom", "top"]

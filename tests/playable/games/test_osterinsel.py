"""Die Osterinsel, rule by rule."""

from collections import Counter
from random import Random

import pytest

from playable.bots import choose
from playable.core import CHANCE
from playable.core.errors import MoveError
from playable.core.position import throw
from playable.games.osterinsel.components import FINISH
from playable.games.osterinsel.rules import DEAL_LIMIT
from playable.games.osterinsel.strategy import imagine
from playable.match.actions import HUMAN
from tests.playable.games.seeing import answer, seated, sums
from tests.playable.playing import altered, log, played
from tests.playable.tables import frame_of, table_at

ROCKS = "rocks-3-6-9-12 rocks-2-5-8-10 "
DEALT = ROCKS + "dealer-red 2 5 wild 4 "


def after(moves, players=3):
    return played("osterinsel", moves, players=players)


def from_here(moves, **fields):
    session = after(DEALT)
    altered(session, **fields)
    session.play_all(moves.split())
    return session


def idle(session, turns):
    """Nobody moves a statue. Returns the cards played, and by whom."""
    rng, played_cards = Random(0), []
    while len(played_cards) < turns and not session.result:
        island = session.position
        if island.mover == CHANCE:
            session.play(throw(island, rng))
        else:
            move = session.play(session.legal()[0])
            played_cards.append((island.mover, island.display["abcde".index(move[0])]))
    return played_cards


def test_everyone_starts_on_the_first_space_with_ten_stones():
    island = after("", 4).position
    assert (island.spaces, island.reserves, island.weights) == ((1,) * 4, (10,) * 4, (0,) * 4)


def test_eight_rocks_stand_four_a_side_in_different_rows():
    assert after(ROCKS).position.rocks == (3, 6, 9, 12, 17, 19, 22, 25)
    with pytest.raises(MoveError):
        after("rocks-3-6-9-12 rocks-3-5-8-10")


def test_the_dealer_plays_first_and_last_and_passes_the_deck_against_the_order_of_play():
    assert [seat for seat, _card in idle(after(DEALT), 8)] == [0, 1, 2, 0, 2, 0, 1, 2]


def test_the_seventeen_cards_come_round_again_unshuffled():
    cards = [card for _seat, card in idle(after(ROCKS + "dealer-red"), 34)]
    assert Counter(cards[:17]) == {1: 3, 2: 3, 3: 3, 4: 3, 5: 2, 6: 2, 7: 1}
    assert cards[17:] == cards[:17]


def test_cards_go_under_the_deck_in_the_order_played():
    assert after(DEALT + "d-quarry a-quarry").position.deck[-2:] == (4, 2)


def test_a_card_may_draw_its_stones_from_the_quarry():
    assert after(DEALT + "b-quarry").position.reserves == (15, 10, 10)


def test_each_stone_dropped_into_one_statue_moves_another_a_step():
    island = after(DEALT + "d-blue+4 red-5").position
    assert (island.reserves, island.weights, island.spaces) == ((6, 10, 10), (0, 4, 0), (5, 1, 1))


def test_stones_and_steps_may_be_shared_out():
    assert after(DEALT + "d-blue+1 yellow+3 red-5").position.weights == (0, 1, 3)
    assert after(DEALT + "d-red+4 blue-2 yellow-4").position.spaces == (1, 2, 4)


def test_every_stone_and_step_of_the_card_must_be_used():
    with pytest.raises(MoveError, match="all the stones"):
        after(DEALT + "d-blue+3 red-4")
    assert after(DEALT + "d-red+4 blue-2").legal() == ["yellow-4"]


def test_a_statue_advances_or_gets_heavier_but_not_both():
    with pytest.raises(MoveError, match="either takes stones or advances"):
        after(DEALT + "d-blue+4 blue-5")
    assert "red+1" not in after(DEALT + "d-blue+1 yellow+1").legal()


def test_too_small_a_reserve_forces_the_quarry():
    with pytest.raises(MoveError, match="too small"):
        from_here("b-blue+1", reserves=(4, 10, 10))


def test_the_wild_card_moves_with_one_to_six_stones():
    assert after(DEALT + "c-blue+1 red-2").position.mover == 1
    assert not [move for move in after(DEALT + "c-blue+6").legal() if "+" in move]


def test_the_wild_card_steals_a_whole_reserve():
    assert after(DEALT + "c-rob-yellow").position.reserves == (20, 10, 0)


def test_the_first_rock_is_worth_one_stone_and_the_second_two():
    island = after(DEALT + "a-yellow+2 red-3 b-yellow+5 blue-6").position
    assert (island.weights[:2], island.sacred) == ((1, 2), 2)


def test_a_rock_on_the_right_does_not_count():
    assert after(DEALT + "d-blue+4 red-5").position.sacred == 0


def test_a_statue_brought_to_a_rock_by_a_rival_gets_nothing():
    island = after(DEALT + "a-red+2 blue-3").position
    assert (island.weights[1], island.sacred) == (0, 1)


def test_a_rock_that_all_have_passed_goes_to_the_sacred_ground_and_takes_its_number():
    island = from_here("b-blue+5 red-6", spaces=(1, 4, 5)).position
    assert (island.weights[0], island.sacred) == (2, 2)


def test_the_heavier_of_the_first_two_wins_whatever_the_others_weigh():
    session = from_here("a-blue+2 red-26", spaces=(24, 20, 3), weights=(9, 8, 40), reserves=(50, 0, 0))
    assert session.result.winners == (1,)


def test_every_statue_in_second_place_is_weighed():
    assert from_here("a-blue+2 red-26", spaces=(24, 20, 20), weights=(9, 1, 12)).result.winners == (2,)


def test_equal_weights_share_first_place_and_no_exact_count_is_needed():
    session = from_here("d-yellow+4 red-26", spaces=(FINISH - 1, 20, 3), weights=(9, 9, 0))
    assert session.result.scores == (0.5, 0.5, 0)


def test_a_race_that_nobody_runs_stops_at_the_limit():
    session = after(DEALT)
    assert len(idle(session, 1000)) == 4 * DEAL_LIMIT
    assert session.result.ending == "limit"


def test_nothing_on_the_page_remembers_where_the_stones_went():
    one, other = (after(DEALT + f"d-{statue}+4 red-5") for statue in ("blue", "yellow"))
    assert log(one) == log(other)
    for seat in range(3):
        tables = [table_at(game, [HUMAN if n == seat else "easy" for n in range(3)]) for game in (one, other)]
        for table in tables:
            table.screen.advise()
        assert frame_of(tables[0]).as_json() == frame_of(tables[1]).as_json()


def test_hard_remembers_every_stone():
    session = after(DEALT + "a-yellow+2 red-3 b-yellow+5 blue-6")
    assert imagine(session.observe(2), Random(0)) == session.position


def test_hard_finishes_the_race_when_it_is_the_heavier():
    session = from_here("d-blue+4 red-24", spaces=(20, 23, 1))
    for _step in range(3):
        if not session.result:
            session.play(choose(session.game, session.observe(1), "hard", Random(0)))
    assert session.result.winners == (1,)


def test_statues_and_steps_are_chosen_on_the_shore_where_a_finger_fits():
    table = seated(after(DEALT + "d-blue+4"))
    for pick in ("red", "5"):
        offered = [item for item in frame_of(table).scene.items if getattr(item, "pick", None) == pick]
        assert min(offered[0].area[:2]) >= 45
        table.screen.pick(pick)
    assert table.match.session.moves[-1] == "red-5"


def test_a_statue_that_has_taken_stones_says_why_it_cannot_advance():
    assert "either takes stones or advances" in answer(seated(after(DEALT + "d-blue+4")), "likeness1")


def test_the_reckoning_opens_even_the_statues_that_do_not_count():
    assert (
        sums(after(DEALT + "a-yellow+2 red-3 b-yellow+5 blue-6"))[2]
        == "holds 7 stones, but is too far back to count."
    )

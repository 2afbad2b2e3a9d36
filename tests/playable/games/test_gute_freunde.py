from dataclasses import replace
from random import Random

import pytest

from playable.core import CHANCE
from playable.games.gute_freunde.rules import BAGS, Hoard
from playable.match.series import play_out
from tests.playable.games.seeing import art_of, refusal
from tests.playable.playing import played

LAID = "gold silver silver"
MEETING = "roll 1 roll 1+1"
NEAR_THE_COINS = "roll 3 roll 0+2 roll 3+3+3 roll"


def after(moves="", players=2):
    return played("gute-freunde", f"{LAID} {moves}", players=players).position


@pytest.mark.parametrize(("players", "bag"), [(2, (27, 9, 5)), (3, (36, 12, 6)), (4, (45, 15, 7))])
def test_the_bag_depends_on_the_players(players, bag):
    assert played("gute-freunde", players=players).position.bag == bag


def test_frogs_line_up_behind_red_with_the_coins_behind_the_last():
    pond = after(players=4)
    assert (pond.hops, pond.treasure_pad, pond.treasure) == ((3, 2, 1, 0), 11, Hoard(2, 1))


def test_a_stone_drawn_for_a_pad_is_put_aside_and_replaced():
    pond = played("gute-freunde", "gold stone silver silver").position
    assert (pond.treasure, pond.bag.stone, pond.mover) == (Hoard(2, 1), 4, 0)


def test_each_place_throws_one_more_die_whoever_is_overtaken_meanwhile():
    assert after("roll", 3).moves() == ("0", "1", "2", "3")
    assert sum(after("roll 0 roll", 3).odds()) == 6**2
    assert sum(after("roll 0 roll 3+3 roll", 3).odds()) == 6**3


def test_a_new_round_begins_with_the_leader_and_one_die():
    assert after("roll 0 roll 3+3").mover == 1
    assert after("roll 0 roll 3+3 roll 2").hops == (1, 8)


def test_of_level_frogs_the_first_to_arrive_leads():
    assert after(f"{MEETING} draw gold draw gold").order == (0, 1)


def test_good_friends_each_draw_the_newcomer_first():
    assert after(f"{MEETING} draw gold draw silver").purses == (Hoard(1, 0), Hoard(0, 1))


def test_three_frogs_on_a_pad_all_draw():
    assert after(f"{MEETING} draw gold draw gold roll 1+1+1", 3).friends == (2, 0, 1)


def test_a_frog_that_stays_put_makes_no_friends():
    assert after(f"{MEETING} draw gold draw gold roll 0").moves() == ("roll",)


@pytest.mark.parametrize(
    ("purse", "left"), [(Hoard(2, 1), Hoard(2, 0)), (Hoard(2, 0), Hoard(1, 0)), (Hoard(), Hoard())]
)
def test_a_stone_costs_gold_or_else_silver_and_leaves_the_game(purse, left):
    before = replace(after(f"{MEETING} draw"), purses=(Hoard(), purse))
    pond = before.play("stone")
    assert pond.purses[1] == left
    assert (pond.bag.stone, pond.bag.coins) == (4, before.bag.coins + purse.coins - left.coins)


def test_stopping_on_the_coins_takes_them_and_new_ones_go_behind_the_last_frog():
    pond = after(f"{NEAR_THE_COINS} 2", 3)
    assert (pond.purses[2], pond.treasure_pad, pond.mover) == (Hoard(2, 1), pond.pad(1) - 1, CHANCE)


def test_hopping_over_the_coins_takes_nothing():
    assert after(f"{NEAR_THE_COINS} 3", 3).treasure == Hoard(2, 1)


def test_fewer_than_six_coins_all_go_on_the_pad():
    pond = after(NEAR_THE_COINS, 3)
    assert replace(pond, bag=Hoard(3, 2, 2)).play("2").treasure == Hoard(3, 2)
    assert replace(pond, bag=Hoard(4, 2, 2)).play("2").filling


def test_the_game_ends_when_every_coin_is_taken():
    game = played("gute-freunde").game
    pond = play_out(game, game.setup(3), ["random"] * 3, Random(0)).position
    assert sum(purse.points for purse in pond.purses) == BAGS[3].points == 36 + 3 * 12


def test_gold_is_worth_three_and_level_players_both_win():
    over = replace(after(players=3), bag=Hoard(), treasure=Hoard())
    assert replace(over, purses=(Hoard(0, 2), Hoard(5, 0), Hoard(3, 1))).result().winners == (0, 2)


def test_coins_put_under_a_sitting_frog_are_not_taken_by_staying_put():
    pond = replace(after(), treasure_pad=1).play("roll").play("0")
    assert (pond.pad(0), pond.treasure, pond.purses[0]) == (1, Hoard(2, 1), Hoard())


def test_the_dice_show_no_throw_before_it_is_made():
    session = played("gute-freunde", "gold silver silver roll 2", players=3)
    assert all(">?<" in art_of(session, die) for die in ("die0", "die1"))
    assert session.position.play("roll").dice == ()


def test_the_bag_says_who_may_draw():
    assert refusal(played("gute-freunde", "gold silver silver"), "bag").startswith("Only good friends draw")

from dataclasses import replace
from math import dist

import pytest

from playable.core.errors import MoveError
from playable.games.in_teufels_kueche.components import ENTRANCES, FUSES, MENU, POTS, ROUNDS, SEATING, WAYS
from playable.games.in_teufels_kueche.kitchen import OUT, Devil, Kitchen, Step
from playable.games.in_teufels_kueche.rules import Dinner
from tests.playable.games.seeing import reason, scene_of, thing
from tests.playable.playing import after, log, lots, played

YELLOW, BLUE, GREEN = 0, 2, 3
WIN, LOSE = "fight stove-1 press", "fight stove-2 press press"  # for the challenger


def devils(colour, words):
    """Like "a3 b3:A -c2": a place, then the pot that he carries. A dash marks a bare head."""
    parts = [(word[0] != "-", *word.lstrip("-").partition(":")) for word in words.split()]
    return [Devil(colour, at, hat, pot) for hat, at, _colon, pot in parts]


def dinner(yellow, blue="f6", pots="", points=3, players=2, neutral="", **changes):
    """Yellow's move. Each colour's pots hold 5, 3, 1 and milk, in the order of their letters."""
    colours = SEATING[players]
    kitchen = Kitchen(
        colours,
        (*devils(YELLOW, yellow), *devils(BLUE, blue), *devils(GREEN, neutral)),
        tuple(tuple(word.split(":")) for word in pots.split()),
        **{"step": Step.MOVE, "points": points, **changes},
    )
    return Dinner(kitchen, tuple(pair for c in colours for pair in zip(POTS[c], MENU.values(), strict=True)))


def ends(position, start):
    return {move[3:] for move in position.moves() if move.startswith(start)}


def thrown(dice, yellow="a1"):
    return after(dinner(yellow, step=Step.THROW), dice)


def test_each_player_fills_four_pots_in_secret():
    session = played("in-teufels-kueche", "menu-m135 menu-531m")
    assert session.position.view(0).known == (("A", 0), ("B", 1), ("C", 3), ("D", 5))
    assert session.position.view(None).known == ()
    assert not any("pot A" in line for line in log(session, 1))


def test_pots_of_one_colour_start_apart_but_other_colours_may_share():
    opening = "menu-531m menu-531m pot-A a3"
    assert "a3" in played("in-teufels-kueche", f"{opening} pot-I").legal()
    with pytest.raises(MoveError, match="pot of that colour"):
        played("in-teufels-kueche", f"{opening} pot-B a3")


def test_two_players_start_from_opposite_corners_with_three_devils_each():
    assert [d.at for d in played("in-teufels-kueche").position.kitchen.devils] == ["a1"] * 3 + ["f6"] * 3


def test_each_die_shows_1_1_2_2_3_and_a_wing():
    position = dinner("a1", step=Step.THROW)
    odds = lots(position)
    assert (sum(odds.values()), odds["1+2"], odds["3+3"], odds["w+w"]) == (36, 8, 1, 1)


def test_one_wing_counts_zero():
    assert ends(thrown("1+w"), "a1") == {"a2", "b1"}


def test_two_wings_fly_a_devil_and_his_pot_to_any_station_but_not_to_the_grill():
    position = thrown("w+w", "d5:A a2")
    assert len(ends(position, "d5")) == 22
    assert "e5" not in ends(position, "d5")
    position = after(position, "d5-c1")
    assert (position.kitchen.devils[0], ends(position, "a2")) == (Devil(YELLOW, "c1", pot="A"), set())


def test_points_are_shared_among_the_devils_at_will():
    position = after(dinner("a1 a1 a1"), "a1-a3 a1-b1")
    assert ([d.at for d in position.kitchen.devils[:3]], position.kitchen.seat) == (["a1", "b1", "a3"], 1)


def test_nobody_walks_into_a_home_or_a_rivals_grill():
    assert ends(dinner("a2:A", points=1), "a2") == {"a3", "b1"}


def test_friends_pass_each_other_but_never_share_a_station():
    reach = ends(dinner("a2 a3", points=2), "a2")
    assert ("a3" in reach, "a4" in reach) == (False, True)


def test_a_rival_cannot_be_passed_and_meeting_him_is_a_duel():
    position = dinner("a2", "a3", points=2)
    assert "a4" not in ends(position, "a2")
    position = after(position, "a2-a3")
    assert (position.mover, position.moves()) == (1, ("fight", "flee"))


def test_the_stove_is_pressed_once_then_twice_then_three_times_and_is_fair():
    winners = []
    for fuse in FUSES:
        position = after(dinner("a2", "a3"), f"a2-a3 fight stove-{fuse}")
        assert position.view(0) == after(dinner("a2", "a3"), "a2-a3 fight stove-1").view(0)
        while position.kitchen.duel:
            presser, position = position.mover, position.play("press")
        assert position.kitchen.devils[presser].hat
        winners.append(presser)
    assert winners == [0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 0]


def test_the_loser_goes_home_without_his_hat_and_his_pot():
    kitchen = after(dinner("a2", "a3:I f6"), f"a2-a3 {WIN}").kitchen
    assert (kitchen.devils[1], kitchen.lying) == (Devil(BLUE, "f6", hat=False), (("I", "a3"),))


def test_a_winning_challenger_earns_a_point_for_himself_alone():
    position = after(dinner("a2 d1", "a3", points=1), f"a2-a3 {WIN}")
    assert (ends(position, "a3"), ends(position, "d1")) == (set(WAYS["a3"]), set())


def test_a_winning_challenger_goes_on_and_may_fight_again():
    position = after(dinner("a2 d1", "a3 d2", points=2), f"a2-a3 {WIN} d1-d2")
    assert position.kitchen.step is Step.ANSWER


def test_a_winning_defender_stays_and_the_turn_ends():
    kitchen = after(dinner("a2 d1", "a3"), f"a2-a3 {LOSE}").kitchen
    assert (kitchen.devils[2].at, kitchen.seat, kitchen.points) == ("a3", 1, 0)


def test_a_devil_who_refuses_goes_home_with_his_hat_and_the_challenger_earns_nothing():
    kitchen = after(dinner("a2", "a3:I"), "a2-a3 flee").kitchen
    assert (kitchen.devils[1], kitchen.lying) == (Devil(BLUE, "f6"), (("I", "a3"),))
    assert (kitchen.points, kitchen.bonus) == (2, frozenset())


@pytest.mark.parametrize(("blue", "place"), [("-a3 f6", OUT), ("-a3", "f6")])
def test_a_bareheaded_loser_is_out_unless_he_is_the_last(blue, place):
    assert after(dinner("a2", blue), f"a2-a3 {WIN}").kitchen.devils[1].at == place


def test_a_pot_is_taken_or_swapped_for_nothing_at_any_point_of_a_move():
    position = dinner("a2", pots="A:a2 I:a3 B:a4", points=2)
    kitchen = after(position, "take-A a2-a3 take-I a3-a4 take-B").kitchen
    assert (kitchen.devils[0].pot, dict(kitchen.lying)) == ("B", {"A": "a3", "I": "a4"})


def test_a_pot_may_be_put_down_after_the_last_step():
    assert after(dinner("a2:A", points=1), "a2-a3 drop-A").kitchen.lying == (("A", "a3"),)


def test_a_grill_has_four_entrances_for_its_own_devils_with_a_pot():
    assert len(ENTRANCES[YELLOW]) == 4
    for door in ENTRANCES[YELLOW]:
        assert "e5" in ends(dinner(f"{door}:A", points=1), door)
        assert "e5" not in ends(dinner(door, points=1), door)


def test_a_served_pot_is_shown_to_all_and_its_waiter_goes_home_with_the_points_left():
    position = after(dinner("d5:A"), "d5-e5")
    assert position.view(None).known == (("A", 5),)
    assert (position.kitchen.devils[0], position.kitchen.points) == (Devil(YELLOW, "a1"), 2)


def test_one_of_the_first_three_pots_must_be_a_rivals():
    served = ((YELLOW, "A", 5), (YELLOW, "B", 3))
    assert "e5" not in ends(dinner("d5:C", served=served), "d5")
    assert "e5" in ends(dinner("d5:K", served=served), "d5")
    assert "e5" in ends(dinner("d5:C", served=(*served, (YELLOW, "K", 1))), "d5")


def test_milk_puts_out_even_a_last_devil_whose_player_is_then_skipped():
    position = after(dinner("d5:L"), "d5-e5")
    assert position.kitchen.devils[0].at == OUT
    assert after(position, "1+w f6-f5").kitchen.seat == 1


def test_ten_points_win_and_every_pot_is_then_shown():
    position = after(dinner("d5:I", served=((YELLOW, "A", 5),)), "d5-e5")
    assert (position.result().winners, len(position.view(None).known)) == ((0,), 8)


def test_when_no_food_is_left_the_most_wins_and_equals_draw():
    served = ((YELLOW, "A", 5), (YELLOW, "J", 3), (BLUE, "I", 5), (BLUE, "B", 3), (BLUE, "K", 1))
    assert after(dinner("d5:C", served=served), "d5-e5").result().scores == (0.5, 0.5)


def test_the_game_ends_when_milk_has_taken_every_devil():
    assert after(dinner("d5:L", "", served=((BLUE, "K", 1),)), "d5-e5").result().winners == (1,)


def test_the_kitchen_closes_at_the_round_limit():
    position = dinner("a1", served=((YELLOW, "C", 1),), round=ROUNDS)
    result = after(replace(position, kitchen=replace(position.kitchen, seat=1)), "end").result()
    assert (result.winners, result.ending) == ((0,), "limit")


def test_with_three_players_two_neutral_devils_guard_the_empty_corner():
    kitchen = played("in-teufels-kueche", players=3).position.kitchen
    assert [kitchen.devils[n].at for n in kitchen.team(GREEN)] == list(WAYS["f1"])


def test_a_neutral_devil_always_fights_through_another_player_and_is_out_at_one_defeat():
    position = after(dinner("d1", players=3, neutral="e1 f2"), "d1-e1")
    assert after(position, "stove-2 press").mover == 1
    assert after(position, "stove-1 press").kitchen.devils[2].at == OUT


def test_a_pot_is_picked_up_by_pressing_it_beside_its_devil():
    scene = scene_of("in-teufels-kueche", dinner("a3:B", pots="A:a3"))
    for pot in ("pot-A", "pot-B"):
        assert thing(scene, pot).pick == pot
        assert dist(thing(scene, pot).at, thing(scene, "cell-a3").at) < 42


def test_a_pot_out_of_reach_says_how_to_get_it():
    assert "first walk" in reason(scene_of("in-teufels-kueche", dinner("a3", pots="A:c5")), "cell-c5")


def test_the_end_adds_up_the_dishes_and_tells_where_the_milk_was():
    sums, secrets = dinner("a1", served=((YELLOW, "A", 5), (YELLOW, "J", 3))).reckoning()
    assert [str(sums[0]), str(secrets[0])] == ["has 8: 5 + 3.", "The milk was in pots D and L."]

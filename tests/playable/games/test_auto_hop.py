import pytest

from playable.core import InputError
from playable.games.auto_hop.picture import picture
from playable.scene import Look
from tests.playable.games.seeing import art_of
from tests.playable.playing import log, played


def raced(throws, players=3, tiles=8):
    return played("auto-hop", " ".join(f"roll {die}" for die in throws), players=players, tiles=tiles)


def test_each_in_turn_throws_one_die_and_drives_that_far():
    assert list(played("auto-hop", "roll").legal()) == list("123456")
    assert raced("4251").position.spaces == (5, 2, 5)
    with pytest.raises(InputError, match="throw the die"):
        played("auto-hop", "6")


@pytest.mark.parametrize("players", range(2, 7))
def test_the_start_is_no_pile(players):
    assert raced("3", players).position.spaces == (3,) + (0,) * (players - 1)


def test_a_car_hops_over_others_and_counts_their_spaces():
    assert raced("124").position.spaces == (1, 2, 4)


def test_a_car_lands_on_the_roof_of_the_one_in_its_space():
    session = raced("33")
    assert session.position.pile(3) == (0, 1)
    assert log(session)[-1] == "Blue lands on top of Red, on space 3."


def test_the_bottom_car_carries_the_whole_pile():
    assert raced("3332").position.pile(5) == (0, 1, 2)


def test_a_car_in_the_middle_carries_those_above_and_leaves_those_below():
    race = raced("33323").position
    assert (race.pile(5), race.pile(8)) == ((0,), (1, 2))


def test_the_top_car_drives_off_alone():
    assert raced("3321", players=2).position.spaces == (5, 6)


def test_a_pile_lands_on_a_pile_in_its_order():
    assert raced("22553", players=4).position.pile(5) == (2, 3, 0, 1)


def test_a_pile_may_hold_all_six():
    assert raced("111111", players=6).position.pile(1) == (0, 1, 2, 3, 4, 5)


@pytest.mark.parametrize("tiles", range(1, 9))
def test_the_players_choose_the_length_of_the_road(tiles):
    assert raced("", tiles=tiles).position.road == 3 * tiles


def test_the_last_space_is_not_yet_over_the_line():
    assert not raced("6", tiles=2).result


@pytest.mark.parametrize("die", "123456")
def test_the_first_over_the_line_wins_with_no_exact_throw(die):
    assert raced(f"612{die}", tiles=2).result.winners == (0,)


def test_when_a_pile_crosses_the_car_on_top_wins():
    assert raced("6665", tiles=3).result.winners == (2,)
    assert raced("6625", tiles=3).result.winners == (1,)


def test_a_tall_pile_does_not_hide_the_car_on_the_stretch_behind():
    race = raced("6666652", players=6).position
    cars = {item.id: item.at for item in picture(race, Look()).items if "car" in getattr(item, "id", "")}
    assert cars["car4"][0] == cars["car5"][0]
    assert cars["car4"][1] - cars["car5"][1] > 22


def test_the_die_shows_no_throw_to_whoever_has_still_to_throw():
    assert ">?<" in art_of(played("auto-hop", "roll 4"), "die")

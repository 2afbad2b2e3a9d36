from dataclasses import replace

import pytest

from playable.core.errors import MoveError
from playable.games.generalowsky.rules import ARROW, DICE, MOSCOW, SIBERIA
from playable.match.actions import HUMAN
from tests.playable.games.seeing import art_of, at_table
from tests.playable.playing import altered, log, lots, played, reply
from tests.playable.tables import frame_of, table_at

PILE = "yellow 3 yellow 3 yellow 3 green 1"  # Yellow on Blue on Red, and Green in Omsk


def after(moves="", players=4):
    return played("generalowsky", moves, players=players).position


def test_generals_start_in_siberia_and_moscow_has_one_medal():
    assert (after().spaces, after().prize) == ((SIBERIA,) * 4, 1)


def test_a_faster_die_has_more_arrows():
    assert [(len(faces), faces.count(ARROW)) for faces in DICE.values()] == [(6, 1), (6, 2), (6, 3), (6, 4)]
    assert lots(after("black")) == {
        "g": 1,
        "star": 1,
        ARROW: 4,
    }


def test_a_general_enters_at_omsk():
    assert log(played("generalowsky", "green 1", players=4))[-1] == "Red marches to Omsk."


def test_an_arrow_adds_a_medal_even_in_siberia():
    assert (after("red arrow").spaces[0], after("red arrow").prize) == (SIBERIA, 2)


def test_a_landing_adds_a_medal_for_each_general_underneath():
    assert after("yellow 3 yellow 3").prize == 2
    assert (after(PILE).pile(3), after(PILE).prize) == ((0, 1, 2), 4)


def test_the_commander_chooses_the_die():
    assert (after(PILE).marcher, after(PILE).mover) == (0, 2)


def test_a_general_carries_those_above_and_the_commander_leaves_alone():
    assert after(f"{PILE} green 1 green 1").spaces == (4, 5, 5, 1)
    assert after(f"{PILE} green 1 green 1 green 1").spaces == (4, 5, 6, 1)


def test_riders_go_to_siberia_too_and_each_adds_a_medal():
    parade = after(f"{PILE} red arrow")
    assert (parade.spaces, parade.prize) == ((SIBERIA, SIBERIA, SIBERIA, 1), 7)
    assert parade.mover == 1, "nobody commands in Siberia"


def test_the_top_general_takes_the_medals_and_one_is_put_back():
    parade = after(f"{PILE} red 6")
    assert (parade.pile(MOSCOW), parade.medals, parade.prize) == ((0, 1, 2), (0, 0, 4, 0), 1)


def test_a_landing_past_moscow_adds_its_medal_before_they_are_taken():
    assert after(f"{PILE} red 7").medals == (0, 0, 5, 0)


def test_leaving_moscow_takes_nothing_but_a_star_from_there_is_a_lap():
    in_moscow = "black star red arrow red arrow red arrow"
    assert after(f"{in_moscow} green 1").medals[0] == 1
    assert after(f"{in_moscow} black star").medals[0] == 5


def test_the_g_climbs_on_the_first_general_ahead():
    assert after("red 6 green 2 black g").pile(2) == (1, 2)
    round_the_ring = after("red 6 green 2 red arrow red arrow black g")
    assert (round_the_ring.pile(2), round_the_ring.medals[0]) == ((1, 0), 4)


def test_the_g_with_nobody_on_the_road_stays_put():
    assert (after("black g").spaces[0], after("black g").prize) == (SIBERIA, 1)


def test_a_star_and_ten_medals_win():
    assert replace(after("black"), medals=(19, 0, 0, 0)).play("star").result() is None
    assert replace(after("black"), medals=(20, 0, 0, 0)).play("star").result().winners == (0,)


def test_the_eleventh_medal_brings_a_star():
    events = replace(after("black"), medals=(10, 0, 0, 0)).events("star")
    assert "trades eleven medals for a star" in str(events[-1].text)


@pytest.mark.parametrize("players", [2, 3])
def test_two_generals_each_march_in_the_order_declared(players):
    with pytest.raises(MoveError, match="which general"):
        after("green", players)
    parade = after("b green 1 green 2", players)
    assert (parade.spaces[0], parade.spaces[players]) == (2, 1)
    assert (parade.mover, parade.moves()) == (1, ("a", "b"))


def test_two_generals_do_not_pool_their_medals():
    assert replace(after(players=2), medals=(15, 0, 15, 0)).result() is None
    assert replace(after(players=2), medals=(0, 0, 0, 21)).result().winners == (1,)


def test_hard_takes_the_likeliest_way_to_a_winning_prize():
    session = played("generalowsky", players=4)
    altered(session, spaces=(8, 6, 0, 0), prize=21)
    assert reply(session) == "green"


def test_the_odds_switch_weighs_moscow_against_siberia():
    table = table_at(played("generalowsky", PILE, players=4), [HUMAN] * 4)
    table.screen.selection.switches.add("odds")
    board = frame_of(table).as_json()["html"]["board"]
    assert "the yellow die; Moscow 0%, Siberia 33%" in board
    assert "the red die; Moscow 33%, Siberia 50%" in board


def test_the_winning_medals_are_told_and_all_counted():
    session = played("generalowsky", "black arrow " * 27 + "black star", players=4)
    frame = at_table(session)
    assert frame.voice(session.result.reason) == "With 28 medals from Moscow, Green wears 28: 21 were needed."
    assert frame.voice(frame.scene.scores[3]) == "28 medals"
    assert ">+7<" in art_of(session, "chest3")


def test_no_die_shows_a_throw_while_one_is_being_chosen():
    session = played("generalowsky", "red 5", players=4)
    assert all(">?<" in art_of(session, die) for die in ("thrown-red", "resting-green"))

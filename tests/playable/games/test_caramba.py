"""Caramba!, rule by rule."""

from random import Random

import pytest

from playable import games
from playable.core import CHANCE
from playable.core.errors import MoveError
from playable.games.caramba.dice import chances, throws
from playable.games.caramba.rules import MINE
from playable.match.actions import HUMAN
from playable.match.series import play_out
from playable.present.stance import hand
from tests.playable.games.seeing import answer, headline, seated, shown
from tests.playable.playing import altered, log, played, reply
from tests.playable.tables import frame_of, table_at

LINED_UP = "first-1 place-30 place-20 place-10 place-5 "
AT_THE_GATE = "first-1 place-40 place-39 place-38 place-1 "
ALL_BUT_GREEN = "throw-1 5 throw-1 5 throw-1 5 "


def after(moves, players=4, **setup):
    return played("caramba", moves, players=players, **setup)


def with_purses(moves, purses):
    session = after(moves)
    return altered(session, purses=purses)


def test_everyone_starts_with_thirty_silver_a_sombrero_and_an_ambush():
    trail = after("").position
    assert (trail.purses, len(trail.hats), trail.tokens) == ((30,) * 4, 4, (1,) * 4)


def test_two_or_three_players_have_twice_as_much_of_everything():
    trail = after("first-2 place-1 place-2 place-3 place-4 place-5 place-6", 3).position
    assert (trail.purses, trail.hats, trail.tokens) == ((60,) * 3, (3, 1, 2, 6, 4, 5), (2,) * 3)


def test_a_sombrero_starts_on_any_free_space():
    assert after("first-3 place-7").legal() == [f"place-{n}" for n in range(1, MINE) if n != 7]


def test_the_dice_show_zero_to_five():
    assert list(throws(1)) == list("012345")
    assert sum(throws(6).values()) == 6**6
    assert chances(2)[5] == pytest.approx(6 / 36)


def test_the_leader_throws_one_die_the_second_two_and_so_on():
    session = after(LINED_UP)
    for seat in range(4):
        assert (session.position.mover, session.legal()[0]) == (seat, f"throw-{seat + 1}")
        session.play_all([f"throw-{seat + 1}", "+".join("0" * (seat + 1))])


def test_overtaking_does_not_change_who_is_next():
    assert after(LINED_UP + "throw-1 0 throw-2 0+0 throw-3 5+5+5").position.mover == 3


def test_the_last_to_move_goes_again_with_one_die_if_he_takes_the_lead():
    session = after("first-1 place-4 place-3 place-2 place-1 throw-1 0 throw-1 0 throw-1 0 throw-4 1+2+3+4")
    assert (session.position.mover, session.legal()[0]) == (3, "throw-1")


def test_dropping_one_two_or_three_dice_costs_one_three_or_six():
    session = after(LINED_UP + "throw-1 0 throw-2 0+0 throw-3 0+0+0")
    assert session.position.prices() == {4: 0, 3: 1, 2: 3, 1: 6}
    session.play("throw-1")
    assert (session.position.purses[3], session.position.bowl) == (24, 6)


def test_one_die_at_least_is_thrown():
    with pytest.raises(MoveError):
        after(LINED_UP + "throw-0")


def test_dice_cannot_be_bought_off_on_credit():
    with pytest.raises(MoveError, match="costs 1 silver"):
        with_purses(LINED_UP + "throw-1 0", (30, 0, 30, 30)).play("throw-1")


@pytest.mark.parametrize(("space", "dice"), [(16, 3), (17, 2), (30, 2), (31, 1)])
def test_an_ambush_costs_three_dice_on_grey_two_on_yellow_one_on_red(space, dice):
    trail = after(f"first-1 place-{space - 2} place-3 place-2 place-1 ambush-{space} throw-1 2").position
    assert (trail.mover, trail.dice) == (CHANCE, dice)


def test_a_zero_does_not_spring_an_ambush_again():
    assert after(LINED_UP + "ambush-32 throw-1 2 0").position.mover == 1


def test_an_ambush_is_laid_once_and_only_on_a_free_space():
    assert not {"ambush-20", "ambush-4"} & set(after(LINED_UP).legal())
    with pytest.raises(MoveError, match="no ambush left"):
        after(LINED_UP + "ambush-32 ambush-33")


def test_an_ambush_stays_until_the_last_sombrero_has_passed():
    session = after(LINED_UP + "ambush-6 throw-1 0 throw-2 0+0 throw-3 0+0+0 throw-1")
    assert session.position.ambushes == (6,)
    session.play("2")
    assert session.position.ambushes == ()


def test_landing_on_a_sombrero_earns_a_coin_and_another_die_and_so_does_a_zero():
    session = after(LINED_UP + "throw-1 0 throw-2 5+5")
    assert (session.position.purses[:2], session.position.dice) == ((29, 31), 1)
    session.play_all(["0", "3"])
    assert (session.position.purses[:2], session.position.hats[1]) == ((28, 32), 33)


def test_a_bribe_that_is_taken_is_paid_and_binds_the_rider_to_one_more_die():
    session = after(LINED_UP + "throw-1 0 bribe-4-3 accept")
    assert session.position.purses == (30, 33, 30, 27)
    assert [move for move in session.legal() if "throw" in move] == ["throw-3"]
    assert not session.interruptions()
    assert "Green offers Blue 3 silver to throw one more die." in log(session)


def test_a_refused_bribe_costs_nothing_and_can_only_be_raised():
    session = after(LINED_UP + "bribe-2-10 decline")
    assert session.position.purses == (30,) * 4
    assert session.position.interruptions(2) == ["bribe-3-15", "bribe-3-20"]


def test_each_arrival_pays_more_and_the_last_one_out_takes_the_bowl():
    session = after(AT_THE_GATE + ALL_BUT_GREEN)
    assert session.position.purses == (29, 28, 27, 36)


def test_the_winner_places_first_and_the_second_race_costs_double():
    session = after(AT_THE_GATE + ALL_BUT_GREEN)
    assert session.position.mover == 3
    session.play_all(["place-40", "place-9", "place-8", "place-7", "throw-1", "1", "throw-1", "0"])
    assert (session.position.bowl, session.position.prices()) == (2, {2: 0, 1: 2})


def test_a_race_ends_when_both_sombreros_outside_have_one_owner():
    session = after("first-1 place-40 place-1 place-39 place-2 throw-1 5 throw-1 5", 2)
    assert (session.position.race, session.position.purses) == (2, (57, 63))


def test_a_bankrupt_ends_the_game_when_the_race_is_over():
    session = with_purses(AT_THE_GATE, (0, 50, 30, 30))
    session.play_all(ALL_BUT_GREEN.split())
    assert session.result.winners == (1,)


def test_winning_the_race_saves_a_player_with_no_money():
    session = with_purses(AT_THE_GATE, (30, 30, 30, 0))
    session.play_all(ALL_BUT_GREEN.split())
    assert session.result is None


def test_after_the_last_race_the_richest_wins():
    assert after(AT_THE_GATE + ALL_BUT_GREEN, races=1).result.winners == (3,)


def test_a_person_bribes_a_computer_by_pressing_a_coin():
    table = table_at(after(LINED_UP), ["hard", HUMAN, "hard", "hard"])
    table.screen.selection.switches.add(hand(1))
    assert "What do you offer Player 1 to throw 2 dice?" in str(frame_of(table).prompt())
    table.screen.pick("bribe-10")
    table.advance()
    assert table.match.session.moves[-2:] == ["bribe-2-10", "accept"]


def test_a_computer_refuses_a_coin_to_throw_away_its_chance_of_the_bowl():
    session = after("first-1 place-40 place-39 place-31 place-33 throw-1 5 throw-1 5 bribe-3-1")
    altered(session, bowl=40)
    assert reply(session) == "decline"


def test_computers_offer_bribes_but_do_not_nag():
    game = games.load("caramba")
    moves = [move for n in range(3) for move in play_out(game, game.setup(4), ["hard"] * 4, Random(n)).moves]
    bribes, turns = (sum(move.startswith(kind) for move in moves) for kind in ("bribe", "throw"))
    assert 0 < bribes < turns / 10


def test_the_odds_switch_tells_the_risk_of_the_mine():
    table = table_at(after("first-1 place-37 place-3 place-2 place-1"), [HUMAN] * 4)
    table.screen.selection.switches.add("odds")
    assert "33% to reach the mine" in frame_of(table).as_json()["html"]["board"]


def test_nobody_is_invited_to_bribe_while_the_sombreros_are_placed():
    assert not played("caramba", "first-1", players=3).position.may_raise_hand(1)
    assert played("caramba", "first-1 place-1 place-2 place-3 place-4", players=4).position.may_raise_hand(1)


def test_a_plain_turn_is_one_line_and_each_round_is_announced():
    session = played("caramba", f"{LINED_UP} throw-1 2 throw-2 1+3 throw-3 0+0+0 throw-4 0+0+1+1", players=4)
    assert log(session)[5:] == [
        "New round: Red is in front.",
        "Red throws 2, to space 32.",
        "Blue throws 4, to space 24.",
        "Yellow throws 0, and stays put.",
        "Green throws 2, to space 7.",
        "New round: Red is in front.",
    ]


def test_a_new_race_is_the_last_news_to_give_way():
    moves = "first-1 place-40 place-39 place-38 place-3 throw-1 3 throw-1 4 throw-1 5 place-9"
    assert headline(played("caramba", moves, players=4)).startswith("Race 2 begins")


def test_dice_in_the_hand_show_no_throw():
    assert "a die showing" not in shown(seated(played("caramba", f"{LINED_UP} throw-1", players=4)), "board")


def test_a_press_on_the_trail_points_to_the_dice():
    assert "press the green throw" in answer(table_at(after(LINED_UP), ["human"] * 4), "space-33")

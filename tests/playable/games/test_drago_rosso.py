from dataclasses import replace

import pytest

from playable.core import CHANCE
from playable.core.errors import MoveError
from playable.games.drago_rosso.rules import fee
from playable.match.actions import HUMAN
from tests.playable.games.seeing import headline, seated, shown
from tests.playable.playing import altered, log, played, reply
from tests.playable.tables import frame_of, table_at

EIGHT = "3 knock 2"


def after(moves="", players=3):
    return played("drago-rosso", moves, players=players).position


def test_everyone_starts_with_twenty_and_the_deck_has_54_cards():
    assert after().purses == (20, 20, 20)
    assert after().odds() == [19, 12, 6, 4, 11, 2]


def test_three_cups_then_two_bank_eight():
    assert (after(EIGHT).space, after(f"{EIGHT} stop").purses) == (5, (28, 20, 20))


def test_cards_are_never_shuffled_back():
    assert after("black black").odds() == [19, 12, 6, 4, 9, 2]


def test_a_black_dragon_gives_the_cup_to_the_dealer_and_the_deck_passes_left():
    wager = after(f"{EIGHT} knock black")
    assert (wager.purses, wager.space, wager.dealer, wager.player) == ((20, 20, 28), 0, 0, 1)


def test_after_the_first_red_dragon_space_seven_pays_fourteen():
    assert after(f"{EIGHT} knock red").purses == (20, 20, 28)
    assert after("red 4 knock 3").cup - after("red 4").cup == 14


def test_the_second_red_dragon_gives_the_dealer_half_a_purse_and_the_cup():
    wager = replace(after("red 2 knock"), purses=(20, 31, 20)).play("red")
    assert (wager.purses, wager.result().winners) == ((20 + 15 + 4, 16, 20), (0,))


def test_the_last_space_pays_the_cup_and_thirty_and_ends_the_game():
    wager = after("4 knock 4 knock 4 knock 3 knock 3")
    assert (wager.purses[0], wager.result().winners) == (20 + 4 + 8 + 12 + 15 + 30, (0,))
    assert after("red 4 knock 4 knock 4 knock 4").purses[1] == 20 + 2 * (4 + 8 + 12) + 30


def test_the_price_of_taking_over_follows_the_cup():
    assert [fee(cup) for cup in (1, 10, 11, 20, 21, 40, 41)] == [1, 1, 10, 10, 20, 20, 40]


def test_the_offer_goes_round_from_the_left_and_then_the_deck_passes():
    assert [after(f"{EIGHT} stop {no}").mover for no in ("", "decline")] == [1, 2]
    wager = after(f"{EIGHT} stop decline decline")
    assert (wager.dealer, wager.player, wager.space) == (0, 1, 0)


def test_taking_over_pays_the_player_and_goes_on_with_an_empty_cup():
    wager = after(f"{EIGHT} stop knock 1")
    assert (wager.purses, wager.player, wager.dealer, wager.cup) == ((29, 19, 20), 1, 2, 6)


def test_a_dealer_who_takes_over_passes_the_deck():
    wager = after(f"{EIGHT} stop decline knock")
    assert (wager.player, wager.dealer, wager.mover) == (2, 0, CHANCE)


def test_a_turn_can_be_taken_over_again():
    assert after(f"{EIGHT} stop knock 1 stop decline knock").player == 0


def test_those_who_cannot_pay_are_not_asked():
    assert replace(after("4 knock 4"), purses=(20, 9, 10)).play("stop").mover == 2


def test_an_offer_cannot_be_answered_with_stop():
    with pytest.raises(MoveError, match="decline"):
        after(f"{EIGHT} stop stop")


@pytest.mark.parametrize(("deck", "move"), [((9, 5, 2, 1, 0, 2), "knock"), ((1, 0, 0, 0, 9, 1), "stop")])
def test_hard_counts_the_dragons_that_are_left(deck, move):
    session = played("drago-rosso", EIGHT, players=3)
    altered(session, deck=deck)
    assert reply(session) == move


def test_the_odds_switch_counts_the_dragons_left():
    table = table_at(played("drago-rosso", "black 3", players=3), [HUMAN] * 3)
    table.screen.selection.switches.add("odds")
    assert "Dragon next: 23% (10 black, 2 red)" in frame_of(table).as_json()["html"]["board"]


def test_the_last_space_is_marked_with_what_it_pays():
    board = frame_of(table_at(played("drago-rosso", "3", players=3), [HUMAN] * 3)).as_json()["html"]["board"]
    assert [f">{number}<" in board for number in (15, 16, 30)] == [True, False, True]


def test_taking_over_and_declining_are_both_buttons_and_the_deck_costs_nothing():
    table = seated(played("drago-rosso", f"{EIGHT} knock 2 stop", players=3), 1)
    assert all(label in shown(table, "buttons") for label in ("Take over for 10", "Do not take over"))
    assert "data-pick" not in shown(table, "board")
    table.screen.pick("take-over")
    assert table.match.session.moves[-1] == "knock"


def test_each_card_is_one_line_of_the_log():
    assert log(played("drago-rosso", EIGHT)) == [
        "Red draws a 3: 3 tokens in the cup.",
        "Red draws a 2: 8 tokens in the cup.",
    ]


def test_the_second_red_dragon_outlasts_the_first_in_the_news():
    assert headline(played("drago-rosso", "red red", players=4), 2).startswith("The second Red Dragon")

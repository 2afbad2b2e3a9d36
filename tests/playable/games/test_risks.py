"""The odds that the end gives, each against a value worked out by hand from the game's rules."""

from dataclasses import replace

import pytest

from playable import games
from playable.conformance.errors import ConformanceError
from playable.conformance.rules import risks_rest_on_legal_moves
from playable.conformance.sample import Sample
from playable.core import Risk, _
from playable.core.session import Session
from playable.games.caramba.rules import Step, Trail
from playable.games.drago_rosso.rules import Wager
from playable.games.jagd_der_vampire.table import Task
from playable.games.twiddeldum.turn import Step as TwiddelStep
from playable.games.twiddeldum.turn import Turn
from playable.match.risks import gambles
from tests.playable.games.test_geheimnis_der_schatzinsel import caught, secret
from tests.playable.games.test_in_teufels_kueche import dinner
from tests.playable.games.test_jagd_der_vampire import hunt, vampire
from tests.playable.games.test_schatzinsel import race
from tests.playable.games.test_spion_und_spion import table
from tests.playable.games.test_verbotene_stadt import intrigue
from tests.playable.playing import played


def check(session, *expected):
    """Each risk is a seat, its odds, and whether the mishap came."""
    run = [(gamble.seat, gamble.odds, gamble.happened) for gamble in gambles(session)]
    assert run == [(seat, pytest.approx(odds), came) for seat, odds, came in expected]


def from_here(game_id, position, moves, players=None):
    game = games.load(game_id)
    session = Session(game, game.setup(players), position)
    session.play_all(moves.split())
    return session


def test_a_knock_risks_the_13_dragons_among_the_cards_left_and_the_first_card_is_no_choice():
    check(played("drago-rosso", "1 knock 2 knock black", players=3), (0, 13 / 53, False), (0, 13 / 52, True))


def test_taking_over_is_the_risk_of_whoever_takes_over():
    check(played("drago-rosso", "1 stop knock red", players=3), (1, 13 / 53, True))


def test_the_general_on_top_answers_for_the_die_that_he_orders():
    session = played("generalowsky", "green 1 green 1 red arrow yellow 3 black arrow", players=4)
    check(
        session, (0, 1 / 6, False), (1, 1 / 6, False), (2, 1 / 2, True), (3, 1 / 3, False), (1, 2 / 3, True)
    )


def test_the_small_die_of_fate_has_one_black_face():
    position = intrigue("h8:rr h5:bb")
    check(from_here("verbotene-stadt", position, "h8-h7 black", 3), (0, 1 / 6, True))


def test_a_call_of_three_heroes_fails_on_12_cards_of_20_and_then_one_hero_on_3_of_19():
    moves = "treasures-1030110 red blue load yellow red green 3 card-2 1 poseidon"
    check(played("pferd-von-troja", moves, players=4), (0, 12 / 20, True), (1, 3 / 19, False))


def test_the_bottle_matches_half_the_time_and_a_battle_has_no_odds_that_all_could_know():
    session = played("twiddeldum", "hatter worth-5 cat worth-3", players=2)
    throwing = replace(session.position, turn=Turn(2, 0, TwiddelStep.THROWING, draws=1), bottle="red")
    check(from_here("twiddeldum", throwing, "die-green", 2), (0, 1 / 2, True))
    session.play_all(["draw", "alice-1", "cat", "me", "bad1"])
    check(session)


def test_one_face_in_three_removes_a_lone_trap():
    trapped = table(traps=(4, -2, -2))
    check(from_here("spion-und-spion", trapped, "throw-1 die-bottle", 2), (0, 2 / 3, False))
    check(from_here("spion-und-spion", trapped, "throw-1 die-snake", 2), (0, 2 / 3, True))


def test_an_accusation_is_a_guess_among_the_spies_whose_numbers_the_accuser_has_not_seen():
    check(from_here("spion-und-spion", table(seen=(0,) * 8), "unmask-e", 2), (0, 2 / 3, True))
    check(
        from_here("spion-und-spion", table(seen=(0, 0, 0, 0, 0, 1, 0, 0)), "unmask-d", 2), (0, 1 / 2, False)
    )
    check(from_here("spion-und-spion", table(seen=(0, 0, 0, 0, 1, 0, 0, 0)), "unmask-d", 2))
    check(from_here("spion-und-spion", table(), "draw", 2))


@pytest.mark.parametrize("fuse", range(1, 13))
def test_the_challenger_loses_a_duel_at_presses_2_3_and_7_to_10(fuse):
    lost = fuse in (2, 3, 7, 8, 9, 10)
    session = from_here("in-teufels-kueche", dinner("a1", "a2"), f"a1-a2 fight stove-{fuse}", 2)
    check(session, (0, 1 / 2, lost), (1, 1 / 2, not lost))


def at_the_castle(task, **me):
    position = hunt(vampire("court", **me))
    return replace(position, table=position.table._replace(agenda=(Task(task),)))


def test_a_toll_is_above_five_bottles_in_5_throws_of_36_and_an_elixir_counts():
    check(from_here("jagd-der-vampire", at_the_castle("toll", bottles=5), "4+3", 2), (0, 5 / 36, True))
    flask = at_the_castle("toll", bottles=3, cards="elixir2")
    check(from_here("jagd-der-vampire", flask, "3+2", 2), (0, 5 / 36, False))


def test_a_tower_is_a_guess_among_those_not_peeped_into_unless_the_tomato_was_seen():
    check(from_here("jagd-der-vampire", at_the_castle("open"), "tower-1", 2), (0, 4 / 5, True))
    check(from_here("jagd-der-vampire", at_the_castle("open", peeked=(1,)), "tower-2", 2), (0, 3 / 4, False))
    check(from_here("jagd-der-vampire", at_the_castle("open", peeked=(2,)), "tower-2", 2))


def test_an_attacker_loses_5_duels_in_13_however_many_throws_it_takes():
    """He wins at once with 4/9, and with 4/9 hands the dice over: w = 4/9 + 4/9 × (1 − w)."""
    check(from_here("schatzinsel", race("a3", "c3"), "red2 a3-c3 red1 red1 red1 red0"), (0, 5 / 13, True))
    check(from_here("geheimnis-der-schatzinsel", secret("a3", "c3"), "red2 a3-c3 red2"), (0, 5 / 13, False))
    check(from_here("schatzinsel", race("a3", "c3"), "red2 a3-c3 red1"))


def test_a_dispute_is_even():
    check(from_here("schatzinsel", race("a3"), "red2 b3 object contest red1 red2"), (0, 1 / 2, False))


def test_a_prisoners_crew_throws_fewer_than_two_of_its_colour_in_384_throws_of_1296():
    check(from_here("geheimnis-der-schatzinsel", caught(), "red3"), (1, 384 / 1296, True))


def test_two_dice_make_eight_or_more_in_6_throws_of_36():
    trail = Trail(4, (30,) * 4, (33, 35, 5, 3), (1,) * 4, step=Step.TURN, origin=33)
    check(from_here("caramba", trail, "throw-2 4+4", 4), (0, 6 / 36, True))


def test_a_friend_draws_one_of_5_stones_among_the_38_things_left():
    session = played("gute-freunde", "silver silver silver roll 0 roll 0+1 draw stone draw gold", players=2)
    check(session, (1, 5 / 38, True), (0, 4 / 37, False))


def test_a_car_three_short_of_the_line_stays_short_on_a_1_or_a_2_and_one_far_back_risks_nothing():
    start = played("auto-hop", players=2).position
    near = replace(start, spaces=(start.finish - 3, 1))
    check(from_here("auto-hop", near, "roll 2 roll 1", 2), (0, 2 / 6, True))


def test_the_battery_refuses_an_outcome_that_chance_does_not_have(monkeypatch):
    monkeypatch.setattr(Wager, "risks", lambda self: [Risk(0, _("a dragon"), ["green"])])
    with pytest.raises(ConformanceError, match="names green, which is not among the moves"):
        risks_rest_on_legal_moves(Sample(games.load("drago-rosso"), 3, None))

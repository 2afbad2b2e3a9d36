"""What the end tells of the risks that were run, and of what was hidden, also after a resignation."""

import pytest

from catalog.runtime.strings import game_translations
from playable.core import _
from playable.core.text import ENGLISH, Voice
from playable.match.actions import HUMAN
from playable.match.risks import Gamble
from playable.present.odds import risks_told
from tests.playable.games import test_inkognito as inkognito
from tests.playable.games.seeing import ending, seated, shown
from tests.playable.games.test_in_teufels_kueche import dinner
from tests.playable.games.test_spion_und_spion import table
from tests.playable.games.test_verbotene_stadt import intrigue
from tests.playable.playing import after, altered, played
from tests.playable.tables import table_at

KNOCKS = "1 knock 2 knock black 1 knock 1"  # the first seat twice, and then the second


def resigned(game_id, moves, players):
    session = played(game_id, moves, players=players)
    session.resign(0)
    return session


def told(*run, voice=ENGLISH):
    [line] = risks_told([Gamble(0, _("a dragon"), odds, came) for odds, came in run], [0])
    return " ".join(map(voice, line))


def secrets(position):
    return list(map(str, position.reckoning().secrets))


def test_no_seat_is_told_of_a_risk_before_the_end_or_once_the_end_is_taken_back():
    match = table_at(played("drago-rosso", KNOCKS, players=3)).match
    assert not any(match.sight(seat).gambles for seat in (0, 1, 2, None))
    match = table_at(resigned("drago-rosso", KNOCKS, 3)).match
    assert len(match.sight(0).gambles) == 3
    match.rewind(match.moves)
    assert not match.sight(0).gambles


def test_each_person_at_the_screen_has_a_line_and_a_computer_has_none():
    session = resigned("drago-rosso", KNOCKS, 3)
    assert ending(session).count("risked a dragon") == 2
    assert shown(seated(session), "ending").count("risked a dragon") == 1


def test_a_table_of_computers_has_one_line():
    markup = shown(table_at(resigned("drago-rosso", KNOCKS, 3), ["easy"] * 3), "ending")
    assert markup.count("risked") == 1
    assert "3 times in all. It happened once; the average at those odds is 0.7." in markup


def test_a_person_who_ran_no_risk_is_told_of_none():
    session = resigned("drago-rosso", KNOCKS, 3)
    assert "risked" not in shown(table_at(session, ["easy", "easy", HUMAN]), "ending")


@pytest.mark.parametrize(
    ("run", "words"),
    [
        ([(0.25, False)], "once, at 25%. It did not happen."),
        ([(0.1, True), (0.251, False), (0.249, False)], "At the highest risk, 25%, it never happened."),
        ([(0.999, True)], "once, at over 99%. It happened."),
        (
            [(0.002, False)] * 2,
            "twice, always at under 1%. It never happened; the average at those odds is under 0.1.",
        ),
        (
            [(0.2, True), (0.8, False)],
            "It happened once; the average at those odds is 1. At the highest risk, 80%, it did not happen.",
        ),
        (
            [(0.2, True), (0.5, True), (0.5, False)],
            "is 1.2. At the highest risk, 50%, it happened once out of 2.",
        ),
    ],
)
def test_the_line_gives_the_count_the_average_and_the_highest_risk(run, words):
    assert told(*run).endswith(words)


def test_italian_has_its_plurals_and_a_decimal_comma():
    voice = Voice(game_translations("drago-rosso", "it"), [_("East")])
    assert told((0.2, True), (0.5, True), (0.5, False), voice=voice) == (
        "Est ha rischiato 3 volte di pescare un drago. È successo due volte; con quelle probabilità "
        "la media è 1,2. Nei casi più rischiosi (50%) è successo una volta su 2."
    )


def test_the_end_turns_up_every_bribery_board():
    assert secrets(intrigue())[1] == "Player 2 had last bribed the official in the blue hat and blue robe."


def test_the_end_opens_the_horse_and_places_every_treasure():
    position = played("pferd-von-troja", "treasures-1030110 red blue load", players=4).position
    assert secrets(position)[1:] == [
        "The treasures worth 1: Harbour, Gardens and Gate.",
        "Still in the horse: a red hero and a blue hero.",
    ]


def test_the_end_shows_a_weapon_that_was_not_yet_parried():
    assert secrets(after(table("a5 d6"), "go-a bomb"))[-1] == "Player 1 was attacking with the bomb."


def test_the_end_shows_the_bids_that_lay_face_down_and_the_cards_drawn_unseen():
    moves = "mystery-4 mystery-9 mystery-2 +5 7"
    assert secrets(played("hols-der-geier", moves, "mystery-hand", 3).position)[:2] == [
        "Player 1 had bid 7, face down.",
        "The card drawn from Player 1 was the 4.",
    ]


def test_the_end_tells_where_the_suitcase_that_each_needed_had_been_seen():
    assert secrets(played("baggage-claim", "a1 2 b1 1", players=2).position) == [
        "Nobody had turned up the only 10.",
        "Player 2 needed number 2, which had been seen in Athens.",
    ]


def test_the_end_lifts_every_lid_and_tells_when_the_stove_would_have_fired():
    position = after(dinner("a1", "a2", served=((0, "A", 5),)), "a1-a2 fight stove-7")
    assert secrets(position)[1:] == [
        "Food left in the pots: B (3), C (1), I (5), J (3) and K (1).",
        "The stove would have fired at press 7.",
    ]


def test_the_end_tells_each_pairs_mission_and_who_was_alone():
    mission, alone = secrets(inkognito.game(players=3).position)[3:]
    assert mission.startswith("The mission of Player 1 and Player 3: Lord Fiddlebottom must reach")
    assert alone == "Player 2 had no partner, and had to escape."


def test_the_end_tells_what_was_in_each_head():
    session = played("brontos", players=2)
    assert secrets(altered(session, mouths=(2, -1)).position) == [
        "What was still in a head counts too: a yellow banana for Player 1."
    ]

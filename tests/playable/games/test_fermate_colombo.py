from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from playable.core import CHANCE
from playable.core.errors import MoveError
from playable.core.session import Session
from playable.games.fermate_colombo import GAME
from playable.games.fermate_colombo.rules import ROUNDS
from playable.games.fermate_colombo.spells import FACE_DOWN, SPELLS, WORDS, suit
from playable.games.fermate_colombo.strategy import Reckoning
from playable.match.series import play_out
from tests.playable.games.seeing import answer, headline, seated
from tests.playable.playing import log, played, reply

RED = "rats rats bell wave whale"
BLUE = "rats calm sleep wave monks"
YELLOW = "magnet marble voices octopus darkness"
WIZARD = "seaweed sirens wave gremlins spectre"


def dealt(moves="", red=RED, blue=BLUE, yellow=YELLOW, wizard=WIZARD, variant=None, **changes):
    """Three players, after the deal and these moves. `changes` are made to the position that was dealt."""
    session = played("fermate-colombo", f"{red} {blue} {yellow} {wizard}", variant)
    if changes:
        position = replace(session.position, **changes)
        session = Session(replace(GAME, start=lambda setup: position), session.setup)
    session.play_all(moves.split())
    return session


def ship(session):
    return session.position.pieces, session.position.point


def test_the_deck_is_four_copies_of_twenty_spells_in_five_suits():
    first = played("fermate-colombo").position
    assert (len(first.moves()), set(first.odds()), first.stock_size) == (20, {4}, 80)
    assert Counter(map(suit, SPELLS)) == dict.fromkeys(range(5), 4)
    with pytest.raises(MoveError):
        played("fermate-colombo", "rats rats rats rats rats")


def test_the_caravel_starts_on_the_first_point_with_nine_pieces():
    assert ship(dealt()) == (9, 1)


@pytest.mark.parametrize(("players", "cards"), [(3, 5), (4, 4), (5, 3), (6, 3)])
def test_each_player_and_the_wizard_are_dealt_the_same_number_of_cards(players, cards):
    session = played("fermate-colombo", players=players)
    while session.position.mover == CHANCE:
        session.play(session.legal()[0])
    assert list(map(len, session.position.hands)) == [cards] * (players + 1)


def test_the_wizards_cards_are_face_up_and_a_partners_are_not():
    position = dealt().position
    hidden = (FACE_DOWN,) * 5
    assert position.view(1).hands == (hidden, position.hands[1], hidden, position.hands[3])
    assert position.view(None).hands == (hidden, hidden, hidden, position.hands[3])


def test_the_leader_leads_any_card_of_their_own_hand():
    assert dealt().legal() == ["bell", "wave", "rats", "rats*2", "whale"]


def test_play_goes_clockwise_and_the_leader_plays_last_for_the_wizard():
    session = dealt("bell monks voices spectre")
    assert [position.mover for position in session.positions[-5:-1]] == [0, 1, 2, 0]
    assert log(session)[-2] == "Red plays Spectre for the Wizard."


def test_a_hand_that_holds_the_spell_must_play_it():
    assert dealt("wave").legal() == dealt("wave wave marble").legal() == ["wave"]
    with pytest.raises(MoveError, match="must play it"):
        dealt("wave calm")


def test_a_hand_without_the_spell_plays_any_one_card_and_need_not_follow_suit():
    assert dealt("bell", blue="calm calm sleep wave monks").legal() == ["sleep", "monks", "wave", "calm"]
    with pytest.raises(MoveError, match="Only the spell that was led"):
        dealt("bell calm*2", blue="calm calm sleep wave monks")


def test_a_follower_and_the_wizard_may_play_all_their_copies():
    assert dealt("bell", blue="bell bell sleep wave monks").legal() == ["bell", "bell*2"]
    assert ship(dealt("bell sleep marble bell*3", wizard="bell bell bell wave sirens")) == (7, 1)


def test_four_alike_remove_two_pieces_and_the_caravel_stays():
    assert ship(dealt("rats*2 rats marble rats", wizard="rats sirens wave gremlins spectre")) == (7, 1)


def test_three_alike_remove_one_piece_and_the_caravel_stays():
    assert ship(dealt("wave wave marble wave")) == (8, 1)


def test_two_alike_advance_the_caravel_one_point():
    assert ship(dealt("rats rats marble seaweed")) == (9, 2)


def test_a_lead_alone_advances_the_caravel_two_points():
    assert ship(dealt("bell monks voices sirens")) == (9, 3)


@pytest.mark.parametrize("moves", ["bell monks voices spectre", "rats rats magnet seaweed"])
def test_cards_all_of_one_suit_cancel_an_advance(moves):
    assert ship(dealt(moves)) == (9, 1)


def test_cards_all_of_one_suit_do_not_cancel_damage():
    assert ship(dealt("rats*2 rats magnet seaweed")) == (8, 1)


def test_every_card_played_is_replaced_and_the_next_player_leads():
    position = dealt("rats*2 rats magnet seaweed calm calm bell bell bell").position
    assert (list(map(len, position.hands)), position.mover, position.stock_size) == ([5] * 4, 1, 55)


def test_an_empty_stock_is_remade_from_the_discards():
    held = Counter(spell for hand in dealt().position.hands for spell in hand)
    session = dealt("bell monks voices spectre bell", discards=tuple(4 - held[spell] for spell in SPELLS))
    assert (sum(session.position.discards), session.position.stock_size) == (0, 63)
    assert log(session)[-1] == "The discards are shuffled into a new stock."


def test_everyone_wins_when_the_last_piece_is_removed():
    assert dealt("wave wave marble wave", pieces=2).result is None
    assert dealt("wave wave marble wave", pieces=1).result.scores == (1, 1, 1)


def test_everyone_loses_when_even_one_piece_completes_the_route():
    assert dealt("rats rats marble seaweed", point=6).result is None
    assert dealt("rats rats marble seaweed", point=7, pieces=1).result.scores == (0, 0, 0)
    assert dealt("bell monks voices sirens", point=7).result.scores == (0, 0, 0)


def test_a_voyage_that_never_ends_is_lost_at_the_limit():
    result = dealt("bell monks voices spectre", rounds=ROUNDS - 1).result
    assert (result.scores, result.ending) == ((0, 0, 0), "limit")


def test_with_table_talk_each_partner_names_a_spell_that_they_hold_before_the_lead():
    session = dealt("say-rats say-voices", variant="table-talk")
    assert [position.mover for position in session.positions[-3:]] == [1, 2, 0]
    assert log(session) == ["Blue: “I have Rats.”", "Yellow: “I have Voices.”"]
    with pytest.raises(MoveError, match="no such card"):
        dealt("say-whale", variant="table-talk")
    with pytest.raises(MoveError, match="not to name one"):
        dealt("say-rats")


def test_a_named_spell_stays_known_until_it_is_played():
    position = dealt("say-rats say-voices rats rats marble seaweed", variant="table-talk").position
    assert position.named == ((), (), (WORDS.index("voices"),))


def test_no_card_is_ever_lost_or_made():
    for position in play_out(GAME, GAME.setup(6, "table-talk"), ["hard"] * 6, Random(1)).positions:
        cards = Counter(dict(enumerate(position.discards)))
        cards.update(spell for hand in position.hands for spell in hand)
        cards.update(play.spell for play in position.trick for _copy in range(play.copies))
        assert max(cards.values()) <= 4
        assert cards.total() + position.stock_size == 80


def test_hard_leads_a_sure_three_and_plays_every_copy():
    assert reply(dealt(wizard="rats sirens wave gremlins spectre")) == "rats*2"


def test_hard_follows_suit_when_that_may_stop_the_ship():
    assert reply(dealt("bell")) == "monks"


def test_hard_leads_what_its_partners_have_named():
    hands = {"blue": "whale calm sleep marble monks", "yellow": "whale marble voices octopus darkness"}
    assert reply(dealt("say-whale say-whale", variant="table-talk", **hands)) == "whale"


def test_hard_deduces_that_a_partner_who_did_not_match_has_no_copy():
    known = Reckoning(dealt("bell monks").observe(2), "hard")
    assert known.answers(WORDS.index("bell"), [1])[0] == 1
    assert known.answers(WORDS.index("calm"), [1])[0] < 1


def test_a_computer_plays_alike_whatever_its_partners_hold():
    lucky = dealt(blue="whale whale whale calm sleep")
    assert lucky.observe(0) == dealt().observe(0)
    assert reply(lucky) == reply(dealt()) != "whale"


def test_what_became_of_the_ship_outlasts_the_cards_in_the_news():
    deal = "rats rats bell wave whale rats calm sleep wave monks magnet marble voices octopus darkness"
    session = played(
        "fermate-colombo", f"{deal} seaweed sirens wave gremlins spectre rats*2 rats marble", players=3
    )
    assert "one of the Wizard’s cards" in answer(seated(session), "spell-bell")
    session.play_all(["sirens", "calm", "calm", "sleep", "sleep", "whale", "calm"])
    assert headline(session) == "3 alike! The caravel loses 1 piece."

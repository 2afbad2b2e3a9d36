from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from playable import games
from playable.bots import choose
from playable.core import SILENCE
from playable.core.errors import MoveError
from playable.games.eureka import sheet
from playable.games.eureka.induction import induce
from playable.games.eureka.patterns import CARDS, GRADES, NOTES
from playable.games.eureka.school import MOST_ROUNDS
from playable.games.eureka.tiles import SIGNS
from playable.match.actions import HUMAN
from playable.match.series import play_out
from playable.present.stance import Doing, hand
from tests.playable.games.seeing import reason, scene_of, thing
from tests.playable.playing import altered, log, played
from tests.playable.tables import frame_of, table_at, unpolled

GAME = games.load("eureka")
DRAW = "card-4 card-20 card-41"
OPENED = f"{DRAW} keep-4 red-beard"  # beards and hats by turns
SIX_RIGHT = "red-hat yes red-hat no green-beard yes red-plain no green-hat yes red-beard yes"
BLUNDER = "red-plain yes"
ALL_27 = f"{OPENED} {'red-plain green-plain green-beard ' * 8} red-beard red-beard"


def game(moves, players=3, variant=None):
    return played("eureka", moves, variant, players)


def holding(moves, **changes):
    session = game(moves)
    return altered(session, school=replace(session.position.school, **changes))


def school(session, moves=""):
    session.play_all(moves.split())
    return session.position.school


def verdicts(session):
    return [right for _tile, right in school(session).laid]


def endings(session):
    facts = (event.fact for during in session.events for event in during)
    return [fact[1] for fact in facts if isinstance(fact, tuple) and fact[0] == "round"]


def test_there_are_46_graded_cards():
    assert list(CARDS) == list(range(1, 47))
    assert list(GRADES.values()) == [1] * 14 + [2] * 18 + [3] * 14


def test_no_two_cards_are_alike_in_effect_even_from_another_starting_point():
    def effect(card):
        faces = [SIGNS[sign] for sign in card.signs] * 60
        return {tuple(faces[start : start + 20]) for start in range(len(card.signs))}

    assert not any(one & other for one, other in combinations(map(effect, CARDS.values()), 2))


def test_the_master_keeps_one_of_three_cards():
    assert game(DRAW).legal() == ["keep-4", "keep-20", "keep-41"]


def test_the_first_tile_must_begin_the_sequence():
    session = game(f"{DRAW} keep-4")
    assert session.legal() == ["red-beard", "green-beard"]
    with pytest.raises(MoveError, match="must obey your rule"):
        session.play("red-hat")


def test_the_articles_card_alternates_beards_and_hats_of_any_colour():
    session = game(f"{OPENED} red-beard green-hat red-plain green-beard red-hat")
    assert verdicts(session) == [True, False, True, False, True, True]
    assert log(session)[3:5] == ["Beta offers red beard: no!", "Gamma offers green hat: yes!"]


def test_pupils_offer_clockwise_and_the_master_does_not():
    session = game(f"{OPENED} red-hat red-hat red-hat red-hat", players=4)
    assert [position.mover for position in session.positions[-5:]] == [1, 2, 3, 1, 2]


def test_there_are_eight_of_each_portrait():
    with pytest.raises(MoveError, match="All eight"):
        game(OPENED + " red-plain" * 9)


def test_any_pupil_may_cry_eureka_out_of_turn():
    session = game(OPENED, players=4)
    assert session.interruptions() == {"eureka-3": 2, "eureka-4": 3}
    assert school(session, "eureka-4").candidate == 3
    assert (session.position.mover, session.interruptions()) == (0, {})
    assert school(session, "red-hat").mover == 3


def test_six_right_answers_win_the_card_and_the_next_player_is_master():
    session = game(f"{OPENED} eureka-3 {SIX_RIGHT}")
    assert (school(session).cards, school(session).master, endings(session)) == ((0, 0, 1), 1, ["genius"])
    assert [card for card in CARDS if f"card-{card}" not in session.legal()] == [4]
    assert log(session)[-1] == "The rule was card 4: in turn beard and hat, over and over."


@pytest.mark.parametrize("mistake", [BLUNDER, "red-hat no"])
def test_a_dunce_sits_out_the_round(mistake):
    session = game(f"{OPENED} eureka {mistake} green-plain")
    assert (school(session).dunces, session.position.mover, session.interruptions()) == ((1,), 2, {})
    assert school(session).cards == (0, 0, 0)


def test_the_master_can_win_three_cards_from_two_dunces_and_the_second_may_call_at_once():
    session = holding(OPENED, cards=(0, 2, 1, 0))
    assert school(session, f"eureka {BLUNDER}").cards == (1, 1, 1, 0)
    assert school(session, f"eureka {BLUNDER}").cards == (3, 1, 0, 0)
    assert endings(session) == ["master"]


def test_the_master_wins_the_round_when_no_pupil_is_left():
    assert school(game(f"{OPENED} eureka {BLUNDER}", players=2)).cards == (1, 0)


def test_five_cards_win_even_in_mid_round():
    session = holding(OPENED, cards=(4, 1, 0))
    assert school(session, f"eureka {BLUNDER}").cards == (5, 0, 0)
    assert (session.result.winners, endings(session)) == ((0,), ["forfeit"])
    assert session.position.view(None).school.shown.card == 4


def test_after_27_tiles_and_a_last_call_nobody_wins_and_the_card_goes_back():
    session = game(ALL_27)
    assert session.legal() == ["pass", "eureka"]
    assert school(session, "pass pass").cards == (0, 0, 0)
    assert (endings(session), school(session).master, len(session.legal())) == (["nobody"], 1, 46)


def test_a_test_begun_at_the_last_call_is_finished():
    assert school(game(f"{ALL_27} pass eureka red-hat yes" + " green-hat no" * 5)).cards == (0, 0, 1)


def test_the_most_cards_win_at_the_round_limit():
    session = holding(ALL_27, cards=(1, 0, 2), round=MOST_ROUNDS - 1)
    session.play_all(["pass", "pass"])
    assert (session.result.winners, session.result.ending) == ((2,), "limit")


def test_tiles_lie_head_down_only_in_the_variants():
    with pytest.raises(MoveError, match="only in the variants"):
        game(f"{OPENED} red-hat-down")


@pytest.mark.parametrize(
    ("note", "tiles", "expected"),
    [
        ("beardhat", "red-beard-down red-hat-down red-hat red-beard green-beard-down", "10101"),
        (
            "uudd",
            "red-beard red-hat red-beard red-beard-down red-plain-down red-hat-down red-beard",
            "1101011",
        ),
        ("blank", "red-beard-down red-hat red-beard red-hat-down", "1111"),
    ],
)
def test_heads_up_a_tile_obeys_both_card_and_note(note, tiles, expected):
    session = game(f"{DRAW} keep-4 note-{note} {tiles}", variant="heads-up")
    assert verdicts(session) == [digit == "1" for digit in expected]


@pytest.mark.parametrize(
    ("writing", "tiles", "expected"),
    [
        ("echo-either fold", "red-plain green-hat red-hat green-hat green-hat red-beard", "101110"),
        (
            "kind-red-green never-fold",
            "red-beard green-hat red-plain red-hat red-beard green-beard",
            "100101",
        ),
        ("colour-hat-beard fold", "red-plain red-beard green-hat red-beard", "1011"),
        ("cycle-red-any green+hat-fold", "red-plain green-plain red-hat green-hat red-beard", "11011"),
        ("bluff fold", "red-beard red-beard red-hat", "101"),
    ],
)
def test_liberta_expresses_the_articles_two_rules_and_others(writing, tiles, expected):
    session = game(f"{DRAW} keep-4 {writing} note-blank {tiles}", variant="liberta")
    assert verdicts(session) == [digit == "1" for digit in expected]


def test_an_invention_cannot_demand_what_it_bans():
    assert "never-fold" not in sheet.endings(sheet.begun("kind-plain-red"))
    assert "kind-never-beard" not in sheet.beginnings()


def test_pupils_cannot_tell_a_bluff_from_an_invention():
    bluff, real = (
        game(f"{DRAW} keep-4 {writing} red-beard", variant="liberta")
        for writing in ("bluff fold note-blank", "cycle-red-hat plain-any-fold note-uud")
    )
    assert bluff.observe(1) == real.observe(1)
    assert len(bluff.moves) == len(real.moves)
    assert bluff.observe(0).view != real.observe(0).view


@pytest.mark.parametrize("card", CARDS)
def test_a_computer_pupil_can_induce_every_card_from_the_tiles(card):
    others = [f"card-{other}" for other in CARDS if other != card][:2]
    position = game(f"card-{card} {' '.join(others)} keep-{card}").position
    laid, row = [], []
    for _place in range(10):
        fitting = [tile for tile in range(6) if position.secret.rule.allows(row, tile)]
        laid += [(tile, False) for tile in range(6) if tile not in fitting and row]
        row.append(fitting[len(row) // len(CARDS[card].signs) * -1 % len(fitting)])
        laid.append((row[-1], True))
    assert induce(tuple(laid), None).rule.pattern == CARDS[card]


def test_a_computer_speaks_up_only_when_the_tiles_settle_it():
    early = game(f"{OPENED} red-hat")
    late = game(
        f"{OPENED} red-hat red-hat green-beard red-plain green-hat red-beard red-beard red-hat red-plain"
    )
    assert choose(GAME, early.observe(1), "hard", Random(0)) == SILENCE
    assert choose(GAME, late.observe(1), "hard", Random(0)) == "eureka-2"


def test_a_computer_master_asks_where_the_rule_parts_from_its_rival():
    # So far red and green by turns would do, but card 17 is plain, then red.
    moves = (
        "card-17 card-1 card-2 keep-17 green-plain red-hat green-plain red-beard green-plain red-hat eureka"
    )
    asked = {choose(GAME, game(moves).observe(0), "hard", Random(seed)) for seed in range(5)}
    assert asked <= {"red-plain", "green-beard", "green-hat"}


@pytest.mark.parametrize("variant", [None, "heads-up", "liberta"])
def test_most_rounds_between_medium_computers_end_with_a_genius(variant):
    session = play_out(GAME, GAME.setup(2, variant), ["medium"] * 2, Random(0))
    assert len(endings(session)) == school(session).round + 1
    assert endings(session).count("genius") > len(endings(session)) / 2


def test_every_note_lets_every_face_lie_one_way_or_the_other():
    assert all(
        note.allows([], face) or note.allows([], face + 6) for note in NOTES.values() for face in range(6)
    )


def test_only_the_master_needs_the_curtain():
    table = table_at(game(f"{DRAW} keep-4"), [HUMAN] * 3)
    assert table.screen.doing is Doing.CURTAIN
    for pick in ("curtain", "red-beard"):
        table.screen.pick(pick)
    assert (table.screen.showing.viewer, table.screen.doing is Doing.CURTAIN, table.screen.asking) == (
        None,
        False,
        True,
    )
    table.screen.pick("eureka")
    assert table.screen.doing is Doing.CURTAIN


def test_the_standing_button_is_for_pupils_who_are_waiting():
    table = table_at(game(OPENED), [HUMAN] * 3)
    page = str(frame_of(table).as_json()["html"])
    assert [hand(seat) in page for seat in range(3)] == [False, False, True]


def test_a_call_on_ones_own_turn_lowers_a_raised_hand():
    table = table_at(game(OPENED), ["easy", HUMAN, "easy"])
    unpolled(table).screen.selection.switches = {hand(1)}
    table.screen.pick("eureka")
    assert (table.match.session.moves[-1], table.screen.selection.switches) == ("eureka", set())


def test_a_portrait_that_cannot_open_the_row_says_why():
    assert "must obey your rule" in reason(scene_of("eureka", game(f"{DRAW} keep-4").position), "stock-1")


def test_the_end_tells_the_rule_once_one_is_chosen():
    assert "beard" in str(game(OPENED).position.reckoning().secrets[0])
    assert not game(DRAW).position.reckoning().secrets


def test_a_tile_refused_twice_at_one_place_is_drawn_once():
    scene = scene_of("eureka", game(f"{OPENED} red-plain red-plain").position)
    assert [bool(thing(scene, f"tile-2-{copy}").art) for copy in (0, 1)] == [False, True]

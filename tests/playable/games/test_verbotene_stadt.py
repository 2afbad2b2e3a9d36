from itertools import combinations
from random import Random

import pytest

from playable.core.errors import MoveError
from playable.games.verbotene_stadt import city
from playable.games.verbotene_stadt.city import Walk
from playable.games.verbotene_stadt.court import Court, Step
from playable.games.verbotene_stadt.rules import Intrigue
from playable.games.verbotene_stadt.wardrobe import GARMENTS, score
from tests.playable.games.seeing import reason, scene_of
from tests.playable.playing import after, log, lots, played, reply

MUSTER = " ".join(city.OFFICIALS)
ENTER = "e1-b1"  # the official rr, into pavilion 7
ARMED = ("hat1", "hat2", "hat3")


def intrigue(standing="e1:rr h8:bb f6:gg", hands=("", "", ""), bribes="rr bb gg", exiled=0, **court):
    """The first player's turn, with pavilion 7 open."""
    table = Court(
        tuple(tuple(hand.split()) for hand in hands),
        tuple(tuple(word.split(":")) for word in standing.split()),
        city.OFFICIALS[::-1][:exiled],
        **{"step": Step.MOVE, "active": 6, **court},
    )
    return Intrigue(table, tuple(bribes.split()))


def stops(position, start):
    return {move.split("-")[1] for move in position.moves() if move.startswith(f"{start}-")}


def hands(position):
    return tuple(" ".join(hand) for hand in position.court.hands)


def test_the_25_officials_start_on_the_centre_and_each_pavilion_holds_three_cards():
    court = played("verbotene-stadt", MUSTER).position.court
    assert (sorted(court.officials), len(set(court.officials.values()))) == (sorted(city.CENTRE), 25)
    assert [len(court.stock(pavilion)) for pavilion in range(8)] == [3] * 8


def test_bribes_are_secret_and_come_before_the_blue_die():
    session = played("verbotene-stadt", f"{MUSTER} bribe-rb bribe-gk")
    assert len(session.legal()) == 8
    assert [session.position.view(seat).bribes for seat in (0, 1, None)] == [("rb", ""), ("", "gk"), ("", "")]
    assert not any("green hat" in line for line in log(session, 0))


def test_every_pavilion_can_be_reached_from_every_square_unaided():
    following = {square: city.slides(Walk(square, square), ()) for square in city.LANES}
    for door in city.DOORS:
        reached = {door}
        while more := {at for at, ends in following.items() if at not in reached and reached & ends.keys()}:
            reached |= more
        assert reached == {door, *city.LANES}


def test_any_official_may_be_moved_and_one_must_be():
    position = intrigue()
    assert {move.split("-")[0] for move in position.moves()} == {"e1", "h8", "f6"}


def test_an_official_slides_until_a_wall_the_edge_or_another_official():
    assert stops(intrigue("e10:rr c10:bb"), "e10") == {"e13", "e1", "d10", "l10"}


def test_from_a_yellow_or_a_grey_and_yellow_square_he_takes_one_step():
    assert stops(intrigue(), "h8") == {"h9", "i8", "h7", "g8"}
    assert stops(intrigue("j14:rr"), "j14") == {"j15", "k14", "j13"}


def test_he_goes_on_only_at_right_angles_and_no_other_official_may():
    assert after(intrigue(), "h8-h9 red").moves() == ["h9-i9", "h9-g9", "stop"]
    court = after(intrigue(), "h8-h9 red stop").court
    assert (court.mover, court.fate) == (1, None)


def test_he_may_cross_his_first_square_but_not_stop_on_it():
    assert stops(intrigue("h8:rr", walk=Walk("g8", "h8", 0, 3)), "h8") == {"i8"}
    assert "e1" in stops(intrigue("e11:rr", walk=Walk("e8", "e11", 1, 3)), "e11")


def test_a_dead_end_finishes_the_turn_with_no_die():
    assert after(intrigue("g11:rr"), "g11-g12").mover == 1


def test_the_small_medium_and_large_dice_stop_him_on_one_two_and_five_faces():
    position, blacks = intrigue(), []
    for move in ("h8-h9", "red h9-i9", "red i9-i8", "pavilion pavilion-7 i8-j8"):
        position = after(position, move)
        odds = lots(position)
        blacks.append((odds["black"], sum(odds.values())))
    assert blacks == [(1, 6), (2, 6), (5, 6), (5, 6)]


def test_black_passes_the_turn():
    assert after(intrigue(), "h8-h9 black").mover == 1


def test_the_dragon_lets_the_player_on_the_left_take_anyones_card():
    position = after(intrigue(hands=ARMED), "h8-h9 red h9-i9 dragon")
    assert (position.mover, position.moves()) == (1, ["take-hat1", "take-hat3", "decline"])
    position = after(position, "take-hat3")
    assert (hands(position), position.mover) == (("hat1", "hat2 hat3", ""), 0)
    assert stops(position, "i9")


def test_the_pavilion_face_throws_the_blue_die_and_the_turn_goes_on():
    position = after(intrigue(exiled=1), "h8-h9 red h9-i9 red i9-i8 pavilion pavilion-2")
    assert (position.court.active, position.mover, stops(position, "i8")) == (1, 0, {"j8"})


def test_ones_own_official_wins_a_card_and_is_exiled_and_all_may_bribe_again():
    position = after(intrigue(), f"{ENTER} coat7")
    assert (hands(position), position.court.exiles) == (("coat7", "", ""), ("rr",))
    assert (position.view(1).bribes, position.moves()) == (("rr", "bb", ""), ["bribe-bb", "bribe-gg"])
    position = after(position, "bribe-gg keep bribe-bb pavilion-7")
    assert (position.bribes, position.mover) == (("gg", "bb", "bb"), 1)
    assert position.view(None).bribes == ("", "", "")


def test_keeping_an_official_looks_like_changing_him():
    position = after(intrigue(), f"{ENTER} coat7 bribe-gg")
    told = [[event for event in position.events(move) if event.reaches(0)] for move in ("keep", "bribe-gg")]
    assert told[0] == told[1] != []


def test_the_wrong_pavilion_gives_no_card():
    position = after(intrigue(hands=ARMED, active=0), ENTER)
    assert (hands(position), position.court.exiles, position.court.step) == (ARMED, ("rr",), Step.BRIBE)


@pytest.mark.parametrize(("bribes", "winner"), [("rr rr gg", 1), ("rr rr rr", 2)])
def test_a_shared_bribe_pays_the_player_furthest_from_the_mover(bribes, winner):
    assert after(intrigue(bribes=bribes), f"{ENTER} hat7").court.owner("hat7") == winner


@pytest.mark.parametrize(
    ("cards", "allowed"), [(("hat1", "", ""), False), (("", "hat2", "hat3"), False), (ARMED, True)]
)
def test_a_bluff_needs_a_card_of_ones_own_and_one_of_a_rivals(cards, allowed):
    assert (ENTER in intrigue(hands=cards, bribes="bb bb gg").moves()) == allowed


def test_only_a_player_with_a_card_may_doubt():
    assert after(intrigue(hands=("hat1", "", "hat3")), ENTER).mover == 2


def test_the_truth_believed_wins_the_card_as_usual():
    position = after(intrigue(hands=ARMED), f"{ENTER} believe believe hat7 bribe-bb keep keep pavilion-1")
    assert (hands(position), position.mover) == (("hat1 hat7", "hat2", "hat3"), 1)


def test_a_bluff_believed_wins_the_card_and_another_turn():
    position = intrigue(hands=ARMED, bribes="bb rr gg")
    position = after(position, f"{ENTER} believe believe hat7 keep bribe-gg keep pavilion-1")
    assert (hands(position), position.mover) == (("hat1 hat7", "hat2", "hat3"), 0)


def test_the_truth_doubted_also_wins_a_card_from_the_doubter():
    position = after(intrigue(hands=ARMED), f"{ENTER} believe doubt hat7")
    assert position.moves() == ["take-hat3"]
    assert hands(after(position, "take-hat3")) == ("hat1 hat3 hat7", "hat2", "")


def test_a_bluff_doubted_gives_the_nearest_doubter_the_card_and_one_of_the_bluffers():
    position = after(intrigue(hands=ARMED, bribes="bb bb gg"), f"{ENTER} doubt hat7 take-hat1")
    assert hands(position) == ("", "hat1 hat2 hat7", "hat3")


def test_an_empty_pavilion_takes_a_card_of_its_colour_from_another_player():
    position = after(intrigue(hands=("hat7", "hat1 coat7", "trousers7")), f"{ENTER} believe believe")
    assert position.moves() == ["take-coat7", "take-trousers7"]


@pytest.mark.parametrize(("exiled", "cards"), [(9, 0), (10, 3)])
def test_after_ten_exiles_a_pavilion_gives_all_its_cards(exiled, cards):
    assert len(after(intrigue(exiled=exiled), ENTER).court.hands[0]) == cards


def test_after_ten_exiles_an_empty_pavilion_takes_its_whole_colour():
    position = after(intrigue(hands=("", "hat1 hat7 coat7", "trousers7"), exiled=10), ENTER)
    assert hands(position) == ("hat7 coat7 trousers7", "hat1", "")


def test_the_fifteenth_exile_ends_the_game_once_the_doubt_is_settled():
    position = after(intrigue(hands=ARMED, bribes="bb bb gg", exiled=14), f"{ENTER} doubt")
    assert position.result() is None
    position = after(position, "take-hat1")
    assert (position.result().winners, position.view(None).bribes) == ((1,), ("bb", "bb", "gg"))


def test_the_game_is_scored_at_the_turn_limit():
    result = after(intrigue(hands=("", "hat1", ""), turns=city.LAST_TURN - 1), "h8-h9 black").result()
    assert (result.winners, result.ending) == ((1,), "limit")


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("hat1", 1),
        ("hat1 coat1", 4),
        ("hat1 coat1 trousers1", 10),
        ("hat1 coat2 trousers3", 6),
        ("hat1 coat1 trousers3", 5),
        ("hat1 coat1 coat2 trousers3", 7),
    ],
)
def test_cards_score_alone_by_colour_or_as_an_outfit_and_count_once(hand, points):
    assert score(tuple(hand.split())) == points


def test_the_score_is_the_best_of_all_splits():
    def best(cards):
        groups = [(group, 4) for group in combinations(cards, 2) if group[0][-1] == group[1][-1]]
        for group in combinations(cards, 3):
            colours, kinds = len({card[-1] for card in group}), len({card[:-1] for card in group})
            groups += [(group, 10 if colours == 1 else 6)] * (kinds == 3 and colours != 2)
        splits = (
            points + best([card for card in cards if card not in group])
            for group, points in [*groups, (cards[:1], 1)]
            if cards[0] in group
        )
        return max(splits) if cards else 0

    rng = Random(0)
    for _hand in range(60):
        cards = rng.sample(GARMENTS, rng.randint(3, 10))
        assert score(tuple(cards)) == best(cards)


def test_the_computer_leads_its_official_in():
    session = played("verbotene-stadt", players=3)
    session.positions = [intrigue()]
    assert reply(session) == ENTER


def test_a_refusal_names_its_cause():
    session = played("verbotene-stadt", players=3)
    session.positions = [intrigue(bribes="bb bb gg")]
    for move, cause in ((ENTER, "may not bluff"), ("h8-h11", "one step"), ("e1-e3", "slides until")):
        with pytest.raises(MoveError, match=cause):
            session.play(move)


def test_the_end_tells_how_each_wardrobe_adds_up():
    sums = intrigue(hands=("hat1 coat2 trousers3 hat4 coat4", "", "")).reckoning().sums
    assert str(sums[0]) == "has 10: 4 by colour, 6 in outfits."


def test_an_official_who_is_hemmed_in_says_so():
    position = intrigue("h8:rr h7:bb h9:gg g8:yy i8:kk")
    assert "hemmed in" in reason(scene_of("verbotene-stadt", position), "official-rr")


def test_the_picture_keeps_its_size_however_two_players_share_the_cards():
    tables = (intrigue(hands=(hand, ""), bribes="rr bb") for hand in ("", " ".join(GARMENTS)))
    assert len({scene_of("verbotene-stadt", position).size for position in tables}) == 1


def test_a_turn_names_its_official_once():
    moves = f"{MUSTER} bribe-rr bribe-bb pavilion-7 f10-e10 red e10-e1 red stop"
    first, second = log(played("verbotene-stadt", moves, players=2))[-2:]
    assert "red hat and red robe" in first
    assert second.endswith("moves him on to e1.")

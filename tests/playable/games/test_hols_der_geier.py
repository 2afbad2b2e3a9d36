import pytest

from playable.core import InputError
from tests.playable.games.seeing import headline
from tests.playable.playing import log, played

PRIZES = [f"{n:+}" for n in (-5, -4, -3, -2, -1, *range(1, 11))]


def auction(moves, players=3, variant=None):
    return played("hols-der-geier", moves, variant, players)


def rounds(*hands):
    """The prizes in rising order, each met by the next card of every hand."""
    return " ".join(" ".join(map(str, turn)) for turn in zip(PRIZES, *hands, strict=False))


@pytest.mark.parametrize("players", range(2, 6))
def test_there_are_ten_mice_five_vultures_and_fifteen_cards_each(players):
    session = auction("", players)
    assert session.legal() == PRIZES
    session.play("+1")
    for _seat in range(players):
        assert session.legal() == [str(card) for card in range(1, 16)]
        session.play("1")
    assert "+1" not in session.legal()


@pytest.mark.parametrize(
    ("prize", "bids", "taker"),
    [
        pytest.param(5, "3 9 7", 1, id="the highest takes a mouse"),
        pytest.param(-4, "3 9 7", 0, id="the lowest takes a vulture"),
        pytest.param(10, "15 15 2", 2, id="a tie at the top passes the mouse down"),
        pytest.param(-5, "1 14 1", 1, id="a tie at the bottom passes the vulture up"),
        pytest.param(5, "2 2 9", 2, id="a tie below does not matter to a mouse"),
        pytest.param(-1, "9 2 9", 1, id="a tie above does not matter to a vulture"),
        pytest.param(5, "9 9 4 9 6", 4, id="three alike all cancel"),
        pytest.param(5, "9 7 1 7 9", 2, id="two pairs leave a mouse to the fifth"),
        pytest.param(-3, "1 2 2 15 1", 3, id="two pairs leave a vulture to the fifth"),
        pytest.param(5, "9 9 7 7", None, id="two pairs alone leave it on the table"),
        pytest.param(5, "8 8", None, id="two players tie for a mouse"),
        pytest.param(-2, "8 8 8", None, id="all tie for a vulture"),
    ],
)
def test_equal_bids_cancel_and_the_next_in_line_takes_the_prize(prize, bids, taker):
    players = len(bids.split())
    position = auction(f"{prize:+} {bids}", players).position
    assert position.won == tuple((prize,) if seat == taker else () for seat in range(players))
    assert position.pot == ((prize,) if taker is None else ())


@pytest.mark.parametrize(
    ("pot", "taker"), [((-2, 9), 1), ((9, -2), 1), ((-5, 1), 0), ((3, -3), 1), ((4, -2, -3), 0)], ids=str
)
def test_a_pot_goes_whole_by_its_sum_and_zero_counts_as_a_gain(pot, taker):
    ties = " ".join(f"{prize:+} {card} {card}" for card, prize in enumerate(pot[:-1], 1))
    position = auction(f"{ties} {pot[-1]:+} 7 8", players=2).position
    assert (position.won[taker], position.won[1 - taker], position.pot) == (pot, (), ())


@pytest.mark.parametrize("first_bids", ["9 3 4", "9 15 4", "9 9 4"])
def test_a_card_is_spent_whether_it_wins_loses_or_cancels(first_bids):
    with pytest.raises(InputError, match="You do not hold the 9"):
        auction(f"+5 {first_bids} +6 9")


def test_a_bid_is_secret_until_all_are_in():
    low, high = auction("+5 1 7"), auction("+5 15 7")
    assert low.observe(2) == high.observe(2)
    assert low.position.view(None) == high.position.view(None)
    assert low.observe(0) != high.observe(0)
    high.play("7")
    assert "Red 15" in " ".join(log(high, 2))


def test_after_fifteen_auctions_mice_less_vultures_decide():
    session = auction(rounds(range(1, 16), [*range(2, 16), 1]), players=2)
    assert [sum(pile) for pile in session.position.won] == [10 - 15, 45]
    assert session.result.winners == (1,)


def test_a_pot_left_at_the_end_goes_to_nobody():
    session = auction(rounds(range(1, 16), [2, 1, *range(3, 16)]), players=2)
    assert session.position.won == ((-5,), (-4,))
    assert log(session)[-1].endswith("Nobody takes the last pot.")
    assert session.result.winners == (1,)


def test_equal_best_totals_share_first_place():
    swapped = [2, 1, *range(3, 16)]
    assert auction(rounds(range(1, 16), swapped, swapped)).result.scores == (0, 0.5, 0.5)


def test_a_mystery_card_leaves_its_hand():
    session = auction("mystery-4 mystery-9 mystery-12 +1", variant="mystery-hand")
    assert session.legal() == [str(card) for card in range(1, 16) if card != 4]


def test_only_its_owner_can_tell_which_mystery_card_is_missing():
    one, other = (auction(f"mystery-{n} mystery-9 mystery-12 +1 1", variant="mystery-hand") for n in (4, 5))
    assert "Your 4 is missing." in log(one, 0)
    for seat in (1, 2):  # the last seat drew it, unseen
        assert one.observe(seat) == other.observe(seat)


def test_the_last_prize_is_bid_for_with_the_card_drawn_from_the_left():
    hands = [[card for card in range(1, 16) if card != lost] for lost in (4, 9, 12)]
    session = auction(f"mystery-4 mystery-9 mystery-12 {rounds(*hands)}", variant="mystery-hand")
    assert session.legal() == ["+10"]
    session.play("+10")
    assert "Bids: Red 9, Blue 12 and Yellow 4." in log(session)
    assert 10 in session.position.won[1]
    assert session.result


def before_the_last_lost_prize_auction(*kept):
    hands = [[card for card in range(1, 16) if card not in pair] for pair in kept]
    return auction(f"{rounds(*hands)} +9", len(kept), "lost-prize")


def test_with_a_lost_prize_the_last_two_cards_are_bid_as_their_sum():
    session = before_the_last_lost_prize_auction((1, 15), (8, 9))
    assert session.legal() == ["1+15"]
    with pytest.raises(InputError, match="last two cards together"):
        session.play("15")
    session.play_all(["1+15", "8+9"])
    assert 9 in session.position.won[1]
    assert session.result
    assert session.position.deck == (10,)


def test_equal_sums_cancel():
    session = before_the_last_lost_prize_auction((1, 15), (7, 9), (2, 3))
    session.play_all(["1+15", "7+9", "2+3"])
    assert 9 in session.position.won[2]


def test_any_prize_may_be_the_lost_one_until_the_fourteenth_is_turned():
    session = auction(rounds(range(1, 14), range(2, 15)), 2, "lost-prize")
    assert session.legal() == ["+9", "+10"]
    assert session.position.view(0).deck == (9, 10)


@pytest.mark.parametrize(
    ("bids", "told"),
    [
        ("1 9 9 3 2", "Blue and Yellow cancel out on 9. Green"),
        ("1 9 9 3 3", "The bids of 3 and 9 cancel out. Red"),
    ],
)
def test_cancelled_bids_are_the_last_news_to_give_way(bids, told):
    assert headline(played("hols-der-geier", f"+7 {bids} +2", players=5)) == f"{told} takes a mouse worth 7."

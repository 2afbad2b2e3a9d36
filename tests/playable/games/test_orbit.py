from dataclasses import replace
from random import Random

import pytest

from playable import games
from playable.bots import choose
from playable.core import CHANCE
from playable.core.errors import MoveError
from playable.games.orbit.rules import HIDDEN, LAST_ROUND
from playable.games.orbit.strategy import react
from playable.match.series import Series
from tests.playable.games.seeing import answer, seated
from tests.playable.playing import log, played
from tests.playable.tables import frame_of, table_at


def throw(spaces, dice, way="clockwise"):
    return " ".join([*(f"space-{n}" for n in spaces), *(f"die-{n}" for n in dice), way])


# Red lands on purple, orange on blue, and yellow on red and purple together.
JACKPOT = throw("146273", "234156")
# Each steps back into the space that the one before has left.
QUIET = throw("234567", "666666")
# Red lands on orange; then orange steps to the empty space, and the rest follow without meeting.
ONE_MEETING = throw("134567", "264666")


def game(moves, players=3, variant=None):
    return played("orbit", moves, variant, players)


def after(moves, **changes):
    """The position after a round that begins with other purses, bank or count of emptyings."""
    position = replace(game("").position, **changes)
    for move in moves.split():
        position = position.play(move)
    return position


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_everyone_has_twelve_tokens_and_stakes_one(players):
    session = game(QUIET, players)
    assert session.positions[0].purses == (12,) * players
    assert (session.position.purses, session.position.bank) == ((11,) * players, players)


def test_carriers_are_placed_one_to_a_space():
    assert game("space-2 space-7").legal() == ["space-1", "space-3", "space-4", "space-5", "space-6"]


@pytest.mark.parametrize(("bank", "purse"), [(2, 11), (3, 12)])
def test_stakes_are_paid_only_if_the_bank_has_fewer_tokens_than_there_are_players(bank, purse):
    assert after(QUIET, bank=bank).purses == (purse,) * 3


def test_the_lord_of_the_stars_changes_each_round():
    lines = log(game(f"{QUIET} sun-red moon-blue star-green {QUIET}"))
    assert "Round 1: Sun is Lord" in lines[0]
    assert "Round 2: Moon is Lord of the Stars." in lines


def test_claims_come_in_any_order_one_each_and_one_to_a_carrier():
    session = game(f"{QUIET} star-red")
    assert set(session.interruptions().values()) == {0, 1}
    with pytest.raises(MoveError, match="has claimed that one"):
        session.play("sun-red")


def test_the_first_and_the_last_to_claim_pay_a_token():
    position = game(f"{QUIET} star-red sun-blue moon-green").position
    assert (position.purses, position.bank) == ((11, 10, 10), 5)


def test_clockwise_red_moves_first_and_anticlockwise_purple():
    def order(moves):
        return game(f"{moves} sun-red moon-blue star-green").events[-1][-2].moment.moved

    assert order(QUIET) == (0, 1, 2, 3, 4, 5)
    assert order(throw("123456", "666666", "anticlockwise")) == (5, 4, 3, 2, 1, 0)


@pytest.mark.parametrize(
    ("claims", "purses", "bank"),
    [
        pytest.param("sun-red moon-orange", (11, 10, 10), 5, id="owner-pays-the-newcomer"),
        pytest.param("sun-red moon-blue", (11, 11, 10), 4, id="bank-pays-for-a-neutral"),
        pytest.param("sun-blue moon-orange", (10, 10, 10), 6, id="bank-collects-for-a-neutral"),
        pytest.param("sun-blue moon-green", (10, 11, 10), 5, id="two-neutrals-pay-nothing"),
    ],
)
def test_landing_on_one_carrier_wins_a_token(claims, purses, bank):
    position = game(f"{ONE_MEETING} {claims} star-purple").position
    assert (position.purses, position.bank) == (purses, bank)


def test_landing_on_two_takes_the_whole_bank_and_ends_the_round():
    session = game(f"{JACKPOT} sun-red moon-yellow star-purple")
    assert (session.position.purses, session.position.bank, session.position.emptied) == ((11, 16, 9), 0, 1)
    assert log(session)[-1].endswith("Moon empties the bank: 5 tokens!")


def test_a_neutral_carrier_that_lands_on_two_ends_the_round_with_no_payment():
    session = game(f"{JACKPOT} sun-red moon-green star-purple")
    assert (session.position.purses, session.position.bank, session.position.emptied) == ((11, 11, 9), 5, 0)
    assert "nothing paid" in log(session)[-1]


@pytest.mark.parametrize(("variant", "emptied"), [(None, 1), ("short-rounds", 0)])
def test_one_token_from_the_bank_ends_the_round_only_in_the_variant(variant, emptied):
    assert game(f"{JACKPOT} sun-red moon-yellow star-green", variant=variant).position.emptied == emptied


def test_a_player_with_no_tokens_plays_on_and_owes_nothing():
    position = after(f"{ONE_MEETING} moon-orange sun-red star-purple", purses=(12, 0, 12))
    assert (position.purses, position.bank) == ((11, 0, 10), 3)
    assert after(f"{JACKPOT} sun-red moon-yellow star-purple", purses=(12, 0, 12)).purses[1] == 4


def test_from_the_third_emptying_whoever_empties_the_bank_may_end_the_game():
    moves = f"{JACKPOT} sun-red moon-yellow star-purple"
    assert after(moves, emptied=1).mover == CHANCE
    asked = after(moves, emptied=2)
    assert (asked.mover, asked.moves()) == (1, ["end", "play-on"])
    assert asked.play("end").result().winners == (1,)
    assert asked.play("play-on").result() is None


def test_the_richest_wins_even_if_another_ended_the_game():
    asked = after(f"{JACKPOT} sun-red moon-yellow star-purple", emptied=2, purses=(30, 3, 3))
    assert asked.play("end").result().winners == (0,)


def test_the_sixth_emptying_or_the_hundredth_round_ends_the_game():
    assert after(f"{JACKPOT} sun-red moon-yellow star-purple", emptied=5).result().ending == "rule"
    assert after(f"{QUIET} sun-red moon-blue star-green", round=LAST_ROUND - 1).result().ending == "limit"


def test_tokens_are_secret():
    session = game(QUIET)
    assert session.position.view(1).purses == (HIDDEN, 11, HIDDEN)
    table = table_at(session, ["human", "human", "easy"])
    assert "11 tokens" not in str(frame_of(table).as_json())


def test_hard_sees_the_chain_and_is_quicker_than_easy():
    seen = game(JACKPOT).observe(0)
    hard, easy = (react(seen, level, Random(1)) for level in ("hard", "easy"))
    assert hard.move == "sun-yellow"
    assert 5_000 <= hard.at < easy.at


def test_hard_lets_someone_else_pay_for_being_first_when_there_is_nothing_to_gain():
    alone, second = (
        react(game(moves).observe(0), "hard", Random(1)) for moves in (QUIET, f"{QUIET} moon-red")
    )
    assert alone.at > second.at + 10_000


def test_hard_ends_the_game_only_when_it_leads():
    orbit, calls = games.load("orbit"), set()
    for session in list(Series(orbit, orbit.setup(3), ["random"] * 3).play(12)):
        for number in reversed([n for n, move in enumerate(session.moves) if move in ("end", "play-on")]):
            session.rewind(number)
            seat, purses = session.position.mover, session.position.purses
            call = choose(orbit, session.observe(seat), "hard", Random(0))
            assert (call == "end") == all(purses[seat] > n for other, n in enumerate(purses) if other != seat)
            calls.add(call)
    assert calls == {"end", "play-on"}


def test_a_bank_drained_by_single_tokens_has_not_been_emptied():
    position = after(f"{ONE_MEETING} moon-yellow sun-red star-green", purses=(1, 0, 0))
    assert (position.purses, position.bank, position.emptied) == ((1, 0, 0), 0, 0)


def test_a_press_on_a_claimed_carrier_says_whose_it_is():
    assert answer(seated(game(f"{QUIET} moon-blue")), "blue") == "Moon has claimed that one."

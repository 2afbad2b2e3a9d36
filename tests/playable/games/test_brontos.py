from dataclasses import replace
from random import Random

import pytest

from playable.bots import choose
from playable.core import CHANCE, put
from playable.core.errors import MoveError
from playable.games.brontos.art import FOOD, head
from playable.games.brontos.rules import EMPTY, POND
from tests.playable.games.seeing import answer, seated
from tests.playable.playing import log, played
from tests.playable.tables import table_at

# With two players, ranks 1 to 3 are blue, red, blue…, and ranks 4 to 6 yellow, green, yellow…
LAID = " ".join(POND.names)


def game(moves="", players=2):
    return played("brontos", f"{'blue-middle' * (players == 3)} {LAID} red-starts {moves}", players=players)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_lays_an_equal_share_of_other_colours(players):
    food = game(players=players).position.food
    assert sorted(food) == sorted([0, 1, 2, 3] * 9)
    assert all(seat not in food[seat::players] for seat in range(players))


def test_a_player_may_leave_the_laying_to_chance():
    movers = [position.mover for position in played("brontos", "scatter a1 b1 c1").positions]
    assert movers == [0, CHANCE, 1, CHANCE, 1]


def test_lots_decide_who_begins():
    assert played("brontos", LAID).legal() == ["red-starts", "blue-starts"]
    assert played("brontos", f"{LAID} blue-starts").position.mover == 1


@pytest.mark.parametrize(
    ("middle", "entries"), [("red", "a5 a6 b6"), ("blue", "a1 a2 b1"), ("yellow", "e6 f5 f6")]
)
def test_of_three_players_lots_decide_who_has_the_middle_corner(middle, entries):
    assert played("brontos", players=3).position.mover == CHANCE
    session = played("brontos", f"{middle}-middle {LAID} red-starts", players=3)
    assert sorted(session.legal()) == entries.split()


def test_a_head_enters_next_to_its_corner_and_an_empty_one_names_nothing():
    assert game().legal() == ["a1", "b1", "a2"]


def test_a_piece_rightly_named_goes_into_the_body_and_the_turn_goes_on():
    position = game("a1 b1-blue").position
    assert (position.bodies[0], position.mover) == ((1,), 0)


def test_a_misnamed_piece_is_lost_and_ends_the_turn_with_the_new_one_in_the_head():
    position = game("a1 b1-green").position
    assert (position.bodies[0], position.spilt, position.mouths[0], position.mover) == ((), ((0, 1),), 0, 1)


def test_a_turn_is_one_to_three_steps_and_a_bare_lily_costs_one():
    assert game("a1 b1-blue a1").position.mover == 1
    assert game("a1 stop").position.mover == 1
    with pytest.raises(MoveError, match="at least one step"):
        game("stop")


def test_a_mouthful_stays_in_the_head_from_turn_to_turn():
    assert game("a1 stop f6 stop b1-blue").position.bodies[0] == (1,)


def test_heads_block_each_other_and_one_shut_in_passes():
    heads = tuple(POND.index[name] for name in ("a1", "a2", "b1"))
    assert replace(game(players=3).position, heads=heads).moves() == ["pass"]


def test_ones_own_colour_is_worth_five_and_any_other_one():
    assert game("a1 b1-blue c1-red").position.view(0).totals() == [6, 0]


def test_bare_lilies_end_the_game_and_the_heads_score():
    position = replace(game("a1 stop f6 stop").position, food=(EMPTY, 0, *[EMPTY] * 34)).play("b1-blue")
    assert (position.totals(), position.result().winners) == ([6, 1], (0,))


def test_the_log_tells_neither_the_laying_nor_the_mouthful():
    assert log(game("a1")) == ["Lots are drawn: Red begins.", "Red feeds on a1."]


def test_no_bite_leaves_its_colour_in_the_log_or_the_view():
    def lasting(position, move):
        logged = [(event.text, event.fact) for event in position.events(move) if not event.fleeting]
        return logged, [position.play(move).view(seat) for seat in (0, 1, None)]

    for before, bite in (("", "a1"), ("a1", "b1-blue"), ("a1", "b1-green")):
        swamp, lily = game(before).position, POND.index[bite[:2]]
        first, *others = (lasting(replace(swamp, food=put(swamp.food, lily, n)), bite) for n in range(4))
        assert others == [first] * 3


def test_hard_names_its_mouthful_but_the_hint_can_only_guess():
    session = game("a1")
    assert all(choose(session.game, session.observe(0), "hard", Random(n)).endswith("blue") for n in range(8))
    tables = [table_at(session, ["human", "easy"], seed) for seed in range(12)]
    for table in tables:
        table.screen.advise()
    assert len({table.screen.selection.hint.split("-")[1] for table in tables}) > 2


def test_a_head_wears_no_fruit_that_could_pass_for_its_mouthful():
    assert not any(fruit in head(seat) for seat in range(4) for fruit in FOOD)


def test_a_lily_out_of_reach_says_so():
    assert "one step at a time" in answer(seated(game("a1")), "cell-d4")

import re
from dataclasses import replace
from random import Random

import pytest

from playable import games
from playable.bots.memory import remembered
from playable.core import Event
from playable.core.errors import MoveError
from playable.games.pferd_von_troja.rules import DECK, HELPER, HIDDEN, conqueror
from playable.games.pferd_von_troja.strategy import imagine
from playable.match.series import play_out
from playable.present.stance import CURTAIN
from tests.playable.games.seeing import headline, sums
from tests.playable.playing import altered, log, played
from tests.playable.tables import frame_of, table_at

# Two reds are in the horse; a blue, a yellow and a red are waiting.
LOADED = "treasures-3111000 red red load blue yellow red"


def game(moves="", players=4):
    return played("pferd-von-troja", f"{LOADED} {moves}", players=players)


def test_two_heroes_start_in_the_horse_and_three_wait():
    position = game().position
    assert (position.horse, position.waiting, position.bag, position.mover) == (
        (0, 0),
        (1, 2, 0),
        (7, 9, 9, 10),
        0,
    )


def test_the_deck_has_twenty_cards_and_is_remade_when_empty():
    turning = game("1").position
    assert turning.odds() == [3, 3, 6, 6, 2]
    assert replace(turning, deck=(0, 1, 0, 0, 0)).play("card-1").deck == DECK


def test_a_card_below_the_call_loses_the_turn():
    position = game("3 card-2").position
    assert (position.step, position.mover) == ("call", 1)


def test_a_higher_card_allows_only_the_number_called():
    assert {len(move[2:]) for move in game("2 card-3").legal()} == {2}


def test_the_horse_is_a_queue_of_two():
    position = game("3 card-3 a-213").position
    assert (position.districts[0], position.horse) == ((2, 0, 1, 0), (1, 0))


def test_ulysses_brings_the_waiting_heroes_back_to_three():
    position = game("1 card-1 a-2 green").position
    assert (position.waiting, position.mover) == ((1, 0, 3), 1)


def test_each_of_two_players_has_two_colours_and_two_turns_running():
    session = game("1 card-0 1 card-0 1 card-0 2 card-1", players=2)
    assert [position.mover for position in session.positions if position.step == "call"] == [0, 0, 1, 1, 0]
    assert replace(session.position, districts=((1, 0, 0, 0), (0, 0, 1, 0))).points() == [3, 0]


@pytest.mark.parametrize(("players", "capacity"), [(2, 7), (3, 5), (4, 7)])
def test_a_district_takes_only_as_many_as_it_has_room_for(players, capacity):
    position = game("3 card-3", players).position
    crowded = replace(position, districts=((capacity,), (capacity - 1,), *position.districts[2:]))
    assert [move for move in crowded.moves() if move[0] in "ab"] == ["b-1", "b-2", "b-3"]


def test_poseidon_may_swap_two_treasures_and_push_all_three_heroes():
    session = game("1 poseidon swap-ag")
    assert session.position.treasures == (0, 1, 1, 1, 0, 0, 3)
    assert {len(move[2:]) for move in session.legal()} == {1, 3}
    assert game("1 poseidon keep").position.treasures == (3, 1, 1, 1, 0, 0, 0)


def test_two_heroes_show_their_owner_the_treasure_whoever_dropped_them():
    position = game("1 card-0 2 card-2 a-12").position
    assert [position.view(seat).treasures[0] for seat in (0, 1, None)] == [3, HIDDEN, HIDDEN]


@pytest.mark.parametrize(
    ("counts", "colour"), [((3, 2, 1, 0), 0), ((3, 3, 1, 0), 2), ((2, 2, 1, 1), None), ((2, 2, 2, 0), None)]
)
def test_tied_colours_cancel_and_the_next_takes_the_district(counts, colour):
    assert conqueror(counts) == colour


def test_a_district_is_worth_its_heroes_its_bonus_and_its_treasure():
    assert replace(game("3 card-3 d-123").position, step="over").points() == [3 + 3 + 1, 0, 0, 0]


@pytest.mark.parametrize(("players", "heroes"), [(2, 40), (3, 30)])
def test_the_helpers_push_out_the_last_two_heroes(players, heroes):
    troy = games.load("pferd-von-troja")
    end = play_out(troy, troy.setup(players), ["random"] * players, Random(1)).position
    assert (end.landed, end.horse) == (heroes, (HELPER, HELPER))


def test_a_wrong_number_of_heroes_is_explained():
    with pytest.raises(MoveError, match="as in a-12"):
        game("2 card-3 a-123")


def test_the_log_names_only_the_heroes_who_drop():
    assert [
        line
        for line in log(game("1 card-1 a-2 green"), 0)
        if "a red" in line or "a yellow" in line or "a green" in line
    ] == ["Red drops a red into the Harbour."]


def test_a_shared_screen_is_everyones_while_heroes_climb_in_even_if_the_turn_goes_on():
    session = game("1 card-1", players=2)
    altered(session, bag=(0, 0, 0, 0))
    table = table_at(session, ["human", "human"])
    table.screen.pick(CURTAIN)
    table.screen.play("a-1")
    assert (session.position.mover, table.screen.doing.state, table.screen.showing.viewer) == (
        0,
        "busy",
        None,
    )


def horses(seen):
    return {imagine(seen, Random(n)).horse for n in range(12)}


def test_hard_remembers_who_is_in_the_horse_and_easy_forgets():
    seen = game().observe(0)
    chatter = replace(seen, events=(*seen.events, *[Event(fleeting=True)] * 30))
    assert horses(remembered(chatter, "hard")) == {(0, 0)}
    assert len(horses(remembered(chatter, "easy"))) > 1


def test_the_hint_does_not_know_who_is_in_the_horse():
    def hint(inside, seed):
        moves = f"treasures-3111000 {inside} load blue yellow red 2 card-3"
        table = table_at(played("pferd-von-troja", moves, players=4), ["human", "easy", "easy", "easy"], seed)
        table.screen.advise()
        return table.screen.selection.hint

    for seed in range(4):
        assert hint("red red", seed) == hint("blue green", seed) is not None


def test_the_odds_switch_tells_how_safe_each_call_is():
    table = table_at(game(), ["human", "easy", "easy", "easy"])
    table.screen.selection.switches.add("odds")
    board = frame_of(table).as_json()["html"]["board"]
    assert re.findall("([0-9]+)% safe", board) == ["85", "70", "40"]


def test_ones_own_lost_turn_is_the_last_news_to_give_way():
    session = game("3 card-1 2 card-0 1 card-3 a-1 red 3 card-2", players=4)
    assert headline(session) == "The card shows 1: Red loses the turn."


def test_the_reckoning_names_each_district_with_its_treasure_counted():
    session = played(
        "pferd-von-troja", "treasures-1030110 red blue load yellow red green 1 card-1 c-1", players=4
    )
    assert sums(session)[:2] == ["has 5: Market 5.", "takes no district."]

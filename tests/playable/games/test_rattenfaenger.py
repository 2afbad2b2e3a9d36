from dataclasses import replace
from random import Random

import pytest

from playable.bots import choose
from playable.core import CHANCE
from playable.core.errors import InputError, MoveError
from playable.core.session import Session
from playable.games.rattenfaenger import GAME
from playable.games.rattenfaenger.maze import CAVES, EXIT, FACES, LIT, START, TUNNELS, routes
from playable.games.rattenfaenger.rules import Rescue
from playable.match.series import Series
from tests.playable.games.seeing import answer, seated, shown
from tests.playable.playing import log, played


def game(moves="", **setup):
    return played("rattenfaenger", moves, **setup)


def thrown(pips, *rescuers, freed=0):
    position = Rescue(2, 50, freed, tuple(sorted(rescuers)), thrown=True, die=pips)
    return Session(replace(GAME, start=lambda setup: position))


def test_four_rescuers_start_at_the_entrance_with_fifty_children_to_free():
    assert (game().position.rescuers, game().position.captives) == ((START,) * 4, 50)


def test_young_players_may_start_at_forty_children_and_add_more_up_to_fifty():
    assert game(variant="forty-children").position.captives == 40
    assert [game(children=n).position.captives for n in range(41, 50)] == list(range(41, 50))
    with pytest.raises(InputError, match="cannot be 51"):
        game(children=51)


def test_players_take_turns_to_throw_an_ordinary_die_and_may_move_any_rescuer():
    session = game("roll", players=3)
    assert (session.position.mover, session.legal(), session.position.odds()) == (
        CHANCE,
        list("123456"),
        None,
    )
    session.play_all(["1", "start-3", "roll", "1"])
    assert (session.position.mover, session.legal()) == (1, ["start-3", "start-4", "3-2", "3-9"])
    session.play_all(["3-9", "roll", "1", "9-8"])
    assert session.position.mover == 0


def test_a_rescuer_goes_exactly_the_number_thrown():
    with pytest.raises(MoveError, match="a 2 leads only to: 2, 3, 5, 9"):
        game("roll 2 start-3 roll 2 start-4")


def test_tunnels_run_one_way():
    assert thrown(1, 9, EXIT, EXIT, EXIT).legal() == ["9-8", "9-15"]
    assert 9 in TUNNELS[3]


def test_a_four_from_the_entrance_reaches_eight_caves():
    assert len(game("roll 4").legal()) == 8


def test_every_cave_can_be_reached_and_every_walk_ends_at_the_exit():
    here, visited = {START}, set()
    for _step in range(23):
        here = {end for cave in here - {EXIT} for end in TUNNELS[cave]}
        visited |= here
    assert (here, visited) == ({EXIT}, {*CAVES, EXIT})


def test_four_arrivals_in_one_cave_free_one_two_three_and_four_children():
    session, totals = game(), []
    for _rescuer in range(4):
        session.play_all(["roll", "1", "start-3"])
        totals.append(session.position.freed)
    assert totals == [1, 3, 6, 10]
    assert log(session)[-1].endswith("frees 4 children in cave 3.")


def test_passing_through_a_cave_frees_nobody_there():
    assert game("roll 1 start-3 roll 2 start-9").position.freed == 2


def test_a_cave_that_was_left_frees_a_child_again():
    assert game("roll 1 start-3 roll 1 3-9 roll 1 start-3").position.freed == 3


def test_twelve_caves_are_lit():
    assert len(LIT & set(CAVES)) == 12


def test_a_six_in_a_lit_cave_goes_from_one_to_six_steps():
    exact = {end for pips in range(1, 6) for end in routes(9, pips)}
    assert exact < set(routes(9, 6))
    assert {len(way) for way in routes(9, 6).values()} == set(FACES)


def test_no_other_throw_and_no_dark_cave_gives_a_choice_of_steps():
    assert {len(way) for way in routes(9, 5).values()} == {5}
    assert {len(way) for way in routes(10, 6).values()} == {6}


def test_the_exit_needs_no_exact_throw_frees_nobody_and_is_final():
    session = thrown(5, 39, 3, EXIT, EXIT)
    session.play_all(["39-exit", "roll", "1"])
    assert (session.position.freed, session.legal()) == (0, ["3-2", "3-9"])
    with pytest.raises(MoveError, match="cannot go back"):
        session.play("exit-39")


def test_everyone_wins_as_soon_as_the_last_child_is_free():
    session = thrown(1, 3, 9, 9, 9, freed=48)
    session.play("3-9")
    assert (session.position.freed, session.result.scores) == (50, (1, 1))


def test_everyone_loses_when_the_last_rescuer_is_forced_out():
    session = thrown(3, 39, EXIT, EXIT, EXIT, freed=49)
    assert session.legal() == ["39-exit"]
    session.play("39-exit")
    assert session.result.scores == (0, 0)
    assert "1 child is still" in str(session.result.reason)


def test_a_move_is_shown_cave_by_cave():
    moments = [event.moment.rescuers[-1] for event in game("roll 4 start-12").events[-1] if event.moment]
    assert moments == [4, 5, 6, 12]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_computer_takes_the_move_that_wins(level):
    seen = thrown(1, 3, 39, 39, 40, freed=47).observe(0)
    assert {choose(GAME, seen, level, Random(seed)) for seed in range(8)} == {"40-39"}


def test_a_hard_team_frees_more_children_than_an_easy_one():
    def freed(level):
        return sum(session.position.freed for session in Series(GAME, GAME.setup(), [level] * 2).play(15))

    assert freed("hard") > freed("easy") + 15 * 3


def test_the_die_shows_nothing_until_it_is_thrown_and_a_rescuer_waits_for_it():
    table = seated(played("rattenfaenger"))
    assert ">?<" in shown(table, "board")
    assert answer(table, "place-start") == "Throw the die first: press it."

import re
from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from catalog.runtime.strings import game_translations
from playable.core.text import Voice
from playable.games.alle_voegel.art import tile
from playable.games.alle_voegel.rhymes import RHYMES
from playable.games.alle_voegel.rules import LAST_RHYME, PLACES, REACHING, SEARCHING
from playable.games.alle_voegel.strategy import react
from tests.playable.games.seeing import answer, seated
from tests.playable.playing import log, played
from tests.playable.tables import frame_of, table_at

TILES = list(RHYMES)  # the duck is on a, the cat on b; the balloon is put away


def game(moves="", players=2):
    return played("alle-voegel", f"{' '.join(TILES[:25])} {moves}", players=players)


def finds(colour, places):
    return " ".join(f"read-{TILES[place]} {colour}-{PLACES[place]}" for place in places)


def test_there_are_thirty_pictures_each_with_a_rhyme_that_names_it_last():
    assert len(set(map(tile, RHYMES))) == len(RHYMES) == 30
    for name, rhyme in RHYMES.items():
        assert re.findall(r"\w+", str(rhyme.words))[-1] == name


def test_the_italian_couplets_rhyme():
    voice = Voice(game_translations("alle-voegel", "it"))
    couplets = {voice(rhyme.words) for rhyme in RHYMES.values()}
    assert len(couplets) == 30
    for couplet in couplets:
        first, second = (re.findall(r"\w+", line)[-1] for line in couplet.split("\n"))
        assert first != second
        assert first[-3:] == second[-3:], couplet


@pytest.mark.parametrize("language", ["en", "it"])
def test_no_line_is_so_long_that_it_would_wrap_and_move_the_board(language):
    voice = Voice(game_translations("alle-voegel", language))
    assert max(len(line) for rhyme in RHYMES.values() for line in voice(rhyme.words).split("\n")) <= 43


def test_before_the_game_every_rhyme_can_be_learned():
    board = frame_of(table_at(played("alle-voegel"), ["human", "easy"])).as_json()["html"]["board"]
    assert all(str(rhyme.words) in board for rhyme in RHYMES.values())


def test_five_tiles_are_put_away_but_all_thirty_cards_are_read():
    session = game()
    assert len(session.position.left) == 25
    assert len(session.legal()) == 30


def test_the_first_to_touch_the_right_picture_wins_it():
    session = game("read-cat tick blue-b")
    assert session.position.won == ((), ("cat",))
    assert not session.interruptions()
    assert len(session.position.left) == 24


def test_a_wrong_picture_costs_a_tile_which_leaves_the_game():
    session = game("read-duck red-a read-cat red-c blue-b")
    assert session.position.won == ((), ("cat",))
    assert "duck" not in session.position.table
    assert "read-duck" not in session.legal()


def test_a_player_with_no_tile_gives_nothing_back():
    assert log(game("read-cat red-c"))[-1] == "Red touches the dog: wrong!"


def test_a_hand_out_for_a_picture_that_is_put_away_costs_a_tile():
    session = game("read-duck red-a read-balloon red-hand" + " tick" * (REACHING - 1))
    assert session.position.won[0] == ("duck",)
    session.play("tick")
    assert session.position.won[0] == ()


def test_keeping_still_costs_nothing():
    session = game("read-duck red-a read-balloon" + " tick" * SEARCHING)
    assert session.position.won[0] == ("duck",)
    assert log(session)[-1] == "It was the balloon, one of the five put away."


def test_each_player_has_one_try_at_a_rhyme():
    session = game("read-cat red-c")
    assert set(session.interruptions().values()) == {1}
    session.play("blue-d")
    assert log(session)[-1] == "Nobody found the cat, which stays on the table."


def test_a_hand_that_is_out_has_the_table_to_itself_even_past_the_end_of_the_rhyme():
    session = game("read-cat" + " tick" * (SEARCHING - 1) + " blue-hand tick tick", players=3)
    assert set(session.interruptions().values()) == {1}
    session.play("blue-b")
    assert session.position.won[1] == ("cat",)


def test_cards_that_nobody_won_are_shuffled_again_when_the_deck_runs_out():
    missed = " ".join(f"read-{tile} red-y blue-y" for tile in TILES[1:24] + TILES[25:])
    session = game(f"read-duck red-a {missed} read-{TILES[24]} red-b blue-b")
    assert session.legal() == [f"read-{tile}" for tile in TILES[1:]]


def test_whoever_wins_one_of_the_last_three_takes_them_all_and_most_tiles_wins():
    session = game(f"{finds('red', range(12))} {finds('blue', range(12, 22))}")
    assert session.result is None
    session.play_all(finds("blue", [23]).split())
    assert list(map(len, session.position.won)) == [12, 13]
    assert (session.result.winners, session.result.ending) == ((1,), "rule")


def test_a_game_that_stalls_is_scored_as_it_stands():
    result = replace(game("read-duck red-a").position, rhymes=LAST_RHYME).result()
    assert (result.winners, result.ending) == ((0,), "limit")


@pytest.mark.parametrize(("level", "least", "most"), [("hard", 1.5, 4), ("medium", 4, 7), ("easy", 8, 12)])
def test_computers_take_seconds_and_easy_the_most(level, least, most):
    seen = game("read-cat").observe(1)
    assert least < mean(react(seen, level, Random(seed)).at for seed in range(40)) / 1000 < most


def test_a_computer_seldom_grabs_at_a_picture_that_is_put_away():
    seen = game("read-balloon").observe(1)
    assert 0 < sum(react(seen, "easy", Random(seed)) is not None for seed in range(100)) < 25


def test_a_hand_on_the_cloth_answers_a_press():
    assert answer(seated(game("read-cat")), "hand1") == "Touch the picture itself."

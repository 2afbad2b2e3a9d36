"""Races at a table, with time given by the test."""

import re

import pytest

from playable import games
from playable.core import InputError
from playable.games.alle_voegel.picture import SIDES
from playable.games.alle_voegel.rules import PLACES
from playable.host import opening, saves
from playable.host.messages import Race
from playable.host.serving import obey
from playable.match.race import IDLE_TICKS
from playable.present.stance import Doing
from tests.playable.tables import frame_of


def racing(game, seats, **form):
    table = opening.new_table(games.load(game), {"seats": seats, **form}, seed=1)
    table.screen.pick("start")
    while not table.screen.race.on:
        table.advance()
    return table


def tell(table, elapsed=0, **news):
    obey(table.screen, Race(table.screen.race.time.number, elapsed, **news))


def seconds_to_a_claim(table):
    seconds = 0
    while max(table.match.session.position.claims) < 0:
        tell(table, 1000)
        seconds += 1
    return seconds


def test_a_table_waits_for_its_people_to_start():
    table = opening.new_table(games.load("orbit"), {})
    table.advance()
    assert (table.screen.doing, table.match.session.moves) == (Doing.PAUSED, [])
    assert 'data-pick="start"' in frame_of(table).as_json()["html"]["buttons"]


@pytest.mark.parametrize(("speed", "times"), [("slow", 2), ("very-slow", 8)])
def test_a_slower_setting_gives_that_much_more_time(speed, times):
    usual = seconds_to_a_claim(racing("orbit", "human,medium,medium"))
    slower = seconds_to_a_claim(racing("orbit", "human,medium,medium", speed=speed))
    assert (usual - 1) * times < slower <= usual * times


def test_a_computer_whose_time_came_first_beats_the_press():
    table = racing("alle-voegel", "human,hard")
    while (coming := table.match.race._running.coming()).move == "tick":
        tell(table, table.match.race.due)
    tell(table, table.match.race.due + 1, pick=coming.move[-1])
    assert (
        next(move for move in table.match.session.moves if move.startswith(("red-", "blue-"))) == coming.move
    )


def test_a_press_meant_for_an_earlier_race_is_dropped():
    table = racing("orbit", "human,easy,easy")
    obey(table.screen, Race(0, 1500, "red"))
    assert table.match.session.moves[-1].endswith("clockwise")


def test_a_stalled_device_does_not_hand_the_race_to_the_computers():
    table = racing("orbit", "human,hard,hard")
    tell(table, 600_000)
    assert table.match.session.moves[-3].endswith("clockwise")


def test_nothing_moves_in_a_pause_and_a_save_reopens_in_one():
    table = racing("orbit", "human,easy,easy")
    tell(table, 1000, pause=True)
    moves = list(table.match.session.moves)
    tell(table, 2000, pick="red")
    with pytest.raises(InputError, match="paused"):
        table.screen.play("red")
    again = saves.table_from_save(table.match.session.game, saves.save(table), 5)
    assert table.match.session.moves == again.match.session.moves == moves
    assert frame_of(again).as_json()["race"]["veiled"]


def test_a_race_that_everyone_has_left_pauses_itself():
    table = racing("orbit", "human,easy,easy")
    for _second in range(IDLE_TICKS + 9):
        tell(table, 1000)
    assert table.screen.race.time.paused
    assert table.match.session.moves.count("tick") == IDLE_TICKS


def test_among_several_people_the_board_answers_only_a_hand_that_is_out():
    table = racing("alle-voegel", "human,human")
    assert set(table.screen.ways()) == {("0:hand",), ("1:hand",)}
    table.screen.pick("1:hand")
    assert set(table.screen.ways().values()) == {f"blue-{letter}" for letter in PLACES}


def test_a_holding_shows_only_on_its_own_strip_and_is_never_saved():
    table = racing("orbit", "human,human,easy")
    saved = saves.save(table)
    tell(table, peeking=[1])
    sun, moon = frame_of(table).as_json()["race"]["strips"].split("</div>")[:2]
    assert ("11 tokens" in sun, "11 tokens" in moon) == (False, True)
    assert saves.save(table) == saved


def test_words_are_revealed_as_the_clock_goes_and_the_picture_stays_put():
    table = racing("alle-voegel", "human,human")
    frames = []
    for _tick in range(10):
        frames.append(frame_of(table).as_json())
        tell(table, 500)
    heard = [frame["race"]["heard"] for frame in frames]
    assert heard[-1] == frames[0]["race"]["words"]
    assert all(heard[-1].startswith(words) for words in heard)
    assert len(set(heard)) > 7
    assert len({frame["html"]["board"] for frame in frames}) == 1


def test_a_race_cannot_be_played_by_link():
    with pytest.raises(InputError, match="by link"):
        opening.new_table(games.load("alle-voegel"), {"seats": "human,friend"})


def test_a_race_is_skipped_only_when_every_person_has_said_not_here():
    table = racing("alle-voegel", "human,human")
    session = table.match.session
    for pick in ("0:wait", "0:wait", "1:wait"):  # a second press takes it back
        tell(table, pick=pick)
    assert (session.position.racing, session.position.ticks) == (True, 0)
    assert frame_of(table).as_json()["race"]["strips"].count('aria-pressed="true"') == 1
    tell(table, pick="0:wait")
    assert not session.position.racing
    assert not table.match.race.passed


def test_someone_who_is_out_of_a_race_is_not_waited_for():
    table = racing("alle-voegel", "human,human")
    position = table.match.session.position
    wrong = next(letter for letter, tile in zip(PLACES, position.table, strict=True) if tile != position.card)
    for pick in ("0:wait", "1:hand", wrong):
        tell(table, pick=pick)
    assert not table.match.session.position.racing


def test_each_persons_hand_button_bears_their_own_badge_and_name():
    table = racing("alle-voegel", "human,human")
    buttons = re.findall('data-pick=".:hand">(.*?)</button>', frame_of(table).as_json()["race"]["strips"])
    for button, side, name in zip(buttons, SIDES[:2], ("Red", "Blue"), strict=True):
        assert side.badge in button
        assert name in button

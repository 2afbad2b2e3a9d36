"""The server keeps a race's clock."""

from time import monotonic

import pytest

from catalog.serve.rooms import door, referee
from playable.core import TICK
from tests.catalog.serve.rooms.devices import play_out


@pytest.fixture
def racing(table, monkeypatch):
    """Gives the devices of a game in real time, in its first race."""
    monkeypatch.setattr(referee, "_showing_time", lambda *_any: 0)

    def started(game, seats="human,guest,guest", **form):
        people = table(game, seats, quick=False, **form)
        people[1].do("pick", pick="start")
        while not people[0].sync().frame["race"]["open"]:
            for each in people:
                if each.sync().state == "ready" and not each.frame["race"]["open"]:
                    play_out([each], presses=1)
        return [each.sync() for each in people][:2]

    return started


def race(device, **news):
    return {"do": "race", "number": device.frame["race"]["number"], "elapsed": 0, **news}


def test_the_time_that_a_device_claims_moves_no_clock(racing):
    host, guest = racing("orbit", speed="very-slow")
    moves = host.frame["moves"]
    for _claim in range(30):
        guest.send(**race(guest, elapsed=2000))
    assert host.sync().frame["moves"] <= moves + 1


def test_the_clock_runs_by_itself_and_a_rhyme_is_sent_no_sooner_than_it_is_heard(racing):
    host, _guest = racing("alle-voegel", "human,guest")
    host.until(lambda: host.frame["race"]["words"])
    told = [frame["race"] for frame in host.frames]
    assert len({each["heard"] for each in told}) > 2
    assert all((each["words"] or "") in each["heard"] for each in told)


def test_a_slow_line_is_no_handicap(racing, monkeypatch):
    """The guest pressed first, on a line that took longer than the host's."""
    monkeypatch.setattr(door, "LAG", 3)
    host, guest = racing("orbit", speed="very-slow")
    colour = next(pick for pick in host.picks if ":" not in pick)
    host.post(**race(host, pick=colour, at=monotonic() * 1000))
    guest.send(**race(guest, pick=colour, at=(monotonic() - 3) * 1000))
    assert (guest.frame["race"]["open"], colour in host.sync().picks) == (False, False)
    assert host.frame["race"]["open"]


def test_a_racer_can_neither_press_nor_peek_for_another(racing):
    host, guest = racing("orbit", speed="very-slow")
    assert guest.refusal(**race(guest, peeking=[0])) == "That seat is not yours."
    guest.send(**race(guest, pick=next(pick for pick in host.picks if pick.startswith("0:"))))
    assert [each.sync().frame["race"]["open"] for each in (host, guest)] == [True, True]


def test_a_wait_ends_when_everyone_has_given_up(racing):
    host, guest = racing("alle-voegel", "human,guest", speed="very-slow")
    number = host.frame["race"]["number"]
    host.send(**race(host, pick="0:wait"))
    assert guest.sync().frame["race"]["number"] == number
    guest.send(**race(guest, pick="1:wait"))
    assert host.sync().frame["race"]["number"] != number


def test_a_pause_is_everyones_and_a_race_that_all_have_left_is_found_paused(racing, monkeypatch, serve):
    host, guest = racing("orbit")
    guest.send(**race(guest, pause=True))
    assert host.sync().frame["race"]["veiled"]
    host.do("pick", pick="start")
    assert guest.sync().frame["race"]["open"]
    for each in (host, guest):
        each.hang_up()
    monkeypatch.setattr("catalog.serve.rooms.house.GRACE", -10)
    host.url = serve()
    assert host.join(sit=False).frame["race"]["veiled"]


def test_a_computer_races_in_the_servers_time(racing):
    host, _guest = racing("orbit", "human,guest,hard")
    lines = len(host.frame["log"])
    host.until(lambda: len(host.frame["log"]) > lines)
    assert TICK not in host.frame["log"][-1]
    assert host.errors == []

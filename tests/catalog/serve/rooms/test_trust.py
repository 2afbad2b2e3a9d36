"""Tokens, origins, codes, names, limits, and one room's trouble staying in that room."""

import json
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from catalog.serve.rooms import door, driver, presence
from catalog.serve.rooms.limits import Limits, Rate, household
from playable import games
from playable.core.session import Session
from tests.catalog.serve.rooms.devices import ask_once, dial


def test_a_token_acts_only_for_its_seat(table, device):
    host, guest = table("tris")
    move = {"do": "type", "text": "b2", "seat": 0, "decision": host.shown["decision"]}
    stranger = device().join(host.id, sit=False)
    television = device(token=host.token).join(host.id, watch=True)
    for each in (guest, stranger, television):
        assert each.refusal(**move) == "That seat is not yours."
        assert each.refusal(do="switch", name="hand-0") == "That seat is not yours."
        assert each.refusal(do="vacate", seat=0)
        each.send(do="type", text="b2", seat=None)
        each.send(do="resign", seat=None)
    assert (host.sync().frame["moves"], host.state) == (0, "ready")
    assert "64 hexadecimal" in device(token="guess").join(host.id).closed["text"]


def test_a_token_is_in_no_message_no_log_and_not_in_the_store(command, table, database):
    server = command()
    people = table("hols-der-geier", url=server.url)
    people[1].play("3")
    people[1].refusal(do="nonsense", token=people[1].token)
    server.kill()
    seen = [*server.communicate(), *(text for each in people for text in each.bytes)]
    seen += [file.read_text("latin-1") for file in Path(database).parent.glob("rooms.sqlite*")]
    assert people[0].id in "".join(seen)
    assert [each.token for each in people if each.token in "".join(seen)] == []
    assert Path(database).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("origin", "host", "trusted"),
    [
        ("http://192.168.1.5:8000", "192.168.1.5:8000", True),
        ("https://games.example", "games.example", True),
        ("http://localhost:8001", "127.0.0.1:8000", True),
        ("https://named.example", "rooms.example", True),
        ("http://named.example", "rooms.example", False),
        ("https://other.example", "127.0.0.1:8000", False),
        ("https://games.example.other.example", "games.example", False),
        ("http://localhost:8000", "games.example", False),
        ("null", "games.example", False),
        ("", "", False),
        ("http://[", "games.example", False),
    ],
)
def test_only_the_servers_own_pages_and_named_sites_are_trusted(origin, host, trusted):
    assert door.is_trusted(origin, host, [door.origin_of("https://Named.example:443/games/")]) == trusted


def test_a_page_from_elsewhere_gets_no_socket(server, caplog):
    with pytest.raises(InvalidStatus, match="403"), dial(server, origin="https://elsewhere.example"):
        pass
    assert "--origin" in caplog.text


def test_a_code_finds_its_room_and_cannot_be_guessed_in_bulk(server, device):
    host = device().host("tris", "human,guest")
    code = host.room["code"]
    for _again in range(20):
        found = ask_once(server, do="find", code=f" {code[:3].lower()}-{code[3:]}")
        assert found == {"says": "found", "room": host.id, "game": "tris"}
    answers = [ask_once(server, do="find", code=f"A{number}")["text"] for number in range(11)]
    assert ["Too many" in each for each in answers] == [False] * 10 + [True]
    assert "Too many" in ask_once(server, do="find", code=code)["text"]


def test_codes_cannot_be_guessed_from_many_addresses_either(serve):
    server = serve(wrong_codes_in_all=Rate(3, 600))

    def guess(number):
        with dial(server, additional_headers={"X-Forwarded-For": f"192.0.2.{number}"}) as socket:
            socket.send(json.dumps({"n": 1, "do": "find", "code": "BBBBBB"}))
            return "Too many" in socket.recv()

    assert list(map(guess, range(4))) == [False, False, False, True]
    assert household("2001:db8::1") == household("2001:db8::2:1") != household("2001:db8:0:1::1")
    assert household("::ffff:192.0.2.1") == "192.0.2.1"


def test_a_name_is_text(table):
    host, guest = table("tris")
    guest.do("name", name='<b a="{who}">\u202e\0&')
    host.play("b2")
    html = "".join([*host.frame["html"].values(), *host.room["html"].values(), *guest.room["html"].values()])
    assert host.prompt.startswith('Waiting for <b a="{who}">& (')
    assert "<b a" not in html
    assert "at most 20 characters" in guest.refusal(do="name", name="x" * 21)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{",
        "[" * 4000,
        b"\xff\x00",
        '{"do": "pick"}',
        '{"n": 9, "do": "pick"}',
        '{"n": 9, "do": "open", "game": "tris", "seed": 1, "translations": {}}',
        '{"n": 9, "do": "advance"}',
        '{"n": 9, "do": "switch", "name": []}',
        '{"n": 9, "do": "name", "name": "\\ud800"}',
        '{"n": 9, "do": "relieve", "seat": -1}',
        '{"n": 9, "do": "race", "number": null, "elapsed": NaN}',
        '{"n": 9, "do": "another", "round": 1, "game": "../x"}',
        '{"n": 9, "do": "another", "round": 1, "game": "holyominoes"}',
        '{"n": 9, "do": "download", "format": "pdf"}',
    ],
    ids=lambda text: str(text)[:40],
)
def test_a_malformed_message_gets_its_cause_and_changes_nothing(table, caplog, text):
    host, guest = table("tris")
    host.socket.send(text)
    host.until(lambda: host.errors).number = 9
    host.play("b2")
    assert guest.until_moves(1).errors == []
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("game", "seats", "cause"),
    [
        ("nothing", "human,guest", "no playable game"),
        ("tris", "human,guest,guest", "for 2 players"),
        ("tris", "human,easy", "with a guest"),
        ("tris", "friend,guest", "no friend by link"),
        ("tris", "wizard,guest", "no player called"),
        ("holyominoes", "guest", "two seats or more"),
        ("tris", "guest," * 99 + "human", "at most 8 seats"),
    ],
)
def test_a_room_that_cannot_be_laid_is_refused(device, game, seats, cause):
    assert cause in device().host(game, seats).closed["text"]


def test_the_host_cannot_choose_the_luck(table):
    tables = [table("hols-der-geier", seed="1")[0] for _room in range(12)]
    assert len({host.until(lambda host=host: host.state == "ready").frame["log"][0] for host in tables}) > 1


def test_each_limit_has_a_clear_refusal(serve, device):
    server = serve(rooms=2, spectators=1, tabs=2, connections=7)
    host = device(server).host("tris", "human,guest")
    assert device(server, token=host.token).host("tris", "human,guest").id == host.id
    device(server, token=host.token).join(host.id)
    assert "too many other tabs" in host.until(lambda: host.closed).closed["text"]
    device(server).host("tris", "human,guest")
    assert "as many rooms" in device(server).host("tris", "human,guest").closed["text"]
    device(server).join(host.id, watch=True)
    assert "at most 1 spectators" in device(server).join(host.id, watch=True).closed["text"]
    guest = device(server).join(host.id)
    guest.send(do="name", name="x" * Limits().message)
    assert "at most 4096 bytes" in guest.closed["text"]
    guest.join().post(do="name", name="x" * 100_000)
    with pytest.raises(ConnectionClosed, match="1009"):
        guest.until(lambda: False)


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        ({"new_rooms": Rate(2, 600)}, "2 rooms a day"),
        ({"connections": 2}, "too many connections"),
        ({"arrivals": Rate(2, 600)}, "too many connections"),
    ],
)
def test_one_address_has_its_share(serve, device, limits, cause):
    server = serve(**limits)
    assert [device(server).host("tris", "human,guest").closed for _room in range(2)] == [None, None]
    with dial(server) as third:
        if "new_rooms" in limits:
            form = {"seats": "human,guest"}
            third.send(json.dumps({"n": 1, "do": "host", "token": "0" * 64, "game": "tris", "form": form}))
        assert cause in third.recv(30)


def test_a_device_that_floods_is_cut_off_and_may_come_back(serve, table):
    host, guest = table("tris", url=serve(messages=Rate(5, 600)))
    while not guest.closed:
        guest.sync()
    assert (guest.number, guest.closed["retry"]) == (6, True)
    host.play("b2")
    assert guest.join().frame["moves"] == 1


def test_a_silent_device_is_taken_for_gone(table, monkeypatch):
    monkeypatch.setattr(door, "BEAT", 0.5)
    host, _asleep = table("tris")
    host.until(lambda: "away" in host.frame["html"]["seats"])
    assert host.play("b2")


def test_a_room_expires_and_is_swept(serve, device, monkeypatch):
    monkeypatch.setattr(presence, "REPEAT", 0.05)
    server = serve(days=1 / 86_400)
    host = device(server).host("tris", "human,guest")
    assert host.until(lambda: host.closed).closed["gone"]
    assert "No room has" in ask_once(server, do="find", code=host.room["code"])["text"]
    assert device(server).join(host.id).closed["gone"]


def test_a_fault_in_a_game_changes_nothing_and_harms_no_other_room(table, monkeypatch, caplog):
    (host, _guest), (other, _its_guest) = table("tris"), table("achi")
    with monkeypatch.context() as broken:
        broken.setattr(type(Session(games.load("tris")).position), "play", lambda *_any: 1 / 0)
        assert "run into a fault" in host.refusal(do="type", text="b2")
        other.play("b2")
    assert (host.frame["moves"], other.frame["moves"], "ZeroDivisionError" in caplog.text) == (0, 1, True)
    host.play("b2")


FAULTY = """
import os
from dataclasses import replace
from playable.games import hols_der_geier

def bot(seen, level, rng, budget):
    {}

GAME = replace(hols_der_geier.GAME, id="faulty", bot=bot)
"""


@pytest.mark.parametrize("fault", ["raise KeyError", "os._exit(1)", "while True: pass", "return '99'"])
def test_a_computer_that_fails_moves_by_lot_and_harms_no_other_room(serve, table, tmp_path, fault):
    (tmp_path / "faulty.py").write_text(FAULTY.format(fault))
    games.use(tmp_path)
    try:
        server = serve(thought=2) if "while" in fault else serve()
        host, _guest = table("faulty", "easy,human,guest", url=server)
        other, _its_guest = table("tris", url=server)
        other.play("b2")
        assert host.until(lambda: host.errors).errors == [str(driver.BY_LOT)]
        assert host.frame["moves"] == 2
    finally:
        games.use()

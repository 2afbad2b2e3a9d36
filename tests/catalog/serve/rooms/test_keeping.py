"""Nothing that was acknowledged is lost: on SQLite and on PostgreSQL, in one process or two."""

import asyncio
import json
import resource
from pathlib import Path
from time import time

import pytest
from typer.testing import CliRunner

from catalog.cli import app
from catalog.serve.rooms import document, driver
from catalog.serve.rooms.databases import checked_store
from playable import games
from playable.core import InputError
from playable.core.record import replay
from tests.catalog.serve.rooms.devices import on_a_thread, play_out, with_store

on_both = pytest.mark.parametrize(
    "database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)], indirect=True
)
on_postgresql = pytest.mark.parametrize(
    "database", [pytest.param("postgresql", marks=pytest.mark.slow)], indirect=True
)
RELEASED = Path(__file__).with_name("format-1.json")


@on_both
def test_of_many_writers_of_one_version_exactly_one_succeeds(database):
    async def work(store):
        later = time() + 60
        assert await store.add("a", "CODE", "first", later)
        assert not await store.add("a", "OTHER", "same id", later)
        assert not await store.add("b", "CODE", "same code", later)
        done = await asyncio.gather(*(store.swap("a", 1, f"é'?%s {n}", later) for n in range(20)))
        assert done.count(True) == 1
        assert await store.get("a") == (2, f"é'?%s {done.index(True)}")
        assert (await store.find("CODE"), await store.find("' OR ''='"), await store.get("b")) == (
            "a",
            None,
            None,
        )
        await store.add("old", "OLD", "", time() - 1)
        assert (await store.get("old"), await store.find("OLD"), await store.count()) == (None, None, 2)
        await store.sweep()
        assert await store.count() == 1

    with_store(database, work)


@on_both
def test_killing_the_server_loses_no_move_and_no_sealed_bid(command, table):
    server = command()
    duel, auction = (
        table("achi", url=server.url),
        table("hols-der-geier", "human,guest,guest", url=server.url),
    )
    duel[0].play("b2")
    auction[2].play("15")
    duel[1].play("a1")
    server.kill()
    server.wait()
    url = command().url
    for each in (*duel, *auction):
        each.url = url
        each.join(sit=False)
    assert (duel[0].frame["moves"], duel[0].state) == (2, "ready")
    assert [each.state for each in auction] == ["ready", "ready", "busy"]
    auction[0].play("1")
    auction[1].play("2")
    assert "Bids: Red 1, Blue 2 and Yellow 15." in auction[1].frame["log"]


def test_a_resent_action_counts_once(table):
    host, guest = table("go")
    move = {"do": "type", "text": "pass", "seat": 0, "decision": host.shown["decision"]}
    number = host.send(**move)[0]["n"]
    guest.play("e5")
    host.socket.send(json.dumps({"n": number, **move}))
    assert (host.sync().frame["moves"], host.errors) == (2, [])
    assert "moved on" in host.join(sit=False).refusal(**move)
    assert host.frame["moves"] == 2


def test_two_tabs_on_one_seat_both_follow_and_only_one_press_counts(table, device):
    host, guest = table("achi")
    tab = device(token=host.token).join(host.id)
    host.post(do="type", text="a1")
    tab.post(do="type", text="c3")
    assert [each.sync().sync().until_moves(1).state for each in (host, tab)] == ["busy", "busy"]
    assert (len(host.errors + tab.errors), host.frame["log"]) == (1, tab.frame["log"])
    tab.hang_up()
    assert "away" not in guest.sync().frame["html"]["seats"]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
def test_with_a_full_disk_an_action_is_refused_and_can_be_made_later(command, table, device):
    server = command()
    host, guest = table("achi", url=server.url)
    host.play("b2")
    _soft, hard = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, hard))
    assert "cannot store" in guest.sync().refusal(do="pick", pick="a1")
    assert "cannot store" in device(server.url).host("tris", "human,guest").closed["text"]
    assert [each.sync().frame["moves"] for each in (host, guest)] == [1, 1]
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (hard, hard))
    guest.do("pick", pick="c3")
    assert host.record()["moves"] == ["b2", "c3"]


@on_postgresql
def test_one_game_is_played_across_two_processes(command, device):
    one, other = command(), command()
    host = device(one.url).host("hols-der-geier", "human,guest,easy,guest")
    people = [host, device(other.url).join(host.id), device(other.url).join(host.id)]
    for each in people:
        each.until(lambda each=each: each.shown and "away" not in each.frame["html"]["seats"])
    assert play_out(people)
    assert host.record() == people[1].record()
    assert replay(host.record(), games.load).result
    people[2].hang_up()
    host.until(lambda: "away" in host.frame["html"]["seats"])


@on_postgresql
def test_another_process_takes_over_the_dice_and_the_computers(serve, device, monkeypatch):
    monkeypatch.setattr(driver, "GRACE", 0.2)
    host = device(serve()).host("auto-hop", "easy,easy,human,guest", quick=False)
    device(serve()).join(host.id).hang_up()
    assert host.until(lambda: host.shown and host.frame["moves"] >= 1).errors == []


@on_postgresql
def test_a_game_outlasts_a_restart_of_the_database(serve, device, postgresql):
    host = device(serve()).host("achi", "human,guest")
    guest = device(serve()).join(host.id)
    host.play("b2")
    guest.until_moves(1)
    postgresql.crash()
    try:
        assert "cannot store" in guest.refusal(do="type", text="a1")
    finally:
        postgresql.start()
    while guest.send(do="type", text="c3")[0].get("refused"):
        continue
    assert host.until_moves(2).record()["moves"] == ["b2", "c3"]


def stored_as(database, text):
    with_store(database, lambda store: store.add("a" * 20, "BCDFGH", text, time() + 60))
    return "a" * 20


def test_a_room_of_format_1_opens_whole_under_the_rules_it_was_played_by(database, device):
    """The file is never to be rewritten. Its tokens are a digit 64 times."""
    rooms = json.loads(RELEASED.read_text("utf-8"))
    room = rooms["sealed"] | {"moved": time()}
    assert json.loads(document.written(document.read(json.dumps(room)))) == room
    first, second = (device(token=digit * 64).join(stored_as(database, json.dumps(room))) for digit in "12")
    assert (first.room["names"], first.state, second.state) == (["Ugo"], "ready", "busy")
    first.play("2")
    assert "Bids: Red 2 and Blue 15." in first.frame["log"]
    assert first.record(earlier=True) == {key: it for key, it in room["earlier"].items() if key != "rules"}
    older = document.read(json.dumps(rooms["older rules"]))
    assert replay(older.record, games.load).setup.rules == 1 < games.load(older.record["game"]).rules


@pytest.mark.parametrize(("text", "cause"), [('{"format": 2}', "later release"), ('{"format": 1', "damaged")])
def test_a_room_that_cannot_be_read_is_left_as_it_is(database, device, text, cause):
    room = stored_as(database, text)
    assert cause in device().join(room).closed["text"]
    assert with_store(database, lambda store: store.get(room)) == (1, text)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("mysql://user:secret@host/rooms", "not mysql://"),
        ("postgresql://user:secret@127.0.0.1:1/rooms", "PostgreSQL: connection"),
        ("postgresql://user:secret%zz@127.0.0.1:1/rooms", "not of the form"),
        ("{folder}/site/index.html", "anyone could fetch it"),
        ("{folder}/notes.txt", "not a database"),
        ("{folder}/notes.txt/rooms.sqlite", "notes.txt"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_with_its_cause(tmp_path, address, cause):
    (tmp_path / "notes.txt").write_text("These are no rooms. " * 100)
    with pytest.raises(InputError, match=cause) as refused:
        on_a_thread(checked_store, address.format(folder=tmp_path), tmp_path / "site")
    assert "secret" not in str(refused.value)
    assert (tmp_path / "notes.txt").read_text().startswith("These are no rooms.")


def test_a_room_server_that_an_https_site_could_not_use_is_refused(tmp_path):
    flags = ["--out", str(tmp_path / "site"), "--site-url", "https://example.org", "--rooms"]
    for address, cause in (("http://example.org", "https://"), ("rooms", "--rooms “rooms”")):
        assert cause in str(CliRunner().invoke(app, ["build", *flags, address]).exception)

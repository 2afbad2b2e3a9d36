"""Games in a room, through its socket."""

import re

import pytest

from catalog.serve.rooms import referee
from playable import games
from playable.conformance.sample import cut
from playable.core.record import replay
from tests.catalog.serve.rooms.devices import ask_once, play_out
from tests.playable.conformance.samples import sample_of

FOR_SEVERAL = [game for game in map(games.load, games.ids()) if game.players[-1] > 1]
PRESSES = 12


@pytest.mark.parametrize("game", FOR_SEVERAL, ids=lambda game: game.id)
def test_every_game_goes_on_between_two_devices_and_computers(table, device, game):
    """`fogliaccio bench --only gatherings` plays each to its end."""
    count = max(2, game.players[0])
    people = table(game.id, ",".join(["human", "guest", *["easy"] * (count - 2)]))
    television = device().join(people[0].id, watch=True)
    play_out(people, presses=PRESSES)
    assert television.sync().frame["moves"] > 2
    assert [frame for frame in television.frames if "data-pick" in str(frame)] == []
    faults = {error for each in people for error in each.errors} - {
        "The game has moved on since that was pressed."
    }
    assert faults == set()


def test_the_game_starts_when_the_last_seat_is_taken(device):
    host = device().host("hols-der-geier", "human,guest,guest")
    first = device().join(host.id, name="Ada")
    assert (host.sync().room["full"], host.shown, first.shown) == (False, None, None)
    assert "every seat" in first.refusal(do="touch", spot=None)
    last, late = device().join(host.id), device().join(host.id)
    assert [
        each.until(lambda each=each: each.state == "ready").shown["seat"] for each in (host, first, last)
    ] == [0, 1, 2]
    assert (late.room["seated"], late.frame["viewer"]) == (False, None)
    assert "you are watching" in late.bar


def test_a_host_may_take_no_seat_or_several(table):
    television, *players = table("tris", "guest,guest")
    assert (television.room["host"], television.frame["viewer"], players[0].state) == (True, None, "ready")
    shared, _guest = table("hols-der-geier", "human,human,guest")
    assert shared.until(lambda: shared.state == "ready").frame["curtain"]


def test_each_seat_has_its_own_language(device):
    host = device().host("tris", "guest,human", name2="Ada")
    guest = device(language="it").join(host.id, name="Ugo")
    assert host.until(lambda: host.shown).prompt.startswith("Waiting for Ugo")
    guest.play("b2")
    assert guest.prompt.startswith("Si aspetta Ada")
    assert guest.refusal(do="rematch", round=1) == "La partita non è ancora finita."


def test_sealed_bids_are_made_at_once_and_in_any_order(table):
    people = table("hols-der-geier", "human,guest,guest")
    for each in people:
        each.until(lambda each=each: each.state == "ready")
    shown = len(people[1].frames)
    people[2].play("3")
    assert people[2].prompt.count("Waiting") == 1
    people[0].do("type", text="5")  # on the frame from before that bid
    assert {frame["state"] for frame in people[1].sync().frames[shown:]} == {"ready"}
    people[1].do("type", text="4")
    assert "Bids: Red 5, Blue 4 and Yellow 3." in people[2].sync().frame["log"]


def test_a_choice_under_way_outlasts_another_seats_sealed_move(table):
    first, second, *_others = table("in-teufels-kueche", "human,guest")
    second.until(lambda: second.state == "ready").do("pick", pick=second.picks[0])
    chosen = second.frame["chosen"]
    while first.sync().state == "ready":
        first.do("pick", pick=first.picks[0])
    assert second.sync().frame["chosen"] == chosen != []


def test_one_sees_who_is_connected_and_the_host_can_seat_a_computer_until_they_return(table):
    host, guest = table("achi")
    assert "connected" in host.refusal(do="relieve", seat=1)
    host.play("b2")
    guest.hang_up()
    host.until(lambda: 'data-presence="away"' in host.frame["html"]["seats"])
    host.press("Seat a computer")
    host.until_moves(2)
    guest.join(sit=False)
    assert (guest.frame["viewer"], "playing for you" in guest.bar) == (None, True)
    guest.press("Take my seat back")
    host.do("pick", pick=host.sync().picks[0])
    assert guest.until(lambda: guest.state == "ready").frame["moves"] == 3
    assert "away" not in host.frame["html"]["seats"]


def test_a_seat_with_secrets_cannot_be_freed_for_someone_else(table, device):
    host = device().host("hols-der-geier", "human,guest,guest")
    device().join(host.id).hang_up()
    host.until(lambda: "Free the seat" in host.room["html"]["people"]).press("Free the seat")
    guests = [device().join(host.id) for _seat in range(2)]
    guests[0].play("3")
    guests[0].hang_up()
    host.until(lambda: "away" in host.sync().frame["html"]["seats"])
    assert "secrets" in host.refusal(do="vacate", seat=1)


def test_undo_needs_everyone_elses_consent(table):
    host, guest = table("achi")
    host.play("b2")
    assert "no move of yours" in guest.sync().refusal(do="undo")
    host.do("undo")
    guest.sync().press("Refuse")
    assert (host.sync().frame["moves"], "agree" in host.bar) == (1, False)
    host.do("undo")
    number = int(re.search(r"number&#34;: (\d+)", host.bar)[1])
    host.do("agree", number=number, yes=True)  # one's own consent is not the others'
    guest.do("agree", number=number - 1, yes=True)  # nor is an answer to an earlier request
    assert host.sync().frame["moves"] == 1
    guest.press("Agree")
    assert (host.sync().frame["moves"], host.state) == (0, "ready")


def test_what_happened_can_be_shown_again(table):
    host, guest = table("achi")
    host.play("b2")
    guest.play("a1")
    shown = [each["frame"]["cursor"] for each in host.sync().do("again") if each["says"] == "frame"]
    assert (shown[0], shown[-1], host.state) == (0, 2, "ready")


def test_a_move_answers_a_request_to_undo(table):
    host, guest = table("achi")
    host.play("b2")
    host.do("undo")
    guest.sync().play("a1")
    assert (guest.room["consulted"], host.sync().frame["moves"]) == (False, 2)


def test_a_rematch_and_another_game_keep_the_room(table):
    host, guest = table("tris")
    guest.do("name", name="Ugo")
    for player, move in zip([host, guest] * 3, ["a1", "b1", "a2", "b2", "a3"], strict=False):
        player.sync().play(move)
    assert replay(guest.record(), games.load).result.winners == (0,)
    guest.do("rematch", round=1)
    host.sync().press("Agree")
    assert "moved on" in host.refusal(do="rematch", round=1)
    assert (guest.sync().state, guest.shown["seat"], guest.frame["moves"]) == ("ready", 0, 0)
    assert "1 win" in guest.frame["html"]["seats"]
    assert len(guest.record(earlier=True)["moves"]) == 5
    guest.play("b2")
    assert "Only the host" in guest.refusal(do="another", round=2, game="achi")
    host.do("another", round=2, game="inkognito")
    assert host.room["game"] == "tris"
    guest.sync().press("Agree")
    assert (host.sync().room["game"], host.room["names"], host.room["full"]) == ("inkognito", ["Ugo"], True)
    assert "secrets" in guest.refusal(do="download")


def interruptible(game_id):
    """A session at which some seat may interrupt; that seat; and its move."""
    game = games.load(game_id)
    whole = sample_of(game, 4, None).playouts[0]
    session = next(it for n in range(len(whole.moves)) if (it := cut(whole, n)).interruptions())
    move, seat = next(iter(session.interruptions().items()))
    return session, seat, move


@pytest.mark.parametrize("game", ["eureka", "caramba"])
def test_an_interruption_gets_a_window_and_a_raised_hand_holds_play(resumed, monkeypatch, game):
    monkeypatch.setattr(referee, "WINDOW", 600)
    session, seat, move = interruptible(game)
    people = resumed(session, quick=False)
    mover, caller = people[session.position.mover], people[seat]
    assert {(each.state, each.prompt[:8]) for each in people.values()} == {("busy", "A moment")}
    assert mover.refusal(do="type", text=session.legal()[0], seat=session.position.mover)
    caller.do("switch", name=f"hand-{seat}")
    assert "something to say" in mover.sync().prompt
    caller.join(sit=False).do("type", text=move)
    assert mover.sync().frame["moves"] == len(session.moves) + 1


def test_a_late_hand_holds_play_too_but_not_for_ever(resumed, monkeypatch):
    monkeypatch.setattr(referee, "HOLD", 0.5)
    session, seat, _move = interruptible("eureka")
    people = resumed(session)
    mover, caller = people[session.position.mover], people[seat]
    mover.until(lambda: mover.state == "ready")
    caller.sync().do("switch", name=f"hand-{seat}")
    mover.until(lambda: "something to say" in mover.prompt).until(lambda: mover.state == "ready")
    assert 'aria-pressed="false"' in caller.sync().frame["html"]["buttons"]
    caller.do("switch", name=f"hand-{seat}")
    assert mover.sync().state == "ready"


def test_a_list_of_rooms_says_whose_turn_it_is(table, server):
    host, guest = table("tris")
    for each, status in ((host, "turn"), (guest, "others")):
        rooms = ask_once(server, do="glance", tokens={host.id: each.token, "nothing": each.token})["rooms"]
        assert (rooms[host.id]["status"], rooms["nothing"]["status"]) == (status, "gone")


def test_a_computer_moves_though_everyone_has_left(table, server):
    host, guest = table("hols-der-geier", "human,hard,guest")
    guest.play("1")
    host.play("2")
    for each in (host, guest):
        each.hang_up()
    statuses = (ask_once(server, do="glance", tokens={host.id: guest.token}) for _ask in range(10_000))
    assert any(each["rooms"][host.id]["status"] == "turn" for each in statuses)


def test_no_computer_advises_a_player_in_a_room(table):
    host, _guest = table("tris")
    host.do("switch", name="worth")
    assert not host.frame["can"]["hint"]
    assert "▲" not in str(host.frame["html"])
    assert "must be one of" in host.refusal(do="hint")


def test_a_glimpse_that_was_missed_is_shown_on_coming_back(table):
    host, guest = table("baggage-claim")

    def glimpses(device):
        return [
            frame["html"]["board"]
            for frame in device.frames
            if frame["fleeting"] and frame["state"] == "busy"
        ]

    host.until(lambda: host.state == "ready")
    shown = [1, guest.sync().frame["moves"]]
    guest.hang_up()
    host.frames.clear()
    while not glimpses(host):
        play_out([host], presses=1)
    guest.frames.clear()
    assert glimpses(guest.join(sit=False, shown=shown))

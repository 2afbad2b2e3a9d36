"""Requests are checked before they act, and a seat is sent its frame apart from the save."""

import json

import pytest

from playable.core import InputError
from playable.host.messages import REQUESTS, Plain, Press, Race, Switch
from playable.host.screen import Screen
from playable.host.serving import frame_message, obey
from playable.host.worker import handle
from tests.playable.host.desks import Board, two_people
from tests.playable.playing import played
from tests.playable.tables import table_at

SOUND = {
    "pick": {"pick": "a1", "seat": 1, "decision": 2},
    "type": {"text": "a1", "seat": 1, "decision": 2},
    "resign": {"seat": 1, "decision": 2},
    "switch": {"name": "worth"},
    "seek": {"move": 0},
    "race": {"number": 1, "elapsed": 5},
    "open": {"game": "tris", "seed": 1, "translations": {}},
}
ODD = [[[]], {"a": 1}, True, -1.5]


def unchanged_by(board, **request):
    """The error, once it is sure that it was all that came of the request."""
    before = board.ask(do="cancel")
    (message,) = board.ask(**request)
    assert (message["says"], board.ask(do="cancel")) == ("error", before)
    return message["text"]


@pytest.mark.parametrize("do", REQUESTS)
def test_a_malformed_request_gets_an_error_that_names_its_field_and_changes_nothing(do):
    board, sound = two_people("tris", "b2"), SOUND.get(do, {})
    assert "“colour”" in unchanged_by(board, do=do, colour="red", **sound)
    for name in sound:
        assert f"“{name}”" in unchanged_by(board, do=do, **{key: sound[key] for key in sound if key != name})
    for name, kind in REQUESTS[do].__annotations__.items():
        for odd in ODD if name != "do" and kind is not object else ():
            if not (kind is bool and odd is True):
                assert f"“{name}”" in unchanged_by(board, do=do, **sound | {name: odd})


@pytest.mark.parametrize(
    "text", ["", "[]", "7", '{"do": "undo"}', '{"board": []}', "[" * 100_000], ids=range(6)
)
def test_what_is_no_request_gets_an_error(text):
    assert [message["says"] for message in json.loads(handle(text))] == ["error"]


@pytest.mark.parametrize("do", ["fly", None, ["pick"]], ids=str)
def test_an_unknown_request_gets_an_error(do):
    assert "“do” must be one of" in unchanged_by(two_people("tris", "b2"), do=do)


def test_a_press_on_an_older_frame_or_for_another_seat_is_refused():
    board = two_people("tris")
    first = board.turn
    board.press("b2", "a1")
    assert "moved on" in unchanged_by(board, do="pick", pick="c3", **first)
    assert "moved on" in unchanged_by(board, do="resign", **board.turn | {"seat": 1})
    assert "not yours" in unchanged_by(board, do="pick", pick="c3", **board.turn | {"seat": 7})
    assert "did not arrive whole" in unchanged_by(board, do="open", file="%", **SOUND["open"])


def test_the_save_is_a_message_of_its_own_and_the_frames_has_none_of_it():
    def answers(card):
        board = Board("hols-der-geier", seats="human,human").press("curtain")
        return {each["says"]: each for each in board.ask(do="pick", pick=card, **board.turn)}

    low, high = answers("1"), answers("15")
    assert list(low) == ["save", "frame"]
    assert low["frame"] == high["frame"]
    assert low["save"] != high["save"]


def test_each_phone_bids_on_its_own_screen_and_in_its_own_time():
    match = table_at(played("hols-der-geier", "+7", players=3)).match
    screens = [Screen(match, [seat], quick=True) for seat in range(3)]
    drawn = [frame_message(screen, {}) for screen in screens]
    for seat in (2, 0, 1):
        assert 'data-pick="9"' in drawn[seat]["frame"]["html"]["board"]
        while screens[seat].showing.behind:
            screens[seat].go_on()
        obey(screens[seat], Press(str(9 + seat), seat, drawn[seat]["decision"]))
        if seat == 2:
            html = frame_message(screens[2], {})["frame"]["html"]
            assert ("bids 11" in html["board"], "data-pick" in html["board"]) == (True, False)
            assert html["prompt"].startswith("Your choice is made.")
    assert match.session.moves == ["+7", "9", "10", "11"]


def test_a_screen_cannot_peek_at_or_raise_the_hand_of_a_seat_that_it_does_not_hold():
    for game, request in (("orbit", Race(None, 0, peeking=[0, 1])), ("eureka", Switch("hand-1"))):
        with pytest.raises(InputError, match="not yours"):
            obey(Screen(table_at(played(game, players=3)).match, [0]), request)


def test_a_spectator_cannot_start_or_pause_a_race():
    screen = Screen(table_at(played("orbit", players=3)).match, [])
    sent = frame_message(screen, {})
    obey(screen, Press("start", sent["seat"], sent["decision"]))
    assert screen.match.race.paused
    assert "data-pick" not in sent["frame"]["html"]["buttons"]
    screen.match.race.paused = False
    assert not frame_message(screen, {})["frame"]["can"]["pause"]


def test_every_screen_follows_a_move_taken_back_at_another():
    match = table_at(played("tris", "b2")).match
    mine, theirs = Screen(match, [0]), Screen(match, [1])
    obey(mine, Plain("undo"))
    assert frame_message(theirs, {})["frame"]["moves"] == 0

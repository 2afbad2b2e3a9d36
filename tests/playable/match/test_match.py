"""The match is the one authority: it refuses what a seat may not do, and tells each only its own."""

from dataclasses import fields, is_dataclass
from itertools import permutations

import pytest

from playable import games
from playable.core import CHANCE, InputError, Position
from playable.core.record import record_of, replay
from playable.match.actions import HUMAN, Awaited, Gesture, Play, RefusedError, StaleError
from playable.match.computers import answer
from playable.match.luck import Luck
from playable.match.match import Match
from playable.match.sight import Instant
from tests.playable.playing import played


def match_of(game, moves="", players=(HUMAN, HUMAN), **setup):
    return Match(played(game, moves, players=len(players), **setup), players, Luck(1))


def act(match, seat, action):
    match.act(seat, Play(action) if isinstance(action, str) else action, match.sight(seat).decision)


def refused(match, seat, action, decision=None):
    """The error, once it is sure that nothing has changed."""
    before = record_of(match.session), dict(match.sealed), list(match.players)
    with pytest.raises(InputError) as refusal:
        match.act(seat, action, match.decision(0) if decision is None else decision)
    assert (record_of(match.session), match.sealed, match.players) == before
    return refusal.value


def test_another_seats_move_is_refused_and_is_not_offered():
    match = match_of("tris")
    assert "not your turn" in str(refused(match, 1, Play("b2")))
    assert [len(match.sight(seat).ways) for seat in (0, 1, None)] == [9, 0, 0]


@pytest.mark.parametrize("seat", [1, 2, CHANCE])
def test_nobody_acts_for_a_computer_for_chance_or_for_no_seat(seat):
    match = match_of("auto-hop", players=(HUMAN, "easy"))
    assert "not yours" in str(refused(match, seat, Play("1")))


def test_a_seat_cannot_choose_its_own_throw():
    match = match_of("hols-der-geier")
    assert match.awaited is Awaited.CHANCE
    assert isinstance(refused(match, 0, Play("+10")), RefusedError)


def test_a_stale_press_is_refused_even_where_its_move_is_legal():
    match = match_of("tris")
    first = match.decision(0)
    act(match, 0, "b2")
    act(match, 1, "a1")
    assert isinstance(refused(match, 0, Play("c3"), first), StaleError)
    act(match, 1, Gesture.TAKE_BACK)
    act(match, 0, Gesture.TAKE_BACK)
    assert isinstance(refused(match, 0, Play("c3"), first), StaleError)


def test_only_its_maker_takes_a_move_back():
    assert "no move of yours" in str(refused(match_of("tris", "b2"), 1, Gesture.TAKE_BACK))


@pytest.mark.parametrize("gesture", [Gesture.RESIGN, Gesture.RETIRE])
def test_nobody_resigns_after_the_end(gesture):
    match = match_of("tris", "a1 b1 a2 b2 a3")
    assert "no game to resign" in str(refused(match, 0, gesture))
    with pytest.raises(InputError):
        match.session.resign(0)
    assert match.sight(None).result.scores == (1, 0)


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_sealed_bids_are_taken_in_any_order_and_recorded_in_seat_order(order):
    match = match_of("hols-der-geier", "+7", [HUMAN] * 3)
    decisions = [match.sight(seat).decision for seat in range(3)]  # all three phones were drawn at once
    for done, seat in enumerate(order):
        assert sorted(match.deciding) == sorted(order[done:])
        match.act(seat, Play(str(seat + 11)), decisions[seat])
        assert isinstance(refused(match, seat, Play("1"), decisions[seat]), StaleError)
    assert match.session.moves == ["+7", "11", "12", "13"]
    assert replay(record_of(match.session), games.load).position == match.session.position


def test_a_sealed_bid_is_in_its_own_sight_alone_and_cannot_be_changed():
    def sights(card):
        match = match_of("hols-der-geier", "+7", [HUMAN] * 3)
        act(match, 2, card)
        assert (match.sight(2).sealed, match.sight(2).ways) == (card, {})
        refused(match, 2, Play("3"), match.decision(2))
        return [match.sight(seat) for seat in (0, 1, None)]

    assert sights("1") == sights("15")


def test_a_computers_late_answer_is_dropped():
    match = match_of("tris", "b2", (HUMAN, "easy"))
    late = answer(match.question())
    act(match, 0, Gesture.TAKE_BACK)
    act(match, 0, "a1")
    assert not match.hear(late)
    assert match.hear(answer(match.question()))
    assert (match.moves, match.awaited) == (2, Awaited.PEOPLE)


def test_a_sight_holds_no_whole_position_no_fact_and_no_old_glimpse():
    def positions_in(value):
        if is_dataclass(value) and not isinstance(value, Position):
            value = [getattr(value, field.name) for field in fields(value)]
        inside = value if isinstance(value, list | tuple) else ()
        return isinstance(value, Position) + sum(map(positions_in, inside))

    match = match_of("baggage-claim", "a1 5 b1 6 c1 7")
    sight = match.sight(0)
    events = [event for during in sight.witnessed for event in during]
    assert not positions_in(events)
    assert {event.fact for event in events} == {None}
    assert [str(event.text) for event in events if event.fleeting and event.text] == [
        "Player 1 flies to Chicago.",
        "Chicago, suitcase 1: number 7.",
    ]
    assert (match.sight(0, Instant(6, 0)).view.shown.number, sight.view.shown) == (7, None)

"""Where the rules have everyone choose at once and in secret, nobody waits for a turn."""

from random import Random

import pytest

from playable import games
from playable.core import CHANCE
from playable.core.position import throw
from playable.core.session import Session
from playable.match.actions import HUMAN, Play
from playable.match.luck import Luck
from playable.match.match import Match
from playable.scene import Item, Look

SEATS = range(4)


def _later_bribe(position):
    return position.court.exiles and position.court.turn and position.court.step.name == "BRIBE"


# The game, and how to tell that the choosing has begun.
CHOICES = {
    "menus": ("in-teufels-kueche", lambda position: True),
    "traitors": ("spion-und-spion", lambda position: position.mover != CHANCE),
    "first bribes": ("verbotene-stadt", lambda position: position.mover != CHANCE),
    "later bribes": ("verbotene-stadt", _later_bribe),
}


@pytest.fixture(params=CHOICES)
def new_match(request):
    game_id, begun = CHOICES[request.param]
    game, rng = games.load(game_id), Random(3)
    first = Session(game, game.setup(len(SEATS)))
    while not begun(position := first.position):
        first.play(throw(position, rng) if position.mover == CHANCE else rng.choice(first.legal()))

    def match():
        session = Session(game, first.setup)
        session.play_all(first.moves)
        return Match(session, [HUMAN] * len(SEATS), Luck(1))

    return match


def choices(match, seat):
    return list(match.sight(seat).ways.values())


def choose(match, seat, move):
    match.act(seat, Play(move), match.decision(seat))


def scene(match, seat, chosen=()):
    sight = match.sight(seat)
    return match.game.picture(sight.view, Look(seat, chosen, sealed=sight.sealed, asked=bool(sight.ways)))


def test_choices_in_any_order_make_the_same_game_as_choices_in_turn(new_match):
    in_turn, backwards = new_match(), new_match()
    seats = [(in_turn.session.position.mover + later) % len(SEATS) for later in SEATS]
    moves = {seat: choices(in_turn, seat)[seat - 1] for seat in seats}
    assert sorted(backwards.deciding) == list(SEATS)
    for match, order in ((in_turn, seats), (backwards, seats[::-1])):
        for seat in order:
            choose(match, seat, moves[seat])
    assert backwards.session.moves == in_turn.session.moves
    assert backwards.session.moves[-len(SEATS) :] == list(moves.values())
    assert not any(backwards.session.position.sealed_moves(seat) for seat in SEATS)


def test_a_seat_that_has_chosen_in_its_turn_is_not_asked_again(new_match):
    match = new_match()
    first = match.session.position.mover
    choose(match, first, choices(match, first)[0])
    assert sorted(match.deciding) == [seat for seat in SEATS if seat != first]


def test_ahead_of_its_turn_a_seat_has_the_same_prompt_and_things_to_press(new_match):
    def offered(match, chosen):
        drawn = scene(match, last, chosen)
        picks = {item.pick for item in drawn.items if isinstance(item, Item)} | set(drawn.buttons)
        return drawn.prompt, picks

    early, late = new_match(), new_match()
    last = (early.session.position.mover - 1) % len(SEATS)
    while (seat := late.session.position.mover) != last:
        choose(late, seat, choices(late, seat)[0])
    assert early.sight(last).ways == late.sight(last).ways
    for way in list(early.sight(last).ways)[:3]:
        for pressed, pick in enumerate(way):
            assert offered(early, way[:pressed]) == offered(late, way[:pressed])
            assert pick in offered(early, way[:pressed])[1]


def test_a_sealed_choice_is_drawn_for_its_own_seat_alone(new_match):
    one, other = new_match(), new_match()
    last = (one.session.position.mover - 1) % len(SEATS)
    choose(one, last, choices(one, last)[0])
    choose(other, last, choices(other, last)[1])
    assert [seat for seat in (*SEATS, None) if scene(one, seat) != scene(other, seat)] == [last]

"""The leak test on a socket's bytes. Two rooms play twin histories, and each seat must be sent the same."""

import json
from itertools import islice
from random import Random

import pytest

from catalog.serve.rooms import referee, visitor
from playable import games
from playable.conformance.sample import cut
from playable.conformance.twins import knowledge, twin_history, twins
from playable.core import CHANCE
from playable.core.record import record_of
from playable.match.actions import Awaited
from tests.playable.conformance.samples import sample_of

WITH_SECRETS = [game for game in map(games.load, games.ids()) if game.secrets]
KINDS, FOLLOWED = 3, 80  # of secret move in each game; moves after it, at most


def pairs(game):
    """For each kind of secret move: a game, where it is made, and its twin's steps until people move."""
    rng, seen = Random(0), set()
    for whole in sample_of(game, game.players[-1], None).playouts:
        for number in range(len(whole.moves) - 1):
            kind = tuple(event.text and event.text.message for event in whole.events[number])
            for other, seats in () if kind in seen else twins(whole, number, knowledge(whole, number), rng):
                steps = []
                for step in islice(twin_history(whole, number, other, seats), FOLLOWED):
                    steps.append(step)
                    if step.position.mover != CHANCE or step.position.racing:
                        break
                if steps and kind not in seen:
                    seen.add(kind)
                    yield whole, number, steps


@pytest.fixture
def sent(resumed, monkeypatch):
    """Plays some moves in a room. Gives what each seat is sent as they are made, and then on coming back."""
    throws, seen, finished = [], set(), set()  # rooms, by their seeds
    monkeypatch.setattr(referee.SystemLuck, "throw", lambda *_any: throws.pop(0))
    next_step = referee.Referee.next_step

    def while_throws_last(self):
        """A room that is still closing must not take the next one's throws."""
        seen.add(self.stored.seed)
        waits = self.stored.seed in finished or (self.match.awaited is Awaited.CHANCE and not throws)
        return None if waits else next_step(self)

    monkeypatch.setattr(referee.Referee, "next_step", while_throws_last)

    def play(whole, number, moves, sealed=None):
        made = list(zip(range(number, len(whole.moves)), whole.actors[number:], moves, strict=False))
        throws[:] = [move for _at, actor, move in made if actor == CHANCE]
        people = resumed(cut(whole, number))
        if whole.game.race:
            people[0].do("pick", pick="start")
        for at, actor, move in made:
            if actor != CHANCE:
                people[actor].sync().until_moves(at).play(move)
        if sealed:
            people[sealed[0]].play(sealed[1])
        for each in people.values():
            each.until_moves(number + len(moves))
            while "A moment" in each.sync().prompt:
                continue
        live = {seat: said(each) for seat, each in people.items()}
        first_tabs = [each.socket for each in people.values()]  # they stay open, so nobody's presence changes
        for each in people.values():
            each.socket = None
            each.join(sit=False)
            for request in ({"do": "download"}, {"do": "touch", "spot": None}, {"do": "seek", "move": 0}):
                each.send(**request)
        later = {seat: said(each) for seat, each in people.items()}
        for socket in (*first_tabs, *(each.socket for each in people.values())):
            socket.close()
        finished.update(seen)
        return live, later

    return play


def said(device):
    """Since it was last asked; but for acknowledgements, which name the room and count the test's polls."""
    batches, device.bytes = device.bytes, []
    messages = (message for text in batches for message in json.loads(text))
    return [json.dumps(message) for message in messages if message["says"] not in ("ack", "beat")]


def leaks(sent, game):
    found, compared = [], 0
    for whole, number, steps in islice(pairs(game), KINDS):
        real = sent(whole, number, whole.moves[number : number + len(steps)])
        twin = sent(whole, number, [step.move for step in steps])
        for seat in steps[-1].seats:
            # A glimpse may differ as it flashes by, and must not be there for one who comes later.
            glimpsed = not all(step.seats[seat] for step in steps)
            for one, other in list(zip(real, twin, strict=True))[glimpsed:]:
                found += [(seat, number, steps[0].move)] * (one[seat] != other[seat])
                compared += sum('"frame"' in text for text in one[seat])
    assert compared
    return found


@pytest.mark.parametrize(
    "game", [pytest.param(game, id=game.id, marks=pytest.mark.slow(game=game.id)) for game in WITH_SECRETS]
)
def test_no_byte_tells_a_secret(sent, game):
    assert leaks(sent, game) == []


def test_a_record_that_went_with_the_frames_would_be_caught(sent, monkeypatch):
    honest = visitor.frame_message

    def leaking(screen, translations):
        return honest(screen, translations) | {"record": record_of(screen.match.session)}

    monkeypatch.setattr(visitor, "frame_message", leaking)
    assert leaks(sent, games.load("hols-der-geier"))


@pytest.mark.parametrize(
    "game_id", ["hols-der-geier", "in-teufels-kueche", "spion-und-spion", "verbotene-stadt"]
)
def test_no_byte_tells_a_sealed_move(sent, game_id):
    game = games.load(game_id)
    whole, number, sealer = next(
        (whole, number, seat)
        for whole in sample_of(game, game.players[-1], None).playouts
        for number, position in enumerate(whole.positions)
        for seat in range(game.players[-1])
        if len(position.sealed_moves(seat)) > 1
    )
    moves = whole.positions[number].sealed_moves(sealer)[:2]
    for real, twin in zip(*(sent(whole, number, [], (sealer, move)) for move in moves), strict=True):
        assert {seat for seat in real if real[seat] != twin[seat]} <= {sealer}
        assert any("Waiting for" in text for text in real[sealer])

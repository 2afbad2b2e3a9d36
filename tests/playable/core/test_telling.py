"""A move that is written once gives both the next position and its events."""

from dataclasses import dataclass
from random import Random

import pytest

from playable import games
from playable.core import CHANCE, Event, Narrated, Text, hops
from playable.core.position import throw

NARRATED = [
    name for name in games.ids() if isinstance(games.load(name).start(games.load(name).setup()), Narrated)
]


@dataclass(frozen=True)
class Walker(Narrated):
    at: int = 0

    def apply(self, move, tell):
        end = self.at + int(move)
        tell(hops, map(Walker, range(self.at + 1, end)), pause=100)
        tell(lambda: Event(fact=end))
        return Walker(end)


def test_play_and_events_both_come_from_apply():
    assert Walker(1).play("3") == Walker(4)
    passed = [Event(moment=Walker(2), pause=100), Event(moment=Walker(3), pause=100)]
    assert Walker(1).events("3") == [*passed, Event(fact=4)]


@pytest.mark.parametrize("game_id", NARRATED)
def test_a_search_makes_no_event_and_no_words(game_id, monkeypatch):
    game, rng, made = games.load(game_id), Random(0), []
    position = game.start(game.setup())
    for _move in range(200):
        move = throw(position, rng) if position.mover == CHANCE else rng.choice(position.moves())
        if position.racing:
            seats = range(game.players[0])
            move = rng.choice([claim for seat in seats for claim in position.interruptions(seat)])
        with monkeypatch.context() as patch:
            for kind in (Event, Text):
                patch.setattr(kind, "__init__", lambda self, *_args, **_named: made.append(type(self)))
            position = position.play(move)
        if position.result():
            break  # the reason for a result is words
        assert not made, move

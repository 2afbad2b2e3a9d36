"""The tournament games' hard computers, against a player who looks one move ahead and grabs."""

from collections.abc import Iterator
from random import Random
from typing import Any

from catalog.analysis.parallel import spread
from catalog.bench import Bench, Figure
from playable import games
from playable.bots import choose
from playable.core import Move
from playable.core.session import Session
from playable.match.series import interval

FEWEST, MOST, TARGET = 20, 40, 0.8


def measure(bench: Bench) -> Iterator[Figure]:
    starts = {game.id: game.start(game.setup()) for game in map(games.load, bench.games)}
    yield from spread(
        _series, [name for name in starts if starts[name].material() is not None], "Against greed"
    )


def greedy(position: Any, rng: Random) -> Move:
    """A win in one, or else the move that leaves most `material`, which counts the mover's lead."""

    def gain(move: Move) -> tuple[float, float]:
        after = position.play(move)
        result = after.result()
        lead = after.material() * (1 if after.mover == position.mover else -1)
        return result.scores[position.mover] if result else 0.5, lead

    moves: list[Move] = list(position.moves())
    rng.shuffle(moves)
    return max(moves, key=gain)


def _series(game_id: str) -> Figure:
    game, score = games.load(game_id), 0.0
    for played in range(1, MOST + 1):
        session, rng, hard = Session(game), Random(played), played % 2
        while not session.result:
            position = session.position
            thinks = position.mover == hard
            session.play(
                choose(game, session.observe(hard), "hard", rng) if thinks else greedy(position, rng)
            )
        score += session.result.scores[hard]
        low, high = interval(score / played, played)
        if played >= FEWEST and low > TARGET:
            break
    value = f"{score / played:.0%} ({low:.0%}–{high:.0%}) over {played} games"
    return Figure(
        f"{game_id}: hard against a greedy player", value, f"≥ {TARGET:.0%}", score / played >= TARGET
    )

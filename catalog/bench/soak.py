"""Random games of every game and set-up, looking for an exception or a game that does not end."""

from collections.abc import Iterator
from random import Random

from catalog.analysis.parallel import spread
from catalog.bench import Bench, Figure
from playable import games
from playable.core import CHANCE, Game, Setup
from playable.core.position import throw
from playable.core.record import MAX_MOVES
from playable.core.session import Session

GAMES = 1000
INTERRUPTING = 0.1  # how often a seat that may act out of turn does


def measure(bench: Bench) -> Iterator[Figure]:
    yield from spread(_soak, bench.games, "Random games")


def _soak(game_id: str) -> Figure:
    game = games.load(game_id)
    tables = [(players, variant) for players in game.players for variant in (None, *game.variants)]
    what, target = f"{game_id}: {GAMES:,} random games of each of {len(tables)} set-ups", "no fault"
    longest = 0
    for players, variant in tables:
        for number in range(GAMES):
            rng = Random(f"{players}/{variant}/{number}")
            options = {
                name: rng.choice([*each.choices]) for name, each in game.options.items() if each.offered
            }
            setup = game.setup(players, variant, options)
            try:
                longest = max(longest, _length(game, setup, rng))
            except Exception as fault:
                return Figure(what, f"game {number} of {setup}: {fault!r}", target, False)
    return Figure(what, f"all end, the longest in {longest:,} moves", target, True)


def _length(game: Game, setup: Setup, rng: Random) -> int:
    session = Session(game, setup)
    while not session.result:
        position = session.position
        if len(session.moves) >= MAX_MOVES:
            raise TimeoutError("it is longer than a record may be")
        if rng.random() < INTERRUPTING and (unasked := session.interruptions()):
            session.play(rng.choice([*unasked]))
        else:
            session.play(throw(position, rng) if position.mover == CHANCE else rng.choice(session.legal()))
    return len(session.moves)

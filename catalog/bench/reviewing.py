"""Whether a review finds the move that threw a game, with the exact table withheld."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice

from catalog.bench import Bench, Figure
from playable import games
from playable.bots.tables import table_for
from playable.core import Game, Seat
from playable.core.record import record_of, replay
from playable.core.session import Session
from playable.match.analysis import worths_at
from playable.match.review import Review
from playable.match.series import Series

GAMES, TARGET = 10, 0.9


def measure(bench: Bench) -> Iterator[Figure]:
    solved = [game for game in map(games.load, bench.games) if table_for(game, game.setup())]
    ranks: list[int | None] = []
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for game in solved:
            found = list(pool.map(rank_of_throw, map(record_of, islice(thrown_games(game), GAMES))))
            ranks += found
            yield Figure(f"{game.id}: the move that threw the game", _counted(found))
    if ranks:
        met = ranks.count(0) >= TARGET * len(ranks)
        yield Figure("the move that threw the game, in all", _counted(ranks), f"first in {TARGET:.0%}", met)


def thrown_games(game: Game) -> Iterator[Session]:
    """Games that `easy` lost to perfect play, and need not have."""
    played = map(Series(game, game.setup(), ["easy", "hard"]).numbered, count())
    return (session for session in played if throw(session) is not None)


def throw(session: Session) -> int | None:
    """By the table, the moves made before the loser's last from a position that was not lost."""
    for number in reversed(range(len(session.moves))):
        if session.actors[number] == _loser(session):
            worths = worths_at(session, number)
            if max(worth.outcome for worth in worths.values()) >= 0 > worths[session.moves[number]].outcome:
                return number
    return None


def rank_of_throw(record: object) -> int | None:
    """Its place among the mistakes that a review names, from 0."""
    session = replay(record, games.load)
    review = Review(session, seconds=None, exact=False)
    while not review.done:
        review.step()
    named, thrown = [mistake.number for mistake in review.mistakes()], throw(session)
    return named.index(thrown) if thrown in named else None


def _loser(session: Session) -> Seat | None:
    winners = session.result.winners if session.result else ()
    return 1 - winners[0] if len(winners) == 1 else None


def _counted(ranks: list[int | None]) -> str:
    return f"named first in {ranks.count(0)} of {len(ranks)} lost games, and missed in {ranks.count(None)}"

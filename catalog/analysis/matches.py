"""A series of games between computers, played on every core. A seed gives the same games on any machine."""

from collections.abc import Iterator, Sequence
from functools import partial

from catalog.analysis.parallel import spread_alike
from playable import games
from playable.core import Setup
from playable.core.record import Record, record_of
from playable.match.series import Series


def play_match(series: Series, count: int) -> Iterator[Record]:
    """Each game's record, in order. The series keeps the score."""
    work = partial(_one_game, series.game.id, series.setup, series.bots, series.seed)
    for scores, record in spread_alike(work, range(count), series.game.id):
        series.count(scores, len(record["moves"]))
        yield record


def _one_game(
    game_id: str, setup: Setup, bots: Sequence[str], seed: int, number: int
) -> tuple[Sequence[float], Record]:
    session = Series(games.load(game_id), setup, bots, seed).numbered(number)
    assert session.result
    return session.result.scores, record_of(session)

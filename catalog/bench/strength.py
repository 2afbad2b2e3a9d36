"""How strong the computers are, at the node budget of a match and with seats rotating."""

from collections.abc import Iterator
from typing import NamedTuple

from catalog.analysis.parallel import spread
from catalog.bench import Bench, Figure
from playable import games
from playable.core import Game
from playable.match.series import Series, interval

GAMES, FEWEST_GAMES, BATCH = 100, 20, 10
GAMES_OF_LUCK = 600  # where a hundred leave it in doubt
FAIR_SHARES = 1.3


class Trial(NamedTuple):
    game_id: str
    players: int
    bot: str
    rivals: str
    target: float  # a mean score between two players; a share of the wins at a larger table


def measure(bench: Bench) -> Iterator[Figure]:
    trials = [trial for game_id in bench.games for trial in _trials(games.load(game_id))]
    yield from spread(_run, trials, "Matches")


def _trials(game: Game) -> Iterator[Trial]:
    if not game.choices or game.together or game.players == (1,):
        return
    counts = {game.players[0], game.players[-1]}
    tournament = game.start(game.setup()).material() is not None  # these also meet a greedy player
    if game.pure and 2 in counts and not tournament:
        yield Trial(game.id, 2, "hard", "random", game.beats_random)
        yield Trial(game.id, 2, "hard", "easy", 0.70)
        yield Trial(game.id, 2, "medium", "easy", 0.5)
        yield Trial(game.id, 2, "hard", "medium", 0.5)
        counts.remove(2)
    for players in sorted(counts):
        yield Trial(game.id, players, "hard", "easy", FAIR_SHARES / players)


def _run(trial: Trial) -> Figure:
    """A series stops early once its 95% interval clears the target."""
    game = games.load(trial.game_id)
    series = Series(
        game, game.setup(trial.players), [trial.bot, *[trial.rivals] * (trial.players - 1)], seed=1
    )
    for played in range(BATCH, (GAMES if game.pure else GAMES_OF_LUCK) + 1, BATCH):
        list(series.play(BATCH))
        share = series.score(0) if game.pure and trial.players == 2 else series.wins[0] / played
        low, high = interval(share, played)
        target = trial.target * _winners(series)
        if (played >= FEWEST_GAMES and low > target) or (played >= GAMES and high < target):
            break
    table = f"{trial.players - 1} {trial.rivals}" if trial.players > 2 else trial.rivals
    value = f"{share:.0%} ({low:.0%}–{high:.0%}): {series.wins[0]} won, {series.draws} drawn of {played}"
    return Figure(f"{game.id}: {trial.bot} against {table}", value, f"≥ {target:.0%}", share >= target)


def _winners(series: Series) -> float:
    """How many seats win a decided game. With partners, a fair share is that much larger."""
    return sum(series.wins) / (len(series.scores) - series.draws) if any(series.wins) else 1

"""How often a team of computers wins, in the games that are won or lost together."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from catalog.bench import Bench, Figure
from playable import games
from playable.core import Game
from playable.match.series import Series, interval

GAMES = 400
# The least and the most that a team of `hard` should win with no variant, by game and number of players.
TARGETS = {
    ("fermate-colombo", 3): (0.25, 1.0),
    **{("rattenfaenger", players): (0.4, 0.6) for players in range(2, 7)},
}


class Team(NamedTuple):
    game_id: str
    players: int
    variant: str | None
    level: str


def measure(bench: Bench) -> Iterator[Figure]:
    trials = [team for game_id in bench.games for team in teams(games.load(game_id))]
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        yield from pool.map(win_rate, trials)


def teams(game: Game) -> list[Team]:
    """`hard` at every table and in every variant; the weaker levels at the smallest table."""
    if not game.together:
        return []
    variants = (None, *game.variants)
    best = [Team(game.id, players, variant, "hard") for variant in variants for players in game.players]
    return best + [Team(game.id, game.players[0], None, level) for level in ("medium", "easy")]


def win_rate(team: Team, count: int = GAMES) -> Figure:
    game = games.load(team.game_id)
    # Each size of table has its own seed, or a game with no secrets would repeat the same throws.
    series = Series(game, game.setup(team.players, team.variant), [team.level] * team.players, team.players)
    won = sum(bool(session.result and session.result.winners) for session in series.play(count))
    share = won / count
    low, high = interval(share, count)
    what = f"{game.id}{f' ({team.variant})' if team.variant else ''}: a team of {team.players} {team.level}"
    value = f"{share:.0%} ({low:.0%}–{high:.0%}): {won} won of {count}"
    if team.variant or team.level != "hard" or (game.id, team.players) not in TARGETS:
        return Figure(what, value)
    least, most = TARGETS[game.id, team.players]
    target = f"≥ {least:.0%}" if most == 1 else f"{least:.0%}–{most:.0%}"
    return Figure(what, value, target, least <= share <= most)

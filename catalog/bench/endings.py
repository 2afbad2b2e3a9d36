"""How games between medium computers end, in the games with secrets or chance."""

from collections.abc import Iterator, Sequence

from catalog.analysis.parallel import spread
from catalog.bench import Bench, Figure
from playable import games
from playable.core import Session
from playable.match.series import Series

GAMES = 40  # at the smallest table, and as many at the largest
BY_RULE = 0.95


def measure(bench: Bench) -> Iterator[Figure]:
    open_ended = [game.id for game in map(games.load, bench.games) if not game.pure]
    for figures in spread(_endings, open_ended, "Endings"):
        yield from figures


def _endings(game_id: str) -> list[Figure]:
    game = games.load(game_id)
    played: list[Session] = []
    for players in (game.players[0], game.players[-1]):
        played += Series(game, game.setup(players), ["medium"] * players, seed=len(played)).play(GAMES)
    by_rule = [session.result.ending != "limit" for session in played if session.result]
    shares = [("ends by its own rule", by_rule, BY_RULE), *(game.endings(played) if game.endings else ())]
    return [_share(f"{game_id}: {what}", cases, target) for what, cases, target in shares]


def _share(what: str, cases: Sequence[bool], target: float) -> Figure:
    share = sum(cases) / max(1, len(cases))
    return Figure(what, f"{share:.0%}: {sum(cases)} of {len(cases)}", f"≥ {target:.0%}", share >= target)

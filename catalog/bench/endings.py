"""How games between medium computers end, in the games with secrets or chance."""

from collections.abc import Iterator, Sequence

from catalog.analysis.parallel import spread
from catalog.bench import Bench, Figure
from playable import games
from playable.match.series import Series

GAMES = 40  # at the smallest table, and as many at the largest
BY_RULE, BY_CLAIM, BY_GENIUS = 0.95, 0.8, 0.5


def measure(bench: Bench) -> Iterator[Figure]:
    open_ended = [game.id for game in map(games.load, bench.games) if not game.pure]
    for figures in spread(_endings, open_ended, "Endings"):
        yield from figures


def _endings(game_id: str) -> list[Figure]:
    game = games.load(game_id)
    endings: list[str] = []
    rounds: list[str] = []
    for players in (game.players[0], game.players[-1]):
        for session in Series(game, game.setup(players), ["medium"] * players, seed=len(endings)).play(GAMES):
            assert session.result
            endings.append(session.result.ending)
            facts = (event.fact for during in session.events for event in during)
            rounds += [fact[1] for fact in facts if isinstance(fact, tuple) and fact[:1] == ("round",)]
    figures = [_share(f"{game_id}: ends by its own rule", [end != "limit" for end in endings], BY_RULE)]
    if game_id == "inkognito":
        claims = [end == "claim" for end in endings if end != "limit"]
        figures.append(_share(f"{game_id}: of those, by a correct claim", claims, BY_CLAIM))
    if game_id == "eureka":
        solved = [end == "genius" for end in rounds]
        figures.append(_share(f"{game_id}: rounds end by a correct candidate", solved, BY_GENIUS))
    return figures


def _share(what: str, cases: Sequence[bool], target: float) -> Figure:
    share = sum(cases) / max(1, len(cases))
    return Figure(what, f"{share:.0%}: {sum(cases)} of {len(cases)}", f"≥ {target:.0%}", share >= target)

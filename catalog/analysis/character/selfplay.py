"""Measuring a game by letting the computers play it."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from random import Random
from statistics import fmean, median_low
from time import process_time

from catalog.analysis.character.workload import workload_of
from catalog.model import Portrait
from catalog.model.workload import Workload
from playable import games
from playable.core import CHANCE, Game
from playable.core.session import Session
from playable.match.series import play_out

FEWEST, MOST, BATCH = 30, 200, 10
SECONDS = 15  # for each series, when its length is not given
TIMED = 20  # games at each size of table, for the minutes
PLAYOUTS, PLIES = 8, 400  # that the hash of the rules follows


def measurable() -> list[str]:
    """A solitaire has no seats, draws or rivals to measure."""
    return [game_id for game_id in games.ids() if games.load(game_id).players != (1,)]


def is_stale(game_id: str, portrait: Portrait | None) -> bool:
    return not portrait or not portrait.tables or portrait.rules != fingerprint(games.load(game_id))


def fingerprint(game: Game) -> str:
    """A hash of how the rules behave over fixed playouts. Redrawing or rewording leaves it alone."""
    rng, digest = Random(0), zlib.crc32(repr(game.move_limit).encode())
    for _playout in range(PLAYOUTS):
        session = Session(game, game.setup(_usual(game)))
        while not session.result and len(session.moves) < PLIES:
            position = session.position
            moves = sorted([*session.legal(), *session.interruptions()])
            odds = position.odds() if position.mover == CHANCE else None
            digest = zlib.crc32(repr((position.mover, moves, odds and list(odds))).encode(), digest)
            # Only `random()` is promised to give the same numbers in every Python.
            session.play(moves[int(rng.random() * len(moves))])
        digest = zlib.crc32(repr(session.result and session.result.scores).encode(), digest)
    return f"{digest:08x}"


def measure(game_id: str, count: int | None = None, duels: int | None = None) -> Portrait:
    game = games.load(game_id)
    players = _usual(game)
    turns, choices, wins, winners, draws = [], [], [], [], 0
    for session in _series(game, lambda _number: ["medium"] * players, count):
        assert session.result
        turns.append(len(list(groupby(seat for seat in session.actors if seat != CHANCE))))
        decisions = [position for position in session.positions[:-1] if position.mover != CHANCE]
        choices.append(round(fmean([len(position.moves()) for position in decisions] or [1]), 2))
        wins.append(_shares(session))
        winners.append(len(session.result.winners) or 1)
        draws += not session.result.winners and any(session.result.scores)

    seats = game.players[0] if game.partners else players
    if game.together:
        hard = [sum(_shares(each)) for each in _series(game, lambda _number: ["hard"] * seats, duels)]
        easy = [sum(_shares(each)) for each in _series(game, lambda _number: ["easy"] * seats, len(hard))]
    else:
        played = _series(game, lambda n: ["hard" if s == n % seats else "easy" for s in range(seats)], duels)
        hard, easy = [_shares(each)[number % seats] for number, each in enumerate(played)], []
    return Portrait(
        command=f"fogliaccio measure {game_id} --games {len(turns)} --duels {len(hard)}",
        rules=fingerprint(game),
        players=players,
        pure=game.pure,
        together=game.together,
        turns=turns,
        choices=choices,
        draws=draws,
        seat_wins=[round(sum(seat), 2) for seat in zip(*wins, strict=True)],
        duels=len(hard),
        duel_players=seats,
        hard_wins=round(sum(hard), 2),
        easy_team_wins=round(sum(easy), 2),
        sharers=1 if game.together or game.partners else median_low(winners),
        tables=workloads(game, min(len(turns), TIMED)),
    )


def workloads(game: Game, count: int) -> dict[int, Workload]:
    def at(players: int) -> Workload:
        return workload_of(list(_series(game, lambda _number: ["medium"] * players, count)))

    return {players: at(players) for players in game.players}


def _usual(game: Game) -> int:
    return game.usual_players or game.players[0]


def _series(game: Game, seated: Callable[[int], Sequence[str]], count: int | None) -> Iterator[Session]:
    began = process_time()
    for number in range(count or MOST):
        if not count and number >= FEWEST and number % BATCH == 0 and process_time() - began > SECONDS:
            return
        bots = seated(number)
        yield play_out(game, game.setup(len(bots)), bots, Random(f"{game.id}/{number}"))


def _shares(session: Session) -> list[float]:
    """The one win of a game, split among those who scored."""
    assert session.result
    total = sum(session.result.scores)
    return [score / total if total else 0 for score in session.result.scores]

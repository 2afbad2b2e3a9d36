"""`hard`, with the page's budget, against other people's engines. They are yardsticks: none is shipped."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from random import Random
from time import process_time
from typing import NamedTuple

from catalog.analysis.parallel import spread
from catalog.bench import Bench, Figure
from catalog.bench.rivals import RESIGN, FairyStockfish, GnuGo, Rhino, Rival, SpielMcts
from playable import games
from playable.bots import DEADLINE, allowance, choose
from playable.core import Budget, Game
from playable.core.session import Session
from playable.match.series import interval

GAMES, HALF = 40, 0.5
LONGEST = 400  # moves, after which a game is drawn


class Rung(NamedTuple):
    name: str
    rival: Callable[[int], Rival]  # from a seed
    opening: int = 2  # moves made by lot, the same for each pair of games
    target: float | None = HALF


LADDER = {
    "go": Rung("GNU Go, level 1", partial(GnuGo, 1), opening=0),
    "othello": Rung("GRhino, level 4", partial(Rhino, 4), opening=4),
    "shogi": Rung("Fairy-Stockfish, depth 5", partial(FairyStockfish, "shogi", 5)),
    "xiangqi": Rung("Fairy-Stockfish, depth 5", partial(FairyStockfish, "xiangqi", 5)),
    "gomoku": Rung("OpenSpiel's MCTS, 5,000 simulations", partial(SpielMcts, "gomoku", 5000), 0, None),
    "oware": Rung("OpenSpiel's MCTS, 5,000 simulations", partial(SpielMcts, "oware", 5000), 2, None),
}


class OwnTime(Budget):
    """The page's budget, with a deadline in the processor's time, so that a busy machine changes no score."""

    def __init__(self, game: Game) -> None:
        super().__init__(allowance(game, "hard", waiting=True).nodes)
        self._ends, self._asked, self._late = process_time() + DEADLINE, 0, False

    def spend(self, nodes: int = 1) -> bool:
        if self.spent >= self._asked:  # this clock is slow to read
            self._asked, self._late = self.spent + 16, process_time() >= self._ends
        return super().spend(nodes) and not self._late


def measure(bench: Bench) -> Iterator[Figure]:
    for game_id in [each for each in LADDER if each in bench.games]:
        rung = LADDER[game_id]
        rung.rival(0).close()  # one that is not installed is reported before the others start
        scores, waits = zip(*spread(partial(played, game_id), range(GAMES), rung.name), strict=True)
        share = sum(scores) / GAMES
        low, high = interval(share, GAMES)
        value = f"{sum(scores):g} of {GAMES} ({low:.0%}–{high:.0%}); its longest move took {max(waits):.1f} s"
        met = None if rung.target is None else share >= rung.target
        yield Figure(f"{game_id}: hard against {rung.name}", value, "half" if rung.target else "", met)


def played(game_id: str, number: int) -> tuple[float, float]:
    """What `hard` scored in one game, and the seconds of its longest move. The colours alternate."""
    game, rung, ours = games.load(game_id), LADDER[game_id], number % 2
    session, lots, rng, longest = Session(game), Random(number // 2), Random(number), 0.0
    for _move in range(rung.opening):
        session.play(lots.choice(session.legal()))
    with closing(rung.rival(number)) as rival:
        while not session.result and len(session.moves) < LONGEST:
            if (winner := rival.verdict(session)) is not None:
                return float(winner == ours), longest
            began, legal = process_time(), session.legal()
            if len(legal) == 1:
                move = legal[0]
            elif session.position.mover == ours:
                move = choose(game, session.observe(ours), "hard", rng, OwnTime(game))
                longest = max(longest, process_time() - began)
            elif (move := rival.move(session)) == RESIGN:
                return 1.0, longest
            session.play(move)
    return session.result.scores[ours] if session.result else HALF, longest

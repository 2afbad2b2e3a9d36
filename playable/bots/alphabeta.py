"""Iterative-deepening alpha-beta with a transposition table, for two players who see everything."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple

from playable.core import Budget, Move, OutOfTimeError, Position
from playable.core.session import REPETITIONS
from playable.core.worth import outcome_for

MATE = 1_000_000  # less the plies that it takes
DECIDED = MATE - 1_000
INFINITY = 2.0 * MATE
MAX_DEPTH = 100
MAX_REMEMBERED = 2_000_000


class Memo(NamedTuple):
    depth: int
    low: float
    high: float
    move: Move


class Search:
    """Scores are for the mover. With `guess` off, any score but 0 is a proved win or loss."""

    def __init__(self, budget: Budget, visits: Mapping[Position, int], guess: bool = True) -> None:
        self.budget = budget
        self.guess = guess
        self.draws = {position for position, count in visits.items() if count >= REPETITIONS - 1}
        self.memos: dict[Position, Memo] = {}
        self.refutations: dict[Move, int] = {}
        self.cut_short = False  # whether some line went on past the depth

    def after(self, position: Position, move: Move, depth: int, alpha: float, beta: float, ply: int) -> float:
        """The score of a move, for the seat that makes it."""
        if not self.budget.spend() and ply:  # the root's own moves are always looked at
            raise OutOfTimeError
        following = position.play(move)
        if result := following.result():
            return outcome_for(position.mover, result) * (MATE - ply - 1)
        if self.draws and following in self.draws:
            return 0
        if following.mover == position.mover:
            return self.score(following, depth - 1, alpha, beta, ply + 1)
        return -self.score(following, depth - 1, -beta, -alpha, ply + 1)

    def score(self, position: Position, depth: int, alpha: float, beta: float, ply: int) -> float:
        if depth <= 0:
            self.cut_short = True
            return position.estimate() if self.guess else 0
        memo = self.memos.get(position)
        if memo and memo.depth >= depth:
            low, high = shifted(memo.low, -ply), shifted(memo.high, -ply)
            if low >= beta or low == high or high <= alpha:
                self.cut_short |= memo.depth < MAX_DEPTH
                return low if low >= beta else high
        moves = sorted(position.moves(), key=lambda move: -self.refutations.get(move, 0))
        if memo:
            moves.remove(memo.move)
            moves.insert(0, memo.move)
        cut_before, self.cut_short = self.cut_short, False
        best, best_move = -INFINITY, moves[0]
        for move in moves:
            score = self.after(position, move, depth, max(alpha, best), beta, ply)
            if score > best:
                best, best_move = score, move
            if best >= beta or best == MATE - ply - 1:
                self.refutations[move] = self.refutations.get(move, 0) + depth * depth
                break
        if memo or len(self.memos) < MAX_REMEMBERED:
            kept = shifted(best, ply)
            bounds = (kept if best > alpha else -INFINITY), (kept if best < beta else INFINITY)
            # A subtree that was searched to its end holds at any depth.
            self.memos[position] = Memo(depth if self.cut_short else MAX_DEPTH, *bounds, best_move)
        self.cut_short |= cut_before
        return best


def shifted(score: float, plies: int) -> float:
    """The table counts a mate from the position stored, the search from its root."""
    return score + plies if score > DECIDED else score - plies if score < -DECIDED else score


def search(
    position: Position, visits: Mapping[Position, int], rng: Random, budget: Budget, depth: int = MAX_DEPTH
) -> Move:
    """The best move found within the budget and the depth. Equal moves are chosen by lot."""
    tree = Search(budget, visits)
    moves = list(position.moves())
    rng.shuffle(moves)
    with suppress(OutOfTimeError):
        for reach in range(1, depth + 1):
            tree.cut_short = False
            best = -INFINITY
            for move in list(moves):
                score = tree.after(position, move, reach, best, INFINITY, 0)
                # The last choice comes first, so a move that beats it is better even if time runs out.
                if score > best:
                    best = score
                    moves.remove(move)
                    moves.insert(0, move)
            if abs(best) > DECIDED or not tree.cut_short:
                break
    return moves[0]

"""The hard player: a search on bit sets, and an exact count once the end is in sight."""

from contextlib import suppress
from functools import partial
from random import Random

from playable.core import Appraisal, Budget, Cells, Move, Observation, OutOfTimeError
from playable.games.othello.board import Squares
from playable.games.othello.endgame import BEYOND, Solver
from playable.games.othello.judgement import judge
from playable.games.othello.patterns import Patterns
from playable.games.othello.rules import SIZES, Othello

DISC = 2_000  # one disc of a finished game outweighs any judgement
INFINITY = DISC * BEYOND
COUNTED = 14  # empty squares, from which it counts the game out if it has the time
CLEAR_LEAD = 110
BEFORE_COUNTING = 3  # plies, to have a move ready should the count not finish


def bot(seen: Observation[Othello], level: str, rng: Random, budget: Budget) -> Move | None:
    position = seen.view
    if level != "hard" or position.size == SIZES["4x4"]:  # which has its table
        return None
    moves = rng.sample(seen.moves, len(seen.moves))
    for move in moves:
        if (result := position.play(move).result()) and position.mover in result.winners:
            return move
    if position == Othello(*position.board.start, size=position.size):  # the four openings are alike
        return moves[0]
    ending = position.empties <= COUNTED and 2**position.empties <= budget.nodes
    with suppress(OutOfTimeError):
        search = Search(position.board, budget)
        for depth in range(BEFORE_COUNTING if ending else position.empties):
            search.promote_best(position, moves, depth)
        if ending:
            _count_out(position, moves, Solver(position.board, budget))
    return moves[0]


def appraise(seen: Observation[Othello], budget: Budget) -> Appraisal:
    position, moves = seen.view, list(seen.moves)
    search, scores = Search(position.board, budget), [0]
    ending = position.empties <= COUNTED
    with suppress(OutOfTimeError):
        for depth in range(2 if ending else position.empties):
            scores.append(search.promote_best(position, moves, depth))
        if ending:
            solver, best = Solver(position.board, budget), Appraisal(-1, moves[0], proved=True)
            for move in moves:
                if best.score < 1 and (margin := -solver.margin(position.play(move), -1, 1)) > best.score:
                    best = Appraisal(min(1, margin), move, proved=True)
            return best
    return Appraisal.of_lead(sum(scores[-2:]) / 2, CLEAR_LEAD, moves[0])


def _count_out(position: Othello, moves: list[Move], solver: Solver) -> None:
    """Put the best move first: any win to begin with, which is quickly found, and then the largest."""
    for ceiling in (1, BEYOND):
        best = -1 if ceiling == 1 else -BEYOND
        for move in list(moves):
            if best < ceiling and (score := -solver.margin(position.play(move), -ceiling, -best)) > best:
                best = score
                moves.insert(0, moves.pop(moves.index(move)))


class Search:
    def __init__(self, board: Squares, budget: Budget) -> None:
        self.board, self.budget = board, budget
        self._favourite: dict[tuple[Cells, Cells], Cells] = {}
        self._refutations = dict.fromkeys(board.bit.values(), 0)
        self._judged = Patterns(board).judge if board.size == SIZES[None] else partial(judge, board)

    def promote_best(self, position: Othello, moves: list[Move], depth: int) -> int:
        """The last choice is tried first, so the head of the list is sound whenever time runs out."""
        best = -INFINITY
        for move in list(moves):
            after = position.play(move)
            if (score := -self._score(after.mine, after.theirs, depth, -INFINITY, -best)) > best:
                best = score
                moves.insert(0, moves.pop(moves.index(move)))
        return best

    def _score(self, mine: Cells, theirs: Cells, depth: int, low: int, high: int) -> int:
        board = self.board
        if not self.budget.spend():
            raise OutOfTimeError
        if not (moves := board.playable(mine, theirs)):
            if board.playable(theirs, mine):
                return -self._score(theirs, mine, depth, -high, -low)
            return DISC * board.margin(mine, theirs)
        if not depth:
            return self._judged(mine, theirs, moves)
        first = self._favourite.get((mine, theirs), 0)
        moves ^= first
        others = []
        while moves:
            others.append(moves & -moves)
            moves &= moves - 1
        others.sort(key=self._refutations.__getitem__, reverse=True)
        best = -INFINITY
        for square in [first, *others] if first else others:
            turned, floor = board.turned(mine, theirs, square), max(low, best)
            after = theirs ^ turned, mine | turned | square, depth - 1
            # It is quicker to show that a later move is no better than to find what it is worth.
            doubted = best > -INFINITY and depth > 1
            score = -self._score(*after, -floor - 1 if doubted else -high, -floor)
            if doubted and floor < score < high:
                score = -self._score(*after, -high, -score)
            if score > best:
                best, self._favourite[mine, theirs] = score, square
                if best >= high:
                    self._refutations[square] += depth * depth
                    break
        return best

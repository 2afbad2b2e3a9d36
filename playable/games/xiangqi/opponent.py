"""The computer: alpha-beta on bare boards, which follows every exchange and check to its end."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random

from playable.core import Appraisal, Budget, Move, Observation, OutOfTimeError, Position, Seat
from playable.games.xiangqi.board import (
    ARMIES,
    EMPTY,
    Board,
    Step,
    can_move,
    in_check,
    moved,
    name_of,
    reach,
    step_of,
    steps,
)
from playable.games.xiangqi.rules import Xiangqi
from playable.games.xiangqi.rulings import chased
from playable.games.xiangqi.values import WORTH, appraisal

MATE = 100_000  # less the plies that it takes
DECIDED = MATE - 100
FORFEIT = 50_000  # a repetition that would be blamed on us
DEEPEST = 24
DEPTHS = {"medium": 2, "hard": 12}
WHIMS = {"medium": 90, "hard": 6}  # the most that chance adds to a move's score
PRICES = {man: abs(row[40]) for man, row in WORTH.items()} | {"K": 0, "k": 0}
CLEAR_LEAD = 600
MARGIN = 60  # what a move may gain beyond the piece that it takes


class Search:
    """`lead` and every score are for the side to move."""

    def __init__(self, budget: Budget, visits: Mapping[Position, int]) -> None:
        self.budget = budget
        self.visits = visits
        self.best: dict[tuple[Board, Seat], Step] = {}
        self.merit: dict[Step, int] = {}
        self.forcing = False  # whether the root's move checks or chases, with a repetition under way

    def after(
        self, board: Board, seat: Seat, step: Step, lead: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        start, end = step
        worth, following = WORTH[board[start]], moved(board, start, end)
        if ply < 2 and Xiangqi(following, 1 - seat) in self.visits:
            return (FORFEIT if ply else -FORFEIT) if self.forcing else 0
        gain = worth[end] - worth[start] - WORTH[board[end]][end]
        lead += -gain if seat else gain
        return -self._score(following, 1 - seat, -lead, depth - 1, -beta, -alpha, ply + 1)

    def _score(self, board: Board, seat: Seat, lead: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        if not self.budget.spend():
            raise OutOfTimeError
        checked = in_check(board, seat)
        if ply >= DEEPEST:
            return lead
        if depth <= 0 and not checked:
            return self._exchanges(board, seat, lead, alpha, beta, ply)
        # If even a pass would do, so will a move of some horse, chariot or cannon.
        idle = depth >= 3 and not checked and beta <= lead and any(man in board for man in ARMIES[seat][3:6])
        if idle and -self._score(board, 1 - seat, -lead, depth - 3, -beta, 1 - beta, ply + 2) >= beta:
            return beta
        best, moves = ply - MATE, self._ordered(board, seat)
        depth += checked and depth > 0
        for tried, step in enumerate(moves):
            quiet = not checked and board[step[1]] == EMPTY
            floor = max(alpha, best)
            # A late, quiet move gets a shorter look first; at the horizon it matters only if it checks.
            if quiet and tried and depth == 1 and lead + MARGIN <= floor:
                if not in_check(moved(board, *step), 1 - seat):
                    best = max(best, lead + MARGIN)
                    continue
            elif quiet and tried > 3 and depth >= 3:
                score = self.after(board, seat, step, lead, depth - 1, floor, floor + 1, ply)
                if score <= floor:
                    best = max(best, score)
                    continue
            score = self.after(board, seat, step, lead, depth, floor, beta, ply)
            if score > floor:
                self.best[board, seat] = step
            best = max(best, score)
            if best >= beta:
                self.merit[step] = self.merit.get(step, 0) + quiet * depth * depth
                break
        return best

    def _ordered(self, board: Board, seat: Seat) -> list[Step]:
        """What was best before, then captures by size, then what has refuted other moves."""
        known, merit = self.best.get((board, seat)), self.merit

        def promise(step: Step) -> int:
            if step == known:
                return 10**9
            prey = board[step[1]]
            return merit.get(step, 0) if prey == EMPTY else 10**5 * PRICES[prey] - PRICES[board[step[0]]]

        return sorted(steps(board, seat), key=promise, reverse=True)

    def _exchanges(self, board: Board, seat: Seat, lead: int, alpha: int, beta: int, ply: int) -> int:
        if lead >= beta:
            return lead
        own, best = ARMIES[seat], lead
        captures = [
            (-PRICES[board[end]], PRICES[man], start, end)
            for start, man in enumerate(board)
            if man in own
            for end in reach(board, start)
            if board[end] != EMPTY
        ]
        for loss, _price, start, end in sorted(captures):
            if lead - loss + MARGIN <= alpha:
                return max(best, lead - loss + MARGIN)
            if not in_check(moved(board, start, end), seat):
                best = max(best, self.after(board, seat, (start, end), lead, 0, max(alpha, best), beta, ply))
                if best >= beta:
                    break
        return best


def choose(seen: Observation[Xiangqi], level: str, rng: Random, budget: Budget) -> Move | None:
    """`easy` is left to the generic beginner."""
    if level not in DEPTHS:
        return None
    return _best(seen, level, rng, budget)[0]


def appraise(seen: Observation[Xiangqi], budget: Budget) -> Appraisal:
    """The search passes over moves, so it proves only a mate in one."""
    move, score = _best(seen, "hard", Random(0), budget)
    return Appraisal(1, move, proved=True) if score == MATE else Appraisal.of_lead(score, CLEAR_LEAD, move)


def _best(seen: Observation[Xiangqi], level: str, rng: Random, budget: Budget) -> tuple[Move, int]:
    board, seat = seen.view.board, seen.seat
    moves = [step_of(move) for move in seen.moves]
    for step in moves:
        if not can_move(moved(board, *step), 1 - seat):
            return name_of(step), MATE
    whims = {step: rng.randint(0, WHIMS[level]) for step in moves}
    moves.sort(key=lambda step: -PRICES[board[step[1]]] - whims[step])
    search, lead = Search(budget, seen.visits), appraisal(board) * (-1 if seat else 1)
    repeating = seen.visits.get(seen.view, 0) > 1
    forcing = {step for step in moves if repeating and _is_forcing(board, seat, step)}
    found = lead
    with suppress(OutOfTimeError):
        for depth in range(1, DEPTHS[level] + 1):
            best = -2 * MATE
            for step in list(moves):
                search.forcing = step in forcing
                whim = whims[step] if abs(best) < DECIDED else 0
                score = search.after(board, seat, step, lead, depth, best - whim, MATE, 0)
                if score + whim > best:
                    best = score + (whims[step] if abs(score) < DECIDED else 0)
                    moves.remove(step)
                    moves.insert(0, step)
            if abs(found := best) > DECIDED:
                break
    return name_of(moves[0]), found


def _is_forcing(board: Board, seat: Seat, step: Step) -> bool:
    return in_check(moved(board, *step), 1 - seat) or bool(chased(board, step))

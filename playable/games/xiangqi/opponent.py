"""The computer: alpha-beta on bare boards, which follows every exchange and check to its end."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random

from playable.core import Appraisal, Budget, Move, Observation, OutOfTimeError, Position, Seat
from playable.games.xiangqi.board import (
    ARMIES,
    EMPTY,
    NERVES,
    Board,
    Step,
    can_move,
    captures,
    in_check,
    moved,
    name_of,
    step_of,
    steps,
)
from playable.games.xiangqi.rules import Xiangqi
from playable.games.xiangqi.rulings import chased
from playable.games.xiangqi.values import FREEST, WORTH, appraisal, freedom

MATE = 100_000  # less the plies that it takes
DECIDED = MATE - 100
FORFEIT = 50_000  # a repetition that would be blamed on us
DEEPEST = 24
DEPTHS = {"medium": 2, "hard": 12}
WHIMS = {"medium": 90, "hard": 6}  # the most that chance adds to a move's score
PRICES = {man: abs(row[40]) for man, row in WORTH.items()} | {"K": 0, "k": 0}
CLEAR_LEAD = 600
MARGIN = 60  # what a move may gain beyond the piece that it takes
SAFELY = 250  # a lead that one move seldom loses
LATE = 9  # moves into the list

Memo = tuple[Step | None, int, int, int]  # the best move, the depth, and the least and most that it is worth
UNKNOWN: Memo = None, -DEEPEST, -MATE, MATE


class Search:
    """`lead` and every score are for the side to move."""

    def __init__(self, budget: Budget, visits: Mapping[Position, int]) -> None:
        self.budget = budget
        self.visits = visits
        self.memos: dict[tuple[Board, Seat], Memo] = {}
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
        known, reached, low, high = self.memos.get((board, seat), UNKNOWN)
        if reached >= depth and ply > 1 and (low >= beta or high <= alpha or low == high):
            return low if low >= beta else high
        if not checked and abs(beta) < DECIDED and self._can_idle(board, seat, lead, depth, beta, ply):
            return beta
        best, reach = ply - MATE, depth + (checked and depth > 0)
        nerves = NERVES[board.find(ARMIES[1 - seat][0])]
        for tried, step in enumerate(self._ordered(board, seat, known)):
            quiet = tried and not checked and board[step[1]] == EMPTY
            floor = max(alpha, best)
            # A quiet move that gives no check is passed over near the horizon, if it is late or hopeless.
            if quiet and floor > -DECIDED and not _checks(board, seat, step, nerves):
                worth = WORTH[board[step[0]]]
                hope = lead + (worth[step[1]] - worth[step[0]]) * (-1 if seat else 1) + MARGIN * reach**2
                if reach <= 2 and (hope <= floor or tried > LATE * reach):
                    best = max(best, min(hope, floor))
                    continue
                shorter = reach - (reach >= 3 and tried > 2) - (reach >= 4 and tried > LATE)
            else:
                shorter = reach
            # It is quicker to show that a later move is no better than to find what it is worth.
            score = self.after(board, seat, step, lead, shorter, floor, floor + 1 if tried else beta, ply)
            if tried and score > floor and (shorter < reach or score < beta):
                score = self.after(board, seat, step, lead, reach, floor, beta, ply)
            if score > floor:
                known = step
            best = max(best, score)
            if best >= beta:
                self.merit[step] = self.merit.get(step, 0) + (board[step[1]] == EMPTY) * reach * reach
                break
        bounds = (best if best > alpha else -MATE), (best if best < beta else MATE)
        self.memos[board, seat] = known, depth if abs(best) < FORFEIT // 2 else -DEEPEST, *bounds
        return best

    def _can_idle(self, board: Board, seat: Seat, lead: int, depth: int, beta: int, ply: int) -> bool:
        """If even a pass would do, so will a move of some horse, chariot or cannon."""
        if depth == 1:
            return lead - SAFELY >= beta
        if lead < beta or not any(man in board for man in ARMIES[seat][3:6]):
            return False
        return -self._score(board, 1 - seat, -lead, depth - 3 - (depth > 5), -beta, 1 - beta, ply + 2) >= beta

    def _ordered(self, board: Board, seat: Seat, known: Step | None) -> Iterator[Step]:
        """What was best before, then captures by size, then what has refuted other moves."""
        merit = self.merit

        def promise(step: Step) -> int:
            prey = board[step[1]]
            return merit.get(step, 0) if prey == EMPTY else 10**5 * PRICES[prey] - PRICES[board[step[0]]]

        if known:
            yield known
        yield from (step for step in sorted(steps(board, seat), key=promise, reverse=True) if step != known)

    def _exchanges(self, board: Board, seat: Seat, lead: int, alpha: int, beta: int, ply: int) -> int:
        near = alpha - FREEST < lead < beta + FREEST
        standing = best = lead + freedom(board) * (-1 if seat else 1) if near else lead
        if best >= beta:
            return best
        for loss, _price, start, end in sorted(
            [(-PRICES[board[end]], PRICES[board[start]], start, end) for start, end in captures(board, seat)]
        ):
            if standing - loss + MARGIN <= alpha:
                return max(best, standing - loss + MARGIN)
            if not in_check(moved(board, start, end), seat):
                best = max(best, self.after(board, seat, (start, end), lead, 0, max(alpha, best), beta, ply))
                if best >= beta:
                    break
        return best


def _checks(board: Board, seat: Seat, step: Step, nerves: frozenset[int]) -> bool:
    return not nerves.isdisjoint(step) and in_check(moved(board, *step), 1 - seat)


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
                floor, doubted = best - whim, best > -DECIDED and depth > 2
                score = search.after(board, seat, step, lead, depth, floor, floor + 1 if doubted else MATE, 0)
                if doubted and score > floor:
                    score = search.after(board, seat, step, lead, depth, floor, MATE, 0)
                if score + whim > best:
                    best = score + (whims[step] if abs(score) < DECIDED else 0)
                    moves.remove(step)
                    moves.insert(0, step)
            if abs(found := best) > DECIDED:
                break
    return name_of(moves[0]), found


def _is_forcing(board: Board, seat: Seat, step: Step) -> bool:
    return in_check(moved(board, *step), 1 - seat) or bool(chased(board, step))

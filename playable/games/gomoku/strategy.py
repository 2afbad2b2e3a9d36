"""The computer at every level. It tries only moves that make or meet a threat, and so looks far."""

from contextlib import suppress
from random import Random

from playable.core import Appraisal, Budget, Cells, Move, Observation, OutOfTimeError
from playable.families.goban import Goban, each
from playable.games.gomoku.lines import Threats, threats
from playable.games.gomoku.rules import Gomoku

WON = 100_000  # less the plies that it takes
DECIDED = WON - 1_000
DEPTHS = {"medium": 2, "hard": 12}
CLEAR_LEAD = 300
ROOT_WIDTH, WIDTH = 14, 7
EXTENSION = 2  # plies past the depth, to answer an open three
MOST_FOURS, FOURS_SHARE = 12, 4  # in one attack; and one part in so many of the budget is for finding it
SEES_FOUR, SEES_THREE, EASY_CHOICES = 0.85, 0.5, 5


def bot(seen: Observation[Gomoku], level: str, rng: Random, budget: Budget) -> Move:
    position = seen.view
    return position.board.name[_choice(position, level, rng, budget)]


def _choice(position: Gomoku, level: str, rng: Random, budget: Budget) -> Cells:
    board, (mine, theirs), easy = position.board, position.sides, level == "easy"
    if not mine | theirs:
        return board.point(board.width // 2, board.height // 2)
    ours, others = threats(board, mine, theirs), threats(board, theirs, mine)
    if forced := ours.five or (others.five if not easy or rng.random() < SEES_FOUR else 0) or ours.open_four:
        return rng.choice(list(each(forced)))
    search = Search(board, budget)
    if level == "hard" and (first := search.by_fours(mine, theirs, MOST_FOURS)):
        return first
    points = list(
        each(_near(board, mine | theirs) & position.empty | ours.three | others.three or position.empty)
    )
    if others.open_four and (not easy or rng.random() < SEES_THREE):
        blocks = [point for point in each(others.four) if not threats(board, theirs, mine | point).open_four]
        points = blocks or list(each(others.open_four))
    rng.shuffle(points)
    if easy:  # its eyes are on its own stones
        points.sort(key=lambda point: -threats(board, mine | point, theirs).promise)
        return rng.choice(points[:EASY_CHOICES])
    points.sort(
        key=lambda p: -threats(board, mine | p, theirs).promise - threats(board, theirs | p, mine).promise
    )
    del points[ROOT_WIDTH:]
    with suppress(OutOfTimeError):
        for depth in range(DEPTHS[level] if len(points) > 1 else 0):
            if abs(search.promote_best(mine, theirs, points, depth)) > DECIDED:
                break
    return points[0]


def appraise(seen: Observation[Gomoku], budget: Budget) -> Appraisal:
    """Its search leaves moves out, so only a win made of fours is proved."""
    board, (mine, theirs) = seen.view.board, seen.view.sides
    allowed, search = sum(board.bit[move] for move in seen.moves), Search(board, budget)
    ours, others = threats(board, mine, theirs), threats(board, theirs, mine)
    if won := (ours.five or search.by_fours(mine, theirs, MOST_FOURS)) & allowed:
        return Appraisal(1, board.name[won & -won], proved=True)
    if others.five and not others.five & allowed:
        return Appraisal(-1, seen.moves[0], proved=True)
    near = _near(board, mine | theirs) | ours.three | others.three | others.four
    points = sorted(
        each(allowed & (others.five or near) or allowed),
        key=lambda p: -threats(board, mine | p, theirs).promise - threats(board, theirs | p, mine).promise,
    )
    points.sort(key=lambda point: not (others.open_four and point & others.four))
    del points[ROOT_WIDTH:]
    scores = [0]
    with suppress(OutOfTimeError):
        for depth in range(DEPTHS["hard"]):
            scores.append(search.promote_best(mine, theirs, points, depth))
            if abs(scores[-1]) > DECIDED:
                break
    return Appraisal.of_lead(sum(scores[-2:]) / 2, CLEAR_LEAD, board.name[points[0]])


def _near(board: Goban, stones: Cells) -> Cells:
    row = (stones | stones << 1 | stones >> 1) & board.all
    return (row | row << board.stride | row >> board.stride) & board.all


class Search:
    def __init__(self, board: Goban, budget: Budget) -> None:
        self.board, self.budget = board, budget
        self._favourite: dict[tuple[Cells, Cells], Cells] = {}
        self._fruitless: set[tuple[Cells, Cells]] = set()

    def by_fours(self, mine: Cells, theirs: Cells, left: int) -> Cells:
        """The first move of a win in which every move makes a four, if one is found."""
        ours, must_block = threats(self.board, mine, theirs), threats(self.board, theirs, mine).five
        if ours.five or not left or must_block.bit_count() > 1 or (mine, theirs) in self._fruitless:
            return ours.five & -ours.five
        for point in sorted(
            each(ours.four & (must_block or -1)), key=lambda point: not point & (ours.open_four | ours.fork)
        ):
            if not self.budget.spend(2) or self.budget.spent * FOURS_SHARE > self.budget.nodes:
                break
            block = threats(self.board, mine | point, theirs).five
            if block.bit_count() > 1 or self.by_fours(mine | point, theirs | block, left - 1):
                return point
        self._fruitless.add((mine, theirs))
        return 0

    def promote_best(self, mine: Cells, theirs: Cells, points: list[Cells], depth: int) -> int:
        """The last choice is tried first, so the head of the list is sound whenever time runs out."""
        best = -2 * WON
        for point in list(points):
            if (score := -self._score(theirs, mine | point, depth, -2 * WON, -best, 1)) > best:
                best = score
                points.insert(0, points.pop(points.index(point)))
        return best

    def _score(self, mine: Cells, theirs: Cells, depth: int, low: int, high: int, ply: int) -> int:
        if not self.budget.spend():
            raise OutOfTimeError
        ours, others = threats(self.board, mine, theirs), threats(self.board, theirs, mine)
        if ours.five:
            return WON - ply
        if others.five.bit_count() > 1:
            return ply + 1 - WON
        if others.five:
            return -self._score(theirs, mine | others.five, depth, -high, -low, ply + 1)
        if ours.open_four:
            return WON - ply - 2
        points = _candidates(ours, others) if depth > (-EXTENSION if others.open_four else 0) else []
        if not points:
            return _judged(ours, others)
        if favourite := self._favourite.get((mine, theirs)):
            points.sort(key=lambda point: point != favourite)
        best = -2 * WON
        for point in points:
            score = -self._score(theirs, mine | point, depth - 1, -high, -max(low, best), ply + 1)
            if score > best:
                best, self._favourite[mine, theirs] = score, point
                if best >= high:
                    break
        return best


def _candidates(ours: Threats, others: Threats) -> list[Cells]:
    """The likeliest first. Against an open three, only blocks and fours will do."""
    allowed = others.four | ours.four if others.open_four else -1
    points: list[Cells] = []
    for tier in (
        ours.fork & ours.four,
        others.open_four,
        ours.fork,
        others.fork,
        ours.open_three & (ours.crossing | others.three),
        others.open_three & (others.crossing | ours.three),
        ours.four & ours.crossing,
        ours.open_three,
        ours.crossing,
        others.open_three,
        others.four,
        ours.four,
        ours.three,
    ):
        points += each(tier & allowed)
        allowed &= ~tier
        if len(points) >= WIDTH and not others.open_four:
            return points[:WIDTH]
    return points


def _judged(ours: Threats, others: Threats) -> int:
    """For the side to move, whose threats come first."""
    fork = 150 if ours.fork & ours.four else 90 if ours.fork and not others.four else 30 * bool(ours.fork)
    return 5 * ours.promise // 4 - others.promise + fork - 15 * bool(others.fork)

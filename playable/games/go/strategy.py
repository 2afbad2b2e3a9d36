"""The computer. Quick games show what is settled; it weighs the other points, or as `hard` reads them out."""

from dataclasses import replace
from random import Random

from playable.core import PASS, Appraisal, Budget, Cells, Move, Observation
from playable.families.goban import Stones, each
from playable.games.go.chains import in_atari, is_eye, liberties, placed, territories, vital_point
from playable.games.go.judgement import judge
from playable.games.go.playouts import lost, play_out, proposal, share
from playable.games.go.rules import ACCEPT, RESUME, Go
from playable.games.go.shapes import is_empty_triangle, is_shapely

SURVEYS = {"easy": 5, "medium": 10, "hard": 16}  # quick games, to see what is settled
WHIM = {"easy": 30.0, "medium": 10.0, "hard": 1.0}  # in points
OVERLOOKS = 0.5  # how often `easy` does not look for ataris first
SETTLED = 0.9
WORTH_PLAYING = 0.8  # points
POINTS_PER_NODE = 10  # a quick game costs as much as judging one move for so many points of the board
JUDGED = {"easy": 2, "medium": 8, "hard": 1}  # moves, the best looking first
LINES, LONELY_LINES = {1: -5.5, 2: -1.5, 3: 1.0}, {1: -13.0, 2: -8.0, 3: 1.0}  # counted from the edge


def bot(seen: Observation[Go], level: str, rng: Random, budget: Budget) -> Move:
    position = seen.view
    if position.counting:
        return _answer_the_count(position)
    if position.passes and _may_stop(position):
        return PASS
    board = position.board
    legal = sum(board.bit[move] for move in seen.moves if move != PASS)
    thinker = Thinker(position, legal, level, rng, budget)
    point = thinker.read_out()[0] if level == "hard" else thinker.choice()
    point = point or (thinker.clearing_up() if position.resumptions else 0)
    return board.name[point] if point else PASS


def appraise(seen: Observation[Go], budget: Budget) -> Appraisal | None:
    position = seen.view
    if position.counting:
        return None
    board = position.board
    legal = sum(board.bit[move] for move in seen.moves if move != PASS)
    point, lead = Thinker(position, legal, "hard", Random(0), budget).read_out()
    if not point and PASS not in seen.moves:
        return None
    return Appraisal.of_lead(lead, len(board.place) / 3, board.name[point] if point else PASS)


def _answer_the_count(position: Go) -> Move:
    """It disputes only marks that turn its win into something less."""
    fair = replace(position, dead=proposal(position.board, position.stones))
    return RESUME if position.lead(position.mover) <= 0 < fair.lead(position.mover) else ACCEPT


def _may_stop(position: Go) -> bool:
    """After a pass: whether another wins on the spot, or wins a count in which every point is owned."""
    board = position.board
    if position.resumptions:
        result = position.play(PASS).result()
        return result is not None and position.mover in result.winners
    if position.empty.bit_count() > len(board.place) * 3 // 4:
        return False
    counted = position.play(PASS)
    return sum(counted.areas()) == len(board.place) and counted.lead(position.mover) > 0


class Thinker:
    def __init__(self, position: Go, legal: Cells, level: str, rng: Random, budget: Budget) -> None:
        self.position, self.level, self.rng, self.budget = position, level, rng, budget
        self.board, (self.mine, self.theirs) = position.board, position.sides
        self.sensible = sum(point for point in each(legal) if not self._spoils_an_eye(point))
        self.cost = len(self.board.place) // POINTS_PER_NODE + 1
        self.doomed = self.settled = 0
        if position.empty.bit_count() < len(self.board.place) * 0.85:  # nothing is settled in the opening
            self._survey()
        self.unowned = position.empty & ~sum(territories(self.board, position.stones, self.doomed))

    def _spoils_an_eye(self, point: Cells) -> bool:
        return is_eye(self.board, self.mine, self.theirs, point) and not in_atari(
            self.board, self.mine, self.theirs, self.board.beside(point)
        )

    def _survey(self) -> None:
        """The rival begins half of the games, so that what hangs on one move does not look settled."""
        board, endings = self.board, list[Stones]()
        for n in range(max(4, SURVEYS[self.level] * 9 // max(9, board.width))):
            if n % 2:
                endings.append(play_out(board, self.mine, self.theirs, self.position.last, self.rng))
            else:
                endings.append(play_out(board, self.theirs, self.mine, 0, self.rng)[::-1])
        self.budget.spend(self.cost * len(endings))
        self.settled = sum(
            point for point in board.place if max(share(endings, side, point) for side in (0, 1)) >= SETTLED
        )
        self.doomed = sum(
            chain
            for stones in (self.mine, self.theirs)
            for chain in board.parts(lost(board, (self.mine, self.theirs), endings) & stones)
            if chain & self.settled and not board.beside(chain) & ~self.settled
        )

    def choice(self) -> Cells:
        """A point, or none to pass."""
        board, mine, theirs = self.board, self.mine, self.theirs
        urgent = sum(
            {
                point
                for side in ((mine, theirs), (theirs, mine))
                for _chain, point in in_atari(board, *side, board.all)
            }
        )
        open_points = self.sensible & (self.unowned | urgent | ~self.settled)
        looks = {
            point: self._looks(point) + self.rng.random() * WHIM[self.level] for point in each(open_points)
        }
        if self.level == "easy" and self.rng.random() < OVERLOOKS:
            urgent = 0
        order = sorted(looks, key=lambda point: (not point & urgent, -looks[point]))
        as_it_is, gains = judge(board, mine, theirs, self.doomed), dict[Cells, float]()
        for n, point in enumerate(order):
            self.budget.spend()
            if gains and n >= JUDGED[self.level]:
                break
            after = placed(board, mine, theirs, point)
            outlook = judge(board, *after, self.doomed)
            # Every border must be closed before the count, however little that seems to gain.
            closes = point & self.unowned and self._breathes(after, point)
            if closes or outlook.lead - as_it_is.lead >= WORTH_PLAYING:
                gains[point] = outlook.appeal + looks[point]
        return max(gains, key=gains.__getitem__, default=0)

    def read_out(self) -> tuple[Cells, float]:
        """A point, or none to pass, and the lead to expect. The judgement says only when to stop."""
        from playable.games.go.search import Node, searched  # which the page starts without

        position = self.position
        komi = position.komi * (1 if position.mover else -1)
        root = Node(self.board, position.sides, position.last, komi)
        if not self.choice():
            return 0, root.leads
        return searched(root, self.sensible, self.rng, self.budget)

    def _breathes(self, after: Stones, point: Cells) -> bool:
        return liberties(self.board, *after, point).bit_count() > 1

    def _looks(self, point: Cells) -> float:
        """What a player thinks of a move before reading anything, in points."""
        board, mine, theirs = self.board, self.mine, self.theirs
        x, y = board.place[point]
        line = 1 + min(x, y, board.width - 1 - x, board.height - 1 - y)
        beside, row = board.beside(point), point | point << 1 | point >> 1
        around = row | row << board.stride | row >> board.stride
        within_two = board.beside(beside) | beside
        friends, last = beside & mine, self.position.last
        return (
            (LINES if around & (mine | theirs) else LONELY_LINES).get(line, 0)
            + 4.5 * is_shapely(board, mine, theirs, point)
            - 3.0 * is_empty_triangle(board, mine, theirs, point)
            + 4.0 * bool(within_two & last)
            + 1.5 * bool((board.beside(within_two) | within_two) & last)
            + 2.5 * bool(around & mine)
            + (2.0 if around & mine else -1.5) * bool(beside & theirs)
            + 2.0 * bool(friends & ~board.joined(friends & -friends, mine))
        )

    def clearing_up(self) -> Cells:
        """After a dispute, it takes off the board the stones that it holds to be dead."""
        board, mine, theirs = self.board, self.mine, self.theirs
        dead = proposal(board, self.position.stones) & theirs
        ranked = []
        for point in each(self.sensible & board.beside(dead)):
            after = placed(board, mine, theirs, point)
            chain, free = board.joined(point, after[0]), liberties(board, *after, point).bit_count()
            if free > 1 or after[1] != theirs or chain.bit_count() <= 4 or vital_point(board, chain):
                space = board.joined(point, board.all ^ theirs)
                ranked.append((after[1] != theirs, point == vital_point(board, space), free, point))
        return max(ranked)[-1] if ranked else 0

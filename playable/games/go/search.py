"""A tree search that the network guides: it follows likely moves, and those that have turned out well."""

from math import exp, sqrt, tanh
from random import Random

from playable.core import Budget, Cells
from playable.families.goban import Goban, each
from playable.games.go.chains import liberties, placed
from playable.games.go.network import guess

CURIOSITY, WARINESS = 1.3, 0.25  # of an unlikely move, and of one not yet tried
SMOOTHING = 1.15  # the network learnt from people, and a search should look a little wider than they play
GREED = (
    0.2  # the share of a line's worth that is the size of the lead, so that a won game is still played well
)
WIDEST = 16  # moves that are kept at each position
PASSING = 0.01  # how likely a pass is taken to be
WHIM = 0.3  # so that games differ
POINTS_PER_NODE = 4  # a guess costs as much as judging one move for so many points of the board


class Node:
    """A position. Its worth, from -1 to 1, and its lead are for the side to move, who has `komi`."""

    __slots__ = ("board", "chances", "children", "komi", "last", "leads", "stones", "visits", "worths")

    def __init__(self, board: Goban, stones: tuple[Cells, Cells], last: Cells, komi: float) -> None:
        self.board, self.stones, self.last, self.komi = board, stones, last, komi
        _urges, lead, doubt = guess(board, *stones, last)
        self.visits, self.leads = 1, lead + komi
        self.worths = (1 - GREED) * tanh(self.leads / (1 + sqrt(doubt))) + GREED * tanh(self.leads / 20)
        self.chances: dict[Cells, float] = {}
        self.children: dict[Cells, Node] = {}

    def consider(self, points: Cells, rng: Random | None = None) -> None:
        urges = guess(self.board, *self.stones, self.last).urges
        odds = {p: exp(urges[p] / SMOOTHING + (rng.gauss(0, WHIM) if rng else 0)) for p in each(points)}
        likeliest, total = sorted(odds, key=lambda point: -odds[point])[:WIDEST], sum(odds.values())
        self.chances = {point: odds[point] / total for point in likeliest}

    def explore(self, earlier: tuple[Cells, Cells], passed: bool = False) -> tuple[float, float]:
        """Add one position to the tree. `earlier` are the stones that a ko forbids to bring back."""
        if not self.chances:
            self.consider(self.board.all ^ self.stones[0] ^ self.stones[1])
            self.chances[0] = PASSING
        point = self._most_promising()
        if passed and not point:  # the game ends here
            worth, lead = self.worths / self.visits, self.leads / self.visits
        elif child := self.children.get(point):
            worth, lead = (-part for part in child.explore(self.stones, not point))
        else:
            mine, theirs = placed(self.board, *self.stones, point)
            if point and ((theirs, mine) == earlier or not liberties(self.board, mine, theirs, point)):
                del self.chances[point]
                return self.explore(earlier, passed)
            child = self.children[point] = Node(self.board, (theirs, mine), point, -self.komi)
            worth, lead = -child.worths, -child.leads
        self.visits, self.worths, self.leads = self.visits + 1, self.worths + worth, self.leads + lead
        return worth, lead

    def _most_promising(self) -> Cells:
        pull, untried = CURIOSITY * sqrt(self.visits), self.worths / self.visits - WARINESS

        def promise(point: Cells) -> float:
            if child := self.children.get(point):
                return pull * self.chances[point] / (1 + child.visits) - child.worths / child.visits
            return pull * self.chances[point] + untried

        return max(self.chances, key=promise)


def searched(root: Node, points: Cells, rng: Random, budget: Budget) -> tuple[Cells, float]:
    """The best of these legal points, and the lead that it should give."""
    root.consider(points, rng)
    cost, children = len(root.board.place) // POINTS_PER_NODE + 1, root.children
    while budget.spend(cost) or not children:
        if not root.chances:  # each was a suicide, which some rulings allow
            return 0, root.leads
        root.explore((0, 0))
        most, second, *_rest = sorted([0, 0, *(child.visits for child in children.values())], reverse=True)
        if (most - second) * cost > budget.nodes - budget.spent or len(root.chances) == 1:
            break
    best = max(children, key=lambda point: (children[point].visits, -children[point].worths))
    return best, -children[best].leads / children[best].visits

"""What to look for in played games: an ending, a lone C-square, a Stoner trap."""

from playable.core import PASS, Budget, Theme
from playable.core.goal import PATIENCE
from playable.games.othello.goals import Corner, Ending
from playable.games.othello.rules import Othello

# For each X-square: its corner, and the two C-squares.
CORNERS = {
    "b2": ("a1", "b1", "a2"),
    "g2": ("h1", "g1", "h2"),
    "b7": ("a8", "b8", "a7"),
    "g7": ("h8", "g8", "h7"),
}


def themes() -> dict[str, Theme]:
    return {
        "ending": Theme("ending", 6, ending),
        "lone-c": Theme("corner", 2, lone_c),
        "stoner": Theme("corner", 3, stoner),
    }


def ending(position: Othello, empties: int) -> Ending | None:
    """The move that turns most discs must be wrong."""
    if position.empties != empties or position.moves() == [PASS]:
        return None
    goal = Ending(position, empties)
    greedy = max(position.moves(), key=lambda move: position.turned(move).bit_count())
    return goal if goal.holds(position, 0) and not goal.holds(position.play(greedy), 0) else None


def lone_c(position: Othello, turns: int) -> Corner | None:
    """The corner that falls lies beside a rival disc with no neighbour on its edge."""
    board, taken = position.board, position.mine | position.theirs
    edges = [(corner, c, _edge(corner, c)) for corner, *both in CORNERS.values() for c in both]
    for corner, c, edge in edges:
        if position.theirs & board.bit[c] and not taken & (board.bit[corner] | board.bit[edge[2]]):
            goal = _corner(position, turns)
            if goal and (line := goal.line(position, turns))[0] in edge and line[-1] == corner:
                return goal
    return None


def stoner(position: Othello, turns: int) -> Corner | None:
    """An X-square, then an attack along the edge towards the far corner, which a rival C-square exposes."""
    board = position.board
    for x, (corner, *both) in CORNERS.items():
        for edge in (_edge(corner, c) for c in both if x in position.moves()):
            wall = all(position.theirs & board.bit[square] for square in edge[4:7])
            bare = not any((position.mine | position.theirs) & board.bit[edge[n]] for n in (0, 1, 7))
            if wall and bare and (goal := _corner(position, turns)):
                line = goal.line(position, turns)
                if line[0] == x and line[-3] in edge[2:4]:
                    return goal
    return None


def _corner(position: Othello, turns: int) -> Corner | None:
    goal = Corner(position, turns, Budget(PATIENCE))
    return goal if not goal.holds(position, turns - 1) and goal.holds(position, turns) else None


def _edge(corner: str, c: str) -> list[str]:
    """The eight squares from a corner, through its C-square."""
    squares = (
        [corner[0] + rank for rank in "12345678"] if corner[0] == c[0] else [f + c[1] for f in "abcdefgh"]
    )
    return squares if squares[0] == corner else squares[::-1]

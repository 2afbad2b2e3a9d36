"""Problems found in sensible games: Othello, Selus and the small boards. A seed fixes the game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from playable import games
from playable.bots import alphabeta
from playable.core import PASS, Budget, Move, Position
from playable.core.goal import Goal, OutOfPatienceError, Win
from playable.core.session import Session
from playable.games.othello.goals import Corner, Ending
from playable.games.othello.rules import Othello
from playable.games.selus.goals import Harvest
from playable.games.selus.rules import Selus

FREE_MOVES = 3  # made at random, so that games differ
LOOKAHEAD = 2
LONGEST_GAME = 64
EFFORT = 6_000  # positions: what a phone can search while the reader waits
LEAST_CHOICE = 3
# For each X-square: its corner, and the two C-squares.
CORNERS = {
    "b2": ("a1", "b1", "a2"),
    "g2": ("h1", "g1", "h2"),
    "b7": ("a8", "b8", "a7"),
    "g7": ("h8", "g8", "h7"),
}


@dataclass(frozen=True)
class Find:
    seed: int
    moves: Sequence[Move]  # from the start of the game
    goal: Goal[Any]
    solution: Sequence[Move]


# Given a position and a size, the goal that it may be a problem of.
Theme = Callable[[Any, int], Goal[Any] | None]


def played(game_id: str, variant: str | None, seed: int) -> Session:
    """Both sides look two moves ahead: they miss no threat, and see no combination."""
    game, rng = games.load(game_id), Random(seed)
    session = Session(game, game.setup(None, variant))
    while not session.result and len(session.moves) < LONGEST_GAME:
        if len(session.moves) < FREE_MOVES:
            session.play(rng.choice(session.legal()))
        else:
            session.play(alphabeta.search(session.position, {}, rng, Budget(EFFORT), LOOKAHEAD))
    return session


def win(position: Position, turns: int) -> Win | None:
    """The solver makes the last move."""
    goal = Win(position, turns, Budget(EFFORT))
    exact = not goal.holds(position, turns - 1) and goal.holds(position, turns)
    return goal if exact and len(goal.line(position, turns)) % 2 else None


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


def harvest(position: Selus, moves: int) -> Harvest | None:
    """For South, as in the magazine, with a chain of at least so many moves."""
    if position.mover != 0:
        return None
    goal = Harvest(position, 1)
    return goal if goal.most and len(goal.line(position, 1)) >= moves else None


THEMES: dict[str, Theme] = {
    "win": win,
    "ending": ending,
    "lone-c": lone_c,
    "stoner": stoner,
    "seeds": harvest,
}


def mine(game_id: str, variant: str | None, theme: str, size: int, seed: int = 0) -> Iterator[Find | None]:
    """Game after game from this seed: its first problem with one solution, or None."""
    for each in count(seed):
        session = played(game_id, variant, each)
        finds = (_sound(session, number, THEMES[theme], size, each) for number in _turns(session, theme))
        yield next(filter(None, finds), None)


def _turns(session: Session, theme: str) -> list[int]:
    """Where a turn with some choice begins. A forced win is looked for only near the end."""
    positions = session.positions
    numbers = [
        n for n in range(FREE_MOVES, len(session.moves)) if positions[n].mover != positions[n - 1].mover
    ]
    if theme == "win":
        numbers = numbers[-9:] if session.result and session.result.winners else []
    return [number for number in numbers if len(positions[number].moves()) >= LEAST_CHOICE]


def _sound(session: Session, number: int, theme: Theme, size: int, seed: int) -> Find | None:
    with suppress(OutOfPatienceError):
        if goal := theme(session.positions[number], size):
            solution = goal.line(goal.start, goal.turns)
            if not any(goal.second_solutions(solution)):
                return Find(seed, session.moves[:number], goal, solution)
    return None


def _corner(position: Othello, turns: int) -> Corner | None:
    goal = Corner(position, turns, Budget(EFFORT))
    return goal if not goal.holds(position, turns - 1) and goal.holds(position, turns) else None


def _edge(corner: str, c: str) -> list[str]:
    """The eight squares from a corner, through its C-square."""
    squares = (
        [corner[0] + rank for rank in "12345678"] if corner[0] == c[0] else [f + c[1] for f in "abcdefgh"]
    )
    return squares if squares[0] == corner else squares[::-1]

"""Problems found in sensible games. A seed fixes the game."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from playable.bots import alphabeta
from playable.core import Budget, Game, Move, Position
from playable.core.goal import PATIENCE, Goal, OutOfPatienceError, Theme, Win
from playable.core.session import Session

FREE_MOVES = 3  # made at random, so that games differ
LOOKAHEAD = 2
LONGEST_GAME = 64
LEAST_CHOICE = 3


@dataclass(frozen=True)
class Find:
    seed: int
    moves: Sequence[Move]  # from the start of the game
    goal: Goal[Any]
    solution: Sequence[Move]


def played(game: Game, variant: str | None, seed: int) -> Session:
    """Both sides look two moves ahead: they miss no threat, and see no combination."""
    rng = Random(seed)
    session = Session(game, game.setup(None, variant))
    while not session.result and len(session.moves) < LONGEST_GAME:
        if len(session.moves) < FREE_MOVES:
            session.play(rng.choice(session.legal()))
        else:
            session.play(alphabeta.search(session.position, {}, rng, Budget(PATIENCE), LOOKAHEAD))
    return session


def win(position: Position, turns: int) -> Win | None:
    """The solver makes the last move."""
    goal = Win(position, turns, Budget(PATIENCE))
    exact = not goal.holds(position, turns - 1) and goal.holds(position, turns)
    return goal if exact and len(goal.line(position, turns)) % 2 else None


WIN = Theme("win", 2, win)


def mine(game: Game, variant: str | None, theme: Theme, size: int, seed: int = 0) -> Iterator[Find | None]:
    """Game after game from this seed: its first problem with one solution, or None."""
    for each in count(seed):
        session = played(game, variant, each)
        finds = (_sound(session, number, theme, size, each) for number in _turns(session, theme))
        yield next(filter(None, finds), None)


def _turns(session: Session, theme: Theme) -> list[int]:
    """Where a turn with some choice begins. A forced win is looked for only near the end."""
    positions = session.positions
    numbers = [
        n for n in range(FREE_MOVES, len(session.moves)) if positions[n].mover != positions[n - 1].mover
    ]
    if theme.goal == WIN.goal:
        numbers = numbers[-9:] if session.result and session.result.winners else []
    return [number for number in numbers if len(positions[number].moves()) >= LEAST_CHOICE]


def _sound(session: Session, number: int, theme: Theme, size: int, seed: int) -> Find | None:
    with suppress(OutOfPatienceError):
        if goal := theme.spot(session.positions[number], size):
            solution = goal.line(goal.start, goal.turns)
            if not any(goal.second_solutions(solution)):
                return Find(seed, session.moves[:number], goal, solution)
    return None

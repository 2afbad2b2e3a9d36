"""What a problem asks of the side to move, and how to tell a right move from a wrong one.

`left` counts the solver's turns still to come, the present one included. A turn may be several moves.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from playable.core.errors import unknown
from playable.core.position import Move, Position, Seat
from playable.core.text import Text, Who, _, ngettext
from playable.core.thinking import Budget

P = TypeVar("P", bound=Position)

PATIENCE = 6_000  # positions: what a phone can search while the reader waits
SECOND_LOOK = 1_500  # positions spent on making a refutation more telling than it must be
COUNTER_TURNS = 2


@dataclass(frozen=True, slots=True)
class Refutation:
    line: Sequence[Move]  # played on the board after the wrong try
    why: Text


class Goal(Generic[P]):
    timed = True  # its task gives a number of moves, so a problem must have no shorter way

    def __init__(self, start: P, turns: int) -> None:
        self.start, self.turns, self.solver = start, turns, start.mover

    def task(self) -> Text:
        raise NotImplementedError

    def reached(self, position: P) -> bool:
        raise NotImplementedError

    def holds(self, position: P, left: int) -> bool:
        """Whether the goal is reached, or can still be forced."""
        raise NotImplementedError

    def defence(self, position: P, left: int) -> Move:
        """The stiffest answer, where none saves the defender."""
        raise NotImplementedError

    def refutation(self, position: P, left: int) -> Refutation:
        """For the position after a wrong try."""
        raise NotImplementedError

    def step(self, position: P, left: int, move: Move) -> tuple[P, int]:
        after = position.play(move)
        return after, left - (position.mover == self.solver != after.mover)

    def keys(self, position: P, left: int) -> Iterator[Move]:
        """The solver's right moves."""
        return (move for move in position.moves() if self.holds(*self.step(position, left, move)))

    def line(self, position: P, left: int) -> list[Move]:
        """To the goal, from a position that holds."""
        moves = []
        while not self.reached(position):
            mine = position.mover == self.solver
            moves.append(next(self.keys(position, left)) if mine else self.defence(position, left))
            position, left = self.step(position, left, moves[-1])
        return moves

    def second_solutions(self, solution: Sequence[Move]) -> Iterator[tuple[Move, ...]]:
        """Each follows the solution, and ends with another move that would do as well."""
        position, left = self.start, self.turns
        for played, move in enumerate(solution):
            if position.mover == self.solver:
                yield from ((*solution[:played], key) for key in self.keys(position, left) if key != move)
            position, left = self.step(position, left, move)


Goals = Mapping[str, Callable[[Any, int], Goal[Any]]]  # each is given the position and the solver's turns


class Theme(NamedTuple):
    """A kind of problem to look for in played games."""

    goal: str
    size: int  # the usual one
    spot: Callable[[Any, int], Goal[Any] | None]  # given a position and a size, the problem that it may be


class OutOfPatienceError(Exception):
    """A search that had a budget has spent it."""


class Forced(Goal[P]):
    """A goal that every defence is tried against, turn by turn. A subclass says when it is `reached`."""

    def __init__(self, start: P, turns: int, budget: Budget | None = None) -> None:
        super().__init__(start, turns)
        self.budget = budget
        self._known: dict[tuple[P, int], bool] = {}
        self._telling: dict[tuple[Seat, int], Move] = {}  # the move that last settled the matter

    def holds(self, position: P, left: int) -> bool:
        if self.budget and not self.budget.spend():
            raise OutOfPatienceError
        if self.reached(position):
            return True
        if not left or position.result():
            return False
        if (position, left) not in self._known:
            self._known[position, left] = self._search(position, left)
        return self._known[position, left]

    def _search(self, position: P, left: int) -> bool:
        wanted, first = position.mover == self.solver, self._telling.get((position.mover, left))
        for move in sorted(position.moves(), key=lambda move: move != first):
            if self.holds(*self.step(position, left, move)) == wanted:
                self._telling[position.mover, left] = move
                return wanted
        return not wanted

    def defence(self, position: P, left: int) -> Move:
        """The longest; among equals, the one that leaves the solver the fewest right moves."""

        def stiffness(move: Move) -> tuple[int, int]:
            after = position.play(move)
            turns = next(turns for turns in range(left + 1) if self.holds(after, turns))
            asked = turns and after.mover == self.solver
            return turns, -len(list(self.keys(after, turns))) if asked else 0

        return max(position.moves(), key=stiffness)

    def escape(self, position: P, left: int) -> list[Move]:
        """The rest of the defender's turn: if it can be found quickly, one that is safe for a turn longer."""
        line: list[Move] = []
        while position.mover != self.solver and not position.result():
            moves = sorted(position.moves(), key=lambda move: _appeal(position, move), reverse=True)
            escapes = (move for move in moves if not self.holds(position.play(move), left))
            best = next(escapes, moves[0])
            budget, self.budget = self.budget, Budget(SECOND_LOOK)
            with suppress(OutOfPatienceError):
                best = next((m for m in (best, *escapes) if not self.holds(position.play(m), left + 1)), best)
            self.budget = budget
            line.append(best)
            position = position.play(best)
        return line


class Win(Forced[Position]):
    def task(self) -> Text:
        return ngettext(
            "{who} to play and win in {n} move.",
            "{who} to play and win in {n} moves.",
            self.turns,
            who=Who(self.solver),
        )

    def reached(self, position: Position) -> bool:
        result = position.result()
        return result is not None and self.solver in result.winners

    def refutation(self, position: Position, left: int) -> Refutation:
        if position.result():
            return Refutation((), _("That ends the game, and not with a win."))
        if position.mover == self.solver:
            return Refutation((), _("However this turn goes on, there is no win in time."))
        with suppress(OutOfPatienceError):
            counter = Win(position, COUNTER_TURNS, Budget(SECOND_LOOK))
            for turns in range(1, COUNTER_TURNS + 1):
                if counter.holds(position, turns):
                    counter.budget = None
                    why = _("After that it is {who} who wins.", who=Who(position.mover))
                    return Refutation(counter.line(position, turns), why)
        if not left:
            return Refutation(self.escape(position, left), _("That was the last move, and it does not win."))
        why = ngettext(
            "After this answer there is no win in the move that is left.",
            "After this answer there is no win in the {n} moves that are left.",
            left,
        )
        return Refutation(self.escape(position, left), why)


def goal_of(own: Goals, name: str, start: Position, turns: int) -> Goal[Any]:
    """A win, in any game, or one of the game's own."""
    known: Goals = {"win": Win, **own}
    if name not in known:
        raise unknown(_("goal"), name, known)
    return known[name](start, turns)


def turns_in(positions: Sequence[Position]) -> int:
    """How many turns the first mover begins along a line."""
    movers = [None, *(position.mover for position in positions[:-1])]
    return sum(before != mover == positions[0].mover for before, mover in pairwise(movers))


def _appeal(position: Position, move: Move) -> float:
    after = position.play(move)
    return after.estimate() if after.mover == position.mover else -after.estimate()

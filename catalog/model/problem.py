"""A position with one solution. Reading checks that its moves are legal; `flaws` proves it."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from catalog.model.base import Language, Model, Words
from catalog.model.values import Id
from playable import games
from playable.match.director import Posed
from playable.match.problem import ProblemDirector


class Problem(Model):
    id: Id
    game: str
    """The name of its file."""
    variant: str | None = None
    position: str | None = None
    """In the game's own notation."""
    moves: str = ""
    """The play that leads to the problem, from `position` or else from the start."""
    goal: str
    """`win`, or one of the game's own."""
    plies: int
    solution: Annotated[list[str], Field(min_length=1)]
    """Against the best defence."""
    grade: Annotated[int, Field(ge=1, le=3)]
    title: Words
    hint: Words
    point: Words

    @property
    def address(self) -> str:
        return f"problems/{self.id}/"

    def for_page(self, language: Language) -> Posed:
        return {
            "id": self.id,
            "variant": self.variant,
            "position": self.position,
            "moves": self.moves.split(),
            "goal": self.goal,
            "solution": list(self.solution),
            "hint": self.hint.said(language),
            "point": self.point.said(language),
        }

    def director(self, language: Language = "en") -> ProblemDirector:
        return ProblemDirector(games.load(self.game), self.for_page(language))

    def flaws(self) -> Iterator[str]:
        """Whatever keeps the written line from being the one solution, against the longest defence."""
        goal = self.director().goal
        position, left = goal.start, goal.turns
        for number, move in enumerate(self.solution, 1):
            if goal.reached(position):
                yield f"the goal is reached before move {number}"
            if goal.timed and position.mover == goal.solver and goal.holds(position, left - 1):
                yield f"there is a shorter way at move {number}"
            position, left = goal.step(position, left, move)
            if not goal.holds(position, left):
                yield f"move {number}, {move}, can be answered"
                return
        if not goal.reached(position):
            yield "the solution stops short of the goal"
        yield from (f"a second solution: {' '.join(other)}" for other in goal.second_solutions(self.solution))

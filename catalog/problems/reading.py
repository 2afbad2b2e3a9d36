"""What a problem is. Reading checks its fields and that its moves are legal; `flaws` proves it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationError, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from catalog.model import Language, Model, Words
from playable import games
from playable.core import InputError
from playable.match.problem import Posed, ProblemDirector

FOLDER = Path(__file__).parent
FIRST = ("shogi", "xiangqi", "othello", "selus")  # the magazine's own; the other games follow by name


class Problem(Model):
    id: Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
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
    grade: Literal[1, 2, 3]
    title: Words
    hint: Words
    point: Words

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.plies != len(self.solution):
            raise ValueError(f"plies is {self.plies}, but the solution has {len(self.solution)} moves")
        try:
            self.director()
        except InputError as error:
            raise ValueError(str(error)) from None
        return self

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


@cache
def load_problems(folder: Path = FOLDER) -> tuple[Problem, ...]:
    """Game by game, the easiest first."""
    files = sorted(folder.glob("*.yaml"), key=lambda file: ((*FIRST, file.stem).index(file.stem), file.stem))
    problems: dict[str, Problem] = {}
    for file in files:
        for problem in sorted(_read(file), key=lambda problem: problem.grade):
            if problems.setdefault(problem.id, problem) is not problem:
                raise InputError(f"{file}: two problems have the id “{problem.id}”.")
    return tuple(problems.values())


def _read(file: Path) -> Iterator[Problem]:
    try:
        written = YAML(typ="safe").load(file.read_bytes())
    except YAMLError as error:
        raise InputError(f"{file}: this is not valid YAML. {error}") from None
    if not isinstance(written, list) or not all(isinstance(fields, dict) for fields in written):
        raise InputError(f"{file}: a list of problems is expected, each beginning with “- id:”.")
    for number, fields in enumerate(written, 1):
        try:
            yield Problem.model_validate(fields | {"game": file.stem})
        except ValidationError as failure:
            fault = failure.errors(include_url=False)[0]
            where = "".join(f"{step}: " for step in fault["loc"])
            cause = fault["msg"].removeprefix("Value error, ")
            raise InputError(f"{file}: problem {fields.get('id', number)}: {where}{cause}") from None

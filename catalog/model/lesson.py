"""A guided first game: a record with a caption for each step. It cannot disagree with the rules."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import Field

from catalog.model import limits
from catalog.model.base import Model, Words
from catalog.model.values import Name, Several
from playable import games
from playable.core.notation import split_moves
from playable.core.session import Session

Count = Annotated[int, Field(ge=1, le=limits.PLAYERS)]


class Opening(Model):
    """A game in which the lesson takes place."""

    players: Count | None = None
    variant: str | None = None
    options: dict[str, str] = {}
    """The game's own, such as a track's length."""
    position: str | None = None
    switch: str = ""
    """Other ways of drawing the board that are on."""
    moves: str = ""
    """Those already made, chance's included."""
    seat: Count = 1
    """The learner's."""

    def session(self, game_id: str) -> Session:
        """Before its moves."""
        game = games.load(game_id)
        extras = self.options | ({"position": self.position} if self.position else {})
        return Session(game, game.setup(self.players or game.usual_players, self.variant, extras))


class Choice(Model):
    """An answer to a step's question."""

    say: Words
    why: Words | None = None
    """Why it is wrong. The right answer has none."""


class Slip(Model):
    """A tempting mistake, which is played out."""

    play: str
    why: Words


class Step(Model):
    say: Words
    """One idea, in a sentence or two."""
    light: str = ""
    """What it points at: picks, items' ids, or boxes as x,y,width,height about their centre."""
    anew: Opening | None = None
    """The step begins in another game."""
    jump: str = ""
    """Moves that are passed over before it."""
    choices: Several[Choice] = []
    """Answers, if `say` is a question."""
    play: str = ""
    """Its moves. The learner presses their own, and those of chance and the other seats play themselves."""
    unaided: bool = False
    """The learner must find the moves among all the legal ones, as in every last step."""
    also: Several[str] = []
    """Other lines that are as right as `play`. The next step, if any, goes on from `play`."""
    slips: Several[Slip] = []
    wrong: Words | None = None
    """Said to a legal move that is not the step's."""
    then: Words | None = None
    """Said when its moves have been made."""
    hold: bool = False
    """`then` is said over the last moment that was shown, before the table is cleared."""
    teaches: Several[Name] = []
    """The mechanisms that it shows."""


class Script(Model):
    """One lesson.yaml."""

    start: Opening = Opening()
    steps: Annotated[Several[Step], Field(min_length=1, max_length=limits.LESSON_STEPS)]


class Place(NamedTuple):
    """Where a step begins."""

    opening: Opening
    moves: list[str]  # all that come before it
    unseen: int  # how many of them were made before the learner last arrived


class Lesson(Script):
    game: str

    def places(self) -> Iterator[Place]:
        opening, moves = self.start, split_moves(self.start.moves)
        unseen = len(moves)
        for step in self.steps:
            if step.anew:
                opening, moves = step.anew, split_moves(step.anew.moves)
            moves = moves + split_moves(step.jump)
            unseen = len(moves) if step.anew or step.jump else unseen
            yield Place(opening, moves, unseen)
            moves = moves + split_moves(step.play)

    def is_challenge(self, number: int) -> bool:
        """Of a step, counted from 0: the learner is not shown its moves."""
        step = self.steps[number]
        return not step.choices and (step.unaided or number == len(self.steps) - 1)

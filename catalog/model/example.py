"""The moment at which a term shows in a game. It is written as moves, and quotes the game's own rules."""

from typing import Annotated

from pydantic import Field

from catalog.model import limits
from catalog.model.base import Model, Words
from catalog.model.term import TermKind
from playable import games
from playable.core import CHANCE, Seat
from playable.core.notation import split_moves
from playable.core.session import Session

Count = Annotated[int, Field(ge=1, le=limits.PLAYERS)]


class Script(Model):
    """What stands under a term in examples.yaml, but for the game's own options."""

    rule: Words
    """The opening words of the sentence that states it."""
    players: Count | None = None
    variant: str | None = None
    position: str | None = None
    switch: str = ""
    moves: str = ""
    """The play that leads to the figure."""
    play: str
    """What happens from there: the reader's moves, with those of chance and of the other seats."""
    seat: Count | None = None
    """The reader's, from 1. Left out, it is the first to move in `play`."""
    hold: bool = False
    """Ends on the last moment that the log tells, for a move after which the table is cleared."""
    caption: Words | None = None


class Example(Script):
    game: str
    kind: TermKind
    term: str
    options: dict[str, str] = {}

    @property
    def name(self) -> str:
        """Unique among its game's."""
        return f"{self.kind}-{self.term}"

    def set_up(self) -> Session:
        game = games.load(self.game)
        extras = self.options | ({"position": self.position} if self.position else {})
        return Session(game, game.setup(self.players or game.usual_players, self.variant, extras))

    def played(self) -> Session:
        """To the end of `play`."""
        session = self.set_up()
        session.play_all(split_moves(f"{self.moves} {self.play}"))
        return session

    @property
    def start(self) -> int:
        """How many moves come before the figure."""
        return len(split_moves(self.moves))

    def reader(self, played: Session) -> Seat | None:
        """The seat whose moves are pressed, unless `play` gives it none."""
        actors = played.actors[self.start :]
        return next((seat for seat in actors if seat != CHANCE and self.seat in (None, seat + 1)), None)

"""A director turns a match into an exercise. Without one, play is free."""

from collections.abc import Sequence
from typing import Protocol, TypedDict

from playable.core import Move
from playable.match.actions import Awaited
from playable.match.sight import Direction


class Posed(TypedDict):
    """A problem as the catalog gives it to a page, with its words in the page's language."""

    id: str
    variant: str | None
    position: str | None
    moves: list[str]
    goal: str
    solution: list[str]
    hint: str
    point: str


class Director(Protocol):
    """It reads the match's session, and never changes it."""

    @property
    def achieved(self) -> str | None:
        """The id of the exercise, once the person has done it."""

    def awaited(self) -> Awaited:
        """PEOPLE, DIRECTOR or NOBODY. Chance and the other seats move only as the director says."""

    def allowed(self, legal: Sequence[Move]) -> Sequence[Move]:
        """Those of the person's moves that may be made now."""

    def think(self) -> None:
        """Work out what `lead` will say. The host may call this early, while a move is being shown."""

    def lead(self) -> Move | None:
        """The next move of chance or the other side, or of a line to watch."""

    def moved(self) -> None:
        """A move has been made, by anyone."""

    def advise(self) -> Move | None:
        """A hint. None means that it is in the words of `direction`."""

    def demonstrate(self) -> None:
        """From the start, lead every move."""

    def take_back_to(self) -> int | None:
        """How many moves stay, where that is not simply before the person's last."""

    def rewound(self) -> None:
        """Moves have been taken back."""

    def direction(self) -> Direction:
        """What to say now."""

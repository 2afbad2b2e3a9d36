"""What a search for a forced mate reports."""

from dataclasses import dataclass

from playable.core.position import Move
from playable.core.text import Text


@dataclass(frozen=True, slots=True)
class Mate:
    """The shortest forced mate by the side to move. With no `line`, none was found."""

    line: tuple[Move, ...] = ()  # against the longest resistance
    # Second solutions, as short as the line. Each follows it, and ends with the attacker's other move.
    others: tuple[tuple[Move, ...], ...] = ()
    left: tuple[Text, ...] = ()  # a name for each piece still in the attacker's hand at the end
    finished: bool = True  # False if the budget ran out: a longer mate, or another solution, may exist
    depth: int = 0  # every mate of up to so many plies was looked for

    @property
    def plies(self) -> int | None:
        return len(self.line) or None


@dataclass(frozen=True, slots=True)
class Defence:
    """The defender's best answer, when so many plies are left, its own included."""

    move: Move | None  # None if it is mate already
    plies: int | None  # until the mate, this move included; None if the move escapes it
    finished: bool = True  # False if the budget ran out, so that the escape is not proved

"""What the players agree on before they start."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from playable.core.text import Text

Choice = int | str


@dataclass(frozen=True, slots=True)
class Option:
    """Something that the players agree on before they start, such as a track's length."""

    label: Text
    choices: Mapping[int, Text] | Mapping[str, Text]
    default: Choice
    offered: bool = True  # False if only records set it, so that the set-up panel leaves it out


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything but the moves. `Game.setup` makes a checked one."""

    players: int
    variant: str | None = None
    options: Mapping[str, Choice] = field(default_factory=dict)
    position: str | None = None  # where play starts, in the game's own notation
    rules: int = 1

"""What a diagram shows: a board, what stands on it, and what is marked."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from playable.core.errors import InputError

LONGEST_SIDE = 25
TALLEST_STACK = 12

Style = Literal[
    "squares", "chequers", "dama", "points", "go", "alquerque", "lines", "hexagons", "hex", "triangles"
]
CHEQUERED = ("chequers", "dama")
STAGGERED = ("hexagons", "hex", "triangles")  # each row lies half a cell aside from the last
ON_POINTS = ("points", "go", "alquerque", "lines", "triangles")

Colour = Literal["white", "black", "red", "blue", "green", "yellow"]
Spot = tuple[int, int]  # half cells from the left, and rows from the bottom
Route = tuple[Spot, ...]
CIRCLE, CROSS = "○", "×"  # any other mark is shown as it is written


class DiagramError(InputError):
    """`line` counts from 1, within the fence."""

    def __init__(self, line: int, cause: str, suggestion: str) -> None:
        super().__init__(f"line {line} of the diagram: {cause}. {suggestion}")
        self.line, self.cause, self.suggestion = line, cause, suggestion


def quoted(words: str) -> str:
    return f"“{words[:30]}…”" if len(words) > 30 else f"“{words}”"


@dataclass(frozen=True, slots=True)
class Piece:
    colours: tuple[Colour, ...]  # several make a stack, from the bottom up
    chessman: str = ""  # its English capital
    number: str = ""


@dataclass(frozen=True)
class Board:
    style: Style
    letters: dict[Spot, str]  # every cell, with the letter of its column
    lean: int = 0  # the half cells by which a column moves right as it goes up a row

    def name(self, spot: Spot) -> str:
        return f"{self.letters[spot]}{spot[1] + 1}"

    @cached_property
    def spots(self) -> dict[str, Spot]:
        return {self.name(spot): spot for spot in self.letters}

    @cached_property
    def columns(self) -> int:
        return len(set(self.letters.values()))

    @property
    def rows(self) -> int:
        return max(row for _, row in self.letters) + 1

    @property
    def is_whole(self) -> bool:
        return len(self.letters) == self.columns * self.rows


@dataclass(frozen=True, slots=True)
class Setting:
    board: Board
    pieces: dict[Spot, Piece]
    marks: dict[Spot, str]
    highlights: list[Spot]
    arrows: list[Route]
    lines: list[Route]
    coordinates: bool
    caption: str
    alt: str

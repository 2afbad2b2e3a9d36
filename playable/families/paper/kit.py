"""The words in which a game's paper components are described. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from playable.core.text import Value, Voice
from playable.scene import Art, Point

Box = tuple[float, float, float, float]  # left, top, width and height, in the units of the art

PAGE = (186, 240)  # what is left for a drawing on both A4 and Letter
CHIP, TOKEN, TILE = (15.5, 15.5), (20.5, 20.5), (31, 31)
PAWN, SMALL_CARD, CARD = (15.5, 20), (31, 39), (37, 54)


@dataclass(frozen=True)
class Say:
    """Speaks the sheet's language."""

    language: Literal["en", "it"]
    voice: Voice

    def __call__(self, english: str, italian: str) -> str:
        return italian if self.language == "it" else english

    def game(self, words: Value) -> str:
        """Words that the game itself has translated."""
        return self.voice(words)


@dataclass(frozen=True)
class Board:
    """It fills one page, unless `width` asks for more: then it comes in parts to be joined."""

    art: Art
    box: Box
    width: float | None = None
    name: str = ""

    @property
    def scale(self) -> float:
        """Millimetres to a unit."""
        return self.width / self.box[2] if self.width else min(PAGE[0] / self.box[2], PAGE[1] / self.box[3])


@dataclass(frozen=True)
class Part:
    """Things of one size to cut out, a face for each. Every face is scaled to fit."""

    name: str
    faces: Sequence[Art]
    size: Point = TOKEN
    back: Art | Sequence[Art] = ()  # one for all, or one for each: it is folded behind and glued
    stands: bool = False  # folded like a tent, with the face on both sides
    margin: float = 1
    scale: float | None = None  # millimetres to a unit, where a face must match the board instead

    @property
    def backs(self) -> Sequence[Art]:
        if self.stands and not self.back:
            return self.faces
        return [self.back] * len(self.faces) if isinstance(self.back, str) else self.back


@dataclass(frozen=True)
class Die:
    """A special die, as what each throw of an ordinary one stands for."""

    name: str
    faces: Sequence[Art]


@dataclass(frozen=True)
class Kit:
    boards: Sequence[Board] = ()
    parts: Sequence[Part] = ()
    dice: Sequence[Die] = ()
    notes: Sequence[str] = ()  # what else to fetch, and how paper stands in for the box


def times(count: int, *faces: Art) -> list[Art]:
    """So many of each."""
    return [face for face in faces for _copy in range(count)]

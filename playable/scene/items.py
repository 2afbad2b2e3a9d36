"""The vocabulary of a scene: the things on a table, each with a place, a spoken name and an id."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from playable.core.board import Point
from playable.core.position import Move, Pick, Seat
from playable.core.text import Text, Value
from playable.scene.art import Art

Area = tuple[float, float, float]  # width, height and corner radius


def disc(radius: float) -> Area:
    return (2 * radius, 2 * radius, radius)


def box(width: float, height: float | None = None) -> Area:
    return (width, height or width, 7)


@dataclass(frozen=True, slots=True)
class Item:
    """One thing on the table. Later items lie on earlier ones.

    An item slides when its id moves. If its id goes and another comes that is `like` it, the one
    slides to the other, so that interchangeable pieces need no identity. Ids of hidden things must
    not tell what they are.
    """

    id: str
    at: Point
    art: Art = ""
    name: Value | None = None  # spoken; items that share a pick are read out together
    area: Area | None = None  # where it is touched and marked; of a shared pick, the first one counts
    pick: Pick | None = None
    kind: Literal["shape", "cell", "piece", "card", "die"] = "shape"
    like: str | None = None
    face: str | None = None  # when this changes, a die rolls and anything else turns over
    turn: float = 0  # degrees, clockwise
    tip: Text | None = None  # what a card or a special piece does
    key: str | None = None  # a capital letter that presses it
    # A finger may drag it too, instead of scrolling. "lift" presses it first; "held" is in hand already.
    drag: Literal["lift", "held"] | None = None
    preview: Art = ""  # what pressing it would lay here, shown while it is pointed at


@dataclass(frozen=True, slots=True)
class Label:
    """Words written on the table, in the reader's language."""

    at: Point
    words: Value
    size: float = 13
    colour: str | None = None  # by default the palette's ink
    anchor: Literal["start", "middle", "end"] = "middle"


Items = list[Item | Label]


@dataclass(frozen=True, slots=True)
class Recital:
    """Words that are read out during a race, and shown above the board as they go. "\\n" ends a line."""

    words: Value = ""
    share: float = 1  # how much of them has been read


@dataclass(frozen=True, slots=True)
class Palette:
    table: str
    ink: str  # for labels and marks: it must stand out from the board
    halo: str  # the opposite of the ink, drawn round the marks


@dataclass(frozen=True, slots=True)
class Look:
    """Who is looking at the table, and what they have done so far."""

    seat: Seat | None = None  # None is an onlooker
    chosen: tuple[Pick, ...] = ()  # the picks of a move under way
    switches: frozenset[str] = frozenset()
    interrupting: Seat | None = None  # a person who is being asked for an interruption
    hint: Move | None = None
    solved: frozenset[str] = frozenset()  # the puzzles of a solitaire that this person has done
    sealed: Move | None = None  # this seat's choice, made ahead of its turn


@dataclass(frozen=True, slots=True)
class Scene:
    """A picture of one view. Drawn 360 units wide, a unit is about a pixel on a phone."""

    size: Point
    palette: Palette
    items: Sequence[Item | Label]
    prompt: Text | None = None  # what the mover should do now
    lesson: Text | None = None  # shown under the prompt, the first time only
    scores: Sequence[Value] = ()  # a few words on what each seat holds
    buttons: Mapping[Pick, Text] = field(default_factory=dict)  # picks that have no object
    switches: Mapping[str, Text] = field(default_factory=dict)  # other ways to show the same view
    carried: Art = ""  # what follows the pointer from an item with `drag`, to be dropped on a `preview`
    advice: Text | None = None  # the hint, in the game's own words
    recital: Recital | None = None  # a game that has one gives it always, if only empty
    starred: int | None = None  # how many of the hint's picks get a star, where the rest would be guesses


def shape(id: str, art: Art, at: Point = (0, 0), turn: float = 0) -> Item:
    """Scenery: drawn, and neither touched nor spoken."""
    return Item(id, at, art, turn=turn)


def cell(name: str, at: Point, area: Area, art: Art = "") -> Item:
    """A place on a board, picked by its name."""
    return Item(f"cell-{name}", at, art, name, area, name, "cell")


def piece(place: str, at: Point, art: Art, name: Value, like: str, face: str | None = None) -> Item:
    """A piece on the cell of that name."""
    return Item(f"{like}-{place}", at, art, name, None, place, "piece", like, face)


def counters(
    place: str, spots: Sequence[Point], art: Art, like: str, name: Value | None = None
) -> list[Item]:
    """Like things off the board, such as pieces in hand. One name speaks for them all."""
    return [
        Item(f"{like}-{place}-{n}", at, art, None if n else name, kind="piece", like=like)
        for n, at in enumerate(spots)
    ]

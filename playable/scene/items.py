"""The vocabulary of a scene: the things on a table, each with a place, a spoken name and an id."""

from collections.abc import Callable, Mapping, Sequence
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
    """Unique in the scene, and the same from one picture to the next. See `auto_hop`."""
    at: Point
    """Where its centre lies. See `auto_hop`."""
    art: Art = ""
    """Its drawing, about the origin. See `auto_hop`."""
    name: Value | None = None
    """Spoken; items that share a pick are read out together. See `hols_der_geier`."""
    area: Area | None = None
    """Where it is touched and marked; of a shared pick, the first one counts. See `hols_der_geier`."""
    pick: Pick | None = None
    """What pressing it adds to a move. See `hols_der_geier`."""
    kind: Literal["shape", "cell", "piece", "card", "die"] = "shape"
    """What sort of thing it is, which decides how it is marked and how it moves. See `auto_hop`."""
    like: str | None = None
    """Shared by interchangeable things: where one goes and another comes, it slides. See `hols_der_geier`."""
    face: str | None = None
    """When this changes, a die rolls and anything else turns over. See `auto_hop`."""
    turn: float = 0
    """Degrees, clockwise. See `off_course`."""
    tip: Text | None = None
    """What a card or a special piece does. See `hols_der_geier`."""
    key: str | None = None
    """A capital letter that presses it. See `holyominoes`."""
    drag: Literal["lift", "held"] | None = None
    """A finger may drag it: "lift" presses it first, and "held" is in hand already. See `holyominoes`."""
    preview: Art = ""
    """What pressing it would lay here, shown while it is pointed at. See `othello`."""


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

    seat: Seat | None = None
    """Whose eyes these are; None is an onlooker. See `spion_und_spion`."""
    chosen: tuple[Pick, ...] = ()
    """The picks of a move under way. See `akidada`."""
    switches: frozenset[str] = frozenset()
    """Those of `Scene.switches` that are on. See `gomoku`."""
    interrupting: Seat | None = None
    """A person who is being asked for an interruption. See `caramba`."""
    hint: Move | None = None
    """The move that a hint suggests, while one is shown. See `holyominoes`."""
    solved: frozenset[str] = frozenset()
    """The puzzles of a solitaire that this person has done. See `holyominoes`."""
    sealed: Move | None = None
    """This seat's secret choice, made ahead of its turn. See `hols_der_geier`."""
    asked: bool = False
    """This seat may press now, though it need not be the mover. See `spion_und_spion`."""


@dataclass(frozen=True, slots=True)
class Scene:
    """A picture of one view. Drawn 360 units wide, a unit is about a pixel on a phone."""

    size: Point
    """Its width and height. See `tris`."""
    palette: Palette
    """The colours of the table and of the marks laid on it. See `tris`."""
    items: Sequence[Item | Label]
    """All that is on the table, from the bottom up. See `tris`."""
    prompt: Text | None = None
    """What the mover should do now. See `hols_der_geier`."""
    guidance: Text | None = None
    """Shown under the prompt, the first time only. See `hols_der_geier`."""
    scores: Sequence[Value] = ()
    """A few words on what each seat holds. See `hols_der_geier`."""
    buttons: Mapping[Pick, Text] = field(default_factory=dict)
    """Labels for the picks that have no object, such as passing. See `go`."""
    switches: Mapping[str, Text] = field(default_factory=dict)
    """Other ways to show the same view, by name, with their labels. See `gomoku`."""
    carried: Art = ""
    """What follows the pointer from an item with `drag`, to drop on a `preview`. See `holyominoes`."""
    advice: Text | None = None
    """The hint, in the game's own words. See `holyominoes`."""
    recital: Recital | None = None
    """Words read out during a race. A game that has them gives them always, if empty. See `alle_voegel`."""
    starred: int | None = None
    """How many of the hint's picks get a star, where the rest would be guesses. See `brontos`."""
    band: tuple[float, float] | None = None
    """Of a tall picture: the top and bottom of its board. On a wide screen the rest goes beside it, each item
    by its centre, and scenery drawn from the corner (0, 0) is cut along those lines. See `inkognito`."""
    refusal: Callable[[Item], Text | None] | None = field(default=None, compare=False)
    """Why an item that is not on offer cannot be pressed now. None leaves it to general words. See `pogo`."""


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

"""The island: sea, sand and jungle, two ships, two camps, and the things that stand on them."""

from functools import cache
from math import cos, radians, sin

from playable.families.island.components import KINDS
from playable.families.island.forest import (
    CAMPS,
    EXITS,
    HIDDEN,
    KIND_NAMES,
    NAMES,
    PATHS,
    SHIPS,
    SPOTS,
    Edge,
    Face,
    Island,
    Place,
)
from playable.scene import Art, Point, circle, ellipse, group, lettering, path, polygon, rect, stroke
from playable.scene.art import tag

SEA, SHALLOWS, SAND, GRASS = "#17698a", "#4fb3bf", "#f0d9a0", "#8fb356"
JUNGLE, LEAF, SHADE = "#2e6b3a", "#47894a", "#173d25"
TRACK, INK, PAPER, WOOD = "#f6e7bd", "#2a1c10", "#fff6dc", "#7a4a21"
RED, BLACK, GOLD = "#c4262e", "#1c1a1f", "#ffc933"

WIDTH, SHORE, HEIGHT = 360, 446, 504  # under the shore lies the tray, for dice and for the tile in hand
PITCH = 62  # between the middles of two tiles
CENTRES = [(180 + x * PITCH / 2, 218 + y * PITCH * 0.866) for x, y in SPOTS]
PORTS = {CAMPS[0]: (292, 353), CAMPS[1]: (68, 353), SHIPS[0]: (72, 78), SHIPS[1]: (288, 78)}
Curve = tuple[Point, Point, Point, Point]


def _ray(degrees: float, length: float, origin: Point = (0, 0)) -> Point:
    return origin[0] + length * cos(radians(degrees)), origin[1] + length * sin(radians(degrees))


def _outline(curve: Curve) -> str:
    a, b, c, d = (f"{round(x, 1):g} {round(y, 1):g}" for x, y in curve)
    return f"M{a}C{b} {c} {d}"


def _curve(a: int, b: int, centre: Point = (0, 0)) -> Curve:
    """From one side to another, meeting each squarely."""
    rim = PITCH / 2
    inner = rim * {1: 0.55, 2: 0.38, 3: 0.33}[min((a - b) % 6, (b - a) % 6)]
    return (
        _ray(60 * a, rim, centre),
        _ray(60 * a, inner, centre),
        _ray(60 * b, inner, centre),
        _ray(60 * b, rim, centre),
    )


def _off(edge: Edge, distance: float) -> Point:
    return _ray(60 * (edge % 6), PITCH / 2 + distance, CENTRES[edge // 6])


@cache
def outside(board: Island, edge: Edge) -> str:
    """The coast path that leaves the forest by this edge, if one does."""
    other = board.beyond[edge]
    if other < 0:
        # A far gate's path keeps to the beach, clear of the tiles.
        (x, y), out = PORTS[other], _off(edge, 15)
        beach = (out[0] + (out[0] - 180) * abs(out[1] - y) / 900, (out[1] + 2 * y) / 3)
        return _outline((_off(edge, 0), out, beach, (x, y)))
    if (edge, other) not in board.bends and (other, edge) not in board.bends:
        return ""
    reach = 20 if edge // 6 == other // 6 else 9
    return _outline((_off(edge, 0), _off(edge, reach), _off(other, reach), _off(other, 0)))


@cache
def inside(edge: Edge, face: Face) -> str:
    return _outline(_curve(edge % 6, EXITS[face][edge % 6], CENTRES[edge // 6]))


@cache
def stop_offset(face: Face) -> Point:
    t = KINDS[KIND_NAMES[face // 6]].stop
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    x, y = (
        sum(w * p[axis] for w, p in zip(weights, _curve(*PATHS[face][0]), strict=True)) for axis in (0, 1)
    )
    return x, y


def where(place: Place, face: Face) -> Point:
    if place < 0:
        return PORTS[place]
    (x, y), (dx, dy) = CENTRES[place], stop_offset(face)
    return x + dx, y + dy


@cache
def blank(round_: bool, fill: str, edge: str = SHADE, weight: float = 1.2) -> Art:
    if round_:
        return circle(PITCH / 2, fill, stroke=edge, stroke_width=weight)
    corners = [_ray(30 + 60 * n, PITCH / 1.732) for n in range(6)]
    return polygon(corners, fill, stroke=edge, stroke_width=weight)


def _tufts(spots: list[Point]) -> str:
    return "".join(f"M{x:.0f} {y:.0f}m-5 1q3-4 5 2q-1-6 1-8m-1 8q2-6 6-4" for x, y in spots)


def _tracks(*outlines: str) -> Art:
    """Each bridges over those before it."""
    laid = (tag("path", d=d) + tag("path", d=d, stroke=TRACK, stroke_width=5.5) for d in outlines)
    return group("".join(laid), fill="none", stroke=SHADE, stroke_width=8.5, stroke_linecap="butt")


STOP = circle(5.5, PAPER, stroke=INK, stroke_width=1.5) + circle(2.4, INK)
CANOPY = "".join(
    f"M{x} {y}a6 6 0 0 1 2-11a7 7 0 0 1 13 0a6 6 0 0 1 2 11z"
    for x, y in ((-9, -9), (-24, 1), (7, 1), (-9, 8), (-20, 19), (3, 19))
)


@cache
def tile(face: Face, round_: bool) -> Art:
    """Schatzinsel's tiles are round, and sit in hollows. The book's are hexagons, with trees on the back."""
    if face == HIDDEN:
        return (
            blank(True, "#4a3720") if round_ else blank(False, "#1f5230") + path(CANOPY, LEAF, stroke=SHADE)
        )
    leaves = stroke(_tufts([_ray(60 * face + 30 + 120 * n, 15 + 8 * n) for n in range(2)]), LEAF, 1.6)
    paths = _tracks(*(_outline(_curve(a, b)) for a, b in reversed(PATHS[face])))
    return blank(round_, JUNGLE) + leaves + paths


@cache
def loose(face: Face, round_: bool) -> Art:
    """A tile with its stop. On the map the stops are drawn later, over the lines that trace the paths."""
    return tile(face, round_) + group(STOP, *stop_offset(face))


SKULL = path("M-5-1a5 5 0 1 1 10 0q0 2-2 3v3h-6v-3q-2-1-2-3z", PAPER) + stroke("M-2-1h0M2-1h0", BLACK, 2.6)
JACK = (
    stroke("M-5-5l10 10M5-5l-10 10", PAPER, 1.5)
    + stroke("M-6 0h12M0-6v12", PAPER, 4)
    + stroke("M-7 0h14M0-7v14", RED, 1.8)
)
EMBLEMS = (JACK, SKULL)
COLOURS = (RED, BLACK)
# A cylinder, whose other colour shows underneath.
MEN = [
    circle(10.5, COLOURS[1 - crew], y=3, stroke=PAPER, stroke_width=1.2)
    + circle(10.5, COLOURS[crew], stroke=PAPER, stroke_width=1.6)
    + EMBLEMS[crew]
    for crew in (0, 1)
]
SMALL_MEN = [circle(8, COLOURS[crew], stroke=PAPER) + group(EMBLEMS[crew], scale=0.75) for crew in (0, 1)]
_BLADES = "M-9-9L8 8M9-9L-8 8M3 8l5-5M-3 8l-5-5"
SWORDS = stroke(_BLADES, INK, 5) + stroke(_BLADES, "#e8eef2", 2.4)
SACK = path("M-3-4q-6 5-4 10q7 3 14 0q2-5-4-10l2-4h-10zM-3-4h6", GOLD, stroke=INK, stroke_width=1)
CHEST = path("M-8 6v-8q0-4 4-4h8q4 0 4 4v8z", "#a8642a", stroke=INK) + stroke(
    "M-7-1h14M0-1v3M-5-5v10M5-5v10", GOLD, 1.4
)
EYES = path("M-11 0q4-6 9 0q-5 4-9 0zM11 0q-4-6-9 0q5 4 9 0z", GOLD) + stroke("M-6-.5h0M6-.5h0", BLACK, 3)
BUSH = path(
    "M-15 12a8 8 0 0 1 0-15a9 9 0 0 1 15-7a9 9 0 0 1 15 7a8 8 0 0 1 0 15z", JUNGLE, stroke=SHADE
) + group(EYES, y=2)
CAGE = stroke("M-13-13h26v26h-26zM-5-13v26M5-13v26", INK, 4) + stroke(
    "M-13-13h26v26h-26zM-5-13v26M5-13v26", GOLD, 2
)
PALM = stroke("M0 0q3-9 0-19", WOOD, 3) + path(
    "M0-19q-8-5-14 3q7-3 14-3q-9 1-9 9q3-6 9-9q8-5 14 3q-7-3-14-3q9 1 9 9q-3-6-9-9"
    "q-2-8-9-7q5 2 9 7q2-8 9-7q-5 2-9 7",
    LEAF,
    stroke=SHADE,
    stroke_width=0.8,
)
COMPASS = (
    circle(13, stroke=WOOD)
    + path("M0-20L4-4L20 0L4 4L0 20L-4 4L-20 0L-4-4Z", PAPER, stroke=WOOD)
    + path("M0-20L4-4L0 0ZM20 0L4 4L0 0ZM0 20L-4 4L0 0ZM-20 0L-4-4L0 0Z", WOOD)
)


@cache
def die(crew: int) -> Art:
    return rect(30, 30, COLOURS[crew], rx=6, stroke=PAPER, stroke_width=1.5) + group(EMBLEMS[crew], scale=1.5)


def _ship(crew: int) -> Art:
    """The square-rigged Hispaniola, or Black Dog's felucca."""
    masts = stroke("M-9 8v-34M11 8v-28" if crew == 0 else "M0 8v-34", INK, 1.6)
    if crew == 0:
        sails = path("M-18-19h18q3 11 0 22h-18q3-11 0-22zM4-15h15q3 9 0 18h-15q3-9 0-18z", PAPER, stroke=INK)
        sails += stroke("M-7.5-15v14M-13-8h11", RED, 3) + path("M-9-27l11 3l-11 3z", RED)
    else:
        sails = path("M-24 3L14-29q9 16 5 32z", BLACK, stroke=PAPER) + group(SKULL, 6, -7, scale=1.1)
    hull = path("M-29 2l8 4h40l3-5h8q-2 14-10 18h-36q-9-5-13-17z", (WOOD, "#3b2a20")[crew], stroke=INK)
    return (
        masts
        + sails
        + hull
        + stroke("M-20 11h44", GOLD, 1.3)
        + stroke("M-30 20q5-4 10 0t10 0t10 0t10 0t10 0t10 0", PAPER, 1.4)
    )


def _camp(crew: int) -> Art:
    """A stockade, or tents."""
    flag = (
        stroke("M10 0v-30", INK, 1.5)
        + rect(17, 12, COLOURS[crew], 19, -24)
        + group(EMBLEMS[crew], 19, -24, scale=0.7)
    )
    if crew == 0:
        stakes = "".join(f"M{x} 14v-17l3-4l3 4v17z" for x in range(-21, 21, 6))
        return flag + path("M-14-4L-2-17L10-4Z", "#9c3b26", stroke=INK) + path(stakes, "#b9803f", stroke=INK)
    tents = path("M0 12L11-8L22 12ZM-22 14L-7-13L8 14Z", "#d9c7a4", stroke=INK)
    return flag + tents + path("M-12 14L-7 0L-2 14Z", INK)


COASTLINE = (
    "M180 66C215 66 232 56 262 62S306 66 316 92S346 128 346 166S358 214 353 254S346 300 354 336"
    "S356 392 330 404S250 420 214 428S150 430 118 420S44 416 20 400S2 360 7 332S2 280 6 246"
    "S8 196 14 164S36 122 44 94S76 60 102 62S150 66 180 66Z"
)


@cache
def island(board: Island) -> Art:
    waves = "".join(
        f"M{x} {y}q4-4 8 0t8 0"
        for x, y in ((4, 84), (12, 104), (334, 86), (342, 108), (172, 12), (172, 34), (2, 8))
    )
    coast = "".join(outside(board, a) for a, _b in board.bends) + "".join(
        outside(board, e) for gate in board.gates.values() for e in gate
    )
    art = stroke(waves, SHALLOWS, 1.5) + path(COASTLINE, SAND, stroke=SHALLOWS, stroke_width=12)
    art += path(COASTLINE, SAND, stroke=PAPER, stroke_width=2)
    art += group(group(path(COASTLINE, GRASS), -180, -232), 180, 222, scale=0.91)
    art += polygon(
        [_ray(60 * n, 2 * PITCH + 6, (180, 218)) for n in range(6)], SHADE, stroke=SHADE, stroke_width=30
    )
    art += "".join(
        group(PALM, *at) for at in ((48, 128), (312, 128), (28, 160), (332, 160), (24, 306), (336, 306))
    )
    art += _tracks(coast)
    for crew in (0, 1):
        east = 1 - 2 * crew
        x, y = PORTS[SHIPS[crew]]
        art += stroke(f"M{x} {y}l{-18 * east} -18", WOOD, 9, stroke_linecap="butt")
        art += group(_ship(crew), 180 - 143 * east, 38) + group(_camp(crew), 180 + 148 * east - 3, 368)
        art += circle(10, PAPER, x, y, stroke=INK) + stroke(
            f"M{x - 4} {y - 4}l8 8m0-8l-8 8", COLOURS[crew], 3.5
        )
        arrow = path("M0-8L7 1H3V7H-3V1H-7Z", COLOURS[crew])
        art += group(circle(11, PAPER, stroke=INK) + arrow, *PORTS[CAMPS[crew]], turn=-40 * east)
    planks = "".join(f"M0 {y}h{WIDTH}" for y in range(SHORE, HEIGHT, 20))
    return (
        art
        + rect(WIDTH, HEIGHT - SHORE, "#5d3a1c", 180, (SHORE + HEIGHT) / 2)
        + stroke(planks, "#432812", 1.2)
    )


@cache
def signposts() -> Art:
    """Each tile's name, in the corner above it, which no path crosses."""
    names = "".join(
        lettering(name, 8.5, PAPER, x, y - 25) for name, (x, y) in zip(NAMES, CENTRES, strict=True)
    )
    return group(names, stroke=SHADE, stroke_width=2.5, paint_order="stroke")


def scroll(width: float) -> Art:
    return rect(width, 44, PAPER, rx=5, stroke=WOOD, stroke_width=1.5) + ellipse(
        3, 23, SAND, -width / 2, stroke=WOOD
    )

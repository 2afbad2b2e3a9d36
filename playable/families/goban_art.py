"""A wooden board with slate and shell stones. The picture's size follows the board's."""

from dataclasses import replace
from functools import lru_cache

from playable.core import Cells, Seat, Side, Text, _
from playable.families.goban import Goban, Stones, each
from playable.scene import Art, Item, Point, circle, disc, group, lettering, rect, shape, stroke
from playable.scene.sides import BLACK, WHITE

PITCH, RADIUS, MARGIN = 22, 10.5, 13
ROOMY = 13  # lines, up to which there is room for coordinates on every side
SLATE, SHELL, LINE, RED = "#17181b", "#fbfaf4", "#3b2a14", "#c62f1e"
COLOURS = (SLATE, SHELL)
STONES = (
    circle(RADIUS, SLATE) + stroke("M-6-2A6.5 6.5 0 0 1-2-6", "#6b7078", 1.5),
    circle(RADIUS - 0.3, SHELL, stroke="#5e5442", stroke_width=0.6)
    + stroke("M7 2A7.5 7.5 0 0 1 2 7", "#ddd8c6", 2),
)
NAMES = (_("black stone"), _("white stone"))
GHOSTS = [circle(RADIUS, colour, opacity=0.6) for colour in COLOURS]


def sides(wood: str) -> list[Side]:
    badges = (circle(19.5, wood) + group(stone, scale=1.5) for stone in STONES)
    return [Side(name, badge) for name, badge in zip((BLACK, WHITE), badges, strict=True)]


def extent(board: Goban) -> Point:
    far = MARGIN if board.width <= ROOMY else 2
    return board.width * PITCH + MARGIN + far, board.height * PITCH + MARGIN + far


@lru_cache(maxsize=4)
def places(board: Goban) -> dict[Cells, Point]:
    bottom = extent(board)[1] - MARGIN
    return {
        point: (MARGIN + (x + 0.5) * PITCH, bottom - (y + 0.5) * PITCH)
        for point, (x, y) in board.place.items()
    }


def star_lines(lines: int) -> tuple[int, int, int]:
    """The low, middle and high lines of the star points, counted from 0."""
    low = 3 if lines >= 12 else 2
    return low, lines // 2, lines - 1 - low


def _stars(board: Goban) -> list[Cells]:
    if min(board.width, board.height) < 7:
        return []
    xs, ys = star_lines(board.width), star_lines(board.height)
    stars = [(x, y) for x in xs[::2] for y in ys[::2]]
    if board.width % 2 and board.height % 2:
        stars = [(x, y) for x in xs for y in ys] if board.width > 15 else [*stars, (xs[1], ys[1])]
    return [board.point(x, y) for x, y in stars]


@lru_cache(maxsize=4)
def wood(board: Goban, colour: str, grain: str) -> Item:
    (width, height), at = extent(board), places(board)
    (left, bottom), (right, top) = at[min(at)], at[max(at)]
    xs, ys = (
        [first + n * PITCH for n in range(count)]
        for first, count in ((left, board.width), (top, board.height))
    )
    veins = "".join(
        f"M{x + x * 7 % 5} 0q{x % 5 - 2} {height / 2:g} 0 {height:g}" for x in range(3, int(width) - 4, 7)
    )
    lines = "".join(f"M{x:g} {top:g}V{bottom:g}" for x in xs) + "".join(
        f"M{left:g} {y:g}H{right:g}" for y in ys
    )
    art = (
        rect(width, height, colour, width / 2, height / 2)
        + stroke(veins, grain, 1, stroke_linecap="butt")
        + stroke(lines, LINE, 0.7)
        + stroke(f"M{left:g} {top:g}H{right:g}V{bottom:g}H{left:g}Z", LINE, 1.3)
        + "".join(circle(2.1, LINE, *at[star]) for star in _stars(board))
    )
    size, edges = (7.5, 2) if board.width <= ROOMY else (9.5, 1)
    for x, letter in zip(xs, board.letters.upper(), strict=False):
        art += "".join(lettering(letter, size, LINE, x, y) for y in (height - 7, 7)[:edges])
    for number, y in enumerate(reversed(ys), 1):
        art += "".join(lettering(number, size, LINE, x, y) for x in (7, width - 7)[:edges])
    return shape("wood", art)


@lru_cache(maxsize=4)
def _bare_points(board: Goban, preview: Art) -> dict[str, Item]:
    # With no area of its own, a point gets a finger's target, and no dot to say that it is free.
    return {
        name: Item(
            f"cell-{name}", places(board)[point], "", name.upper(), None, name, "cell", preview=preview
        )
        for name, point in board.bit.items()
    }


def points(board: Goban, hinted: str | None, ghost: Art = "") -> list[Item]:
    """Every point; one that is hinted at has an area, for the star to be drawn on."""
    items = _bare_points(board, ghost)
    if hinted in items:
        items = items | {hinted: replace(items[hinted], area=disc(RADIUS + 1), preview="")}
    return list(items.values())


def stone(board: Goban, point: Cells, seat: Seat, art: Art = "", name: Text | None = None) -> Item:
    spot = board.name[point]
    return Item(
        f"stone{seat}-{spot}",
        places(board)[point],
        art or STONES[seat],
        name or NAMES[seat],
        None,
        spot,
        "piece",
    )


def stones(board: Goban, both: Stones, last: Cells) -> list[Item]:
    """The last one played wears a ring."""
    items = [stone(board, point, seat) for seat in (0, 1) for point in each(both[seat])]
    for seat in (0, 1):
        if last & both[seat]:
            items.append(
                shape("last", circle(5, stroke=COLOURS[1 - seat], stroke_width=1.6), places(board)[last])
            )
    return items

"""Moai, rocks and canoes, and a green island with its volcano and its sacred platform."""

from functools import cache

from playable.core import Seat
from playable.games.osterinsel.components import FINISH, ROWS, UNSEEN, WILD, Card, row_of
from playable.scene import Art, Point, card, circle, ellipse, group, lettering, path, rect, stroke

INK, FOAM, SEA = "#23282b", "#fdfaf0", "#2b93ad"
BEACH, GRASS, PEBBLE = "#f1dfae", "#7db35c", "#e6e1d6"
TUFFS = ("#dd5a45", "#5b9be6", "#f2c744", "#3fae78")
LANES, LANE_WIDTH, PITCH = (110, 250), 134, 28
QUARRY_AT, AHU, HAND, HEIGHT = (180, 27), 440, 510, 544
CANOES = ((18, 360), (342, 360), (342, 170), (18, 170))  # anticlockwise, as play goes
TRAY = 460  # where the shore of the cards begins
HEAP = ((0, 0), (-1, 0.2), (1, 0.2), (-0.5, -0.75), (0.5, -0.75), (0, -1.5))

ROCK = (
    ellipse(10, 3, "#000", 1, 7, opacity=0.25)
    + path("M-10 7L-8-3-2-9 6-7 10 0 9 7Z", "#5d5560", stroke=INK, stroke_width=1.1)
    + path("M-7-3L-2-8 5-6 1-1Z", "#8d8490")
)
PALM = stroke("M0 0Q-3-10 1-19", "#80552f", 2.4) + "".join(
    group(path("M0 0Q6-7 13 0Q6-2 0 0Z", "#2c7a44", stroke="#2c7a44"), 1, -19, turn)
    for turn in (25, -20, -70, -120, -165, 160)
)
REEDS = stroke("M0 4V-7M0 4Q-1-2-5-5M0 4Q1-2 5-5", "#2c7a44", 1.8)
BIRD = path("M0-2Q-6-12-16-3Q-8-6-2 3L-5 12 0 7 5 12 2 3Q8-6 16-3Q6-12 0-2Z", FOAM) + circle(2.6, FOAM, y=-5)


def spot(space: int) -> Point:
    return LANES[space > ROWS], 408 - PITCH * (row_of(space) - 1)


@cache
def _head(seat: Seat) -> Art:
    """A heavy brow, a long nose and a jutting chin."""
    tuff = TUFFS[seat]
    return (
        rect(25, 15, tuff, y=-8, rx=2.5, stroke=INK, stroke_width=1.1)
        + path(
            "M-8-24H8Q9.5-24 9.5-21L10.5 5Q10 10 0 10T-10.5 5L-9.5-21Q-9.5-24-8-24Z",
            tuff,
            stroke=INK,
            stroke_width=1.2,
        )
        + path("M5-24H8Q9.5-24 9.5-21L10.5 5Q10 9 4 9.7Q8 4 5-24Z", "#000", opacity=0.16)
        + ellipse(5.5, 1.5, INK, y=-22)
        + path("M-9-16H-1.5L-2-10Q-8-9-9-12ZM9-16H1.5L2-10Q8-9 9-12Z", INK, opacity=0.75)
        + path("M-1.6-16L-5-2Q0 0 5-2L1.6-16", "#fff", fill_opacity=0.3, stroke=INK)
        + stroke("M-9.5-16.5H9.5", INK, 1.6)
        + stroke("M-5.5 3.6Q0 2.2 5.5 3.6", INK, 1.5)
    )


@cache
def moai(seat: Seat) -> Art:
    """The number on its chest tells it without its colour."""
    chest = path("M-13 22V14Q-13 8-6 7H6Q13 8 13 14V22Z", TUFFS[seat], stroke=INK, stroke_width=1.2)
    return chest + _head(seat) + circle(5.6, FOAM, y=16.5) + lettering(seat + 1, 10, INK, y=16.5)


@cache
def racer(seat: Seat) -> Art:
    """Sunk to the chin, like those of the island, it fits within its own slab."""
    return (
        group(_head(seat), y=5.5, scale=0.84)
        + circle(5, FOAM, 8, 8, stroke=INK, stroke_width=0.6)
        + lettering(seat + 1, 9, INK, 8, 8)
    )


@cache
def prize(stones: int) -> Art:
    """A rock, with the stones that it would give."""
    return group(ROCK, y=1, scale=1.3) + lettering(f"+{stones}", 12, FOAM, y=3)


@cache
def pebbles(stones: int, size: float = 5.5) -> Art:
    step = 1.9 * size
    spots = HEAP[1:3] if stones == 2 else HEAP[:stones]
    squeeze = 0.55 if stones == 2 else 1
    return "".join(
        ellipse(size, size * 0.82, PEBBLE, x * step * squeeze, y * step, stroke=INK, stroke_width=0.9)
        for x, y in reversed(spots)
    )


@cache
def stone_card(worth: Card) -> Art:
    if worth == UNSEEN:
        return card(44, 58, "#8a4b2f") + "".join(
            circle(r, stroke=BEACH, stroke_width=1.6) for r in (4, 9, 14)
        )
    if worth == WILD:
        return card(44, 58, "#7c3a86") + group(BIRD, y=-8) + lettering("1–6", 14, FOAM, y=15)
    return card(44, 58, "#f3e3bb") + lettering(worth, 21, INK, y=-14) + group(pebbles(worth), y=17)


@cache
def heap(stones: int) -> Art:
    """So many stones, to be pressed."""
    return circle(22, "#8a4b2f") + group(pebbles(stones, 5), y=1) + lettering(stones, 14, FOAM, y=14)


@cache
def stride(steps: int, reward: int) -> Art:
    """So many steps, to be pressed, with what a rock there would give."""
    art = rect(44, 44, "#ffd23f" if reward else BEACH, rx=9) + lettering(
        f"→{steps}", 17, INK, y=-10 * bool(reward)
    )
    return art + (group(prize(reward), y=9, scale=0.9) if reward else "")


@cache
def canoe(seat: Seat, stones: int) -> Art:
    """A reserve, open for all to count."""
    hull = path("M0-62Q19-36 16 10T0 62Q-13 56-16 10T0-62Z", "#7a4526", stroke=INK, stroke_width=1.2)
    hold = rect(22, 62, "#4a2815", y=-8, rx=10) + path(
        "M0-62Q7-53 10-43H-10Q-7-53 0-62Z", TUFFS[seat], stroke=INK
    )
    load = "".join(
        ellipse(4.6, 3.8, PEBBLE, 9.4 * (n % 2) - 4.7, 13 - 6.6 * (n // 2), stroke=INK, stroke_width=0.7)
        for n in range(min(stones, 16))
    )
    count = circle(14, TUFFS[seat], y=34, stroke=INK, stroke_width=1.2) + lettering(stones, 17, INK, y=34)
    return hull + hold + load + count + group(moai(seat), y=-58, scale=0.62)


@cache
def island() -> Art:
    coast = "M180 8Q270 4 304 36T324 130Q328 270 324 380Q324 440 296 448"
    coast += "Q180 462 64 448Q36 440 36 380Q32 270 36 130Q34 56 56 36Q90 4 180 8Z"
    art = _waves() + stroke(coast, "#7fd0d4", 11) + path(coast, BEACH)
    art += group(path(coast, GRASS), 7, 8, scale=0.96) + _course()
    art += "".join(
        group(PALM, x, y) for x, y in ((84, 50), (104, 42), (276, 50), (256, 42), (58, 446), (302, 446))
    )
    shore = rect(360, HEIGHT - TRAY, "#17495a", 180, (HEIGHT + TRAY) / 2)
    return art + group(_volcano(), *QUARRY_AT) + _ahu() + shore


def _waves() -> Art:
    crests = ((8, 22), (34, 40), (326, 18), (334, 52), (6, 256), (336, 252), (6, 446), (334, 448))
    return stroke("".join(f"M{x} {y}q4-5 8 0q4 4 9 0" for x, y in crests), FOAM, 1.4, opacity=0.75)


def _volcano() -> Art:
    return (
        path("M-62 26Q-34 10-22-17H22Q34 10 62 26Z", "#8a7263", stroke=INK, stroke_width=1.1)
        + path("M10-15L22-17Q34 10 62 26H30Q18 6 10-15Z", "#000", opacity=0.16)
        + ellipse(22, 5.5, "#463a36", y=-17, stroke=INK)
        + group(pebbles(6, 5), y=11)
        + group(pebbles(2, 4), -29, 16)
        + group(pebbles(2, 4), 30, 16)
    )


def _course() -> Art:
    """A road of red earth round a hedge of reeds, paved with one worn slab for each space."""
    art = path("M40 424V70Q40 55 56 55H304Q320 55 320 70V424Z", "#b9763f", stroke="#5f9446", stroke_width=3)
    art += "".join(group(_slab(space), *spot(space)) for space in range(1, FINISH + 1))
    art += stroke("M180 422V90", "#4f8f44", 7) + "".join(group(REEDS, 180, y) for y in range(100, 424, PITCH))
    x, y = spot(FINISH)
    art += "".join(rect(7, 7, INK, x - 49 + 7 * n, y - 3.5 + 7 * (n % 2), opacity=0.55) for n in range(15))
    for space in range(1, FINISH):
        x, y = spot(space)
        art += lettering(space, 11, "#5a4a26", x + (-11 if space > ROWS else 11), y)
        arrow = "M-6-2l6 5 6-5" if space > ROWS else "M-3-5l6 5-6 5" if space == ROWS else "M-6 2l6-5 6 5"
        art += group(stroke(arrow, "#b9763f", 3), x + (-42 if space > ROWS else 42), y)
    return art


def _slab(space: int) -> Art:
    """No two are cut alike."""
    one, two, three = (space * prime % 5 - 2 for prime in (3, 7, 11))
    edge = f"M-66 {one}Q-65-12-52-12L{9 * two} {one / 2 - 12}L54-12Q67-11 66 {two}Q65 12 50 12"
    edge += f"L{8 * three} {two / 2 + 12}L-55 12Q-67 11-66 {one}Z"
    return path(edge, ("#ecdcb0", "#dfcb9a", "#e6d2ac")[space % 3], stroke="#8c5a2e")


def sacred_spot(number: int) -> Point:
    return 63 + 26 * number, AHU


def _ahu() -> Art:
    art = rect(220, 29, "#9b948c", 180, AHU, rx=3, stroke=INK, stroke_width=1.2)
    for number in range(1, 9):
        art += circle(11, "#cfc8bc", *sacred_spot(number)) + lettering(number, 13, INK, *sacred_spot(number))
    return art

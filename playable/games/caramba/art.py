"""Sombreros, coins and bandits, and a trail that climbs from the sea to the mine."""

from functools import cache
from itertools import pairwise

from playable.core import Seat
from playable.games.caramba.rules import AMBUSH_DICE, MINE
from playable.scene import (
    SERIF,
    Art,
    card,
    circle,
    die,
    ellipse,
    group,
    lettering,
    path,
    rect,
    row,
    stroke,
    through,
    track,
)

INK, CREAM, SAND = "#33200f", "#fff8e6", "#efcf96"
SILVER, GOLD, CHILLI = "#dfe4ea", "#f4c236", "#c8281e"
FELTS = ("#e03b2f", "#3584e4", "#ffd23a", "#2fa85a", "#ff8f2b", "#a865d8")
GROUND = {3: "#bdbcb8", 2: "#f8e27e", 1: "#dd8562"}  # by the dice that an ambush costs
SPOTS = dict(enumerate(track(MINE - 1, (33, 340), 8, (42, -56)), 1))
PORTAL, BOWL = (318, 60), (54, 62)
SERAPE, TRAY, HEIGHT = 384, 425, 466
CLEAR = 26  # so far from a space, a tag is outside the ring that marks it

BANDANA = path("M-9-9Q0-5 9-9L10-4Q0 0-10-4ZM9-7l12-9 1 8ZM9-6l14 0-6 7Z", "#7a1230", stroke=INK) + "".join(
    circle(1.1, CREAM, x, y) for x, y in ((-6, -5.5), (-2, -4.5), (2, -4.5), (6, -5.5), (18, -11), (17, -3))
)
SUNBURST = "".join(group(path("M-6-19L0-30 6-19Z", CREAM), turn=30 * n) for n in range(12)) + circle(
    21, CREAM
)
BANDIT = (
    circle(15, "#1d1a1a", stroke=CREAM, stroke_width=1.2)
    + circle(7.5, "#e9b98a", y=2.5)
    + path("M-12-2Q0-6 12-2Q0 2-12-2ZM-5-3Q-4-12 0-12T5-3Z", CREAM)
    + path("M-7.5 3.5H7.5Q6 9 0 13Q-6 9-7.5 3.5Z", CHILLI)
    + circle(1.1, INK, -3, 1.6)
    + circle(1.1, INK, 3, 1.6)
)
CACTUS = stroke("M0 0V-22M-7-16v4q0 4 7 4M7-20v4q0 4-7 4", "#3d7d4a", 4.6) + stroke("M0-2V-21", "#7cb56f", 1)
AGAVE = path("M0 0L-11-7-4-4-7-13-1-5 0-15 2-5 7-13 4-4 11-7Z", "#5c9483")
PALM = stroke("M0 0Q3-9 1-18", "#7a4d2a", 2.4) + path(
    "M1-18q-7-5-12 2 6-3 12-2q-3-8-9-7 6 2 9 7q4-8 10-6-6 1-10 6q8-3 12 4-6-4-12-4Z",
    "#3d7d4a",
    stroke="#3d7d4a",
)


@cache
def sombrero(seat: Seat, scale: float = 1) -> Art:
    """The number on the brim tells them apart without their colours."""
    felt = FELTS[seat]
    art = (
        ellipse(20, 7, "#000", 1, 11, opacity=0.25)
        + ellipse(22, 10, felt, y=2, stroke=INK, stroke_width=1.3)
        + ellipse(17, 5.5, "#000", y=0, opacity=0.2)
        + path("M-10 1Q-7-21 0-21T10 1Q0 6-10 1Z", felt, stroke=INK, stroke_width=1.3)
        + stroke("M-4-15Q-3-18-1-18", "#fff", 1.4, opacity=0.7)
        + path("M-22 2Q0 13 22 2Q21 14 0 15T-22 2Z", felt, stroke=INK, stroke_width=1.3)
        + stroke("M-19 6l2 3 3-1 2 4 3-2M19 6l-2 3-3-1-2 4-3-2", CREAM, 1.3)
        + circle(6.2, CREAM, y=10, stroke=INK)
        + lettering(seat + 1, 10.5, INK, y=10)
    )
    return group(art, scale=scale)


@cache
def coin(worth: int, radius: float, metal: str = SILVER) -> Art:
    rim = circle(radius, metal, stroke=INK, stroke_width=1.1) + circle(radius * 0.8, stroke=INK, opacity=0.25)
    return rim + lettering(worth, radius * 1.15, INK)


@cache
def bowl(silver: int) -> Art:
    """It fills as the silver comes in, ten to a gold coin."""
    metals = ([GOLD] * (silver // 10) + [SILVER] * (silver % 10))[:14]
    spots = [(x, -9) for x in (0, -11, 11, -21, 21)] + [(x, -15) for x in (-5, 6, -16, 16)]
    spots += [(0, -21), (-11, -21), (11, -21), (-5, -26), (6, -26)]
    coins = [
        circle(6, metal, *at, stroke=INK, stroke_width=0.8) for metal, at in zip(metals, spots, strict=False)
    ]
    return (
        ellipse(32, 6, "#5a2a16", y=-7, stroke=INK)
        + "".join(reversed(coins))
        + path("M-32-7Q0 1 32-7Q30 15 12 19H-12Q-30 15-32-7Z", "#1f7a80", stroke=INK, stroke_width=1.3)
        + stroke("M-27 0l4 6 4-4 3 7M27 0l-4 6-4-4-3 7", GOLD, 1.6)
        + lettering(silver, 17, CREAM, y=8)
    )


def _dice(dice: int, size: float, abreast: int) -> Art:
    lines, step = -(-dice // abreast), size * 1.15
    spots = (
        spot
        for line in range(lines)
        for spot in row(min(abreast, dice - line * abreast), (0, step * (line - (lines - 1) / 2)), step)
    )
    return "".join(group(die(face, size), *at) for face, at in zip((5, 3, 2, 4, 1, 3), spots, strict=False))


@cache
def handful(dice: int, price: int, affordable: bool) -> Art:
    """A card with fewer dice than are due, and their price."""
    art = card(43, 66, "#f6e3b4") + group(_dice(dice, 12, 2), y=-10)
    return group(
        art + rect(35, 17, CHILLI, y=20, rx=8) + lettering(f"−{price}", 14, CREAM, y=20),
        opacity=1 if affordable else 0.4,
    )


@cache
def throw(dice: int, width: float) -> Art:
    """The dice that are due, as large as there is room for."""
    abreast = dice if dice < 4 else 3
    size = min(34 if dice < 4 else 18, (width - 12) / abreast / 1.15)
    return rect(width, 66, "#1f7a45", rx=8, stroke=GOLD, stroke_width=2) + group(
        _dice(dice, size, abreast), y=-10
    )


@cache
def toll(space: int) -> Art:
    """The dice that an ambush here costs, so that the zones do not rest on colour."""
    return rect(32, 14, INK, rx=6) + lettering(f"+{AMBUSH_DICE[space]}", 12, CREAM, -6) + group(die(5, 9), 8)


@cache
def landscape() -> Art:
    sky = (
        rect(360, 92, "#f7a95b", 180, 46) + rect(360, 30, "#f08b52", 180, 15) + circle(21, "#ffe7a0", 128, 50)
    )
    sierra = path("M0 92V58l24-16 22 12 26-20 40 34 30-12 26 10 30-22 40 48Z", "#b2604f")
    mountain = path("M140 92l44-24 36-16 30-26 22 6L304 4l26 12 30-8V92Z", "#7d4032") + path(
        "M304 4l-8 22 14-8 20-2ZM250 26l-6 18 14-8 14-4Z", "#9c5843"
    )
    sea = path("M0 366Q60 360 104 372T170 385H0Z", "#3aa3b5") + stroke("M100 379q4-3 8 0t8 0", CREAM, 1)
    art = sky + sierra + mountain + sea + _plants() + _trail() + group(_portal(), *PORTAL)
    return art + lettering("ACAPULCO", 11, CREAM, 46, 375, font_family=SERIF) + _tray()


def _plants() -> Art:
    art = group(PALM, 128, 380, scale=0.9)
    for n, y in enumerate((380, 322, 266, 210, 154)):
        xs = (190, 262, 330) if n == 0 else (96 + 21 * (n % 2), 180 - 21 * (n % 3), 264 - 21 * (n % 2))
        art += "".join(group((CACTUS, AGAVE)[(n + k) % 3 == 1], x, y, scale=0.8) for k, x in enumerate(xs))
    return art


def _trail() -> Art:
    stops = [*SPOTS.values(), (327, 74)]
    art = stroke(through([(33, 362), *stops[:-1], (327, 88)]), "#fff3d6", 22)
    for space, (x, y) in SPOTS.items():
        art += circle(16, GROUND[AMBUSH_DICE[space]], x, y, stroke="#5e3f1e", stroke_width=1.2)
        art += lettering(space, 14, INK, x, y)
    heads = ""
    for (x, y), (to_x, to_y) in pairwise(stops):
        way = 1 if to_x > x else -1
        heads += (
            f"M{(x + to_x) / 2 - 4 * way} {y - 9}l{9 * way} 9 {-9 * way} 9Z"
            if y == to_y
            else f"M{x - 8} {y - 22}l8-12 8 12Z"
        )
    return art + path(heads, "#8c1d14")


def _portal() -> Art:
    return (
        path("M-22 32V-12H22V32Z", "#1a0f0a")
        + stroke("M-23 30V-14M23 30V-14M-23-2l10-11M23-2l-10-11", "#d9a05b", 5)
        + stroke("M-6 14L-3 32M10 14L19 32M-6 20H13M-5 27H16", "#a9a9ad", 1.5)
        + path("M-9 3l4-6 4 3 4-5 5 5 4-1 1 4Z", SILVER)
        + path("M-11 3H15L12 14H-8Z", "#6f747c")
        + rect(78, 15, "#d9a05b", y=-20, rx=2, stroke=INK)
        + lettering("MINA DE PLATA", 8, INK, y=-20, font_family=SERIF)
    )


def _tray() -> Art:
    """A striped serape, to throw the dice on."""
    stripes = ((CHILLI, 3), (GOLD, 2), ("#2fa85a", 2))
    art, y = rect(360, HEIGHT - SERAPE, "#5b2333", 180, (HEIGHT + SERAPE) / 2), float(SERAPE)
    for colour, width in stripes:
        art += rect(360, width, colour, 180, y + width / 2)
        y += width
    return art

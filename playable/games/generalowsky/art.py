"""Stout generals, their medals and dice, and a poster of the road from Siberia to the Kremlin."""

from functools import cache

from playable.core import Seat
from playable.games.generalowsky.rules import ARROW, CITIES, DICE, GOAL, STAR, STAR_WORTH
from playable.scene import Art, circle, die, ellipse, group, lettering, path, rect, stroke, through
from playable.scene.marks import STAR as FIVE_POINTS

INK, PAPER, GOLD, BANNER, SNOW, SKIN = "#2a1d1a", "#fff6df", "#f5c033", "#b5202a", "#f4fafd", "#f7c9a0"
COATS = ("#dd3a2e", "#3579d6", "#f2cb30", "#379a55", "#f0862a", "#9a5cc9")
DIE_COLOURS = {
    "green": ("#23803f", PAPER),
    "yellow": ("#f7d23e", INK),
    "red": ("#cf2b28", PAPER),
    "black": ("#26222a", PAPER),
}
# Where the generals' boots stand: Siberia, the eight cities, Moscow.
SPOTS = (
    (180, 52), (256, 128), (324, 176), (314, 254), (232, 296),
    (128, 296), (46, 254), (36, 176), (104, 128), (180, 146),
)  # fmt: skip


def _inked(outline: str, fill: str) -> Art:
    return path(outline, fill, stroke=INK, stroke_width=1)


def star(size: float, fill: str, x: float = 0, y: float = 0) -> Art:
    return group(path(FIVE_POINTS, fill), x, y, scale=size / 9)


MEDAL = path("M-4-10H4V-5L0-2-4-5Z", BANNER, stroke=PAPER, stroke_width=0.8) + circle(
    4.3, GOLD, y=1, stroke=INK, stroke_width=0.8
)
STAR_MEDAL = circle(10, GOLD, stroke=INK, stroke_width=0.8) + star(9, BANNER)
FIR = path("M0-26L7-14H4L10-4H2V0H-2V-4H-10L-4-14H-7Z", "#35645c") + path("M0-26L5-18 0-20-5-18Z", SNOW)


@cache
def head(seat: Seat, second: bool) -> Art:
    """A player's first general wears a peaked cap, and the second a fur hat. The badge is the seat."""
    face = (
        ellipse(8.5, 7.5, SKIN, y=-26, stroke=INK, stroke_width=1)
        + stroke("M-5.5-29.3l3.5 1M5.5-29.3l-3.5 1", INK, 1.5)
        + path("M0-25Q-4-26-6-23.5T-11-24Q-9-19-4-21L0-22.5 4-21Q9-19 11-24 8-21.5 6-23.5T0-25Z", INK)
        + circle(2, "#e2725b", y=-25.8)
    )
    if second:
        hat = _inked("M-11-25V-38Q-11-44 0-44T11-38V-25Q8-24 8-31H-8Q-8-24-11-25Z", "#6d5646")
    else:
        hat = _inked("M-8-32L-14-39Q0-49 14-39L8-32Z", COATS[seat]) + path("M-10-33H10Q0-27-10-33Z", INK)
    return face + hat + circle(5, PAPER, y=-38.5) + lettering(seat + 1, 9.5, INK, y=-38.5)


@cache
def general(seat: Seat, second: bool, riding: bool = False) -> Art:
    """His boots are at the origin. A rider's legs stick out on both sides of his bearer's head."""
    coat = COATS[seat]
    if riding:
        legs = stroke("M-8-9L-16-5M8-9L16-5", INK, 8) + stroke("M-8-9L-16-5M8-9L16-5", coat, 6)
        legs += stroke("M-17-3V4H-20M17-3V4H20", INK, 5)
    else:
        legs = ellipse(15, 3.5, "#000", y=1, opacity=0.25) + stroke("M-5-6V-1H-8M5-6V-1H8", INK, 5)
    body = (
        _inked("M-11-22Q-17-12-12-5H12Q17-12 11-22Z", coat)
        + stroke("M-13-8.5H13", INK, 2)
        + rect(4, 3.5, GOLD, y=-8.5)
        + _inked("M-16-18V-22H-7V-19ZM16-18V-22H7V-19Z", GOLD)
        + "".join(circle(1.6, PAPER, x, -14) for x in (-6, 4, 8))
    )
    return legs + body + head(seat, second)


@cache
def chest(seat: Seat, second: bool, letter: str, medals: int, width: float) -> Art:
    """A tunic with its owner's portrait, a place for the star, and ten for medals."""
    left = -width / 2
    stars, plain = (1, 10) if medals >= 2 * STAR_WORTH else divmod(medals, STAR_WORTH)
    art = rect(width, 42, COATS[seat], rx=7, stroke=INK, stroke_width=1.2)
    art += rect(width - 33, 36, "#4b5238", 13.5, rx=5) + group(
        head(seat, second), left + 15.5, 26, scale=0.95
    )
    art += circle(6, PAPER, left + 15.5, 14) + lettering(letter, 10, INK, left + 15.5, 14) if letter else ""
    art += group(STAR_MEDAL, left + 42) if stars else star(8, "#79805f", left + 42)
    step = (width - 58) / 5
    for n in range(10):
        x, y = left + 54 + step * (n % 5 + 0.5), -6 + 17 * (n // 5)
        art += group(MEDAL, x, y) if n < plain else circle(2.5, "#79805f", x, y - 1)
    if medals > GOAL:  # more than the tunic has places for
        art += rect(28, 17, PAPER, width / 2 - 17, 10, rx=8) + lettering(
            f"+{medals - GOAL}", 13, INK, width / 2 - 17, 10
        )
    return art


def sign(face: str, size: float, ink: str) -> Art:
    if face == ARROW:
        return group(path("M0-9L8 0H3V9H-3V0H-8Z", ink), scale=size / 20)
    return star(size / 2, ink) if face == STAR else lettering(face.upper(), size, ink)


@cache
def cube(colour: str, face: str) -> Art:
    paint, ink = DIE_COLOURS[colour]
    return die(0, 38, paint) + sign(face, 27, ink)


@cache
def six_faces(colour: str) -> Art:
    paint, ink = DIE_COLOURS[colour]
    return "".join(
        group(rect(13, 13, paint, rx=2.5) + sign(face, 11, ink), 14 * (n % 2) - 7, 14 * (n // 2) - 14)
        for n, face in enumerate(DICE[colour])
    )


def _dome(x: float, y: float, scale: float, colour: str) -> Art:
    onion = _inked("M-6 0C-15-9-3-14 0-21 3-14 15-9 6 0Z", colour) + stroke(
        "M-3-1Q-6-8 0-16M3-1Q5-7 2-12", PAPER, 1.2
    )
    return group(_inked("M-6 0H6V30H-6Z", PAPER) + rect(3, 8, INK, y=8, rx=1.5) + onion, x, y, scale=scale)


def _kremlin() -> Art:
    domes = _dome(-50, -26, 0.8, "#379a55") + _dome(-29, -32, 1, GOLD)
    domes += _dome(29, -32, 1, "#3579d6") + _dome(50, -26, 0.8, GOLD)
    tower = (
        _inked("M-10 0V-26H10V0Z", BANNER) + _inked("M-8-26L0-44 8-26Z", "#35645c") + star(5.5, BANNER, y=-46)
    )
    clock = circle(4.5, PAPER, y=-19.5) + stroke("M0-22v2.5h2", INK, 0.9)
    wall = _inked("M-63 32V-13" + "h7v4h7v-4" * 8 + "h7v4h7V32Z", BANNER)
    return domes + tower + clock + wall + rect(120, 36, "#7d141d", y=11, rx=4)


@cache
def poster(height: float) -> Art:
    rays = "".join(group(path("M0 0L-17-150H17Z", "#f0d79b"), turn=turn) for turn in range(0, 360, 24))
    art = group(rays, 180, 205) + rect(360, 62, "#b9d7e6", 180, 31)
    art += path("M0 40Q50 26 110 38T240 36 360 38V66Q300 74 240 66T110 68 0 66Z", SNOW)
    art += "".join(circle(1.4, SNOW, 9 + n * 47 % 345, 5 + n * 13 % 28) for n in range(24))
    art += "".join(
        group(FIR, x, y) for x, y in ((14, 58), (36, 52), (58, 60), (300, 54), (324, 60), (346, 52))
    )
    ring = through(SPOTS[1:]) + "Z"
    art += stroke(ring, "#8a6a45", 13) + stroke(ring, PAPER, 1.5, stroke_dasharray="4 6")
    art += stroke("M282 70Q284 96 272 108", "#8a6a45", 3, stroke_dasharray="1 6")
    art += group(sign(ARROW, 13, "#8a6a45"), 270, 109, turn=215)
    for city, (x, y) in zip(CITIES, SPOTS[1:], strict=False):
        art += ellipse(26, 12, PAPER, x, y - 1, stroke=INK, stroke_width=1.3) + star(6, "#dcc08a", x, y - 1)
        art += rect(len(city) * 6.2 + 10, 14, INK, x, y + 15, rx=3) + lettering(city, 11.5, PAPER, x, y + 15)
    x, y = SPOTS[-1]
    art += ellipse(30, 13, BANNER, x, y - 1, stroke=GOLD, stroke_width=2.5) + star(8, GOLD, x, y - 1)
    art += group(_kremlin(), 180, 226) + rect(62, 14, BANNER, x, y + 17, rx=3)
    return art + rect(360, height - 324, "#e0c891", 180, (height + 324) / 2) + rect(360, 3, BANNER, 180, 324)

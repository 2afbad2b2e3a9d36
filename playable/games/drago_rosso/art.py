"""A red dragon whose back is the track, the golden cup, the cards and the tokens."""

from functools import cache

from playable.core import Seat
from playable.games.drago_rosso.rules import BLACK_DRAGON, DRAGONS, LAST_PRIZE, LAST_SPACE, Card
from playable.scene import SERIF, Art, card, circle, ellipse, group, lettering, path, rect, row, stroke, track

NIGHT, INK, IVORY, GOLD, BRASS, RED = "#12352f", "#21130f", "#fff4d8", "#f6c544", "#b5801c", "#cf2a22"
SILKS = ("#f0533f", "#4f9df5", "#ffd84a", "#4fc06f", "#ff9638", "#c184ee")
SPOTS = track(LAST_SPACE + 1, (50, 52), 6, (52, 68))  # the start, then every space
SPINE = "M42 52H299a34 34 0 0 1 0 68H61a34 34 0 0 0 0 68H290"
CARD = (54, 78)

CUP = (
    path("M-4 4V11L-11 16H11L4 11V4Z", BRASS, stroke=INK)
    + path("M-18-17Q-19 6 0 7 19 6 18-17Z", GOLD, stroke=INK, stroke_width=1.2)
    + ellipse(18, 4, "#8a5c10", y=-17, stroke=INK, stroke_width=1.2)
    + stroke("M-14-10Q-13-3-10 0", IVORY, 1.6)
)
# Each value has its own shape as well as its own colour.
TOKENS = {
    10: path("M-6-6H6V6H-6Z", "#3f7fe0", stroke=IVORY) + rect(3.5, 3.5, INK),
    5: path("M0-7L6-3.5V3.5L0 7-6 3.5V-3.5Z", "#e5372c", stroke=IVORY) + circle(1.8, INK),
    1: circle(4.5, "#46b35f", stroke=IVORY) + circle(1.3, INK),
}
CLOUD = stroke("M-16 4H14a5 5 0 0 0-2-10 8 8 0 0 0-15-2 6 6 0 0 0-9 6M-3-2a3 3 0 1 1 5 2", "#2f6357", 1.8)


def dragon_head(hide: str, mane: str) -> Art:
    """It faces right, jaws open, within about 36 units of the origin."""
    return (
        path("M-8-16L-30-20-22-10-36-6-24 1-34 11-20 11-25 24-9 17-6 28 4 16Z", mane, stroke=INK)
        + stroke("M-5-15Q-10-26-22-31M-12-25L-11-33M3-16Q1-26-6-33", IVORY, 3)
        + path("M4 1H29L24 13H2Z", "#57100e")
        + path("M14 1l2.5 5L19 1l3 0 2.5 6L27 1ZM15 12l2.5-5L20 12Z", "#fff")
        + stroke("M8 8Q22 4 27 9T36 7", "#ff8f7a", 2.2)
        + path(
            "M-18-2Q-17-17-2-18 9-19 12-10H21Q24-17 30-13 35-7 31 2"
            "H10Q3 6 10 11H26Q27 19 14 19H-4Q-19 15-18-2Z",
            hide,
            stroke=INK,
            stroke_width=1.2,
        )
        + path("M-4-8Q2-14 8-7 2-3-4-8Z", "#fff", stroke=INK, stroke_width=0.8)
        + circle(2.2, INK, 3, -8)
        + circle(1.5, INK, 27, -8)
        + stroke("M-7-13L9-11M22-4Q12-3 10-1M29-12Q33-26 22-25M-12 2q4 3 0 7M-6 4q4 3 0 7", mane, 1.8)
    )


@cache
def board(rate: int) -> Art:
    art = "".join(group(CLOUD, x, y) for x, y in ((96, 13), (230, 12), (336, 14), (24, 228), (140, 226)))
    claw = stroke("M0 0L6 15-3 21", RED, 7) + stroke("M-3 21l-8-2M-3 21l-7 5M-3 21l1 7", GOLD, 2.5)
    art += "".join(group(claw, x, y) for x, y in ((124, 62), (228, 130), (226, 198), (72, 198)))
    art += stroke(SPINE, GOLD, 49, stroke_dasharray="5 8", stroke_linecap="butt")
    art += path("M44 36Q24 38 14 18 10 32 18 42L4 40Q10 50 18 53L6 64Q26 72 44 68Z", GOLD, stroke=INK)
    art += stroke(SPINE, INK, 41) + stroke(SPINE, RED, 38)
    art += stroke(SPINE, "#a11a17", 28, stroke_dasharray="2 6", stroke_linecap="butt")
    for space, (x, y) in enumerate(SPOTS[1:-1], 1):
        art += circle(15, IVORY, x, y, stroke=BRASS, stroke_width=2)
        art += lettering(space, 17, INK, x, y - 1, font_family=SERIF)
    x, y = SPOTS[-1]
    art += group(dragon_head(RED, GOLD), 309, 190, scale=1.25)
    # Every space shows what it pays, and the last pays its prize in place of its number.
    art += circle(18, GOLD, x, y, stroke=INK, stroke_width=1.5)
    art += lettering(LAST_PRIZE, 20, INK, x, y - 1, font_family=SERIF)
    if rate > 1:
        art += rect(40, 22, GOLD, 180, 15, rx=11, stroke=INK) + lettering(f"×{rate}", 18, "#a11a17", 180, 15)
    return art


@cache
def face(kind: Card) -> Art:
    if kind in DRAGONS:
        ground, hide, mane = ("#c9ccd2", "#2b2930", "#7d7f8c") if kind == BLACK_DRAGON else (GOLD, RED, IVORY)
        # Flames set the Red Dragon apart without its colour.
        flames = path("M-23 35V22l6 6 5-12 6 11 6-14 6 14 6-11 5 12 6-6V35Z", RED) * (kind != BLACK_DRAGON)
        return card(*CARD, ground) + flames + group(dragon_head(hide, mane), 1, -3, scale=0.66)
    cups = int(kind)
    places = {
        1: ((0, 6),),
        2: ((4, -10), (-4, 19)),
        3: ((5, -12), (-10, 19), (11, 19)),
        4: ((-10, -3), (11, -3), (-10, 22), (11, 22)),
    }[cups]
    art = "".join(group(CUP, x, y, scale=(0.95, 0.65, 0.52, 0.52)[cups - 1]) for x, y in places)
    return card(*CARD, "#f7e6bd") + art + lettering(cups, 16, "#a11a17", -17, -26)


BACK = (
    group(card(*CARD, RED), 3, 3)
    + card(*CARD, "#a11a17")
    + rect(39, 63, rx=2, stroke=GOLD)
    + stroke("M-14-20v-6h7v4M14-20v-6H7v4M-14 20v6h7v-4M14 20v6H7v-4", GOLD, 1.3)
    + circle(15, GOLD)
)


@cache
def lantern(seat: Seat) -> Art:
    return (
        stroke("M0-19V-14M-3 15v4M0 15v5M3 15v4", BRASS, 1.6)
        + rect(14, 30, BRASS, rx=2)
        + ellipse(17, 12.5, SILKS[seat], stroke=INK)
        + ellipse(10, 12.5, stroke=INK, opacity=0.35)
        + lettering(seat + 1, 16, INK)
    )


def change(amount: int) -> list[int]:
    """The fewest tokens that make an amount, the largest first."""
    return [10] * (amount // 10) + [5] * (amount % 10 // 5) + [1] * (amount % 5)


@cache
def hoard(amount: int, width: float) -> Art:
    """Tokens in a line that starts at the origin, overlapping if they must."""
    values = change(amount)
    spots = row(len(values), (0, 0), 13, room=width, anchor="start")
    return "".join(group(TOKENS[value], *at) for value, at in zip(values, spots, strict=True))


@cache
def filled_cup(amount: int) -> Art:
    values = change(amount)[:5]
    heap = "".join(
        group(TOKENS[value], x, y, turn=x * 3)
        for value, (x, y) in zip(values, ((0, -20), (-10, -18), (10, -18), (-5, -25), (6, -25)), strict=False)
    )
    front = path("M-18-17Q0-9 18-17L17-8H-17Z", GOLD) + stroke("M-18-17Q0-9 18-17", INK, 1.2)
    return group(CUP + heap + front + lettering(amount or "", 15, INK, y=-4), y=3, scale=1.25)

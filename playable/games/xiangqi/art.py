"""The pieces, in characters or in Western symbols, and the lines of the board."""

from functools import cache

from playable.core import Seat
from playable.families.brush import outline
from playable.families.chess.figures import silhouette
from playable.games.xiangqi.board import ARMIES, FILES, RANKS, owner
from playable.scene import Art, circle, group, path, rect, stroke

STEP, RADIUS = 37, 17
WOOD, RIVER, LINES = "#ecc987", "#dcd9ae", "#5a3515"
# Red's pieces are pale and Black's dark, so that they differ without colour.
FACES, INKS, RIMS = ("#fff6e0", "#27231f"), ("#b81414", "#fff1d0"), ("#8a5a2b", "#0d0b09")
CHARACTERS = dict(zip("".join(ARMIES), "帥仕相傌俥炮兵將士象馬車砲卒", strict=True))
# The three that Western chess lacks, within ±45 units: an outline, and the lines cut into it.
SYMBOLS = {
    "A": ("M0-42Q16-31 33-32V-2Q33 28 0 44Q-33 28-33-2V-32Q-16-31 0-42Z", "M-15-15L15 17M15-15L-15 17"),
    "B": (
        "M-14-28H16Q42-28 42 0V33H26V14H6V33H-10V6Q-20 6-27 0Q-31 14-27 27L-38 31Q-48 6-42-16Q-36-36-14-28Z",
        "M-13-20Q4-22 2-6Q-2 3-12-2M-29-14v.1",
    ),
    "C": (
        "M-36-4L29-37 40-17-25 17Q-44 18-36-4ZM-12 14L-42 30-38 38-4 26ZM2-4A21 21 0 1 0 2.1-4Z",
        "M-19 13A21 21 0 0 1 20 6M2 7V27M-8 17H12",
    ),
}


def character(sign: str, colour: str, size: float) -> Art:
    return path(outline(sign), colour, stroke=colour, stroke_width=1.5, transform=f"scale({size / 100:g})")


def _symbol(kind: str, seat: Seat) -> Art:
    if kind not in SYMBOLS:
        return group(silhouette(kind, INKS[seat]), y=-0.5, scale=0.22 if kind == "P" else 0.26)
    outline, carving = SYMBOLS[kind]
    return group(path(outline, INKS[seat]) + stroke(carving, FACES[seat], 5), scale=0.26)


@cache
def disc_of(man: str, western: bool = False) -> Art:
    seat = owner(man)
    blank = (
        circle(RADIUS, "#0006", 0.8, 2)
        + circle(RADIUS, FACES[seat], stroke=RIMS[seat])
        + circle(RADIUS - 2, stroke=INKS[seat], stroke_width=0.7)
    )
    return blank + (_symbol(man.upper(), seat) if western else character(CHARACTERS[man], INKS[seat], 24))


def _corners(file: int, rank: int) -> str:
    """The ticks round a point where a cannon or a soldier starts."""
    return "".join(
        f"M{file * STEP + 8 * x} {rank * STEP + 3 * y}h{-5 * x}v{5 * y}"
        for x in (-1, 1)
        for y in (-1, 1)
        if 0 <= file + x < FILES
    )


def lines() -> Art:
    """From the top left point. The board is the same from either side."""
    width, height, bank, palace = (FILES - 1) * STEP, (RANKS - 1) * STEP, 4 * STEP, 2 * STEP
    outline = "".join(f"M0 {rank * STEP}h{width}" for rank in range(RANKS))
    outline += f"M0 0v{height}M{width} 0v{height}"
    outline += "".join(f"M{file * STEP} 0v{bank}m0 {STEP}v{bank}" for file in range(1, FILES - 1))
    floors = rect(width, STEP, RIVER, width / 2, height / 2)
    for top in (0, height - palace):
        outline += f"M{3 * STEP} {top}l{palace} {palace}m0 {-palace}l{-palace} {palace}"
        floors += rect(palace, palace, "#e2b56a", width / 2, top + STEP)
    outline += "".join(_corners(file, rank) for file in (1, 7) for rank in (2, 7))
    outline += "".join(_corners(file, rank) for file in range(0, FILES, 2) for rank in (3, 6))
    names = zip("楚河漢界", (1.5, 2.5, 5.5, 6.5), strict=True)
    river = "".join(group(character(sign, LINES, 26), x * STEP, height / 2) for sign, x in names)
    frame = rect(width + 8, height + 8, x=width / 2, y=height / 2, stroke=LINES, stroke_width=2)
    return floors + river + stroke(outline, LINES, 1) + frame

"""Four young dinosaurs, their fruit, and the swamp."""

from functools import cache

from playable.core import Seat
from playable.scene import Art, circle, ellipse, group, lettering, path, rect, rosette, stroke

INK, CREAM, LEAF = "#1f2f26", "#fffaf0", "#2f7d45"
SKINS = ("#e2543f", "#4583e0", "#f6c62f", "#58b647")
MARKINGS = ("#9e2a1e", "#1f4a96", "#b9800c", "#27702c")
# Each colour has its own fruit and its own crest, so that nothing rests on colour.
FOOD = (
    path("M0-7C-14-14-16 10-4 12Q0 10 4 12C16 10 14-14 0-7Z", "#dc2f27", stroke=INK, stroke_width=1.2)
    + stroke("M0-7l1-6", INK, 1.8)
    + path("M1-10q4-6 9-3-3 5-9 3Z", LEAF)
    + stroke("M-8-2q0-3 3-3", CREAM, 1.6),
    group(
        ellipse(9.5, 12, "#2f55c9", stroke=INK, stroke_width=1.2)
        + stroke("M0-11q6 11 0 22M0-11v-4", INK, 1.2),
        turn=25,
    )
    + stroke("M-5 0q0-4 3-6", "#b9ccff", 1.8),
    path("M8-13l4 1C18 6 0 17-14 8l1-3C0 7 9 0 8-13Z", "#ffd92e", stroke=INK, stroke_width=1.2)
    + stroke("M11-5Q8 10-7 8", "#c08f0a", 1),
    path(
        "M0-11C-6-11-4-3-8 1-14 9-7 14 0 14S14 9 8 1C4-3 6-11 0-11Z", "#5cc232", stroke=INK, stroke_width=1.2
    )
    + stroke("M0-11l2-4", INK, 1.8)
    + stroke("M-6 7q0-3 2-4", CREAM, 1.6),
)
CRESTS = (
    "M-17-5l-5-6 7-1-2-8 7 3 2-7 5 7Z",
    "M-16-4a4.5 4.5 0 0 1 0-9 4.5 4.5 0 0 1 7-5 4.5 4.5 0 0 1 9 1Z",
    "M-12-13Q-24-16-22-25-12-24-3-17Z",
    "M-12-13l-3-10 6 1 2 6 1-9h6l-1 9Z",
)
FERN = "".join(
    group(path("M0 0Q-7-14 0-30 7-14 0 0Z", shade) + stroke("M0-2V-24", "#d9e6a5", 0.7), turn=turn)
    for turn, shade in ((-62, "#5b9448"), (60, "#5b9448"), (-30, LEAF), (30, LEAF), (0, "#5b9448"))
)
RIPPLE = ellipse(16, 4.5, "#d6f1ee", -7, 20, opacity=0.85)
PAD = path("M0 0L15-16A22 22 0 1 0 20-9Z", "#3f8f5a", stroke="#2c6e46", stroke_width=1)
PETALS = rosette(7, 9)
BLOSSOM = path(
    "".join(
        f"M0 0Q{x - 0.8 * y:.0f} {y + 0.8 * x:.0f} {1.7 * x:.0f} {1.7 * y:.0f}"
        f"Q{x + 0.8 * y:.0f} {y - 0.8 * x:.0f} 0 0"
        for x, y in PETALS
    ),
    "#f7d3df",
) + circle(3.5, "#f0c84a")
# On a full cheek: there is something inside, but it does not show what.
MOUTHFUL = circle(8, CREAM, stroke=INK, stroke_width=1.2) + lettering("?", 14, INK)
GLOW = circle(22.5, "#ffe433", fill_opacity=0.35, stroke="#ffe433", stroke_width=6)  # on a lily within reach


@cache
def head(seat: Seat, gaping: bool = False) -> Art:
    """Facing right."""
    skin, mark = SKINS[seat], MARKINGS[seat]
    jaw = "M22-3Q12-1 3-1 8 10 18 11 14 17 0 11" if gaping else "M22-3Q23 7 10 7H0"
    outline = "M-15 20Q-13 8-17-2C-20-20 2-22 7-12Q21-13 " + jaw[1:] + "Q-2 13 1 20Z"
    return (
        path(CRESTS[seat], mark, stroke=INK, stroke_width=1)
        + path(outline, skin, stroke=INK, stroke_width=1.4)
        + ("" if gaping else stroke("M20 1Q10 4 3 0", INK, 1.2))
        + circle(4.6, CREAM, -3, -9, stroke=INK, stroke_width=1)
        + circle(2.3, INK, -1.8, -8.6)
        + circle(1.1, INK, 16, -6.5)
    )


def _emblem(seat: Seat) -> Art:
    """Its own fruit, worn by the body. On the head it would pass for the mouthful."""
    return circle(8.5, CREAM, stroke=INK, stroke_width=0.8) + group(FOOD[seat], scale=0.5)


@cache
def body(seat: Seat) -> Art:
    """Facing right, with a slot in its back. The head sits on the neck until it enters the pond."""
    skin, mark = SKINS[seat], MARKINGS[seat]
    outline = (
        "M-44-6Q-36 6-24-3C-16-22 12-22 20-10Q24-14 25-24h12Q38 2 23 11V24H12V15H-7v9h-11V13Q-42 18-44-6Z"
    )
    return (
        ellipse(32, 4, "#000", 2, 24, opacity=0.18)
        + rect(9, 12, mark, -1, 17, rx=2)
        + path(outline, skin, stroke=INK, stroke_width=1.4)
        + ellipse(6, 2.2, mark, 31, -24, stroke=INK, stroke_width=1.2)
        + stroke("M-8-14H6", INK, 2.4)
        + circle(2.4, mark, 22, -1)
        + circle(1.8, mark, 29, -10)
        + group(_emblem(seat), -22, 4)
        + stroke("M-15 22v1M-11 22v1M16 22v1M20 22v1", CREAM, 2)
    )


SWAMP = (
    path(
        "M8 90Q6 68 40 70T130 69 230 70 322 69Q356 66 352 106"
        "T353 236 352 370Q356 408 320 406T230 407 130 406 40 407Q4 408 8 370T7 236 8 90Z",
        "#6dbdb8",
        stroke="#8d9c55",
        stroke_width=4,
    )
    + "".join(
        stroke(f"M{x} {y}q3-3 6 0t6 0", "#c9ece8", 1.2)
        for x, y in ((74, 137), (227, 188), (125, 290), (278, 341), (176, 239))
    )
    + path("M137 68l33-48h18l35 48Z", "#9a7b5c")
    + path("M170 20h18l8 11-7-2-4 8-6-8-7 6-3-6-5 1Z", "#e2543f")
    + "".join(
        circle(size, CREAM, x, y, opacity=0.8) for x, y, size in ((180, 13, 5), (188, 8, 6), (198, 8, 4))
    )
    + group(FERN, 136, 64, scale=0.8)
    + group(FERN, 224, 64, scale=0.7)
    + group(FERN, 160, 466)
    + group(FERN, 202, 462, scale=0.75)
)

"""Achi, of the Ashanti of Ghana: four pieces each on nine points, so only one point is ever free."""

from playable.core import _
from playable.families.rows import SQUARE, Craft, Rules, three_in_a_row
from playable.scene import Art, Palette, circle, ellipse, group, path, polygon, rect, rosette, shadow, stroke
from playable.scene.sides import RED, WHITE

RULES = Rules(SQUARE, pieces=4)

GOLD, LEAF, RUST, NIGHT = "#eeb02c", "#1f7a4d", "#c23b22", "#20160f"
COWRIE = group(
    shadow(19, 25)
    + path("M0-26C14-25 20-6 19 7 18 20 9 26 0 26S-18 20-19 7C-20-6-14-25 0-26Z", "#fbf3df")
    + ellipse(12, 19, "#efdfba", y=2)
    + stroke("M0-21Q5 0 0 22", "#4a2f1b", 4)
    + stroke("".join(f"M{-3 - abs(y) / 12} {y}h10" for y in range(-14, 17, 5)), "#4a2f1b", 1.4),
    turn=24,
)
CRIMP = rosette(42, 25, 21.5)
BOTTLE_CAP = (
    shadow(24)
    + polygon(CRIMP, "#b52a1c", stroke="#ffd9c9", stroke_width=1)
    + circle(18, "#e2422c")
    + circle(13, stroke="#ffe9d2", stroke_width=1.6)
    + path("M0-9L2-3 9-3 3.5 1.5 5.5 8 0 4-5.5 8-3.5 1.5-9-3-2-3Z", "#ffe9d2")
)


def kente(block: int) -> Art:
    """Blocks of stripes and of zigzags take turns, as on a strip of kente cloth."""
    if block % 2:
        return rect(40, 46, GOLD) + stroke(
            "M-16-11l8-7 8 7 8-7 8 7M-16 3l8-7 8 7 8-7 8 7M-16 17l8-7 8 7 8-7 8 7", LEAF, 4
        )
    return "".join(rect(8, 46, dye, 8 * n - 16) for n, dye in enumerate((NIGHT, RUST, GOLD, RUST, NIGHT)))


GRAIN = "".join(f"M-170 {y}q85 {y % 7 * 3 - 9} 170 0t170 0" for y in range(-145, 150, 17))
CRAFT = Craft(
    Palette(table="#3a2416", ink="#fdf0d2", halo="#2a180d"),
    ground=rect(348, 316, "#6e4223", rx=12) + stroke(GRAIN, "#5f381c", 2),
    band="".join(group(kente(block), 40 * block - 160) for block in range(9)),
    line="#e3bd7d",
    pieces=(COWRIE, BOTTLE_CAP),
    sides=(WHITE, RED),
    names=(_("white cowrie"), _("red bottle cap")),
)
GAME = three_in_a_row("achi", RULES, CRAFT, showcase="b2 a1 a2 c2 c3 b1")

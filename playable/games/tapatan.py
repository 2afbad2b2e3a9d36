"""Tapatan, of the Philippines: three pieces each on nine points."""

from playable.core import _
from playable.families.rows import SQUARE, Craft, Rules, three_in_a_row
from playable.scene import Palette, circle, path, rect, shadow, stroke
from playable.scene.sides import BLACK, WHITE

RULES = Rules(SQUARE, pieces=3)

SCALLOP = (
    shadow(23, 21)
    + path("M-10 22L-7 13H7L10 22Z", "#f1cdb8")
    + path("M0 20L-24-2Q-26-10-19-13Q-17-21-9-20Q0-27 9-20Q17-21 19-13Q26-10 24-2Z", "#fff6ec")
    + stroke("M0 18L-18-12M0 18L-8-19M0 18L8-19M0 18L18-12M0 18V-21", "#dba58c", 1.5)
)
SEA_SNAIL = (
    shadow(23)
    + circle(23, "#231d2b", stroke="#cfc3e0", stroke_width=1.2)
    + stroke("M1 0a3 3 0 0 1-6 0a7 7 0 0 1 14 0a11 11 0 0 1-22 0a16 16 0 0 1 32 1", "#b9a7d6", 2.2)
)
# A banig: a mat plaited from leaves, between two lengths of bamboo.
PLAIT = "".join(
    f"M{x} {y}l14 14" if (x + y) % 40 else f"M{x + 14} {y}l-14 14"
    for x in range(-177, 180, 20)
    for y in range(-163, 160, 20)
)
NODES = "".join(f"M{x} {y}v19" for y, first in ((-21, -150), (2, -115)) for x in range(first, 180, 85))
CRAFT = Craft(
    Palette(table="#17666b", ink="#fffbe8", halo="#0c3a3e"),
    ground=stroke(PLAIT, "#1f787d", 7),
    band=rect(360, 46, "#7c6124")
    + "".join(rect(360, 21, "#d9b95f", y=y) + rect(360, 4, "#eed98f", y=y - 5) for y in (-11.5, 11.5))
    + stroke(NODES, "#8d6f2a", 3),
    line="#f3d98b",
    pieces=(SCALLOP, SEA_SNAIL),
    sides=(WHITE, BLACK),
    names=(_("white scallop"), _("black sea snail")),
)
GAME = three_in_a_row("tapatan", RULES, CRAFT, showcase="b2 a3 c3 a1 a2 c2")

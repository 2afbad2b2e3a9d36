"""Tsoro Yematatu, of Zimbabwe: three pieces each on the seven points of a triangle, with jumps."""

from playable.core import Board, _
from playable.families.rows import Craft, Jumps, Rules, three_in_a_row
from playable.scene import Palette, circle, ellipse, group, path, rect, shadow, stroke
from playable.scene.sides import BLACK, WHITE

TRIANGLE = Board(
    {"a1": (0, 0), "b1": (1, 0), "c1": (2, 0), "a2": (0.5, 1), "b2": (1, 1), "c2": (1.5, 1), "b3": (1, 2)},
    ["a1 b1 c1", "a2 b2 c2", "a1 a2 b3", "b1 b2 b3", "c1 c2 b3"],
)
RULES = Rules(TRIANGLE, jumps=Jumps.OVER_ANY_PIECE)
VARIANTS = {
    "no-jump": (_("No jumps"), Rules(TRIANGLE)),
    "first-jumps": (_("Only the first player jumps"), Rules(TRIANGLE, jumps=Jumps.FIRST_PLAYER_OVER_ENEMY)),
}

QUARTZ = (
    shadow(23, 21)
    + path("M-22-7L-9-21 12-20 24-3 17 18-6 22-21 11Z", "#e4ddd2")
    + path("M-22-7L-9-21 12-20 14-2-2 8Z", "#fffdf8")
    + stroke("M14-2L24-3M-2 8L-6 22", "#c3b9aa", 1.2)
)
# The seed of the pod mahogany: black, with a scarlet cap.
LUCKY_BEAN = group(
    shadow(17, 24)
    + ellipse(17, 24, "#181311", stroke="#f6d8b4", stroke_width=1)
    + path("M-16 9Q0 1 16 9C13 29-13 29-16 9Z", "#ff7a2e")
    + stroke("M-9-8Q-8-16-2-18", "#8b817b", 3),
    turn=-28,
)
GRIT = "".join(
    circle(1 + n % 3 * 0.7, "#7f381e", n * 67 % 344 - 172, n * n * 29 % 312 - 156) for n in range(70)
)
CHEVRON = "l15-15 15 15" * 12  # as on the wall of Great Zimbabwe
CRAFT = Craft(
    Palette(table="#994726", ink="#fff3df", halo="#4d200e"),
    ground=GRIT,
    band=rect(360, 46, "#4a423c") + stroke(f"M-180 0{CHEVRON}M-180 15{CHEVRON}", "#b9ad9c", 5),
    line="#f2cf9f",
    pieces=(QUARTZ, LUCKY_BEAN),
    sides=(WHITE, BLACK),
    names=(_("white pebble"), _("black bean")),
)
GAME = three_in_a_row("tsoro-yematatu", RULES, CRAFT, "b2 b3 a1 c2 c1 b1", VARIANTS)

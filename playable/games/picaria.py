"""Picaria, of the Keres of New Mexico: three pieces each, on a board with a diamond of extra lines."""

from playable.core import Board, Grid, _
from playable.families.rows import Craft, Rules, three_in_a_row
from playable.scene import Palette, group, path, rect, shadow, stroke
from playable.scene.sides import BLUE, YELLOW

LATTICE = Grid(5, 5)
POINTS = "a1 c1 e1 b2 d2 a3 c3 e3 b4 d4 a5 c5 e5"
THIRTEEN_POINTS = Board(
    {name: LATTICE.points[LATTICE.index[name]] for name in POINTS.split()},
    [
        *("a1 c1 e1", "a3 c3 e3", "a5 c5 e5", "a1 a3 a5", "c1 c3 c5", "e1 e3 e5"),
        *("a1 b2 c3 d4 e5", "e1 d2 c3 b4 a5"),
        *("c1 b2 a3", "c1 d2 e3", "a3 b4 c5", "e3 d4 c5"),
    ],
)
NINE_POINTS = Grid(3, 3)  # the short diagonals remain as paths, too short to hold a row
FIRST_MOVE, ALL_SIX = 1, 6

RULES = Rules(THIRTEEN_POINTS, centre_closed_for=FIRST_MOVE)
VARIANTS = {
    "closed-centre": (_("Centre closed while placing"), Rules(THIRTEEN_POINTS, centre_closed_for=ALL_SIX)),
    "nine-points": (_("Nine points"), Rules(NINE_POINTS, centre_closed_for=FIRST_MOVE)),
    "nine-points-closed-centre": (
        _("Nine points, centre closed"),
        Rules(NINE_POINTS, centre_closed_for=ALL_SIX),
    ),
}

CLAY, SOOT = "#b4552d", "#2f2420"
TURQUOISE = (
    shadow(23, 21)
    + path(
        "M-23-2C-23-16-9-22 3-21S24-12 23 3 10 22-3 21-23 12-23-2Z", "#1593a8", stroke=SOOT, stroke_width=1.5
    )
    + stroke("M-21 4l11-3 6 8 12-2 5 9M-10 1l3-12 11-3 3-6M8 7l6-11 8-2", "#0b4f5c", 1.2)
    + stroke("M-16-8Q-13-15-6-16", "#9fe6ee", 3)
)
MAIZE = group(
    shadow(19, 22)
    + path(
        "M-20-12Q-19-23 0-23T20-12Q18 8 7 21Q0 27-7 21Q-18 8-20-12Z", "#f7bd22", stroke=SOOT, stroke_width=1.5
    )
    + path("M0-6Q10 6 4 19Q0 23-4 19Q-10 6 0-6Z", "#fff0bd"),
    turn=14,
)
STEPS = path("M-30 19v-10h10v-10h10v-10h20v10h10v10h10v10Z", SOOT) + path(
    "M-30-19h14l-14 16ZM30-19h-14l14 16Z", CLAY
)
CRAFT = Craft(
    Palette(table="#c98f5e", ink=SOOT, halo="#fff6e6"),
    ground=path("M-168-157L40-160 171-154 175 30 169 157-50 160-172 155-176-20Z", "#ecd0a4")
    + stroke("M-170-96q90-14 170-4t172-12M-173 40q120 14 200 0t146 8M-170 96q70-8 160 4t180-6", "#e3c290", 7),
    band=rect(360, 46, "#f8efdd") + "".join(group(STEPS, x) for x in range(-150, 180, 60)),
    line="#6b3a22",
    pieces=(TURQUOISE, MAIZE),
    sides=(BLUE, YELLOW),
    names=(_("blue turquoise"), _("yellow grain of maize")),
)
GAME = three_in_a_row("picaria", RULES, CRAFT, "b2 c3 d4 c1 a5 e3", VARIANTS)

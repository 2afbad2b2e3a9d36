"""A wooden board on a kitchen table of the fifties, with a tray for each side's men."""

from dataclasses import replace

from playable.core import Text, _
from playable.families.chess.figures import Livery, silhouette
from playable.families.chess.picture import HAND_SCALE, RETURNED, ChessSet, advice, hands, refusal
from playable.families.chess.rules import Man
from playable.games.tic_tac_chec.rules import BOARD, PAWN_UP, TicTacChec
from playable.scene import Art, Item, Look, Palette, Scene, circle, group, path, rect, row, shape, stroke

SIZE, CENTRE, STEP = (360, 456), (180, 228), 74
PALETTE = Palette(table="#2a7084", ink="#251a12", halo="#fffaf0")
WALNUT, CORAL, MUSTARD = "#6a4126", "#e2593b", "#f2c14e"
LIVERIES = (Livery("#fffbf2", "#2d1f15", "#7d6248", CORAL), Livery("#22303a", "#0d1418", "#cfe3e4", MUSTARD))
TRAYS = (row(4, (180, 424), 60), row(4, (180, 32), 60))


def veneer(wood: str, grain: str, turn: int) -> Art:
    lines = "".join(f"M-35 {y}q18 {y % 5 - 4} 35 0t35 0" for y in (-26, -12, 3, 14, 27))
    return group(rect(STEP, STEP, wood) + stroke(lines, grain, 1.2), turn=turn)


def tray(spots: list[tuple[float, float]]) -> Art:
    """Each man has its own place, marked with its outline."""
    places = zip("PNBR", spots, strict=True)
    marks = "".join(
        group(silhouette(letter, "#8fbfc0"), *at, scale=HAND_SCALE * 0.8) for letter, at in places
    )
    return rect(256, 56, "#a9d3d0", 180, spots[0][1], rx=16) + marks


STAR = stroke("M0-19V19M-14 0H14M-8-8L8 8M8-8L-8 8", "#bfe3df", 1.6) + circle(4, MUSTARD)
TABLE = (
    "".join(group(STAR, x, y) for x in (26, 334) for y in (32, 424))
    + rect(330, 330, "#000", 182, 231, rx=10, opacity=0.25)
    + rect(330, 330, WALNUT, *CENTRE, rx=10)
    + "".join(map(tray, TRAYS))
)
ARROW = path("M0-19L14-2H6V17H-6V-2H-14Z", "inherit", stroke="#1c140e", stroke_width=2)
SET = ChessSet(
    BOARD,
    CENTRE,
    STEP,
    squares=(veneer("#c68f57", "#b98049", 90), veneer("#f3dfb4", "#e8d09d", 0)),
    lettering="#f8ead0",
    liveries=LIVERIES,
    hands=TRAYS,
)
AIM = _("All four of yours in a rank, a file or a long diagonal win.")


def picture(view: TicTacChec, look: Look) -> Scene:
    items = [shape("table", TABLE), *SET.floor(view, look)]
    if view.result():
        four = SET.layouts[look.seat or 0].across(view.held(1 - view.mover))
        items.append(shape("four", stroke(four, "#fffaf0", 66) + stroke(four, "#5fb8b0", 60)))
    for seat in (0, 1):
        pawn, *others = view.men(seat)
        items += [_pawn(view, pawn, look), *(SET.man(view, man, look) for man in others)]
    return Scene(
        SIZE,
        PALETTE,
        items,
        *_advice(view, look),
        scores=hands(view),
        band=(61, 396),
        refusal=refusal(view, look),
    )


def _pawn(view: TicTacChec, man: Man, look: Look) -> Item:
    up = view.kinds[man] is PAWN_UP
    rising = up != (look.seat == 1)
    arrow = group(ARROW, 32, -20, 0 if rising else 180, fill=LIVERIES[man > 0].trim)
    name = _("pawn, heading for rank {n}", n=BOARD.ranks if up else 1)
    return replace(SET.man(view, man, look, arrow, name), face="up" if up else "down")


def _advice(view: TicTacChec, look: Look) -> tuple[Text, Text | None]:
    if not view.opened and not look.chosen:
        return _("Choose a piece from your tray."), _(
            "Put your four pieces in a row to win. They may move once three of them are on the board."
        )
    return advice(view, look, AIM, RETURNED if view.captures else AIM)

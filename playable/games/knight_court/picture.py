"""A castle's courtyard. Captured men wait on their own battlements."""

from playable.core import _
from playable.families.chess.figures import Livery, silhouette
from playable.families.chess.picture import ChessSet, advice, hands, refusal
from playable.games.knight_court.rules import BOARD, FREE, KnightCourt
from playable.scene import Art, Item, Look, Palette, Scene, circle, group, path, rect, shape, stroke

SIZE, CENTRE, STEP = (360, 452), (180, 226), 94
PALETTE = Palette(table="#24493b", ink="#1f1a14", halo="#fff8e6")
WALL, MORTAR, CRIMSON, GOLD = "#b9ad92", "#94886e", "#b23a2e", "#e3ae3d"
LIVERIES = (Livery("#fdf6e3", "#2b241c", "#6b5b45", GOLD), Livery("#2e2b33", "#121014", "#d9d2c0", CRIMSON))


def flagstone(stone: str, crack: str) -> Art:
    cracks = stroke("M-40-28l7-3 4-8M27 41l5-7 9-2", crack, 1.4)
    return rect(STEP - 3, STEP - 3, stone, rx=5) + cracks


def banner(field: str, charge: str) -> Art:
    cloth = path("M-19-27H19V25L0 15-19 25Z", field, stroke="#2b241c", stroke_width=1.2)
    return cloth + stroke("M-23-27H23", GOLD, 3.5) + group(silhouette("N", charge), y=-6, scale=0.33)


def battlement(livery: Livery) -> Art:
    """A stretch of wall, with a doorway for each man that can be captured."""
    merlons = "".join(rect(22, 10, WALL, x, -29) for x in range(-153, 154, 34))
    courses = "M-164-8H164M-164 11H164" + "".join(
        f"M{x}-24v16m17 0v19m-17 0v18" for x in range(-153, 140, 34)
    )
    door = path("M-28 30V-6Q-28-27 0-27T28-6V30Z", "#7d9484", stroke="#6d634e", stroke_width=2.5)
    flag = banner(livery.body, livery.trim)
    doors = "".join(group(door, x) + group(flag, 3.4 * x, 6) for x in (-34, 34))
    return merlons + rect(328, 55, WALL, y=3) + stroke(courses, MORTAR, 1) + doors


TOWER = circle(15, WALL, stroke="#6d634e", stroke_width=2) + circle(9, CRIMSON) + circle(2.5, GOLD)
COURT = rect(316, 316, "#5d5544", rx=4) + "".join(
    group(TOWER, x, y) for x in (-156, 156) for y in (-142, 142)
)
WALLS = [battlement(livery) for livery in LIVERIES]
NO_ENTRY = circle(13, "#fff8e6", stroke=CRIMSON, stroke_width=3) + stroke("M-9 9L9-9", CRIMSON, 3)
SET = ChessSet(
    BOARD,
    CENTRE,
    STEP,
    squares=(flagstone("#8fa67f", "#7b936c"), flagstone("#eadfc0", "#d3c6a2")),
    lettering="#f6eed8",
    liveries=LIVERIES,
    hands=([(146, 418), (214, 418)], [(146, 37), (214, 37)]),
)
AIM = _("Checkmate the knight: here it is the king. No piece may go straight back where it came from.")


def picture(view: KnightCourt, look: Look) -> Scene:
    near = look.seat or 0
    items = [shape("far", WALLS[1 - near], (180, 38)), shape("court", COURT, CENTRE)]
    items += [shape("near", WALLS[near], (180, 419)), *SET.floor(view, look), *_no_return(view, look)]
    items += [SET.man(view, man, look) for man in range(len(view.squares))]
    return Scene(
        SIZE,
        PALETTE,
        items,
        *advice(view, look, AIM),
        scores=hands(view),
        band=(68, 384),
        refusal=refusal(view, look),
    )


def _no_return(view: KnightCourt, look: Look) -> list[Item]:
    """A sign on the square that one of the mover's men may not go back to."""
    if view.barred[view.mover] == FREE:
        return []
    start, end = view.barred[view.mover]
    kind = view.kinds[view.squares.index(start)]
    sign = group(silhouette(kind.letter, "#2b241c"), scale=0.45, opacity=0.3) + group(
        NO_ENTRY, 16, 16, 0, 0.7
    )
    name = _("the {piece} may not go back here", piece=kind.name)
    return [Item("barred", SET.at(end, look), sign, name, pick=BOARD.names[end], kind="cell")]

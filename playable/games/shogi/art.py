"""The wedges: with their characters, or with a Western letter inside a diagram of the piece's moves."""

from functools import cache

from playable.families.brush import outline
from playable.games.shogi import pieces
from playable.games.shogi.japanese import SIGNS
from playable.games.shogi.pieces import KIND, KING, LETTERS, SLIDES, STEPS, Piece, owner, unpromoted
from playable.scene import Art, group, lettering, path, stroke, through

INK, RED, EDGE = "#1d140c", "#b3160f", "#6b4a1f"
WOODS = ("#fff3d2", "#f3d9a0")
WEDGE = "M0-18L12.5-13.5 16 17H-16L-12.5-13.5Z"

WHITE_KING = "王"
SIZES = {pieces.PAWN: 0.88, pieces.LANCE: 0.91, pieces.KNIGHT: 0.94, pieces.SILVER: 0.97, pieces.GOLD: 0.97}


@cache
def wedge(piece: Piece, western: bool = False, facing_down: bool = False) -> Art:
    kind, turn = piece & KIND, 180 * facing_down
    colour = RED if kind > KING else INK
    size = 1 if western else SIZES.get(unpromoted(piece), 1.03)
    shadow = group(path(WEDGE, "#4a2f10", opacity=0.45), 0.8, 1.6, turn, size)
    wood = path(WEDGE, WOODS[owner(piece)], stroke=EDGE, stroke_width=0.9)
    if western:  # the letter stays upright, for either side
        letter = lettering(LETTERS[kind], 11.5 if kind > KING else 15, colour, y=-1.5 if turn else 1.5)
        return shadow + group(wood + _moves(kind, colour), turn=turn) + letter
    sign = WHITE_KING if piece == KING + pieces.GOTE else SIGNS[kind]
    character = group(path(outline(sign), colour, stroke=colour, stroke_width=1.5), y=2, scale=0.265)
    return shadow + group(wood + character, turn=turn, scale=size)


def _moves(kind: Piece, colour: str) -> Art:
    """A dot for a step, a dash for a slide, a bent line for the knight's leap."""

    def spot(way: tuple[int, int], out: float = 1) -> tuple[float, float]:
        return way[0] * (10.6 - 1.4 * way[1]) * out, 1.5 - way[1] * (
            12 if way[1] < 0 or way[0] else 14.5
        ) * out

    if kind == pieces.KNIGHT:
        return stroke("M0-6v-3l-6-4m6 4l6-4", colour, 1.7)
    dots = "".join(through([spot(way)]) + "h0" for way in STEPS.get(kind, ()))
    dashes = "".join(
        through([spot(way, 0.85 if kind > KING else 0.68), spot(way, 1.13)]) for way in SLIDES.get(kind, ())
    )
    return (dots and stroke(dots, colour, 3.2)) + (dashes and stroke(dashes, colour, 1.8))

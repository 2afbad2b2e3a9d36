"""The pieces and marks of a diagram, each round its own middle."""

from catalog.model.diagram.boards import PITCH
from catalog.model.diagram.setting import CHEQUERED, CIRCLE, CROSS, Colour, Piece, Style
from playable.families.chess.figures import Livery, figure
from playable.families.goban_art import RADIUS, SHELL, SLATE, STONES
from playable.scene import Art, circle, ellipse, group, lettering, path, stroke

ACCENT = "#b92a17"
LIVERIES: dict[Colour, Livery] = {
    "black": Livery("#26262b", "#0c0c0e", "#b4b7be", "#45464e"),
    "white": Livery(SHELL, "#33291b", "#8d8168", "#e6dcc2"),
    "red": Livery("#c23a24", "#5c160b", "#f0a291", "#c23a24"),
    "blue": Livery("#2a62ad", "#122c52", "#9dc0ee", "#2a62ad"),
    "green": Livery("#2b7a47", "#11381f", "#9bd4ae", "#2b7a47"),
    "yellow": Livery("#f6cd32", "#5f4a06", "#a8840c", "#f6cd32"),
}
PALE = ("white", "yellow")
# Stones touch on a goban. Elsewhere the lines or the cell must show round them.
RADII: dict[Style, float] = {"go": 19, "points": 17, "alquerque": 13, "lines": 13, "triangles": 14}


def radius_on(style: Style) -> float:
    return RADII.get(style, 15.5)


def piece_art(piece: Piece, style: Style) -> Art:
    colour, radius = piece.colours[-1], radius_on(style)
    livery = LIVERIES[colour]
    if piece.chessman:
        return group(figure(piece.chessman, livery), y=0.8, scale=PITCH / 102)
    if len(piece.colours) > 1:
        return _stack(piece.colours, radius)
    if colour in ("black", "white") and style not in CHEQUERED and not piece.number:
        return group(STONES[colour == "white"], scale=radius / RADIUS)
    disc = circle(radius - 0.5, livery.body, stroke=livery.outline, stroke_width=1)
    if piece.number:
        return disc + mark_art(piece.number, ink_on(piece), radius)
    return disc + circle(radius * 0.62, stroke=livery.carving, stroke_width=1, opacity=0.7)


def _stack(colours: tuple[Colour, ...], radius: float) -> Art:
    """From the side, so that every piece shows."""
    depth = radius * (0.6 if len(colours) < 4 else 0.4)
    thick = min(6.5, (PITCH - 5 - 2 * depth) / len(colours))
    arc = f"a{radius:g} {depth:g} 0 0"
    side = f"M{-radius:g} 0v{thick:.2f}{arc} 0 {2 * radius:g} 0V0Z"
    art = ""
    for level, colour in enumerate(colours, 1):
        livery = LIVERIES[colour]
        disc = path(side, livery.body) + ellipse(radius, depth, livery.body)
        edge = livery.carving if colour == "black" else livery.outline
        art += group(disc, y=thick * (len(colours) / 2 - level), stroke=edge, stroke_width=0.8)
    return art


def ink_on(piece: Piece) -> str:
    return SLATE if piece.colours[-1] in PALE else SHELL


def mark_art(mark: str, ink: str, radius: float) -> Art:
    """It fits a piece of this radius."""
    arm = radius * 0.42
    if mark == CIRCLE:
        return circle(radius * 0.5, stroke=ink, stroke_width=2.4)
    if mark == CROSS:
        return group(stroke(f"M{-arm:g} 0H{arm:g}M0 {-arm:g}V{arm:g}", ink, 2.2), turn=45, scale=1.3)
    return lettering(mark, radius * (1.35, 1.15, 0.9)[len(mark) - 1], ink)

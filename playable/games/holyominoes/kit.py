"""Holyominoes: the pieces are drawn at the board's scale, and every layout is on one page."""

from playable.families.paper import GREY, INK, Kit, Part, Say, framed, times
from playable.games.holyominoes import art, pieces, rules
from playable.scene import Art, circle, group, lettering, stroke

SQUARE = 15
SIDE = pieces.BOARD.files


def kit(say: Say) -> Kit:
    size = (4 * SQUARE + 2, 2 * SQUARE + 2)
    faces = [art.small(art.tile(name, shape), shape, 1) for name, shape in pieces.SHAPES.items()]
    mirrored = [f'<g transform="scale(-1 1)">{face}</g>' for face in faces]
    layouts = "".join(
        group(_grid(10, pegs) + lettering(n, 9, INK, 35, -7), (n - 1) % 5 * 82, (n - 1) // 5 * 88)
        for n, pegs in rules.PEGS.items()
    )
    boards = [
        framed(_grid(SQUARE, 0), SIDE * SQUARE + 8.6),
        framed(layouts, name=say("The layouts", "Gli schemi")),
    ]
    parts = [
        Part(say("Pieces", "Pezzi"), faces, size, mirrored, scale=SQUARE / art.STEP),
        Part(say("Pegs", "Pioli"), times(len(faces), art.PEG), (7, 7), margin=0.5),
    ]
    note = say(
        "Trim each piece to its outline, and cut out its hole so that the peg shows. Lentils make good pegs.",
        "Rifila ogni pezzo lungo il contorno e ritaglia il foro, così il piolo si vede. Come pioli "
        "vanno bene le lenticchie.",
    )
    return Kit(boards, parts, notes=[note])


def _grid(step: float, pegs: int) -> Art:
    side = SIDE * step
    lines = stroke("".join(f"M{n * step} 0v{side}M0 {n * step}h{side}" for n in range(SIDE + 1)), GREY, 0.6)
    points = (pieces.BOARD.points[pieces.BOARD.index[name]] for name in pieces.BOARD.named(pegs))
    return lines + "".join(
        circle(step * 0.3, INK, (x + 0.5) * step, side - (y + 0.5) * step) for x, y in points
    )

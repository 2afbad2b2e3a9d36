"""Boards and parts laid out as drawings at their true size, with the lines to cut and to fold."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import TypedDict

from playable.families.paper import GREY, PAGE, Board, Box, Part, fitted, shadowless
from playable.scene import Art, group, stroke
from playable.scene.art import SANS, number, tag

FOOT = 6  # the flap that a standing piece rests on
EDGE = 0.2  # so that an outer cut line is not halved


class Drawing(TypedDict):
    svg: str
    width: float


def board_pages(board: Board) -> list[Drawing]:
    """Row by row. A large board lies sideways if that takes fewer pages."""
    left, top, width, height = board.box
    upright, sideways = (
        [ceil(length * board.scale / room - 1e-6) for length, room in zip((width, height), page, strict=True)]
        for page in (PAGE, PAGE[::-1])
    )
    art, (across, down) = shadowless(board.art), upright
    if sideways[0] * sideways[1] < across * down:
        art, (down, across) = group(art, turn=90), sideways
        left, top, width, height = -top - height, left, height, width
    width, height = width / across, height / down
    boxes = (
        (left + x * width, top + y * height, width, height) for y, x in product(range(down), range(across))
    )
    return [_drawing(art, box, width * board.scale) for box in boxes]


def rows(part: Part) -> Iterator[Drawing]:
    """Strips as wide as the page allows. A back hangs upside down from its face, across the fold."""
    width, height = part.size
    count = int(PAGE[0] / width + 1e-6)
    foot = FOOT * part.stands
    depth = 2 * (height + foot) if part.backs else height
    for first in range(0, len(part.faces), count):
        faces, backs = part.faces[first : first + count], part.backs[first : first + count]
        length = len(faces) * width
        art = _line(faces, part, depth - foot - height / 2, 0) + _line(backs, part, foot + height / 2, 180)
        cuts = "".join(f"M{number(n * width)} 0v{depth}" for n in range(len(faces) + 1))
        art += stroke(f"{cuts}M0 0h{length}M0 {depth}h{length}", GREY, 0.2)
        if backs:
            folds = (foot, depth / 2, depth - foot) if foot else (depth / 2,)
            art += stroke("".join(f"M0 {y}h{length}" for y in folds), GREY, 0.25, stroke_dasharray="1.2 1.2")
        yield _drawing(art, (-EDGE, -EDGE, length + 2 * EDGE, depth + 2 * EDGE), length + 2 * EDGE)


def icon(art: Art, side: float) -> Drawing:
    return _drawing(fitted(art, (side, side)), (-side / 2, -side / 2, side, side), side)


def _line(faces: Sequence[Art], part: Part, y: float, turn: float) -> Art:
    width, height = part.size
    room = (width - 2 * part.margin, height - 2 * part.margin)
    sized = (
        group(shadowless(face), scale=part.scale) if part.scale else fitted(face, room) for face in faces
    )
    return "".join(group(face, (n + 0.5) * width, y, turn) for n, face in enumerate(sized))


def _drawing(art: Art, box: Box, width: float) -> Drawing:
    svg = tag(
        "svg",
        art,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(number, box)),
        font_family=SANS,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return {"svg": svg, "width": round(width, 2)}

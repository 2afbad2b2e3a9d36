"""Drawings and sentences that several kits need."""

from playable.families.paper.ink import GREY, INK, bounds, fitted
from playable.families.paper.kit import PAGE, Board, Say
from playable.scene import Art, Layout, Point, circle, group, lettering, rect

LETTER_WIDTH = 0.5  # of its size, on average


def carded(art: Art, *lines: str, size: Point = (60, 76), colour: str = INK) -> Art:
    """A white card with a picture over some lines of words."""
    width, height = size
    below = 10 * len(lines)
    face = rect(width, height, rx=4, stroke=colour, stroke_width=1.2)
    face += group(fitted(art, (width - 14, height - 14 - below)), y=-below / 2)
    for n, line in enumerate(lines):
        letters = min(8.5, (width - 6) / LETTER_WIDTH / len(line))
        face += lettering(line, letters, INK, y=height / 2 - below + 10 * n)
    return face


def back(emblem: Art, size: Point = (60, 76)) -> Art:
    """A back that takes little ink, with a wide white edge to hide a crooked cut."""
    return rect(*size) + rect(size[0] - 12, size[1] - 12, rx=4, stroke=GREY) + fitted(emblem, (26, 26))


def framed(art: Art, width: float | None = None, name: str = "") -> Board:
    """A board that is just so large as its art."""
    left, top, across, down = bounds(art)
    return Board(art, (left - 4, top - 4, across + 8, down + 8), width, name)


def dotted(layout: Layout) -> Art:
    """The points of a pencil game."""
    return "".join(circle(3, INK, *at) for at in layout.at.values()) + layout.coordinates(26, GREY, 16)


def repeated(art: Art, across: int, down: int, name: str) -> Board:
    """A page of grids to draw on."""
    step = (PAGE[0] / across, PAGE[1] / down)
    grid = fitted(art, (step[0] - 10, step[1] - 10))
    spots = (((x + 0.5) * step[0], (y + 0.5) * step[1]) for x in range(across) for y in range(down))
    return Board("".join(group(grid, *at) for at in spots), (0, 0, *PAGE), name=name)


def dice_needed(count: int, say: Say) -> str:
    if count == 1:
        return say("You also need an ordinary die.", "Serve anche un dado normale.")
    return say(f"You also need {count} ordinary dice.", f"Servono anche {count} dadi normali.")

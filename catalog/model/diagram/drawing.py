"""A diagram as SVG. It brings its own ground, so it reads the same on a light page, a dark one and paper."""

from math import atan2, degrees, dist

from catalog.model.diagram import boards
from catalog.model.diagram.boards import LIGHT, PITCH, centre
from catalog.model.diagram.pieces import ACCENT, ink_on, mark_art, piece_art, radius_on
from catalog.model.diagram.setting import (
    CHEQUERED,
    CIRCLE,
    CROSS,
    ON_POINTS,
    Board,
    Route,
    Setting,
    Spot,
)
from playable.scene import Art, Point, circle, group, path, rect, stroke, through
from playable.scene.art import SANS, number, tag

WIDEST = 640  # CSS pixels
HIGHLIGHT = "#8ccf7e"


def display_width(board: Board) -> int:
    """Cells shrink as the board grows, so that a small one does not fill the page."""
    width, height = _bounds(board, coordinates=True)[2:]
    longest = max(width, height)
    return round(min(WIDEST, 90 + 0.78 * longest) * width / longest)


def draw(setting: Setting, description: str) -> str:
    board = setting.board
    left, top, width, height = _bounds(board, coordinates=setting.coordinates)
    layers = [
        rect(width, height, boards.ground(board), left + width / 2, top + height / 2, rx=7),
        boards.floor(board),
        *(_highlight(board, spot) for spot in setting.highlights),
        boards.ruling(board, setting.lines),
        boards.lettered(board) if setting.coordinates else "",
        *(group(piece_art(man, board.style), *centre(board, spot)) for spot, man in setting.pieces.items()),
        *(_arrow(setting, route) for route in setting.arrows),
        *(group(_mark(setting, spot), *centre(board, spot)) for spot in setting.marks),
    ]
    return tag(
        "svg",
        tag("g", group("".join(layers), -left, -top), aria_hidden="true"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(width)} {number(height)}",
        role="img",
        aria_label=description,
        font_family=SANS,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _bounds(board: Board, *, coordinates: bool) -> tuple[float, float, float, float]:
    """The left, top, width and height."""
    margin = PITCH / 2 + (7 if board.style in ON_POINTS else 14 if board.style.startswith("hex") else 9)
    things = [(centre(board, spot), margin) for spot in board.letters]
    if coordinates:
        things += [(at, boards.coordinate_size(board) * 0.9) for _, at in boards.coordinates(board)]
    left, top = (min(at[axis] - room for at, room in things) for axis in (0, 1))
    right, bottom = (max(at[axis] + room for at, room in things) for axis in (0, 1))
    return left, top, right - left, bottom - top


def _highlight(board: Board, spot: Spot) -> Art:
    if board.style in ON_POINTS:
        return circle(radius_on(board.style) + 4.5, HIGHLIGHT, *centre(board, spot), stroke="#2b7a47")
    return path(boards.outline(board, spot), HIGHLIGHT, stroke="#2b7a47")


def _mark(setting: Setting, spot: Spot) -> Art:
    board, mark, piece = setting.board, setting.marks[spot], setting.pieces.get(spot)
    radius = radius_on(board.style)
    if piece and (piece.chessman or piece.number):  # a badge in the corner leaves it legible
        return group(circle(8, LIGHT, stroke=ACCENT) + mark_art(mark, ACCENT, 9.5), 11, -11)
    if piece:
        return group(mark_art(mark, ink_on(piece), radius), y=-6 * (len(piece.colours) > 1))
    backing = ""
    if board.style in ON_POINTS or board.style in CHEQUERED:  # lines or a dark square would drown it
        paint = LIGHT if board.style in CHEQUERED else boards.ground(board)
        backing = circle(
            radius * (0.6 if mark in (CIRCLE, CROSS) else 0.8),
            HIGHLIGHT if spot in setting.highlights else paint,
        )
    return backing + mark_art(mark, ACCENT, radius)


def _arrow(setting: Setting, route: Route) -> Art:
    """It keeps off the middle of what it starts from and points at."""
    points = [centre(setting.board, spot) for spot in route]
    taken = setting.pieces.keys() | setting.marks.keys()
    start = _towards(points[0], points[1], 10 * (route[0] in taken))
    tip = _towards(points[-1], points[-2], 10 * (route[-1] in taken))
    shaft = through([start, *points[1:-1], _towards(tip, points[-2], 9)])
    turn = degrees(atan2(tip[1] - points[-2][1], tip[0] - points[-2][0]))
    head = "M0 0L-13-7.5V7.5Z"
    halo = stroke(shaft, LIGHT, 6.5) + group(stroke(head, LIGHT, 2.5), *tip, turn=turn)
    return halo + stroke(shaft, ACCENT, 4) + group(path(head, ACCENT), *tip, turn=turn)


def _towards(here: Point, there: Point, length: float) -> Point:
    part = length / dist(here, there)
    return here[0] + (there[0] - here[0]) * part, here[1] + (there[1] - here[1]) * part

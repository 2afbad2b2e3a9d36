"""The empty board of a diagram: its cells or lines, and its coordinates."""

from math import cos, radians, sin, sqrt

from catalog.model.diagram.setting import CHEQUERED, ON_POINTS, STAGGERED, Board, Route, Spot
from playable.families.goban_art import LINE, SHELL, SLATE, star_lines
from playable.scene import Art, Point, circle, lettering, path, stroke, through

PITCH = 40
WOOD, FRAME, LIGHT, DARK = "#e6bf7a", "#f3e7cb", "#f3e2b8", "#b98a56"
SQUARE = [(x * PITCH / 2, y * PITCH / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
HEXAGON = [
    (PITCH / sqrt(3) * sin(radians(turn)), -PITCH / sqrt(3) * cos(radians(turn)))
    for turn in range(0, 360, 60)
]
AROUND = ((1, 1), (2, 0), (1, -1), (-1, -1), (-2, 0), (-1, 1))  # the neighbour beyond each side of HEXAGON


def centre(board: Board, spot: tuple[float, float]) -> Point:
    return spot[0] * PITCH / 2, -spot[1] * PITCH * (sqrt(3) / 2 if board.style in STAGGERED else 1)


def ground(board: Board) -> str:
    return WOOD if board.style in (*ON_POINTS, *CHEQUERED, "hex") else FRAME


def outline(board: Board, spot: Spot) -> str:
    return through(_corners(board, spot)) + "Z"


def _corners(board: Board, spot: Spot) -> list[Point]:
    x, y = centre(board, spot)
    return [(x + dx, y + dy) for dx, dy in (HEXAGON if board.style in STAGGERED else SQUARE)]


def floor(board: Board) -> Art:
    """The cells, on a board that has any."""
    if board.style in ON_POINTS:
        return ""
    every = "".join(outline(board, spot) for spot in board.letters)
    art = _sides(board) if board.style == "hex" and board.is_whole else ""
    art += stroke(every, LINE, 3) + path(every, WOOD if ground(board) == FRAME else LIGHT)
    if board.style not in CHEQUERED:
        return art
    # Italian draughts has the dark corner on the right.
    corner = board.columns - 1 if board.style == "dama" else 0
    dark = (spot for spot in board.letters if (spot[0] // 2 + spot[1] + corner) % 2 == 0)
    return art + path("".join(outline(board, spot) for spot in dark), DARK)


def _sides(board: Board) -> Art:
    """Black joins the top to the bottom, and White the left to the right."""
    edges, rows = {SHELL: "", SLATE: ""}, board.rows
    for x, y in board.letters:
        corners = _corners(board, (x, y))
        for side, (dx, dy) in enumerate(AROUND):
            if (x + dx, y + dy) not in board.letters:
                edges[SHELL if 0 <= y + dy < rows else SLATE] += through((corners * 2)[side : side + 2])
    return "".join(stroke(edge, colour, 11) for colour, edge in edges.items())


def ruling(board: Board, lines: list[Route]) -> Art:
    """The lines between cells or through points, with those that the author adds."""
    added = "".join(through(centre(board, spot) for spot in line) for line in lines)
    if board.style not in ON_POINTS:
        every = "".join(outline(board, spot) for spot in board.letters)
        between = "" if board.style in CHEQUERED else stroke(every, LINE, 1)
        return between + (added and stroke(added, LINE, 2))
    joins = "".join(
        through([centre(board, (x, y)), centre(board, (x + dx, y + dy))])
        for x, y in board.letters
        for dx, dy in _steps(board, (x, y))
        if (x + dx, y + dy) in board.letters
    )
    dots = "".join(circle(3.4, LINE, *centre(board, spot)) for spot in _dotted(board))
    return stroke(joins + added, LINE, 1.3 if board.style in ("go", "points") else 1.7) + dots


def _steps(board: Board, spot: Spot) -> list[Spot]:
    if board.style == "lines":
        return []
    if board.style == "triangles":
        return [(2, 0), (1, 1), (-1, 1)]
    crossed = board.style == "alquerque" and (spot[0] // 2 + spot[1]) % 2 == 0
    return [(2, 0), (0, 1), (2, 1), (-2, 1)] if crossed else [(2, 0), (0, 1)]


def _dotted(board: Board) -> list[Spot]:
    """Every point, or on a goban the star points."""
    size = board.rows
    if board.style not in ("go", "points") or not board.is_whole:
        return list(board.letters)
    if size != board.columns or size < 9 or size % 2 == 0:
        return []
    low, middle, high = star_lines(size)
    lines = (low, middle, high) if size > 15 else (low, high)
    return sorted({(2 * middle, middle), *((2 * x, y) for x in lines for y in lines)})


def coordinate_size(board: Board) -> float:
    """Larger on a large board, which a phone shrinks."""
    return 11 + max(board.columns - 5, 0) * 0.55


def coordinates(board: Board) -> list[tuple[str, Point]]:
    """A letter below each column and a number before each row."""
    feet: dict[str, Spot] = {}
    heads: dict[int, int] = {}
    staggered = board.style in STAGGERED
    for (x, y), letter in board.letters.items():
        feet.setdefault(letter, (x, y if staggered else 0))
        heads.setdefault(y, x if staggered else 0)
    away = 0.52 + coordinate_size(board) / 50 + 0.1 * (board.style == "hex")
    down = away + 0.16 * staggered
    aside = board.lean * down * (0.4 if board.style in ON_POINTS else 1)  # or it would fall between points
    return [
        *((letter, centre(board, (x - aside, y - down))) for letter, (x, y) in feet.items()),
        *((str(y + 1), centre(board, (x - 2 * away, y))) for y, x in heads.items()),
    ]


def lettered(board: Board) -> Art:
    size = coordinate_size(board)
    return "".join(lettering(words, size, LINE, *at, font_weight=600) for words, at in coordinates(board))

"""The characters of shogi and xiangqi, as brush strokes, so that no reader needs an Asian font.

A stroke is a run of x y points on a square of 100, y downwards. One that starts with `~` is a curve that
fades to a point, `!` a curve that swells, `(` an even curve and `.` a dot. Others are straight, with corners.
"""

from functools import cache
from itertools import pairwise
from math import hypot

from playable.core.board import Point

Box = tuple[int, int, int, int]  # left, top, right, bottom

PARTS = {
    "王": "16 14 84 14, 22 49 78 49, 50 14 50 86, 5 87 95 87",
    "土": "20 42 80 42, 50 4 50 92, 4 92 96 92",
    "士": "4 42 96 42, 50 5 50 88, 20 88 80 88",
    "木": "8 30 92 30, 50 2 50 98, ~48 32 32 62 2 82, !52 32 70 62 98 78",
    "朩": "4 30 96 30, 54 2 54 98, ~52 32 34 60 2 78, .60 46 96 62",
    "人": "~52 2 34 56 2 100, !50 12 70 60 100 92",
    "亻": "~84 2 56 28 2 52, 56 32 56 98",
    "氵": ".26 8 74 20, .8 36 56 48, ~16 94 52 78 86 54",
    "口": "8 6 12 98, 8 8 92 8 86 98, 12 86 88 86",
    "日": "8 4 8 100, 8 6 92 6 92 100, 8 48 92 48, 8 90 92 90",
    "目": "8 2 8 100, 8 4 92 4 92 100, 8 33 92 33, 8 61 92 61, 8 91 92 91",
    "田": "6 4 10 100, 6 6 94 6 90 100, 8 50 92 50, 50 6 50 92, 10 92 90 92",
    "車": "14 15 86 15, 21 31 22 66, 21 31 79 31 78 66, 22 47 78 47, 22 63 78 63, 3 80 97 80, 50 1 50 100",
    "馬": "22 7 22 62, 22 8 84 8, 22 26 78 26, 22 43 78 43, 52 8 52 61, 22 61 90 61 86 95 72 91,"
    "~14 72 11 84 4 95, .30 74 33 90, .47 73 52 87, .63 71 71 83",
    "包": "~34 2 22 24 2 42, 28 20 88 20 84 62 68 58, 22 40 58 40 56 62, 22 62 56 62,"
    "22 40 22 86 30 94 88 94 95 88 96 74",
    "火": ".8 28 18 50, ~96 24 82 38 66 46, ~50 4 52 66 4 94, .54 62 92 80",
    "石": "4 16 98 16, ~50 16 34 48 2 72, 32 50 34 88, 32 50 88 50 86 88, 34 81 86 81",
    "と": "(30 8 34 28 42 46, (80 28 42 44 16 68 26 90 58 91 84 87",
    "止": "50 2 50 96, 50 42 82 42, 24 28 24 96, 3 96 97 96",
    "少": "50 2 50 52 40 47, ~30 12 22 30 8 44, .68 10 90 34, ~76 42 56 82 12 100",
    "禾": "~76 2 52 14 20 18, 6 40 94 40, 50 14 50 86, ~47 42 30 76 2 98, !53 42 72 76 99 92",
    "金": "22 42 78 42, 14 61 86 61, 50 42 50 92, .24 69 33 84, ~77 67 72 77 64 86, 5 93 95 93",
    "釒": "~52 2 32 24 2 42, .54 12 94 28, 28 38 78 38, 10 56 90 56, 50 38 50 88, .16 66 27 80,"
    "~86 63 80 72 70 80, ~4 94 52 88 96 80",
    "艮": "14 8 80 8 80 48, 14 27 80 27, 14 46 80 46, 14 6 14 94 48 80,"
    "~90 54 76 64 60 71, !40 48 60 78 100 94",
    "角": "~40 1 28 20 8 34, 36 13 68 13 54 32, ~24 32 27 76 7 99, 24 33 84 33 84 97 68 92,"
    "25 52 84 52, 24 71 84 71, 54 33 54 71",
    "飛": "10 10 62 10, (62 10 62 34 82 44 95 42 96 32, ~86 9 78 17 68 21, .72 24 88 31,"
    "~40 21 28 29 12 33, ~24 29 27 76 6 97, 3 53 64 53, 45 22 45 98,"
    "(64 53 63 84 82 98 95 96 97 84, ~89 55 81 64 70 69, .73 72 90 80",
    "龍": "26 1 26 13, 6 14 48 14, .14 20 18 32, ~39 19 36 27 32 34, 2 36 51 36, 11 49 11 98,"
    "11 49 42 49 42 97 33 93, 11 63 42 63, 11 77 42 77, 61 1 61 29, 61 14 92 14,"
    "61 29 88 29 88 45 61 45 61 89 66 95 92 95 97 90 97 83, 61 57 86 57, 61 69 86 69, 61 81 86 81",
    "帥": "~28 2 24 12 18 22, 10 22 10 88, 10 23 38 23 38 47, 10 46 38 46, 10 61 40 61 40 86, 10 84 40 84,"
    "54 26 54 76, 54 27 92 27 92 74 83 70, 72 1 72 100",
    "將": "11 12 11 42 31 42, 31 1 31 99, 1 60 31 60, ~14 60 14 80 3 94, ~64 1 56 16 42 28,"
    "~60 12 78 12 92 10 74 40 44 53, .56 24 64 33, .68 18 74 26, 40 62 99 62,"
    "79 46 79 97 66 92, .51 71 60 84",
    "象": "~42 1 31 15 14 25, 38 10 66 10 55 24, 20 24 23 44, 20 24 82 24 79 43, 22 42 79 42,"
    "~52 24 42 48 10 60, (40 49 58 66 58 92 52 99 40 93, ~48 59 32 70 10 75, ~54 70 34 85 6 92,"
    "~84 49 74 58 60 64, !59 62 76 80 98 88",
    "兵": "~74 3 52 12 28 15, 28 13 28 67, 28 36 84 36, 63 36 63 67, 3 68 97 68,"
    "~38 77 28 90 10 98, .62 77 86 96",
    "卒": ".46 1 53 14, 12 19 88 19, ~33 26 26 46 10 59, .31 39 44 51, ~69 26 62 44 50 55, .67 39 88 56,"
    "3 72 97 72, 50 58 50 100",
    "可": "2 14 98 14, 78 14 78 96 58 90, 16 36 18 68, 16 37 54 37 52 66, 18 63 52 63",
    "堇": "6 13 94 13, 30 1 32 27 68 27 70 1, 16 38 19 56, 16 38 84 38 81 55, 19 54 81 54, 16 66 84 66,"
    "4 78 96 78, 50 27 50 72, ~50 70 40 92 6 100, !52 78 72 93 99 98",
    "疋": "10 6 90 6 80 26, 50 6 50 82, 50 44 80 44, ~28 30 22 72 3 98, !26 56 52 90 99 94",
    "介": "~52 2 34 32 2 50, !50 6 72 32 100 44, ~37 44 37 80 16 98, 64 42 64 100",
    "丶": ".20 20 80 80",
}
WHOLE: Box = (0, 0, 100, 100)
COMPOUNDS: dict[str, list[tuple[str, Box]]] = {
    "玉": [("王", WHOLE), ("丶", (62, 55, 88, 81))],
    "歩": [("止", (0, 0, 100, 44)), ("少", (0, 46, 100, 100))],
    "香": [("禾", (0, 0, 100, 58)), ("日", (24, 59, 76, 100))],
    "杏": [("木", (0, 0, 100, 62)), ("口", (22, 64, 78, 100))],
    "圭": [("土", (6, 0, 94, 46)), ("土", (0, 48, 100, 98))],
    "桂": [("朩", (0, 0, 40, 100)), ("土", (43, 2, 97, 46)), ("土", (39, 48, 100, 96))],
    "金": [("人", (0, 0, 100, 48)), ("金", WHOLE)],
    "全": [("人", (0, 0, 100, 50)), ("王", (6, 38, 94, 100))],
    "銀": [("釒", (0, 0, 47, 100)), ("艮", (47, 2, 100, 100))],
    "仕": [("亻", (0, 0, 32, 100)), ("士", (30, 2, 100, 98))],
    "相": [("朩", (0, 0, 46, 100)), ("目", (52, 12, 94, 92))],
    "傌": [("亻", (0, 0, 30, 100)), ("馬", (26, 0, 102, 100))],
    "俥": [("亻", (0, 0, 30, 100)), ("車", (28, 0, 100, 100))],
    "炮": [("火", (0, 0, 42, 100)), ("包", (40, 0, 100, 100))],
    "砲": [("石", (0, 0, 42, 100)), ("包", (41, 0, 100, 100))],
    "楚": [("朩", (4, 0, 48, 48)), ("木", (46, 0, 98, 48)), ("疋", (0, 52, 100, 100))],
    "河": [("氵", (0, 0, 30, 100)), ("可", (30, 0, 100, 100))],
    "漢": [("氵", (0, 0, 28, 100)), ("堇", (27, 0, 100, 100))],
    "界": [("田", (18, 2, 82, 42)), ("介", (0, 42, 100, 100))],
}
# A stroke's width from its start to its end, as a share of the brush's.
PRESSURE = {"~": (1.15, 1, 0.15), "!": (0.45, 1.05, 1.35), "(": (1, 1, 1), ".": (0.55, 1.1, 1.3)}
LEVEL = 0.75  # a level stroke is thinner than an upright one,
RISE = 0.06  # and climbs to the right
SIZE = 0.88


@cache
def outline(character: str) -> str:
    """A path to fill, centred on the origin and about 90 units across."""
    strokes = [
        (written.strip(), box)
        for part, box in COMPOUNDS.get(character, [(character, WHOLE)])
        for written in PARTS[part].split(",")
    ]
    brush = max(6.2, 11 - 0.42 * len(strokes))  # a crowded character takes a finer one
    return "".join(_stroke(written, box, brush) for written, box in strokes)


def _stroke(written: str, box: Box, brush: float) -> str:
    left, top, right, bottom = box
    numbers = list(map(int, written.lstrip("~!(.").split()))
    points = [
        (left + x * (right - left) / 100 - 50, top + y * (bottom - top) / 100 - 50)
        for x, y in zip(numbers[::2], numbers[1::2], strict=True)
    ]
    if written[0] not in PRESSURE:
        return "".join(_straight(start, end, brush) for start, end in pairwise(points))
    first, middle, last = PRESSURE[written[0]]
    points = _rounded(points)
    shares = (n / (len(points) - 1) for n in range(len(points)))
    widths = [middle + ((first if at < 0.5 else last) - middle) * abs(2 * at - 1) for at in shares]
    return _band(points, [brush * width for width in widths])


def _straight(start: Point, end: Point, brush: float) -> str:
    """It runs a little past its ends, so that corners close."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    over = brush * 0.3 / hypot(dx, dy)
    ends = [(start[0] - dx * over, start[1] - dy * over), (end[0] + dx * over, end[1] + dy * over)]
    level = abs(dx) > 2 * abs(dy)
    return _band(ends, [brush * LEVEL * 0.9, brush * LEVEL * 1.15] if level else [brush * 1.1, brush * 0.9])


def _rounded(points: list[Point]) -> list[Point]:
    """The corners cut off."""
    if len(points) == 2:
        return points
    cuts = [
        (x + (to_x - x) * share, y + (to_y - y) * share)
        for (x, y), (to_x, to_y) in pairwise(points)
        for share in (0.3, 0.7)
    ]
    return [points[0], *cuts[1:-1], points[-1]]


def _band(points: list[Point], widths: list[float]) -> str:
    """Out along one edge of the stroke, and back along the other."""
    out, back = [], []
    for n, ((x, y), width) in enumerate(zip(points, widths, strict=True)):
        (from_x, from_y), (to_x, to_y) = points[max(n - 1, 0)], points[min(n + 1, len(points) - 1)]
        half = width / 2 / hypot(to_x - from_x, to_y - from_y)
        across, down = (from_y - to_y) * half, (to_x - from_x) * half
        out.append((x + across, y + down))
        back.append((x - across, y - down))
    corners = (f"{round(x * SIZE)} {round((y - x * RISE) * SIZE)}" for x, y in out + back[::-1])
    return f"M{' '.join(corners)}z".replace(" -", "-")

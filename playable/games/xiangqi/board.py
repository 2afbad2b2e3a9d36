"""The ninety points, and how each piece moves over them.

A board is a text of 90 letters, from a1 along the ranks to i10, as in FEN: capitals are Red's.
"""

from collections.abc import Iterator

from playable.core import Seat

Board = str
Point = int
Step = tuple[Point, Point]

FILES, RANKS = 9, 10
POINTS = range(FILES * RANKS)
NAMES = [f"{'abcdefghi'[point % FILES]}{point // FILES + 1}" for point in POINTS]
INDEX = {name: point for point, name in enumerate(NAMES)}
EMPTY = "."
ARMIES = ("KABNRCP", "kabnrcp")  # general, adviser, elephant, horse, chariot, cannon, soldier
_ENEMIES = (tuple(ARMIES[1]), tuple(ARMIES[0]))
_RED = "RNBAKABNR..........C.....C.P.P.P.P.P........."
START: Board = _RED + _RED[::-1].lower()

STRAIGHT = ((0, 1), (0, -1), (1, 0), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def _ray(point: Point, across: int, up: int) -> list[Point]:
    rank, file = divmod(point, FILES)
    ahead = ((file + n * across, rank + n * up) for n in range(1, RANKS))
    return [y * FILES + x for x, y in ahead if 0 <= x < FILES and 0 <= y < RANKS]


def half(point: Point) -> Seat:
    """Whose side of the river this is."""
    return int(point >= len(POINTS) // 2)


def in_palace(point: Point) -> bool:
    return 3 <= point % FILES <= 5 and not 3 <= point // FILES <= 6


def _leaps(man: str, point: Point) -> list[tuple[Point, Point | None]]:
    """Where a short-range piece may go, each with the point that must be empty on the way."""
    seat, kind = int(man.islower()), man.upper()
    if kind in "KA":
        ends = (end for way in (DIAGONAL if kind == "A" else STRAIGHT) for end in _ray(point, *way)[:1])
        return [(end, None) for end in ends if in_palace(end)]
    if kind == "B":
        rays = (_ray(point, *way) for way in DIAGONAL)
        return [(ray[1], ray[0]) for ray in rays if len(ray) > 1 and half(ray[1]) == seat]
    if kind == "N":
        return [
            (end, leg)
            for x, y in STRAIGHT
            for leg in _ray(point, x, y)[:1]
            for side in (1, -1)
            for end in _ray(leg, x or side, y or side)[:1]
        ]
    ways = [(0, -1 if seat else 1), *(STRAIGHT[2:] if half(point) != seat else ())]
    return [(end, None) for way in ways for end in _ray(point, *way)[:1]]


RAYS = [[ray for way in STRAIGHT if (ray := _ray(point, *way))] for point in POINTS]
LEAPS = {man: [_leaps(man, point) for point in POINTS] for man in "KABNPbp"}
LEAPS |= {man: LEAPS[man.upper()] for man in "kan"}
PALACES = [point for point in POINTS if in_palace(point)]


def _sources(man: str, target: Point) -> list[tuple[Point, Point | None]]:
    return [(start, leg) for start in POINTS for end, leg in LEAPS[man][start] if end == target]


# For each point of a palace: where a horse or a soldier checks from, and every point that bears on a check.
_HORSES = {point: [(start, leg or 0) for start, leg in _sources("N", point)] for point in PALACES}
_SOLDIERS = {point: [start for start, _leg in _sources("pP"[half(point)], point)] for point in PALACES}
NERVES = {
    point: frozenset([point, *(near for line in (*RAYS[point], *_HORSES[point]) for near in line)])
    for point in PALACES
}


def owner(man: str) -> Seat:
    return int(man.islower())


def moved(board: Board, start: Point, end: Point) -> Board:
    if start < end:
        return f"{board[:start]}.{board[start + 1 : end]}{board[start]}{board[end + 1 :]}"
    return f"{board[:end]}{board[start]}{board[end + 1 : start]}.{board[start + 1 :]}"


def reach(board: Board, start: Point) -> list[Point]:
    """Where the piece on a point could go, were its general safe."""
    man = board[start]
    own = ARMIES[man > "Z"]
    if man in LEAPS:
        leaps = LEAPS[man][start]
        return [end for end, leg in leaps if board[end] not in own and (leg is None or board[leg] == EMPTY)]
    ends = []
    for ray in RAYS[start]:
        needs_screen, sliding = man in "Cc", True
        for end in ray:
            if board[end] == EMPTY:
                if sliding:
                    ends.append(end)
            elif needs_screen:
                needs_screen = sliding = False
            else:
                if board[end] not in own:
                    ends.append(end)
                break
    return ends


def captures(board: Board, seat: Seat) -> list[Step]:
    """Those of `reach` for a whole side, found without listing its other moves."""
    own, prey, found = ARMIES[seat], ARMIES[1 - seat], []
    for start, man in enumerate(board):
        if man not in own:
            continue
        if man in LEAPS:
            for end, leg in LEAPS[man][start]:
                if board[end] in prey and (leg is None or board[leg] == EMPTY):
                    found.append((start, end))
            continue
        for ray in RAYS[start]:
            needs_screen = man in "Cc"
            for end in ray:
                if board[end] != EMPTY:
                    if not needs_screen:
                        if board[end] in prey:
                            found.append((start, end))
                        break
                    needs_screen = False
    return found


def in_check(board: Board, seat: Seat) -> bool:
    """Whether this side's general is attacked, or faces the other."""
    general = board.find(ARMIES[seat][0])
    rival, _adviser, _elephant, horse, chariot, cannon, soldier = _ENEMIES[seat]
    for ray in RAYS[general]:
        screened = False
        for point in ray:
            if (man := board[point]) == EMPTY:
                continue
            if screened:
                if man == cannon:
                    return True
                break
            if man in (chariot, rival):
                return True
            screened = True
    for point, leg in _HORSES[general]:
        if board[point] == horse and board[leg] == EMPTY:
            return True
    return soldier in [board[point] for point in _SOLDIERS[general]]


def steps(board: Board, seat: Seat) -> Iterator[Step]:
    """The legal moves. Only one that touches the general's lines can expose him."""
    own, checked = ARMIES[seat], in_check(board, seat)
    nerves = NERVES[board.find(own[0])]
    for start, man in enumerate(board):
        if man in own:
            risky = checked or start in nerves
            for end in reach(board, start):
                if not ((risky or end in nerves) and in_check(moved(board, start, end), seat)):
                    yield start, end


def can_move(board: Board, seat: Seat) -> bool:
    return next(steps(board, seat), None) is not None


def checkers(board: Board, seat: Seat) -> list[Point]:
    """The pieces that attack this side's general."""
    general, enemy = board.find(ARMIES[seat][0]), ARMIES[1 - seat]
    return [start for start, man in enumerate(board) if man in enemy and general in reach(board, start)]


def name_of(step: Step) -> str:
    return NAMES[step[0]] + NAMES[step[1]]


def step_of(move: str) -> Step:
    cut = 3 if move[2] == "0" else 2
    return INDEX[move[:cut]], INDEX[move[cut:]]

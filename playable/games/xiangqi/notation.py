"""One move as players write it: WXF, Chinese, the magazine's, ICCS or algebraic."""

import re
from collections.abc import Sequence

from playable.core import Seat
from playable.games.xiangqi.board import (
    ARMIES,
    FILES,
    NAMES,
    POINTS,
    RANKS,
    Board,
    Point,
    Step,
    owner,
    steps,
)

KINDS = ARMIES[0]
WXF = "KAEHRCP"  # a letter for each of the kinds
MAGAZINE = "GAEKRCP"  # Ruling: it shows only K, R and C. With K for the horse, the general takes G.
OTHER_LETTERS = {"B": "B", "N": "N", "S": "P", "H": "N", "E": "B", "M": "B"}
CHARACTERS = ("帅仕相马车炮兵", "将士象马车炮卒")
NUMERALS = ("一二三四五六七八九", "１２３４５６７８９")
SPELLINGS = {
    "K": "帅帥将將", "A": "仕士", "B": "相象", "N": "马馬傌㐷", "R": "车車俥伡", "C": "炮砲包", "P": "兵卒",
    "+": "进進前", "-": "退后後", "=": "平中.",
}  # fmt: skip
LATIN = {ord(sign): latin for latin, signs in SPELLINGS.items() for sign in signs}
LATIN |= {ord(sign): str(n) for signs in NUMERALS for n, sign in enumerate(signs, 1)}
# Which of several on a file, the kind, the file, which again (it is written either way), the way, how far.
RELATIVE = re.compile(r"([-+=1-5])?([A-Z])?([1-9])?([-+=A-E])?([-+=])([1-9])")
COORDINATES = re.compile(r"([a-i])(10|[0-9])[-x:]?([a-i])(10|[0-9])[+#]*", re.IGNORECASE)
ALGEBRAIC = re.compile(r"([A-Z])?([a-i])?(10|[0-9])?[-x]?([a-i])(10|[0-9])[+#]*")


def file_number(point: Point, seat: Seat) -> int:
    """Each player counts from their own right."""
    return point % FILES + 1 if seat else FILES - point % FILES


def _fellows(board: Board, man: str) -> list[Point]:
    """Like pieces: file by file from their owner's right, and on a file from the front."""
    seat = owner(man)
    points = (point for point in POINTS if board[point] == man)
    return sorted(points, key=lambda point: (file_number(point, seat), point if seat else -point))


def _on_file(points: Sequence[Point], point: Point) -> list[Point]:
    return [other for other in points if other % FILES == point % FILES]


def _parts(board: Board, step: Step) -> tuple[str, int, str, str, str]:
    """Which of several on its file, its kind, its file if that is needed, the way, and the last figure."""
    (start, end), man = step, board[step[0]]
    seat, kind = owner(man), KINDS.index(man.upper())
    rise = (end // FILES - start // FILES) * (-1 if seat else 1)
    way = "+" if rise > 0 else "-" if rise else "="
    figure = str(abs(rise) if start % FILES == end % FILES else file_number(end, seat))
    fellows, file = _fellows(board, man), str(file_number(start, seat))
    tandem = _on_file(fellows, start)
    if len(tandem) == 1 or man in "AaBb":  # of two advisers or elephants, only one can go that way
        return "", kind, file, way, figure
    which = {2: "+-", 3: "+=-"}.get(len(tandem), "12345")[tandem.index(start)]
    elsewhere = any(len(_on_file(fellows, other)) > 1 for other in fellows if other not in tandem)
    return which, kind, file if elsewhere else "", way, figure


def relative(board: Board, step: Step, letters: str = WXF) -> str:
    which, kind, file, way, figure = _parts(board, step)
    if which.isdigit() or (which and file):  # soldiers: the place from the front, then the file
        place = _on_file(_fellows(board, board[step[0]]), step[0]).index(step[0]) + 1
        return f"{place}{file_number(step[0], owner(board[step[0]]))}{way}{figure}"
    return which + letters[kind] + file + way + figure


def chinese(board: Board, step: Step) -> str:
    which, kind, file, way, figure = _parts(board, step)
    seat = owner(board[step[0]])
    piece = "" if which and file else CHARACTERS[seat][kind]
    first = which.translate(str.maketrans("+=-12345", "前中后一二三四五"))
    return (
        first
        + piece
        + (file + way + figure).translate(str.maketrans("+=-123456789", "进平退" + NUMERALS[seat]))
    )


def iccs(_board: Board, step: Step) -> str:
    return "-".join(f"{NAMES[point][0].upper()}{point // FILES}" for point in step)


def is_relative(word: str) -> bool:
    found = RELATIVE.fullmatch(word.upper().translate(LATIN))
    return bool(found and (found[2] or (found[1] and found[3])))


def meanings(
    board: Board, seat: Seat, word: str, letters: str = WXF, first_rank: int = 1
) -> list[Step] | None:
    """The moves, legal or not, that a word could mean. None if it is in no notation."""
    if found := COORDINATES.fullmatch(word):
        # C3e3 is the cannon on rank 3, if it can go there.
        if word[0].isupper() and found[3].islower():
            named = _algebraic(board, seat, word, letters, first_rank) or ()
            if legal := [step for step in steps(board, seat) if step in named]:
                return legal
        start, end = _point(found[1], found[2], first_rank), _point(found[3], found[4], first_rank)
        return [] if start is None or end is None else [(start, end)]
    if "G" in word and "G" not in letters:  # the general to some, a guard to others: only one can obey
        either = (meanings(board, seat, word.replace("G", sign), letters, first_rank) for sign in "KA")
        return [step for meant in either for step in meant or ()]
    if is_relative(word):
        return _relative(board, seat, word.upper().translate(LATIN), letters)
    return _algebraic(board, seat, word, letters, first_rank)


def _algebraic(board: Board, seat: Seat, word: str, letters: str, first_rank: int) -> list[Step] | None:
    if (found := ALGEBRAIC.fullmatch(word)) and (man := _man(found[1] or "P", seat, letters)):
        end = _point(found[4], found[5], first_rank)
        return [
            (start, end)
            for start in _fellows(board, man)
            if end is not None
            and found[2] in (None, NAMES[start][0])
            and found[3] in (None, str(start // FILES + first_rank))
        ]
    return None


def _point(file: str, rank: str, first_rank: int) -> Point | None:
    up = int(rank) - first_rank
    return up * FILES + "abcdefghi".index(file.lower()) if 0 <= up < RANKS and file.isascii() else None


def _man(letter: str, seat: Seat, letters: str) -> str | None:
    kind = KINDS[letters.index(letter)] if letter in letters else OTHER_LETTERS.get(letter)
    return kind and ARMIES[seat][KINDS.index(kind)]


def _relative(board: Board, seat: Seat, word: str, letters: str) -> list[Step] | None:
    found = RELATIVE.fullmatch(word)
    if not found or not (man := _man(found[2] or "P", seat, letters)):
        return None
    which, file = found[1] or found[4], found[3]
    starts = [point for point in _fellows(board, man) if file in (None, str(file_number(point, seat)))]
    if which:
        tandems = [point for point in starts if len(_on_file(starts, point)) > 1]
        if which in "+=-":
            place = {"+": 0, "=": 1, "-": -1}[which]
            starts = [point for point in tandems if _on_file(tandems, point)[place] == point]
        else:
            starts = tandems["12345ABCDE".index(which) % 5 :][:1]
    ends = ((start, _end(man, start, found[5], int(found[6]))) for start in starts)
    return [(start, end) for start, end in ends if end is not None]


def _end(man: str, start: Point, way: str, figure: int) -> Point | None:
    seat, (rank, file) = owner(man), divmod(start, FILES)
    named = figure - 1 if seat else FILES - figure
    sign = {"+": 1, "=": 0, "-": -1}[way] * (-1 if seat else 1)
    if not sign:
        file = named
    elif man in "AaBbNn":  # it moves aslant, so the figure is the file that it reaches
        across = abs(named - file)
        rank, file = rank + sign * (max(0, 3 - across) if man in "Nn" else across), named
    else:
        rank += sign * figure
    return rank * FILES + file if 0 <= rank < RANKS else None

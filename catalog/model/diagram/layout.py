"""Where each sign of the rows falls on the board, and what its cell is called."""

from itertools import accumulate, pairwise
from string import ascii_lowercase

from catalog.model.diagram.setting import LONGEST_SIDE, STAGGERED, Board, DiagramError, Spot, Style
from catalog.model.diagram.signs import NO_CELL, Row

GO_LETTERS = ascii_lowercase.replace("i", "")
SMALLER = f"A board has at most {LONGEST_SIDE} rows and {LONGEST_SIDE} columns: show a part of it."


def without_coordinates(rows: list[Row]) -> list[Row]:
    """Letters and numbers typed round the board are not on it."""

    def is_letters(row: Row) -> bool:
        letters = "".join(row.signs).lower()
        return len(letters) > 2 and (ascii_lowercase.startswith(letters) or GO_LETTERS.startswith(letters))

    inner = [row for at, row in enumerate(rows) if 0 < at < len(rows) - 1 or not is_letters(row)]
    numbers = [str(number) for number in range(len(inner), 0, -1)]
    if len(inner) == len(rows) or [row.signs[0] for row in inner] != numbers or not inner:
        return rows
    end = -1 if [row.signs[-1] for row in inner] == numbers else None
    return [Row(row.line, row.indent, row.signs[1:end]) for row in inner]


def lay_out(style: Style, rows: list[Row]) -> tuple[Board, dict[Spot, tuple[str, int]]]:
    """The board, and for each cell its sign and line."""
    if len(rows) > LONGEST_SIDE:
        raise DiagramError(rows[LONGEST_SIDE].line, f"the board has {len(rows)} rows", SMALLER)
    for row in rows:
        if len(row.signs) > LONGEST_SIDE:
            raise DiagramError(row.line, f"this row has {len(row.signs)} cells", SMALLER)
    starts = _staggered(rows) if style in STAGGERED else _squared(rows)
    placed = [
        (start + 2 * at, -depth, sign, row.line)
        for depth, (row, start) in enumerate(zip(rows, starts, strict=True))
        for at, sign in enumerate(row.signs)
        if sign != NO_CELL
    ]
    if not placed:
        raise DiagramError(rows[0].line, "the board has no cells", "Write “.” for an empty cell.")
    left, bottom = min(cell[0] for cell in placed), min(cell[1] for cell in placed)
    cells = {(x - left, y - bottom): (sign, line) for x, y, sign, line in placed}
    return _lettered(style, sorted(cells, key=lambda spot: spot[::-1]), rows[0].line), cells


def _squared(rows: list[Row]) -> list[int]:
    """A short row must be indented to the middle, as the arms of a cross are. Any other is a slip."""
    lengths = [len(row.signs) for row in rows]
    widest = max(rows, key=lambda row: len(row.signs))
    width = len(widest.signs)
    for row in rows:
        short, indent = width - len(row.signs), row.indent - widest.indent
        if short and (short % 2 or indent not in (short, short // 2)):
            usual = max(lengths, key=lengths.count)
            odd, other = (widest, usual) if len(row.signs) == usual else (row, width)
            raise _uneven(odd, other, "Write “.” for each empty cell, and “#” where the board has no cell.")
    return [width - length for length in lengths]


def _staggered(rows: list[Row]) -> list[int]:
    """As indented, if by one space a row. Or else unequal rows are centred, and equal ones slope."""
    shifts = [row.indent - above.indent for above, row in pairwise(rows)]
    if any(abs(shift) != 1 for shift in shifts):
        shifts = [_shift(above, row) for above, row in pairwise(rows)]
    return list(accumulate(shifts, initial=0))


def _shift(above: Row, row: Row) -> int:
    shorter = len(above.signs) - len(row.signs)
    if shorter and shorter % 2 == 0:
        advice = "Make each row as long as the last, or one cell longer or shorter. “#” stands for no cell."
        raise _uneven(row, len(above.signs), advice)
    return shorter or (1 if row.indent >= above.indent else -1)


def _uneven(row: Row, other: int, advice: str) -> DiagramError:
    cells = "1 cell" if len(row.signs) == 1 else f"{len(row.signs)} cells"
    return DiagramError(row.line, f"this row has {cells}, and another has {other}", advice)


def _lettered(style: Style, spots: list[Spot], line: int) -> Board:
    """Staggered columns slope whichever way needs the fewest letters."""

    def columns(lean: int) -> list[int]:
        found = [(x - lean * y) // 2 for x, y in spots]
        first = min(found)
        return [column - first for column in found]

    lean = min((-1, 1, 0), key=lambda lean: max(columns(lean))) if style in STAGGERED else 0
    if (count := max(columns(lean)) + 1) > LONGEST_SIDE:
        raise DiagramError(line, f"the board has {count} columns", SMALLER)
    letters = GO_LETTERS if style == "go" else ascii_lowercase
    return Board(style, {spot: letters[at] for spot, at in zip(spots, columns(lean), strict=True)}, lean)

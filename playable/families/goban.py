"""The board that Go and gomoku share, of any size, and the notation for where play starts on it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from playable.core import PASS, Cells, InputError, Move, Seat, Text, _
from playable.core.errors import quoted

Stones = tuple[Cells, Cells]  # Black's, then White's

SIGNS = "xo"
SMALLEST, LARGEST = 2, 25
GO_LETTERS, ALL_LETTERS = "abcdefghjklmnopqrstuvwxyz", "abcdefghijklmnopqrstuvwxy"
KOMI = re.compile(r"-?[0-9]{1,3}(\.[05])?")
CUE = re.compile(r"([0-9]{1,4})=([a-z0-9]+):([xo])((?:,[xo.#][a-z][0-9]{1,2})*)(,end)?")


class Goban:
    """Points as bits, a1 at the lower left. A border of unused bits keeps shifts from wrapping round."""

    def __init__(self, width: int, height: int, letters: str) -> None:
        self.width, self.height, self.letters = width, height, letters
        self.stride = width + 1
        self.place = {self.point(x, y): (x, y) for y in range(height) for x in range(width)}
        self.name = {point: f"{letters[x]}{y + 1}" for point, (x, y) in self.place.items()}
        self.bit = {name: point for point, name in self.name.items()}
        self.all = sum(self.place)

    def point(self, x: int, y: int) -> Cells:
        return 1 << (y + 1) * self.stride + x + 1

    def named(self, points: Cells) -> list[str]:
        return [self.name[point] for point in each(points)]

    def beside(self, points: Cells) -> Cells:
        """The points one step along a line from any of these."""
        return (points << 1 | points >> 1 | points << self.stride | points >> self.stride) & self.all

    def joined(self, seed: Cells, within: Cells) -> Cells:
        """The seed, and all that it reaches along the lines without leaving `within`."""
        stride = self.stride
        while (grown := seed | (seed << 1 | seed >> 1 | seed << stride | seed >> stride) & within) != seed:
            seed = grown
        return seed

    def parts(self, points: Cells) -> Iterator[Cells]:
        """Chains of stones, or regions of empty points."""
        while points:
            part = self.joined(points & -points, points)
            points ^= part
            yield part

    def no_such_point(self) -> Text:
        return _("The points run from A1 to {last}.", last=self.name[max(self.name)].upper())


@lru_cache(maxsize=32)
def goban(width: int, height: int, letters: str) -> Goban:
    if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
        size = f"{width}×{height}"
        raise InputError(
            _("A board has from {a} to {b} lines each way, not {size}.", a=SMALLEST, b=LARGEST, size=size)
        )
    return Goban(width, height, letters)


def each(points: Cells) -> Iterator[Cells]:
    while points:
        points ^= (point := points & -points)
        yield point


@dataclass(frozen=True, slots=True)
class Cue:
    """What a record does outside the rules, if its move of this number is this one.

    So a file with two moves running by one colour, or with stones added on the way, keeps its own numbering.
    """

    number: int
    move: Move
    mover: Seat
    added: Stones = (0, 0)
    cleared: Cells = 0
    dead: Cells | None = None  # in Go: the players stopped here, and agreed on these

    def applied(self, stones: Stones) -> Stones:
        kept = ~(self.cleared | self.added[0] | self.added[1])
        return stones[0] & kept | self.added[0], stones[1] & kept | self.added[1]


@dataclass(frozen=True, slots=True)
class Start:
    board: Goban
    stones: Stones = (0, 0)
    mover: Seat = 0
    komi: float | None = None
    cues: tuple[Cue, ...] = ()

    def cue(self, number: int, move: Move) -> Cue | None:
        return next((cue for cue in self.cues if cue.number == number and cue.move == move), None)


def read_start(text: str, letters: str) -> Start:
    """The rows from the top, which give the size; then perhaps the side to move, the komi, and cues."""
    diagram, *words = text.lower().split() or [""]
    rows = [re.sub("[0-9]{1,2}", lambda run: "." * int(run[0]), row) for row in diagram.split("/")]
    if len(set(map(len, rows))) > 1 or set("".join(rows)) - set(".xo"):
        raise InputError(
            _(
                "“{text}” is not a diagram. Write equal rows, parted by /, with x, o and a dot or a count "
                "for empty points.",
                text=quoted(diagram),
            )
        )
    board = goban(len(rows[0]), len(rows), letters)
    black, white = (
        sum(point for point, (x, y) in board.place.items() if rows[-1 - y][x] == sign) for sign in SIGNS
    )
    mover = SIGNS.index(words.pop(0)) if words and words[0] in tuple(SIGNS) else 0
    komi = float(words.pop(0)) if words and KOMI.fullmatch(words[0]) else None
    return Start(board, (black, white), mover, komi, tuple(_read_cue(word, board) for word in words))


def _read_cue(word: str, board: Goban) -> Cue:
    cue = CUE.fullmatch(word)
    edits = cue[4].split(",")[1:] if cue else []
    if not cue or not {*{cue[2]} - {PASS}, *(edit[1:] for edit in edits)} <= board.bit.keys():
        raise InputError(_("“{text}” is neither the side to move, x or o, nor a komi.", text=quoted(word)))
    black, white, cleared, dead = (
        sum({board.bit[edit[1:]] for edit in edits if edit[0] == sign}) for sign in "xo.#"
    )
    return Cue(
        int(cue[1]), cue[2], SIGNS.index(cue[3]), (black, white & ~black), cleared, dead if cue[5] else None
    )


def write_start(start: Start) -> str:
    board, (black, white) = start.board, start.stones
    points = ([board.point(x, y) for x in range(board.width)] for y in reversed(range(board.height)))
    rows = (
        "".join("x" if point & black else "o" if point & white else "." for point in row) for row in points
    )
    words = [re.sub(r"\.{3,}", lambda run: str(len(run[0])), "/".join(rows)), SIGNS[start.mover]]
    words += [] if start.komi is None else [f"{start.komi:g}"]
    for cue in start.cues:
        layers = zip("xo.#", (*cue.added, cue.cleared, cue.dead or 0), strict=True)
        edits = "".join(f",{sign}{name}" for sign, layer in layers for name in board.named(layer))
        words.append(f"{cue.number}={cue.move}:{SIGNS[cue.mover]}{edits}" + ",end" * (cue.dead is not None))
    return " ".join(words)

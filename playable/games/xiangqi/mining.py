"""Composes xiangqi mates from sketches: `python -m playable.games.xiangqi.mining [THEME...]`.

A sketch gives each piece a few likely points, and the shape of the wanted mate. Placings are drawn by lot
until one has a single solution of that shape, in which each of Red's attackers is needed.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from random import Random

from playable.core import Budget, InputError
from playable.games.xiangqi.board import EMPTY, FILES, INDEX, NAMES, POINTS, Board, in_check, name_of, step_of
from playable.games.xiangqi.fen import fen, read_position
from playable.games.xiangqi.mate import Solver, shortest
from playable.games.xiangqi.rules import Xiangqi

TRIES, SIEGES, SHOWN, EFFORT = 10_000, 60, 2, 200_000
# As in the old collections, Black is about to mate: Red has no time to lose.
SIEGE = "r a2:i4; p d2:f3; A d1 f1 e2 -; B c1 g1 e3 -; p a6:a7 i6:i7 -"


@dataclass(frozen=True)
class Sketch:
    plies: int
    pieces: str  # a letter, then points or rectangles; with `-` among them the piece may be left out
    shape: str  # a pattern for the line, written as `Rg5-f5 ke10xe9`, and closed by `#` or `stalemate`
    besieged: bool = True


SKETCHES = {
    "facing-generals": Sketch(1, "K e1; k f9:f10; R g4:g7; a d10; a d8; b c10; b a8", r"Rg.-f. #"),
    "general-behind": Sketch(
        1, "K f1; k e10; a e9; a f10; R h10; C e4:e6; b c10; b e8; n b7:c8", r"Rh10xf10 #"
    ),
    "smothered": Sketch(
        1, "K d1:f1; k e10; a e9; a f10; b a8; b c10; C g3:g6; C b3:b6; n h7:i8", r"Cg.-g10 #"
    ),
    "double-cannons": Sketch(
        1, "K d1:f1; k e10; a d10; a f10; b c10; b g10; C e6:e7; C h3:h5; n b8:c8", r"C\S+-e. #"
    ),
    "horse-and-cannon": Sketch(
        3, "K d1:f1; k e10; a e9; a d10; b e8; b c10; N f6:i8; C a4:i7", r"N.* C\S+ #"
    ),
    "iron-bolt": Sketch(
        3,
        "K e1; k e10; a e9; a d10; b e8; b c10; C e4:e7; R f4:f7; n a7:b9; p a6:a7; A d1; B c1",
        r"Ke1-f1 .* R\S+f10 #",
        besieged=False,
    ),
    "throat-cut": Sketch(
        3,
        "K d1:f1; k e10; a e9; a d10 f10; b e8; b c10 g10; C e4:e7; R a9:i9; R a5:i9; n a7:i8",
        r"R\S+xe9 a.* R\S+ #",
    ),
    "stalemate": Sketch(
        3, "K d1:f2; k d9:f10; a d8 f8 d10 f10 e9; N b5:h8; P c8:g9", r"K.* stalemate", besieged=False
    ),
    "elbow-horse": Sketch(
        5, "K d1:f1; k e10; a e9; a d10; b e8; b g10; N f6:i8; R a4:c7; c a7:c9", r"N\S+g9 .* R\S+ #"
    ),
    "two-chariots": Sketch(
        5,
        "K d1:f1; k d10:f10; a e9; a d10 f10; b c10 g10; b e8 -; R a5:c8; R g4:i8",
        r"(R\S+ [ka]\S+ ){2}R\S+ #",
    ),
    "palace-corner": Sketch(
        3, "K f1; k e10; a e9; a d10; b c10; b e8; R f4:f7; N g6 h7 c6 b7; P d9", r"R\S+f10 a\S+ N\S+ #"
    ),
    "two-ghosts": Sketch(
        5, "K d1:f1; k e10; a e9; a d10 f10; b c10 g10; P d9; P f9; R a4:i8; c a7:i9", r".*P\S+ .*P\S+ .*#"
    ),
}


def _points(word: str) -> list[int | None]:
    if word == "-":
        return [None]
    (low, left), (high, right) = (divmod(INDEX[word.split(":")[end]], FILES) for end in (0, -1))
    return [rank * FILES + file for rank in range(low, high + 1) for file in range(left, right + 1)]


def _placings(board: Board, pieces: str, tries: int, rng: Random) -> Iterator[Board]:
    """The board with these pieces added, and nobody in check."""
    choices = [(man, list(map(_points, words))) for man, *words in map(str.split, pieces.split(";"))]
    for _try in range(tries):
        drawn = ((rng.choice(rng.choice(areas)), man) for man, areas in choices)
        placed = [(point, man) for point, man in drawn if point is not None]
        men = {point: man for point, man in placed if board[point] == EMPTY}
        fuller = "".join(men.get(point, man) for point, man in enumerate(board))
        if len(men) == len(placed) and not (in_check(fuller, 0) or in_check(fuller, 1)):
            yield fuller


def _described(position: Xiangqi, line: tuple[str, ...]) -> str:
    words = []
    for move in line:
        start, end = step_of(move)
        words.append(position.board[start] + NAMES[start] + "x-"[position.board[end] == EMPTY] + NAMES[end])
        position = position.play(move)
    return " ".join([*words, "#" if position.checked else "stalemate"])


def _fits(board: Board, sketch: Sketch) -> bool:
    """A quick look, at checks alone if Red will have no time for more."""
    solver = Solver(0, Budget(EFFORT), checks_only=sketch.besieged)
    if solver.distance(board, sketch.plies) != sketch.plies:
        return False
    line = tuple(map(name_of, solver.line(board, sketch.plies)))
    fewer = (board[:point] + EMPTY + board[point + 1 :] for point in POINTS if board[point] in "RNCP")
    return bool(re.fullmatch(sketch.shape, _described(Xiangqi(board), line))) and (
        sketch.plies == 1 or not any(in_check(less, 1) or solver.wins(less, sketch.plies) for less in fewer)
    )


def compose(theme: str) -> Iterator[Xiangqi]:
    """The sound placings of a sketch, always in the same order."""
    sketch, rng = SKETCHES[theme], Random(theme)
    for board in _placings(EMPTY * len(POINTS), sketch.pieces, TRIES, rng):
        if not _fits(board, sketch):
            continue
        sieges = _placings(board, SIEGE, SIEGES, rng)
        threats = (each for each in sieges if Solver(1, Budget(EFFORT)).wins(each, 1) and _fits(each, sketch))
        for whole in islice(threats, 1) if sketch.besieged else [board]:
            mate = shortest(Xiangqi(whole), Budget(EFFORT))
            if mate.plies == sketch.plies and mate.finished and not mate.others:
                with suppress(InputError):  # a piece stands where it could never come
                    yield read_position(fen(Xiangqi(whole)))


def problems(
    theme: str | None, size: int | None, seed: int, games: int
) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    if theme not in SKETCHES:
        raise InputError(f"--theme names the sketch to compose from: {', '.join(SKETCHES)}.")
    for position in compose(theme):
        yield fen(position), "mate", shortest(position, Budget(EFFORT)).line


if __name__ == "__main__":
    for name in sys.argv[1:] or SKETCHES:
        for found in islice(compose(name), SHOWN):
            print(name, fen(found), _described(found, shortest(found, Budget(EFFORT)).line), flush=True)

"""Fits playable/games/othello/patterns.bin to a folder of PGN files, in about two minutes.

    PYTHONPATH=. python scripts/fit_othello.py FOLDER     # needs NumPy and SciPy

Ours are the Fédération Française d'Othello's base, WTHOR, from 2005 to 2025, as PGN from
github.com/MartinMSPedersen/othello-games.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import lsqr

from playable.games.othello import patterns
from playable.games.othello.board import squares
from playable.games.othello.judgement import judge
from playable.games.othello.patterns import CONFIGURATIONS, LATE, SHAPES, SIZE, TRUST, placings

BOARD = squares(SIZE)
FIRST, LAST = 14, 56  # discs
PER_DISC, CAUTION = 6, 10.0


def positions(game: str) -> Iterator[tuple[int, int, int, int]]:
    """The mover's discs, the rival's, the judgement, and the mover's final lead."""
    (mine, theirs), sign = BOARD.start, 1
    black, white = map(int, re.findall(r"\d+", game)[:2])
    for column, row in re.findall(r" ([A-H])([1-8])\b", game.partition("[Event")[0]):
        if not (moves := BOARD.playable(mine, theirs)):
            mine, theirs, sign = theirs, mine, -sign
            moves = BOARD.playable(mine, theirs)
        square, discs = BOARD.bit[column.lower() + row], (mine | theirs).bit_count()
        if FIRST <= discs <= LAST:
            yield mine, theirs, judge(BOARD, mine, theirs, moves), sign * (black - white)
        turned = BOARD.turned(mine, theirs, square)
        mine, theirs, sign = theirs ^ turned, mine | turned | square, -sign


def mirrored() -> np.ndarray:
    """For each configuration, the first of itself and its mirror image, which share a worth."""
    firsts, start = [], 0
    for shape in SHAPES:
        numbers = np.arange(3 ** len(shape))
        order = [shape.index((y, x)) for x, y in shape] if len(shape) > SIZE else range(SIZE)[::-1]
        images = sum(numbers // 3**place % 3 * 3**image for place, image in enumerate(order))
        firsts.append(start + np.minimum(numbers, images))
        start += len(numbers)
    return np.concatenate(firsts)


def fitted(mine: np.ndarray, theirs: np.ndarray, judged: np.ndarray, leads: np.ndarray) -> bytes:
    digits = [((mine >> n & 1) + 2 * (theirs >> n & 1)).astype(np.int16) for n in range(SIZE * SIZE)]
    alike = mirrored()
    columns = np.stack(
        [
            alike[start + sum(digits[square].astype(np.int32) * 3**n for n, square in enumerate(some))]
            for start, some in placings()
        ],
        axis=1,
    )
    starts = np.arange(0, columns.size + 1, columns.shape[1])
    seen = sparse.csr_array((np.ones(columns.size), columns.ravel(), starts), (len(leads), CONFIGURATIONS))
    trust = judged @ leads / (judged @ judged)  # first, so that what is rarely seen falls back on it
    worths = lsqr(seen, leads - trust * judged, damp=CAUTION, iter_lim=60)[0]
    errors = [np.std(leads - guess) for guess in (0, trust * judged, trust * judged + seen @ worths)]
    print(len(leads), "positions; error in discs, with nothing, the judgement, and the tables:", errors)
    table = np.r_[trust * TRUST, worths[alike]] * PER_DISC
    return table.round().clip(-127, 127).astype(np.int8).tobytes()


def main(folder: Path) -> None:
    texts = (file.read_text("utf-8", "replace") for file in sorted(folder.glob("*.pgn")))
    games = (game for text in texts for game in text.split("[Result")[1:])
    rows = np.fromiter((row for game in games for row in positions(game)), "u8,u8,f8,f8")
    late = np.bitwise_count(rows["f0"] | rows["f1"]) >= LATE
    sets = (fitted(*(rows[name][some] for name in rows.dtype.names)) for some in (~late, late))
    patterns.WEIGHTS.write_bytes(b"".join(sets))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

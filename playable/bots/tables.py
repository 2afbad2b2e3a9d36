"""Exact tables, shipped with the games that are small enough.

A file is a line of JSON, then zlib data: the gaps between the sorted keys as eight planes of bytes,
and one signed byte for each key's worth.
"""

import json
import sys
import zlib
from array import array
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from random import Random
from typing import Any

from playable.bots.retrograde import Solution, decode
from playable.core import Game, Move, Position, Setup
from playable.core.worth import Worth, outcome_for

FOLDER = Path(__file__).parent.parent / "tables"
_GAMES = Path(__file__).parent.parent / "games"
MAX_BYTES = 1_000_000
KEY_BYTES = 8


class ExactTable:
    def __init__(self, data: bytes) -> None:
        header, _newline, packed = data.partition(b"\n")
        self.header: dict[str, Any] = json.loads(header)
        planes, count = zlib.decompress(packed), self.header["positions"]
        gaps = bytearray(KEY_BYTES * count)
        for plane in range(KEY_BYTES):
            gaps[plane::KEY_BYTES] = planes[plane * count : (plane + 1) * count]
        self._keys = array("Q", accumulate(_little_endian(array("Q", gaps))))
        self._codes = array("b", planes[KEY_BYTES * count :])

    def knows(self, position: Position) -> bool:
        """A position that was set up by hand may be out of the game's reach."""
        return self._place(position) is not None

    def worth(self, position: Position) -> Worth:
        """For the mover of a position that the table knows."""
        if result := position.result():
            return Worth(outcome_for(position.mover, result))
        place = self._place(position)
        assert place is not None
        return decode(self._codes[place])

    def _place(self, position: Position) -> int | None:
        key = position.key() or 0
        place = bisect_left(self._keys, key)
        return place if place < len(self._keys) and self._keys[place] == key else None


def worth_of_moves(known: ExactTable | Solution, position: Position) -> dict[Move, Worth]:
    after = {move: position.play(move) for move in position.moves()}
    return {
        move: known.worth(following).one_move_earlier(following.mover == position.mover)
        for move, following in after.items()
    }


def file_of(game: Game, variant: str | None) -> Path:
    """A game from outside the package keeps its tables beside its module, and so does its page."""
    name = f"{game.id}.{variant}.bin" if variant else f"{game.id}.bin"
    module = sys.modules.get(f"playable.games.{game.id.replace('-', '_')}")
    if module is None or module.__file__ is None:
        return FOLDER / name
    home = Path(module.__file__).parents[hasattr(module, "__path__")]
    beside = home / "tables" / name
    return beside if home != _GAMES or beside.exists() else FOLDER / name


def table_for(game: Game, setup: Setup) -> ExactTable | None:
    """A table is of today's rules, with the default options."""
    usual = setup.rules == game.rules and setup.options == game.setup().options
    return _opened(game, setup.variant) if usual else None


def save(game: Game, variant: str | None, data: bytes) -> Path:
    file = file_of(game, variant)
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(data)
    _opened.cache_clear()
    return file


def command(game: Game, variant: str | None) -> str:
    return f"fogliaccio solve {game.id}{f' --variant {variant}' if variant else ''} --save-table"


def packed(game: Game, setup: Setup, solution: Solution) -> bytes:
    """The file for a solution whose keys are `Position.key`."""
    keys, codes = zip(*sorted(solution.codes()), strict=True)
    gaps = _little_endian(array("Q", (high - low for low, high in pairwise((0, *keys))))).tobytes()
    planes = b"".join(gaps[plane::KEY_BYTES] for plane in range(KEY_BYTES))
    header = {
        "format": 1,
        "positions": len(keys),
        "rules": fingerprint(game, setup),
        "command": command(game, setup.variant),
    }
    return json.dumps(header).encode() + b"\n" + zlib.compress(planes + array("b", codes).tobytes(), 9)


def fingerprint(game: Game, setup: Setup) -> str:
    """A hash of how the rules behave over fixed playouts. Redrawing the game leaves it alone."""
    rng, digest = Random(0), 0
    for _playout in range(40):
        position = game.start(setup)
        for _ply in range(60):
            if result := position.result():
                digest = zlib.crc32(repr(result.scores).encode(), digest)
                break
            moves = sorted(position.moves())
            digest = zlib.crc32(repr((position.key(), moves)).encode(), digest)
            # Only `random()` is promised to give the same numbers in every Python.
            position = position.play(moves[int(rng.random() * len(moves))])
    return f"{digest:08x}"


@lru_cache(maxsize=4)
def _opened(game: Game, variant: str | None) -> ExactTable | None:
    """Our tests keep our tables fresh. Any other may be damaged, or older than its game's rules."""
    if not (file := file_of(game, variant)).exists():
        return None
    if file.parent == FOLDER:
        return ExactTable(file.read_bytes())
    try:
        table = ExactTable(file.read_bytes())
    except (ValueError, LookupError, TypeError, zlib.error):
        return None
    return table if table.header.get("rules") == fingerprint(game, game.setup(variant=variant)) else None


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers

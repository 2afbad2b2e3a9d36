"""A frame is mostly the one before it. Its picture and its log go as pieces, an old piece by its number."""

from collections.abc import Sequence
from typing import Any

from playable.scene.svg import SEAM

Pieces = list[str | int]


class Abridger:
    """One for each end of a connection, whose first frame is thus whole."""

    def __init__(self) -> None:
        self._board: list[str] = []
        self._log: list[str] = []

    def abridge(self, frame: dict[str, Any]) -> None:
        board, log = frame["html"]["board"].split(SEAM), frame["log"]
        frame["html"]["board"], frame["log"] = _abridged(board, self._board), _abridged(log, self._log)
        self._board, self._log = board, log

    def restore(self, frame: dict[str, Any]) -> None:
        """As playable/client/room-line.js does."""
        self._board, self._log = _whole(frame["html"]["board"], self._board), _whole(frame["log"], self._log)
        frame["html"]["board"], frame["log"] = SEAM.join(self._board), self._log


def _abridged(pieces: Sequence[str], before: Sequence[str]) -> Pieces:
    numbers = {piece: number for number, piece in enumerate(before)}
    return [numbers.get(piece, piece) for piece in pieces]


def _whole(pieces: Pieces, before: Sequence[str]) -> list[str]:
    return [before[piece] if isinstance(piece, int) else piece for piece in pieces]

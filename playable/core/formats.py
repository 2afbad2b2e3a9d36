"""The formats in which a game's own players keep their records: SGF, KIF, PGN and the like."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from playable.core.text import Text

MAX_NESTING = 1_000  # of variations inside variations
# What older programs write instead of Unicode. The fewer a format names, the surer a short file is told.
JAPANESE, CHINESE, KOREAN, WESTERN = ("cp932",), ("gb18030", "big5"), ("cp949",), ("cp1252",)
# With no byte-order mark. Not for Japanese or Chinese moves, whose bytes often pass for these.
UNMARKED = ("utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
ENCODINGS = (*JAPANESE, *CHINESE, *KOREAN, *WESTERN, *UNMARKED)
# How much of a mess a reading may look to charset-normalizer. Japanese moves are a mess by its measure.
TIDY, ANY_MESS = 0.2, 100.0
CODECS = (
    "utf-8",
    "iso8859",
    "cp125",
    "cp9",
    "koi8",
    "shift_jis",
    "euc",
    "gb",
    "big5",
)  # that a file may name


@dataclass(frozen=True, slots=True)
class Found:
    """One game of a file. Its moves are checked only when it is chosen."""

    title: str  # its players, event and date, as far as the file gives them
    replay: Callable[[], Any]  # gives the Session, or raises InputError with the number of the move at fault
    elsewhere: bool = False  # of another game that shares the format, so that `replay` only says so


@dataclass(frozen=True, slots=True)
class Format:
    """`read` gives nothing for a text of another format or game, and raises for a broken one of its own."""

    name: str  # as `--format` takes it
    label: Text | str
    suffix: str  # without the dot
    read: Callable[[str], Sequence[Found]]
    write: Callable[[Any], str] | None = None  # given a Session
    guessed: bool = True  # False if it could be mistaken for another, and so must be asked for
    positional: bool = False  # it writes one position, and not the game
    encodings: tuple[str, ...] = ENCODINGS  # beside Unicode
    mess: float = ANY_MESS
    declared: Callable[[bytes], str | None] | None = None  # the encoding that a file names, if it can

"""A room as it is stored: one JSON document. It holds every secret of its game, and nobody's token."""

import json
import re
import secrets
from base64 import b32encode
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal

from pydantic import TypeAdapter

from playable.core import InputError, Move, Seat, _
from playable.match.actions import HUMAN

FORMAT = 1
LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 6  # with no vowels, a code spells no word
Holder = str  # the hash of a device's token


@dataclass(frozen=True, slots=True)
class Chair:
    player: str  # HUMAN, or the level of the computer that plays it now
    holder: Holder | None = None
    name: str = ""
    wins: int = 0

    @property
    def free(self) -> bool:
        return self.player == HUMAN and self.holder is None

    @property
    def stood_in(self) -> bool:
        """Whether a computer plays it until its person takes it back."""
        return self.player != HUMAN and self.holder is not None


@dataclass(frozen=True, slots=True)
class Proposal:
    """What waits for the other people's consent."""

    what: Literal["undo", "rematch", "another"]
    number: int  # an answer names it
    by: Holder
    agreed: tuple[Holder, ...] = ()
    moves: int = 0  # that an undo leaves
    game: str = ""  # another, with its set-up
    form: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Progress:
    """The match's `Unrecorded`, under names that are part of the format."""

    changes: int
    sealings: tuple[int, ...]
    sealed: dict[Seat, Move]
    polled: bool
    window: bool
    paused: bool
    passed: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Document:
    """Times are in seconds since 1970."""

    code: str
    host: Holder
    chairs: tuple[Chair, ...]
    record: dict[str, Any]  # always with its `rules`
    progress: Progress
    seed: int  # for the computers' reactions in a race, and never for dice
    moved: float
    quick: bool = False  # no pauses, and a race's clock waits for people
    round: int = 1  # counts the room's games
    due: float = 0  # nothing happens by itself before this
    hands: tuple[Seat, ...] = ()  # up, to interrupt
    held_until: float | None = None  # a hand holds play no longer
    proposal: Proposal | None = None
    proposals: int = 0
    earlier: dict[str, Any] | None = None  # the record of the last game that was finished here
    awaited: tuple[Seat, ...] = ()  # this and `over` spare a list of rooms the replaying of each
    over: bool = False
    format: int = FORMAT

    @property
    def full(self) -> bool:
        return not any(chair.free for chair in self.chairs)

    def seats_of(self, holder: Holder) -> list[Seat]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.holder == holder]

    def played_by(self, holder: Holder) -> list[Seat]:
        return [seat for seat in self.seats_of(holder) if not self.chairs[seat].stood_in]

    @property
    def people(self) -> set[Holder]:
        """Those who are playing their own seats."""
        return {chair.holder for chair in self.chairs if chair.holder and not chair.stood_in}


_SHAPE = TypeAdapter(Document)


def written(document: Document) -> str:
    return _SHAPE.dump_json(document).decode()


def read(text: str) -> Document:
    try:
        fields = json.loads(text)
        if fields["format"] <= FORMAT:
            return _SHAPE.validate_python(fields)
    except (ValueError, KeyError, TypeError):
        raise InputError(_("This room is damaged, and cannot be opened.")) from None
    raise InputError(_("This room was made by a later release than the server’s."))


def holder_of(token: str) -> Holder:
    """A device draws its token by lot and keeps it before it asks for a seat, so no lost answer loses one."""
    if not re.fullmatch(r"[0-9a-f]{64}", token):
        raise InputError(_("A token is 64 hexadecimal digits."))
    return sha256(token.encode()).hexdigest()


def id_for(host: Holder) -> str:
    """It follows from the host, so that asking twice opens one room."""
    return b32encode(sha256(f"room {host}".encode()).digest()).decode().lower()[:20]


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _letter in range(CODE_LENGTH))

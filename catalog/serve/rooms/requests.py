"""What a device may say to the server. Each request is checked before anything acts on it."""

import json
from typing import Literal, NamedTuple, get_args

from playable.core import Seat, _
from playable.host.messages import REQUESTS, FromScreen, MessageError, read_one_of

# The first request of a connection


class Host(NamedTuple):
    """Open a room. `form` is a set-up, in which the seats of other devices are `guest`."""

    token: str
    game: str
    form: dict[str, str]
    quick: bool = False


class Join(NamedTuple):
    token: str
    room: str
    sit: bool = False  # take the next free seat, if this token has none
    watch: bool = False  # see only what is public, whatever it has
    name: str = ""
    shown: list[int] | None = None  # the round and the number of moves that this device has shown


class Find(NamedTuple):
    code: str


class Glance(NamedTuple):
    """How some rooms stand, for a list of them."""

    tokens: dict[str, str]  # by room


Greeting = Host | Join | Find | Glance
GREETINGS = {"host": Host, "join": Join, "find": Find, "glance": Glance}

# In a room. Each can arrive twice, and counts once.


class Name(NamedTuple):
    name: str


class Plain(NamedTuple):
    do: Literal["sit", "reclaim", "beat"]


class OfSeat(NamedTuple):
    """Empty a seat, or give it to a computer."""

    do: Literal["vacate", "relieve"]
    seat: Seat


class Undo(NamedTuple):
    seat: Seat | None
    decision: int


class Agree(NamedTuple):
    number: int
    yes: bool


class Rematch(NamedTuple):
    round: int


class Another(NamedTuple):
    """With no `form`, the same people sit at the game's smallest table that holds them."""

    round: int
    game: str
    form: dict[str, str] | None = None


class Download(NamedTuple):
    format: str | None = None
    earlier: bool = False


Order = Name | Plain | OfSeat | Undo | Agree | Rematch | Another
Request = FromScreen | Order | Download
IN_A_ROOM = {
    **{name: REQUESTS[name] for name in ("pick", "type", "resign", "touch", "switch", "seek", "race")},
    **{name: REQUESTS[name] for name in ("cancel", "again")},
    **{name: kind for kind in (Plain, OfSeat) for name in get_args(kind.__annotations__["do"])},
    **{kind.__name__.lower(): kind for kind in (Name, Undo, Agree, Rematch, Another, Download)},
}


class Envelope(NamedTuple):
    number: int  # it rises along a connection, and the `ack` repeats it
    sent: float | None  # in a race: the last `clock`, with the milliseconds since that arrived
    fields: dict[str, object]


def unsealed(text: str) -> Envelope:
    try:
        fields = json.loads(text)
        json.dumps(fields, ensure_ascii=False).encode()  # half of a surrogate pair can be stored nowhere
    except (ValueError, RecursionError):
        fields = None
    if not (isinstance(fields, dict) and type(number := fields.pop("n", None)) is int):
        raise MessageError(_("A request is a JSON object with its number in “n”."))
    sent = fields.pop("at", None)
    return Envelope(number, sent if type(sent) in (int, float) and 0 <= sent < 1e15 else None, fields)


def greeting_in(envelope: Envelope) -> Greeting:
    greeting: Greeting = read_one_of(GREETINGS, envelope.fields)
    return greeting


def request_in(envelope: Envelope) -> Request:
    request: Request = read_one_of(IN_A_ROOM, envelope.fields)
    return request

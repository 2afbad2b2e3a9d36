"""What a client and a host say to each other. A request is checked before anything acts on it."""

from collections.abc import Mapping
from types import UnionType
from typing import Any, Literal, NamedTuple, TypedDict, get_args, get_origin, is_typeddict

from playable.core import InputError, Seat, _
from playable.core.errors import quoted
from playable.match.director import Posed
from playable.present.frame import FrameJson

# From a screen. These are all that a guest may send.


class Press(NamedTuple):
    """`seat` and `decision` are those of the frame that was on show."""

    pick: str
    seat: Seat | None
    decision: int


class Type(NamedTuple):
    text: str
    seat: Seat | None
    decision: int


class Resign(NamedTuple):
    seat: Seat | None
    decision: int


class Touch(NamedTuple):
    """A press on what is not on offer: the id of a spot, or None for the bare table."""

    spot: str | None


class Switch(NamedTuple):
    name: str


class Seek(NamedTuple):
    move: int


class Race(NamedTuple):
    """Time and a press count only in the race of that `number`."""

    number: int | None
    elapsed: float
    pick: str | None = None
    pause: bool = False
    peeking: list[Seat] | None = None


class Plain(NamedTuple):
    do: Literal["cancel", "hint", "undo", "again", "mistake", "halt", "line"]


FromScreen = Press | Type | Resign | Touch | Switch | Seek | Race | Plain

# From whoever owns the game, and so stores it.


class Open(NamedTuple):
    """The first source given, from `file` on, is opened."""

    game: str
    seed: int
    translations: dict[str, list[str]]
    quick: bool = False
    thread: str | None = None
    solved: list[str] | None = None
    switches: list[str] | None = None
    file: str | None = None  # base64
    format: str | None = None
    choice: int | None = None
    problem: Posed | None = None
    save: str | None = None
    saved: str | None = None  # its id
    link: str | None = None
    saves: dict[str, str] | None = None  # by id, the latest first, among which the link finds its game
    record: object = None
    figure: bool = False  # the record is of a figure in the rules, so it need not be saved
    form: dict[str, str] | None = None


class Another(NamedTuple):
    """A game that follows from this one."""

    do: Literal["rematch", "resume"]
    thread: str | None = None
    solved: list[str] | None = None


class Download(NamedTuple):
    format: str | None = None


class Drive(NamedTuple):
    do: Literal["think", "advance", "solution", "link", "close"]


Request = FromScreen | Open | Another | Download | Drive

REQUESTS: Mapping[str, type[Request]] = {
    "pick": Press,
    "type": Type,
    "resign": Resign,
    "touch": Touch,
    "switch": Switch,
    "seek": Seek,
    "race": Race,
    "open": Open,
    "download": Download,
} | {name: kind for kind in (Plain, Another, Drive) for name in get_args(kind.__annotations__["do"])}


class FrameMessage(TypedDict):
    """All that a seat is ever sent of a game."""

    says: Literal["frame"]
    frame: FrameJson
    seat: Seat | None
    decision: int
    notice: str | None


class About(TypedDict):
    status: str
    moves: int


class SaveMessage(TypedDict):
    """It holds every secret, and goes only to whoever stores the game."""

    says: Literal["save"]
    save: str | None  # a problem has none
    about: About | None  # None until a move has been made
    another: bool  # this is not the game of the last such message
    saved: str | None  # if so, the id of the saved game that it is
    form: dict[str, Any]  # the set-up, to fill the panel with
    switches: list[str]
    solved: list[str]


class FileMessage(TypedDict):
    says: Literal["file"]
    text: str
    suffix: str


class ChoicesMessage(TypedDict):
    says: Literal["choices"]
    titles: list[str]


class TextMessage(TypedDict):
    says: Literal["error", "link"]
    text: str


Message = FrameMessage | SaveMessage | FileMessage | ChoicesMessage | TextMessage


class MessageError(InputError):
    """A request that is not of any known shape."""


def read_request(fields: object) -> Request:
    request: Request = read_one_of(REQUESTS, fields)
    return request


def read_one_of(kinds: Mapping[str, Any], fields: object) -> Any:
    """`kinds` are named tuples, each under its `do`."""
    if not (isinstance(fields, dict) and isinstance(do := fields.get("do"), str) and do in kinds):
        raise MessageError(_("This is no request: “do” must be one of {names}.", names=", ".join(kinds)))
    kind = kinds[do]
    given = {name: value for name, value in fields.items() if name != "do" or name in kind._fields}
    for name in (*given, *kind._fields):
        if name not in kind._fields:
            raise MessageError(_("The request “{do}” has no “{name}”.", do=do, name=quoted(name)))
        if not (
            _fits(given[name], kind.__annotations__[name]) if name in given else name in kind._field_defaults
        ):
            raise MessageError(
                _("In the request “{do}”, “{name}” is missing or of the wrong kind.", do=do, name=name)
            )
    return kind(**given)


def _fits(value: Any, kind: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return value in parts
    if origin is list:
        return type(value) is list and all(_fits(each, parts[0]) for each in value)
    if origin is dict:
        return type(value) is dict and all(_fits(each, parts[1]) for each in value.values())
    if isinstance(kind, UnionType) or parts:
        return any(_fits(value, part) for part in parts)
    if is_typeddict(kind):
        fields = kind.__annotations__
        return type(value) is dict and all(_fits(value.get(name), fields[name]) for name in fields)
    if kind is float:
        return type(value) in (int, float) and 0 <= value < 1e15
    return kind is object or type(value) is kind

"""Which format a file is in, told from its bytes."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from playable.core.errors import InputError, RecordError, unknown
from playable.core.formats import ANY_MESS, ENCODINGS, Format, Found
from playable.core.record import read_record
from playable.core.session import Session
from playable.core.text import _
from playable.formats.decoding import decoded
from playable.formats.foreign import foreign_format


def recognised(
    data: bytes, known: Iterable[Format], replay: Callable[[object], Session], named: str | None
) -> Sequence[Found]:
    @cache
    def text_in(encodings: tuple[str, ...], mess: float, declared: str | None) -> str | None:
        text = data.decode(declared, "replace") if declared else decoded(data, encodings, mess)
        return text and _plain(text)

    def read(each: Format) -> Sequence[Found]:
        text = text_in(each.encodings, each.mess, each.declared(data) if each.declared else None)
        return each.read(text) if text else ()

    text = text_in(ENCODINGS, ANY_MESS, None)
    is_json = text is not None and text.lstrip()[1:].lstrip()[:1] == '"'
    # To list the formats may be to load every game, which a record of ours need not wait for.
    formats = [] if is_json and not named and not foreign_format(data) else list(known)
    if named and named not in {each.name for each in formats}:
        raise unknown(_("format"), named, {each.name for each in formats})
    tried = [each for each in formats if (each.name == named if named else each.guessed)]
    labels = ("JSON", *dict.fromkeys(each.label for each in tried))
    if name := foreign_format(data):
        raise RecordError(
            _("The format {name} is not read. These are: {formats}.", name=name, formats=labels)
        )
    ours = is_json or (text is not None and (not formats or not text.strip()))
    if not ours and (found := _first_found(tried, read)):
        return found
    if text is None:
        raise RecordError(_("The file is not text, or its encoding is damaged or unknown. Save it as UTF-8."))
    if ours or text.lstrip().startswith("{"):
        return [Found("", lambda: replay(read_record(text)))]
    raise RecordError(_("No game was found in it. These were tried: {formats}.", formats=labels))


def _first_found(formats: Sequence[Format], read: Callable[[Format], Sequence[Found]]) -> Sequence[Found]:
    """Games that share a format list the same file alike, and each can open only its own part."""
    faults: list[InputError] = []
    for each in formats:
        try:
            found = read(each)
        except InputError as fault:
            faults.append(fault)
            continue
        if any(one.elsewhere for one in found):
            lists = (read(twin) for twin in formats if twin.name == each.name)
            found = [min(alike, key=lambda one: one.elsewhere) for alike in zip(*lists, strict=True)]
        if found:
            return found[:1] if all(one.elsewhere for one in found) else found
    if faults:
        raise faults[0]
    return ()


def _plain(text: str) -> str:
    """With no byte-order mark, and with plain line ends."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")

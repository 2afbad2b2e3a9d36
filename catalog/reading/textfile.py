"""A text file as people really save it, read like a clean one."""

import re
import unicodedata
from pathlib import Path

from catalog.reading.faults import UnreadableError
from playable.core.formats import ANY_MESS, UNMARKED, WESTERN
from playable.formats.decoding import decoded

SAVE_AS_UTF8 = "Save the file as plain text in UTF-8."
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")


def read_text(file: Path, most_bytes: int) -> str:
    """The file's text, composed (NFC) and with plain line ends."""
    text = decode(file, _read_bytes(file, most_bytes))
    text = re.sub("\r\r?\n|\r", "\n", _INVISIBLE.sub("", text)).rstrip("\x1a")
    text = re.sub("[\u2028\u2029]", " ", text)
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        cause = f"the file holds the control character U+{ord(control[0]):04X}"
        raise UnreadableError(file, line, cause, f"Delete it. {SAVE_AS_UTF8}")
    return unicodedata.normalize("NFC", text)


def _read_bytes(file: Path, most_bytes: int) -> bytes:
    try:
        if not file.is_file():  # opening a pipe would wait for ever
            raise UnreadableError(file, 1, "this is not a file", "Put a text file in its place.")
        with file.open("rb") as stream:
            data = stream.read(most_bytes + 1)
    except OSError as error:
        cause = f"the file cannot be read ({error.strerror})"
        raise UnreadableError(file, 1, cause, "Check its permissions.") from None
    if len(data) > most_bytes:
        cause = f"the file is over the limit of {most_bytes // 1024} KiB"
        raise UnreadableError(file, 1, cause, "Shorten it.")
    return data


def decode(file: Path, data: bytes) -> str:
    # Entries and sheets may be UTF-16 with no mark. Offered for any file, that would claim some sound UTF-8.
    text = decoded(data, UNMARKED if b"\0" in data else WESTERN, ANY_MESS)
    if text is None:
        raise UnreadableError(file, 1, "the text is not in UTF-8, UTF-16 or Windows-1252", SAVE_AS_UTF8)
    return text

"""A record packed small enough for an address, with a checksum that notices a cut or a change."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress

from playable.core.errors import RecordError
from playable.core.record import MAX_BYTES, Record, read_record
from playable.core.text import _

VERSION = "1"
MAX_LENGTH = 100_000
# The code, then the punctuation that a message leaves after an address. A browser percent-encodes some of it.
AS_RECEIVED = re.compile(r"([A-Za-z0-9_-]*+)(.*)", re.DOTALL)
ESCAPES = re.compile(r"(?:%(?:25)?[0-9A-Fa-f]{2})+")
MAX_TRAILING = 4  # hyphens and underscores, which are also letters of the code


def pack(record: Record) -> str:
    return _spell(zlib.compress(json.dumps(record, separators=(",", ":")).encode(), 9, wbits=-15))


def unpack(code: str) -> object:
    if len(code) > MAX_LENGTH:
        raise RecordError(_("The link is longer than the limit of {n} characters.", n=MAX_LENGTH))
    for meant in _without_punctuation(code):
        with suppress(ValueError, zlib.error):
            packed = urlsafe_b64decode(meant[len(VERSION) :] + "===")[:-4]
            if _spell(packed) == meant:
                text = zlib.decompressobj(-15).decompress(packed, MAX_BYTES + 1).decode()
                break
    else:
        raise RecordError(
            _("This link was cut short or altered on its way. Ask for it to be sent again, whole.")
        )
    return read_record(text)


def _without_punctuation(received: str) -> list[str]:
    """What the code may have been. The checksum says which, if any."""
    code, rest = AS_RECEIVED.findall(received)[0]
    rest = ESCAPES.sub(
        lambda run: bytes.fromhex(re.sub("%(25(?=[^%]))?", "", run[0])).decode(errors="replace"), rest
    )
    if any(map(str.isalnum, rest)):
        return []
    doubtful = min(MAX_TRAILING, len(code) - len(code.rstrip("-_")))
    return [code[: len(code) - cut] for cut in range(doubtful + 1)]


def _spell(packed: bytes) -> str:
    return VERSION + urlsafe_b64encode(packed + zlib.crc32(packed).to_bytes(4)).decode().rstrip("=")

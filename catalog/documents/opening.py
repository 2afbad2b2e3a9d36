"""A .docx as mammoth's tree of paragraphs and runs. Any other file is refused, with what to do about it."""

import zlib
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError, tostring
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from defusedxml.ElementTree import fromstring
from mammoth import docx

from catalog.documents.faults import DocumentError
from catalog.documents.preparing import Countings, Placement, Preparer
from catalog.model import limits

SAVE_AS = "Open it, and save or export a copy as a Word document (.docx)."
# What zipfile, the parsers and mammoth raise on a part that is cut short, missing or malformed.
DAMAGE = (
    BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ParseError, ExpatError,
    ValueError, LookupError, TypeError, AttributeError,
)  # fmt: skip
_OTHER_KINDS = {
    b"%PDF": "this is a PDF, which has pages but no paragraphs. Ask its author for the Word document.",
    b"{\\rtf": f"this is an RTF file. {SAVE_AS}",
    b"\xd0\xcf\x11\xe0": f"this is an old Word file (.doc). {SAVE_AS}",
}
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_UNKNOWN = "An unrecognised element was ignored: "


class Opened(NamedTuple):
    document: Any  # mammoth's, in which a picture's alt text is its place in `placements`
    placements: list[Placement]
    countings: Countings


def open_document(file: Path, notes: list[str]) -> Opened:
    data, preparer = _read_bytes(file), Preparer(notes)
    try:
        result = docx.read(_prepared(data, preparer), external_file_access=False)
    except DocumentError:
        raise
    except DAMAGE:
        raise DocumentError("the file is damaged. Open it in Word, and save a new copy.") from None
    for message in (it.message for it in result.messages):
        if message.startswith(_UNKNOWN + "w:"):
            notes.append(f"something that Word calls {message.removeprefix(_UNKNOWN)} was left out.")
        elif "w:sym" in message:
            notes.append("a character of a symbol font was left out. Type it again.")
    return Opened(result.value, preparer.placements, preparer.countings)


def _read_bytes(file: Path) -> bytes:
    if file.name.startswith("~$"):
        raise DocumentError("this is the lock that Word keeps on an open document. Name the document itself.")
    if file.suffix.lower() in (".odt", ".pages"):
        raise DocumentError(f"a {file.suffix.lower()} file cannot be read. {SAVE_AS}")
    if not file.is_file():
        raise DocumentError("this is not a file." if file.exists() else "there is no such file.")
    if file.stat().st_size > limits.DOCUMENT_BYTES:
        cause = f"the file is over the limit of {limits.DOCUMENT_BYTES >> 20} MiB"
        raise DocumentError(f"{cause}. Compress its pictures in Word, or split it.")
    if not (data := file.read_bytes()):
        raise DocumentError("the file is empty. Get a new copy of it.")
    if data.startswith(b"PK"):
        return data
    if _ENCRYPTED in data:
        raise DocumentError("the document has a password. Save a copy without one.")
    kinds = (cause for start, cause in _OTHER_KINDS.items() if data.startswith(start))
    raise DocumentError(next(kinds, f"this is not a Word document. {SAVE_AS}"))


def _prepared(data: bytes, preparer: Preparer) -> BytesIO:
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(copy, "w") as target:
        sizes = {part.filename: part.file_size for part in source.infolist()}
        markup = {name for name in sizes if name.endswith((".xml", ".rels"))}
        if not any(name.startswith("word/") for name in markup):
            raise DocumentError(f"this is not a Word document. {SAVE_AS}")
        for what, size, most in (
            ("the document", sum(sizes.values()), limits.DOCUMENT_UNPACKED_BYTES),
            ("its text with the formatting", sum(sizes[it] for it in markup), limits.DOCUMENT_MARKUP_BYTES),
        ):
            if size > most:
                raise DocumentError(f"unpacked, {what} is over the limit of {most >> 20} MiB. Split it.")
        for name, size in sizes.items():
            with source.open(name) as stream:
                part = stream.read(size)  # a part may hold more than it declares
            if name in markup and part and preparer.prepare(root := fromstring(part, forbid_dtd=True)):
                part = tostring(root, encoding="utf-8")
            target.writestr(name, part)
    return copy

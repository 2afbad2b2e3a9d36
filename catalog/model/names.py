"""Names reduced to what people type: no case, no accents, no punctuation."""

import re
import unicodedata
import zlib

from catalog.model.base import LANGUAGES
from catalog.model.term import Label

# Letters that Unicode does not split into a base and an accent. The finder gets this table in its index.
PLAIN_LETTERS = {
    "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ς": "σ",
}  # fmt: skip
LONGEST_SLUG = 60

_PLAIN = str.maketrans(PLAIN_LETTERS)
_GERMAN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_WORD = re.compile(r"[^\W_]+")
_JOINER = re.compile(r"(?<=\w)['’ʼ`´.-](?=\w)")


def fold(text: str) -> str:
    """The words of a text, in lower case and without accents, one space apart."""
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text)
        text = "".join(char for char in parts if unicodedata.category(char)[0] != "M")
    return " ".join(_WORD.findall(text.lower().translate(_PLAIN)))


def spellings(text: str) -> list[str]:
    """The folded ways to type a text: “Küche” as kuche and kueche, “Hol's” as hol s and hols."""
    forms = (text, text.lower().translate(_GERMAN))
    return list(dict.fromkeys(fold(form) for plain in forms for form in (plain, _JOINER.sub("", plain))))


def slug(name: str) -> str:
    """A name as a part of an address. Names that differ only in case or accents share one."""
    short = fold(name).replace(" ", "-")
    if 0 < len(short.encode()) <= LONGEST_SLUG:
        return short
    start = short.encode()[: LONGEST_SLUG - 9].decode(errors="ignore")
    return f"{start}-{zlib.crc32((short or name).encode(errors='replace')):08x}".lstrip("-")


def article_name(written: str) -> str:
    """The last part of an article's address, from its name with or without its file's endings."""
    return slug(re.sub(rf"(\.({'|'.join(LANGUAGES)}))?\.md$", "", written, flags=re.IGNORECASE))


def term_names(term: Label) -> list[str]:
    """Everything that a term may be called."""
    return [name for name in (term.id, term.name.en, term.name.it, *term.synonyms) if name]

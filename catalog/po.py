"""A gettext file as a person saves it. Babel forgives much, and would misread it in silence."""

import re
from functools import lru_cache
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from playable.core.errors import InputError
from playable.core.formats import ANY_MESS, UNMARKED, WESTERN
from playable.formats.decoding import decoded

_LINE = re.compile(r'(#.*|((msgid|msgid_plural|msgstr(\[\d\])?|msgctxt)\s+)?"([^"\\]|\\.)*")?')
_FORM = 'Write msgid "English" and under it msgstr "italiano", in straight quotes, with \\" for one inside.'


class PoError(InputError):
    def __init__(self, file: Path, line: int, cause: str, suggestion: str) -> None:
        super().__init__(f"{file}:{line}: {cause}. {suggestion}")
        self.line, self.cause, self.suggestion = line, cause, suggestion


def read_catalog(file: Path) -> Catalog:
    """Empty if there is no file. It is shared, and must not be changed."""
    return _parsed(file, file.read_bytes() if file.exists() else b"")


def texts(value: object) -> list[str]:
    """A message's English or its translation, with or without a plural."""
    return [str(each) for each in value] if isinstance(value, list | tuple) else [str(value or "")]


def translated(catalog: Catalog) -> dict[str, list[str]]:
    done = (each for each in catalog if each.id and not each.fuzzy and all(texts(each.string)))
    return {texts(each.id)[0]: texts(each.string) for each in done}


class _Listing(Catalog):
    """Keeps a message that comes twice, too."""

    def __init__(self) -> None:
        super().__init__()
        self.met: list[Message] = []

    def __setitem__(self, key: str | tuple[str, ...] | list[str], message: Message) -> None:
        self.met.append(message)
        if key:  # the header is not heeded: the engine's states the rule for plurals
            super().__setitem__(key, message)


@lru_cache(256)
def _parsed(file: Path, data: bytes) -> Catalog:
    text = decoded(data, UNMARKED if b"\0" in data else WESTERN, ANY_MESS)
    if text is None:
        raise PoError(file, 1, "the text is not in UTF-8, UTF-16 or Windows-1252", "Save it in UTF-8.")
    lines = [line.strip() for line in re.split("\r*\n|\r", text.replace("\ufeff", "").rstrip("\x1a"))]
    _check_lines(file, lines)
    catalog = _Listing()
    try:
        PoFileParser(catalog, abort_invalid=True).parse(re.sub(r"^(msg\S+)\s+", r"\1 ", it) for it in lines)
    except PoFileError as error:
        raise PoError(file, error.lineno + 1, "this line is out of place", _FORM) from None
    seen = set()
    for message in catalog.met:
        if (english := texts(message.id)[0]) in seen:
            raise PoError(file, message.lineno or 1, f"“{english}” comes twice", "Keep one of the two.")
        seen.add(english)
        _check_fields(file, message)
    return catalog


def _check_lines(file: Path, lines: list[str]) -> None:
    waiting = 0  # the line of a msgid that has no msgstr yet
    last = ""
    for number, line in enumerate(lines, 1):
        if not (found := _LINE.fullmatch(line)):
            raise PoError(file, number, "this line cannot be read", _FORM)
        keyword = found[3]
        if keyword == "msgid" and waiting:
            break
        if keyword == "msgid":
            waiting = number
        elif keyword and keyword != "msgctxt":
            if not waiting and not (found[4] and last.startswith("msgstr[")):
                raise PoError(file, number, f"this {keyword} has no msgid", _FORM)
            waiting *= keyword == "msgid_plural"
        last = keyword or last
    if waiting:
        raise PoError(file, waiting, "this msgid has no msgstr", _FORM)


def _check_fields(file: Path, message: Message) -> None:
    """A field that the game does not fill would stop it in the page."""
    english = [name for text in texts(message.id) for name in re.findall(r"{(\w+)}", text)]
    known = dict.fromkeys([*english, "n"] if message.pluralizable else english)
    if not known:
        return
    advice = f"Leave these as they are in English: {', '.join(f'{{{name}}}' for name in known)}."
    try:
        used = [part[1] for text in texts(message.string) for part in Formatter().parse(text)]
    except ValueError:
        raise PoError(file, message.lineno or 1, "the translation has a stray brace", advice) from None
    if strange := [name for name in used if name is not None and name not in known]:
        raise PoError(file, message.lineno or 1, f"the game fills in no {{{strange[0]}}}", advice)

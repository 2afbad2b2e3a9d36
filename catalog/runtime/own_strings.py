"""The gettext files of an edition's own games, each beside its module."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from catalog import outside
from catalog.model import Language
from catalog.po import read_catalog, texts
from catalog.runtime.strings import empty_catalog, game_translations, header, lent_translations
from catalog.writing import write_file


class Said(NamedTuple):
    """A message, and where the code first says it."""

    english: str | tuple[str, ...]
    file: Path
    line: int


def untranslated(name: str, language: Language) -> list[Said]:
    known = game_translations(name, language)
    return [said for said in _said(name) if texts(said.english)[0] not in known]


def update(name: str, language: Language) -> Path:
    """Make the module's file list today's messages. A translation no longer in use is kept, as a comment."""
    file = outside.po_file(name, language)
    assert file
    before, after = read_catalog(file), empty_catalog(language)
    written = {texts(each.id)[0]: each for each in (*before.obsolete.values(), *before) if each.id}
    lent, known = lent_translations(name, language), game_translations(name, language)
    for said in _said(name):
        key = texts(said.english)[0]
        old = written.pop(key, Message(key))
        forms = texts(old.string)
        if any(forms) or key not in lent:
            new = _add(after, said.english, forms if any(forms) else list(known.get(key, ())))
            new.user_comments, new.flags = old.user_comments, old.flags & {"fuzzy"}
    after.obsolete.update({key: each for key, each in written.items() if any(texts(each.string))})
    if len(after) or file.exists():
        body = BytesIO()
        write_po(body, after, width=0, omit_header=True)
        write_file(file, header(after) + body.getvalue())
    return file


def _add(catalog: Catalog, english: str | tuple[str, ...], forms: list[str]) -> Message:
    forms = forms + [""] * catalog.num_plurals
    return catalog.add(english, forms[0] if isinstance(english, str) else tuple(forms[: catalog.num_plurals]))


def _said(name: str) -> Iterator[Said]:
    seen = set()
    for file in outside.sources(name):
        source = BytesIO(file.read_text("utf-8-sig").encode())
        for line, english, *_notes in extract("python", source):
            if (key := texts(english)[0]) not in seen:
                seen.add(key)
                yield Said(english, file, line)

"""The games' words in each language: one gettext file for the engine, and one for each game's module."""

import tomllib
from collections.abc import Iterator
from functools import cache
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

import playable
from catalog import outside
from catalog.model import Language
from catalog.po import read_catalog, translated
from catalog.runtime.bundles import GAMES, Sources, unit_of
from catalog.runtime.units import outside_name, units_of
from catalog.writing import write_file
from playable.core.text import PLURALS, REPAIRS
from playable.present.frame import Translations

PLAYABLE = Path(playable.__file__).parent
ENGINE = "engine"


class Domain(NamedTuple):
    """A gettext file, and the sources whose messages it holds."""

    file: Path
    sources: list[Path]


def game_domains(language: Language) -> dict[str, Domain]:
    folder = PLAYABLE / "locale" / language
    found: dict[str, Domain] = {}
    sources = _sources()
    engine = sources.core() | sources.for_files()
    for path in (path for path in sources.files if path.endswith(".py")):
        name = ENGINE if path in engine else _domain_of(unit_of(path) or "")
        found.setdefault(name, Domain(folder / f"{name}.po", [])).sources.append(PLAYABLE.parent / path)
    return found


def game_translations(game_id: str, language: Language) -> Translations:
    """The engine's, then those of the code that the game shares, then its own."""
    return _translations(units_of(game_id), language)


def lent_translations(game_id: str, language: Language) -> Translations:
    """All but its own."""
    return _translations(units_of(game_id)[:-1], language)


def _translations(units: list[str], language: Language) -> Translations:
    """An edition's files lie over ours, and are read every time."""
    found = dict(_ours(tuple(units), language))
    for name in filter(None, map(outside_name, units)):
        if file := outside.po_file(name, language):
            found |= translated(read_catalog(file))
    return found


@cache
def _ours(units: tuple[str, ...], language: Language) -> Translations:
    files = (PLAYABLE / "locale" / language / f"{name}.po" for name in (ENGINE, *map(_domain_of, units)))
    return grammar(language) | {message: forms for file in files for message, forms in read(file).items()}


def grammar(language: Language) -> dict[str, list[str]]:
    """For a `Voice`: the engine's Plural-Forms, worked out so that the page needs no gettext; any repairs."""
    folder = PLAYABLE / "locale" / language
    if not folder.exists():
        return {}
    form_of = c2py(_plurals(language).plural_expr)
    file = folder / "grammar.toml"
    repairs = tomllib.loads(file.read_text("utf-8"))["repairs"] if file.exists() else {}
    return {
        PLURALS: ["".join(str(form_of(count)) for count in range(200))],
        REPAIRS: [each for pair in repairs.items() for each in pair],
    }


def _plurals(language: Language) -> Catalog:
    """The engine's file states the rule for all the files of its language. A new one gets Babel's."""
    file = PLAYABLE / "locale" / language / f"{ENGINE}.po"
    return _catalog(file.read_bytes()) if file.exists() else Catalog(language)


def messages(domain: Domain) -> Iterator[str | tuple[str, ...]]:
    """Every message in the sources; one with a plural is a pair."""
    for source in domain.sources:
        method = "python" if source.suffix == ".py" else "jinja2.ext:babel_extract"
        yield from (found[1] for found in extract_from_file(method, source))


def update(domain: Domain, language: Language) -> int:
    """Make the file list today's messages, keeping their translations. Returns how many lack one."""
    known = read(domain.file)
    catalog = empty_catalog(language)
    missing = 0
    for message in dict.fromkeys(messages(domain)):
        forms = known.get(message if isinstance(message, str) else message[0])
        missing += forms is None
        string = (
            (forms or [""])[0] if isinstance(message, str) else tuple(forms or [""] * catalog.num_plurals)
        )
        catalog.add(message, string).flags.clear()
    if len(catalog):
        domain.file.parent.mkdir(parents=True, exist_ok=True)
        body = BytesIO()
        write_po(body, catalog, width=0, omit_header=True)
        write_file(domain.file, header(catalog) + body.getvalue())
    return missing


def empty_catalog(language: Language) -> Catalog:
    catalog = Catalog(language)
    catalog.mime_headers = [("Plural-Forms", _plurals(language).plural_forms)]
    return catalog


def header(catalog: Catalog) -> bytes:
    """Without dates, so that the file changes only when its messages do."""
    fields = (f"Language: {catalog.locale}", "Content-Type: text/plain; charset=utf-8")
    lines = "".join(f'"{field}\\n"\n' for field in (*fields, f"Plural-Forms: {catalog.plural_forms}"))
    return f'msgid ""\nmsgstr ""\n{lines}\n'.encode()


def _domain_of(unit: str) -> str:
    """A game's file is named as its module is, and shared code's lies in a folder."""
    return unit.removeprefix(f"{GAMES}.").removeprefix("playable.").replace(".", "/")


@cache
def _sources() -> Sources:
    return Sources(PLAYABLE)


def read(file: Path) -> dict[str, list[str]]:
    return dict(_parsed(file.read_bytes())) if file.exists() else {}


@cache
def _catalog(po: bytes) -> Catalog:
    return read_po(BytesIO(po))


@cache
def _parsed(po: bytes) -> dict[str, list[str]]:
    entries = [(message.id, message.string or "") for message in _catalog(po) if message.id]
    pairs = (([key], [forms]) if isinstance(key, str) else (key, forms) for key, forms in entries)
    return {keys[0]: list(map(str, forms)) for keys, forms in pairs if forms and all(forms)}

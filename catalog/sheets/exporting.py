"""The whole catalog as one file, and the empty sheet for an editor to fill in."""

import json
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import zip_longest

from catalog.model import LANGUAGES, TERM_KINDS, Edition, Entry, Language
from catalog.model.published import published_terms, published_years
from catalog.sheets.columns import COLUMNS, MEANINGS, PROSE, squeezed
from catalog.sheets.delimited import write_csv
from catalog.sheets.opening import TERM_SHEETS
from catalog.sheets.package import descriptor
from catalog.sheets.records import record_of
from catalog.sheets.tables import CONTINUED
from catalog.sheets.workbook import write_xlsx

Table = list[list[str | int]]

CELL_CHARACTERS = 16_000  # Excel holds 32,767, and counts an emoji as two
DESCRIPTOR = "datapackage.json"
TEMPLATES = {"en": "template.xlsx", "it": "modello.xlsx"}
_TEMPLATE_COLUMNS = (
    "number", "title", "designers", "pseudonym", "publisher", "year", "players", *TERM_KINDS, "age",
    "minutes", "needs", "themes", "components", "editions", "magazine", "summary_{}", "how_to_play_{}",
    "article_{}", "provenance", "source", "page", "picture",
)  # fmt: skip


def as_json(catalog: Edition) -> bytes:
    return (json.dumps(list(map(_whole, catalog.entries)), ensure_ascii=False, indent=2) + "\n").encode()


def as_csv(catalog: Edition) -> bytes:
    return write_csv(_table(catalog))


def as_xlsx(catalog: Edition) -> bytes:
    return write_xlsx({"Games": _table(catalog), TERM_SHEETS["en"]: _terms(catalog, "en")})


FORMATS: dict[str, Callable[[Edition], bytes]] = {"json": as_json, "csv": as_csv, "xlsx": as_xlsx}


def template(catalog: Edition, language: Language) -> bytes:
    header: list[str | int] = [_label(key.format(language), language) for key in _TEMPLATE_COLUMNS]
    games = "Giochi" if language == "it" else "Games"
    return write_xlsx({games: [header], TERM_SHEETS[language]: _terms(catalog, language)})


def downloads(edition: Edition) -> dict[str, Callable[[], bytes]]:
    """What makes each file of the site's downloads/, by its name."""
    exports = {f"fogliaccio.{kind}": cache(partial(export, edition)) for kind, export in FORMATS.items()}
    return {
        **exports,
        DESCRIPTOR: lambda: descriptor(edition, {name: make() for name, make in exports.items()}),
        **{TEMPLATES[language]: partial(template, edition, language) for language in LANGUAGES},
    }


def _whole(entry: Entry) -> dict[str, object]:
    record = record_of(entry)
    prose = {part.name: {it: record.get(f"{part.name}_{it}") for it in LANGUAGES} for part in PROSE}
    return {
        "id": entry.id,
        **entry.model_dump(mode="json", exclude={"articles"}),
        **published_terms(entry),
        **published_years(entry),
        **prose,
    }


def _table(catalog: Edition) -> Table:
    records = [
        record_of(it) | published_terms(it) | {"playable": "true" if it.playable else "false"}
        for it in catalog.entries
    ]
    columns: Table = []
    for key, column in COLUMNS.items():
        cells = [_pieces(column.write(record.get(key))) for record in records]
        for index, pieces in enumerate(zip_longest(*cells, fillvalue="")):
            columns.append([key + CONTINUED if index else key, *pieces])
    return [list(row) for row in zip(*columns, strict=True)]


def _pieces(value: str | int) -> Iterator[str | int]:
    """A long text goes on in further cells. It is cut inside a word, as spaces at a cell's ends get lost."""
    while isinstance(value, str) and len(value) > CELL_CHARACTERS:
        cuts = (at for at in range(CELL_CHARACTERS, 0, -1) if len(value[at - 1 : at + 1].strip()) == 2)
        cut = next(cuts, CELL_CHARACTERS)
        yield value[:cut]
        value = value[cut:]
    yield value


def _terms(catalog: Edition, language: Language) -> Table:
    header: list[str | int] = ["Colonna", "Termine", "Id", "Significato"]
    if language == "en":
        header = ["Column", "Term", "Id", "Meaning"]
    terms = [*((it.kind, it) for it in catalog.terms), *(("needs", it) for it in catalog.needs)]
    return [header] + [
        [_label(key, language), term.name.said(language), term.id, term.definition.said(language)]
        for key, term in terms
    ]


def _label(key: str, language: Language) -> str:
    column = MEANINGS[squeezed(key)].column
    return (
        column.italian.partition(",")[0] if language == "it" else column.name.replace("_", " ")
    ).capitalize()

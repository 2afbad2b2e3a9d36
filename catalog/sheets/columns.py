"""The columns of a sheet: what each may be called, and how its cells are read and written."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from catalog.model import LANGUAGES, Facts, Language
from catalog.model.names import fold
from catalog.model.published import PRINTED
from catalog.sheets import forms
from catalog.sheets.faults import RefusedError
from catalog.sheets.forms import Form

_BLANK = re.compile(r"[-–—?/]+|n[./]?[ad]\.?|#n/[ad]|null|nan|unknown|sconosciut[oaie]", re.IGNORECASE)
ERROR = re.compile(r"#(REF!|RIF!|NAME\?|NOME\?|VALUE!|VALORE!|DIV/0!|NUM!|N/A|N/D)")
_JSON = re.compile(r'\[\s*["{]|\{\s*"')


@dataclass(frozen=True)
class Column:
    name: str
    form: Form
    italian: str = ""  # other headings, between commas; the first goes in the Italian template
    english: str = ""
    verbatim: bool = False  # any text is a value: there is no blank but an empty cell, and no JSON

    def read(self, text: str, language: Language) -> Any:
        """The value in a cell, or None."""
        if self.verbatim or not text:
            return text or None
        if _BLANK.fullmatch(text):
            return None
        if ERROR.fullmatch(text):
            raise RefusedError(f"the cell holds the spreadsheet's error {text}", "Type its value instead.")
        if _JSON.match(text):
            with suppress(ValueError, RecursionError):
                value = json.loads(text)
                return (
                    value[0]
                    if self.form is forms.TEXT and isinstance(value, list) and not value[1:]
                    else value
                )
        return self.form.read(text, language)

    def write(self, value: Any) -> str | int:
        """The simple form, unless it would read back as something else. Then JSON, which always does."""
        if value is None or value == []:
            return ""
        if type(value) is int or self.verbatim:
            return value if isinstance(value, int) else str(value)
        text = self.form.write(value)
        with suppress(RefusedError, ValidationError):
            if self._meaning(self.read(text.strip(), "en")) == self._meaning(value):
                return text
        return json.dumps([value] if isinstance(value, str) else value, ensure_ascii=False)

    def _meaning(self, value: object) -> object:
        if self.name not in Facts.model_fields:
            return value
        return Facts.model_validate({"title": "?", self.name: value}).model_dump(include={self.name})


FACTS = (
    Column("number", forms.NUMBER, "numero, n, nr, num, numero ludografia, numero gioco", "no"),
    Column("title", forms.TEXT, "titolo, gioco, nome, titolo gioco, nome gioco", "name, game", True),
    Column("other_names", forms.NAMES, "altri nomi, altri titoli", "also called, other titles"),
    Column("designers", forms.PEOPLE, "autori, autore, autore/i, ideatore", "designer, author, authors"),
    Column("pseudonym", forms.TEXT, "pseudonimo"),
    Column("publisher", forms.TEXT, "editore, casa editrice, editori", "publishers"),
    Column("year", forms.NUMBER, "anno di pubblicazione, anno", "year of publication, published"),
    Column("origin", forms.WORDS, "origine"),
    Column(
        "players", forms.PLAYERS, "numero giocatori, giocatori, n giocatori, num giocatori, nr giocatori",
        "number of players, player count",
    ),
    Column("players_printed", forms.PRINTED, "giocatori secondo la rivista", "players as printed"),
    Column("board", forms.TEXT, "tavoliere, dimensioni tavoliere", "board size"),
    Column(
        "families", forms.NAMES,
        "famiglia ludica, categoria ludica, famiglie ludiche, famiglia, famiglie, categoria, categorie",
        "family, category",
    ),
    Column("objectives", forms.NAMES, "obiettivo, obiettivi, obbiettivo, scopo gioco", "objective, goal"),
    Column(
        "mechanisms", forms.NAMES, "meccanismi ludici, meccanismo ludico, meccanismi, meccanismo, meccaniche",
        "mechanism, mechanics",
    ),
    Column("families_added", forms.NAMES, "famiglie aggiunte", "added families"),
    Column("objectives_added", forms.NAMES, "obiettivi aggiunti", "added objectives"),
    Column("mechanisms_added", forms.NAMES, "meccanismi aggiunti", "added mechanisms"),
    Column("age", forms.AGE, "età, età minima, età consigliata", "ages, minimum age, min age"),
    Column("minutes", forms.MINUTES, "durata in minuti, durata, minuti", "duration, playing time, play time"),
    Column("needs", forms.NAMES, "occorrente, che cosa serve, cosa serve", "what you need"),
    Column("themes", forms.THEMES, "temi, tema, ambientazione", "theme, setting"),
    Column("components", forms.COMPONENTS, "materiale, materiali, componenti"),
    Column("editions", forms.EDITIONS, "edizioni successive, edizioni, altre edizioni", "later editions"),
    Column("related", forms.NAMES, "giochi collegati, giochi correlati", "related games"),
    Column("magazine", forms.PLACE, "numero della rivista, rivista, fascicolo", "issue"),
    Column("references", forms.REFERENCES, "riferimenti, bibliografia, fonti", "links, link, sources"),
    Column("bgg", forms.NUMBER, "bgg, id bgg, codice bgg", "boardgamegeek, bgg id"),
    Column("wikidata", forms.TEXT, "wikidata, id wikidata", "wikidata id"),
    Column("picture", forms.PICTURE, "immagine, foto, fotografia", "image, photo"),
    Column("emblem", forms.EMBLEM, "emblema"),
    Column("draft", forms.YES, "bozza"),
    Column("provenance", forms.PROVENANCE, "provenienza"),
)  # fmt: skip
# Each of these is a column for each language: summary_en, summary_it.
PROSE = (
    Column("summary", forms.TEXT, "descrizione, sommario, riassunto, sintesi", "description", True),
    Column("how_to_play", forms.LINES, "come si gioca"),
    Column(
        "article", forms.TEXT, "articolo, testo, introduzione, regolamento, regole, storia, curiosità, note",
        "text, introduction, rules, history, notes", True,
    ),
)  # fmt: skip
ID = Column("id", forms.TEXT, "identificativo", verbatim=True)
PLAYABLE = Column("playable", forms.TEXT, "giocabile", verbatim=True)  # for the reader: the rules decide
# These too are for the reader: they follow from other columns.
DERIVED = (PLAYABLE, *(Column(name, forms.NAMES) for name in PRINTED.values()))
COAUTHORS = Column("coauthors", forms.PEOPLE, "co-autore, co-autori", "co-author, co-designer, co-designers")
PAGE = Column("page", forms.NUMBER, "pagina, pagine, pag", "pages")
SOURCE = Column("source", forms.SOURCES, "fonte")
# These are never exported: an import works them into other columns.
IMPLYING = (COAUTHORS, PAGE, SOURCE)

_DESCRIBED = {column.name: column for column in FACTS}
# From the model, so that a field that nobody has described here is exported all the same.
COLUMNS = {
    "id": ID,
    **{name: _DESCRIBED.get(name, Column(name, forms.TEXT)) for name in Facts.model_fields},
    **{column.name: column for column in DERIVED},
    **{f"{column.name}_{language}": column for column in PROSE for language in LANGUAGES},
}


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a heading stands for."""

    key: str
    column: Column
    language: Language


def meaning_of(heading: str) -> Meaning | None:
    """A number or a hint in brackets may follow the name: “Autore 2”, “Anno (aaaa)”."""
    heading = heading[:100]
    return MEANINGS.get(squeezed(heading)) or MEANINGS.get(squeezed(re.sub(r"\(.*\)|\d+$", "", heading)))


def squeezed(heading: str) -> str:
    words = fold(heading.replace("º", "")).split()
    return "".join(word for word in words if word not in ("di", "del", "dei", "della", "of", "in"))


def _meanings() -> dict[str, Meaning]:
    suffixes = {"en": ("en", "english", "inglese"), "it": ("it", "italian", "italiano", "italiana")}
    meanings = {}
    for column in (*COLUMNS.values(), *IMPLYING):
        for language, names in zip(
            LANGUAGES, (f"{column.name},{column.english}", column.italian), strict=True
        ):
            for name in filter(None, map(squeezed, names.split(","))):
                key = f"{column.name}_{language}" if column in PROSE else column.name
                meanings[name] = Meaning(key, column, language)
                for other in LANGUAGES if column in PROSE else ():
                    meaning = Meaning(f"{column.name}_{other}", column, other)
                    meanings |= {name + suffix: meaning for suffix in suffixes[other]}
    return meanings


MEANINGS = _meanings()

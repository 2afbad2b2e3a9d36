"""The catalog seen from the other side: for each term, publisher, designer and year, its games."""

from collections import defaultdict
from dataclasses import dataclass, field

from catalog.model import TERM_KINDS, Box, Edition, Entry, Language, Term
from catalog.model.entry import ADDED
from catalog.model.names import slug
from catalog.model.years import Period, year_key, year_order, year_said, year_span
from catalog.search.conditions import range_text

KINDS = (*TERM_KINDS, "designers", "publishers", "years")
Label = str | int | Period  # a term's id, a name or a year


@dataclass
class Shelf:
    """One page that lists games."""

    kind: str
    key: str
    label: str
    term: Term | None = None
    year: int | Period | None = None
    entries: list[Entry] = field(default_factory=list)
    editions: list[tuple[Entry, Box]] = field(default_factory=list)

    @property
    def address(self) -> str:
        return f"{self.kind}/{self.key}/"

    @property
    def wanted(self) -> str:
        """What the finder is asked, to find these games."""
        return self.key if self.year is None else range_text(*year_span(self.year))

    @property
    def size(self) -> int:
        return len({entry.id for entry in self.entries} | {entry.id for entry, _ in self.editions})

    @property
    def labelled(self) -> list[Entry]:
        """The games that are here because a model says so."""
        if not self.term:
            return []
        kind = self.term.kind
        return [
            entry
            for entry in self.entries
            if self.key in getattr(entry, ADDED[kind]) or entry.provenance_of(kind).origin == "model-labelled"
        ]

    def name(self, language: Language) -> str:
        if self.year is not None:
            return year_said(self.year, language)
        name = self.term.name.said(language) if self.term else self.label
        return name[:1].upper() + name[1:] if self.term else name


class Shelves:
    """Every shelf, filled in one pass over the entries."""

    def __init__(self, edition: Edition) -> None:
        self.entries = {entry.id: entry for entry in edition.entries}
        self._shelves: dict[str, dict[str, Shelf]] = {kind: {} for kind in KINDS}
        self._related: dict[str, dict[str, Entry]] = defaultdict(dict)
        for term in edition.terms:
            self._shelves[term.kind][term.id] = Shelf(term.kind, term.id, term.id, term)
        for entry in edition.entries:
            self._file(entry)

    def shelf(self, kind: str, name: Label) -> Shelf:
        """The shelf of a term's id, a name or a year. Two spellings with one slug share a shelf."""
        return self._shelves[kind][_key(kind, name)]

    def of_kind(self, kind: str, language: Language) -> list[Shelf]:
        return sorted(self._shelves[kind].values(), key=lambda shelf: _order(shelf, language))

    def related(self, entry: Entry) -> list[Entry]:
        """The games that this one names, and those that name it."""
        return list(self._related.get(entry.id, {}).values())

    def _file(self, entry: Entry) -> None:
        names: list[tuple[str, Label]] = [
            (kind, term) for kind in TERM_KINDS for term in entry.found_under(kind)
        ]
        names += [("designers", designer) for designer in entry.designers]
        for kind, name in (*names, *_imprint(entry)):
            shelved = self._open(kind, name).entries
            if not shelved or shelved[-1] is not entry:
                shelved.append(entry)
        for box in entry.editions:
            for kind, name in _imprint(box):
                self._open(kind, name).editions.append((entry, box))
        for other in entry.related:
            self._related[entry.id][other] = self.entries[other]
            self._related[other][entry.id] = entry

    def _open(self, kind: str, name: Label) -> Shelf:
        key = _key(kind, name)
        year = None if isinstance(name, str) else name
        return self._shelves[kind].setdefault(key, Shelf(kind, key, str(name), year=year))


def _imprint(box: Entry | Box) -> list[tuple[str, Label]]:
    facts = (("publishers", box.publisher), ("years", box.year))
    return [(kind, name) for kind, name in facts if name is not None]


def _key(kind: str, name: Label) -> str:
    if not isinstance(name, str):
        return year_key(name)
    return slug(name) if kind in ("designers", "publishers") else name


def _order(shelf: Shelf, language: Language) -> tuple[int, int, int, str]:
    return (0, 0, 0, slug(shelf.name(language))) if shelf.year is None else year_order(shelf.year)

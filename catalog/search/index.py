"""The catalog made ready for searching. `list` and the site's finder both search this one index."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import Literal, TypedDict

from catalog.model import (
    LANGUAGES,
    TERM_KINDS,
    Edition,
    Entry,
    Portrait,
    Term,
    TermKind,
    Words,
    limits,
    portrait,
)
from catalog.model.names import PLAIN_LETTERS, fold, slug, spellings, term_names
from catalog.model.sizes import SIZES, SYNONYMS, size_of

Facet = Literal["family", "objective", "mechanism", "publisher", "designer", "size", "length", "luck"]
FACET_OF: dict[TermKind, Facet] = {"families": "family", "objectives": "objective", "mechanisms": "mechanism"}


class Rank(IntEnum):
    """Where a word stands in an entry. The lower the rank, the more a match there counts."""

    TITLE = 0
    OTHER_NAME = 1
    EDITION = 2
    FACT = 3
    PROSE = 4


class Phrase(TypedDict):
    rank: int
    label: str  # as printed, for a title of any sort; else empty
    words: list[str]
    wholes: list[str]  # each spelling of a title with its spaces closed up


class Option(TypedDict):
    id: str
    label: dict[str, str]  # by language


class Options(TypedDict):
    options: list[Option]
    ids: dict[str, str]  # by every folded name that an option answers to


class IndexedEntry(TypedDict):
    id: str
    facets: dict[Facet, list[str]]
    players: list[int]
    year: int | None
    playable: bool
    phrases: list[Phrase]


class Index(TypedDict):
    letters: dict[str, str]
    longest_query: int
    facets: dict[Facet, Options]
    entries: list[IndexedEntry]


def finder_index(catalog: Edition) -> Index:
    """Plain data, ready for JSON."""
    terms = {(term.kind, term.id): term for term in catalog.terms}
    facets = {FACET_OF[kind]: _term_options(catalog, kind) for kind in TERM_KINDS}
    facets["publisher"] = _name_options(entry.publisher for entry in catalog.entries if entry.publisher)
    facets["designer"] = _name_options(name for entry in catalog.entries for name in entry.designers)
    facets["size"] = _scale({size.id: size.name for size in SIZES}, SYNONYMS)
    facets["length"] = _scale(portrait.LENGTHS, portrait.SYNONYMS["length"])
    facets["luck"] = _scale(portrait.TEMPERS, portrait.SYNONYMS["luck"])
    _add_pseudonyms(facets["designer"], catalog.entries)
    return {
        "letters": PLAIN_LETTERS,
        "longest_query": limits.QUERY_CHARACTERS,
        "facets": facets,
        "entries": [_indexed(entry, terms, catalog.portraits.get(entry.id)) for entry in catalog.entries],
    }


def _term_options(catalog: Edition, kind: TermKind) -> Options:
    terms = [term for term in catalog.terms if term.kind == kind]
    return {
        "options": [
            {"id": term.id, "label": {language: term.name.said(language) for language in LANGUAGES}}
            for term in terms
        ],
        "ids": {fold(name): term.id for term in terms for name in term_names(term)},
    }


def _scale(classes: dict[str, dict[str, str]], synonyms: dict[str, str]) -> Options:
    """A few classes in their natural order, each with its name in each language."""
    return {
        "options": [{"id": key, "label": names} for key, names in classes.items()],
        "ids": {fold(name): key for key, names in classes.items() for name in (key, *names.values())}
        | synonyms,
    }


def _name_options(names: Iterable[str]) -> Options:
    """People or firms. One word of a name will do for it, where no other name has that word."""
    labels: dict[str, str] = {}
    for name, _count in Counter(names).most_common():
        labels.setdefault(slug(name), name)
    holders: dict[str, set[str]] = defaultdict(set)
    for key, name in labels.items():
        for form in spellings(name):
            for part in (form, *form.split()):
                holders[part].add(key)
    ids = {part: min(keys) for part, keys in holders.items() if len(keys) == 1 and len(part) > 2}
    return {
        "options": [{"id": key, "label": dict.fromkeys(LANGUAGES, labels[key])} for key in sorted(labels)],
        "ids": ids | {fold(form): key for key, name in labels.items() for form in (name, key) if fold(form)},
    }


def _add_pseudonyms(designers: Options, entries: Iterable[Entry]) -> None:
    for entry in entries:
        if entry.pseudonym and len(entry.designers) == 1:
            for form in spellings(entry.pseudonym):
                designers["ids"].setdefault(form, slug(entry.designers[0]))


def _indexed(
    entry: Entry, terms: dict[tuple[TermKind, str], Term], measured: Portrait | None
) -> IndexedEntry:
    facets: dict[Facet, list[str]] = {FACET_OF[kind]: entry.found_under(kind) for kind in TERM_KINDS}
    facets["publisher"] = [slug(entry.publisher)] if entry.publisher else []
    facets["designer"] = list(dict.fromkeys(map(slug, entry.designers)))
    facets["size"] = [size_of(entry.board).id] if entry.board else []
    facets["length"] = [measured.length_class] if measured else []
    facets["luck"] = [measured.temper] if measured else []
    return {
        "id": entry.id,
        "facets": facets,
        "players": entry.players,
        "year": entry.year,
        "playable": entry.playable,
        "phrases": [
            _title(Rank.TITLE, entry.title, entry.id),
            *(_title(Rank.OTHER_NAME, name) for name in entry.other_names),
            *(_title(Rank.EDITION, edition.title) for edition in entry.editions),
            _bag(Rank.FACT, _facts(entry, terms)),
            _bag(Rank.PROSE, _prose(entry)),
        ],
    }


def _title(rank: Rank, title: str, *also: str) -> Phrase:
    wholes = {form.replace(" ", "") for name in (title, *also) for form in spellings(name)}
    return {
        "rank": int(rank),
        "label": title,
        "words": _words([title, *also]),
        "wholes": sorted(wholes - {""}),
    }


def _bag(rank: Rank, texts: Iterable[str | int | None]) -> Phrase:
    return {"rank": int(rank), "label": "", "words": _words(str(it) for it in texts if it), "wholes": []}


def _words(texts: Iterable[str]) -> list[str]:
    return sorted({word for form in spellings(" ".join(texts)) for word in form.split()})


def _facts(entry: Entry, terms: dict[tuple[TermKind, str], Term]) -> Iterator[str | int | None]:
    yield from (*entry.designers, entry.pseudonym, entry.publisher, entry.year, entry.number)
    yield from (edition.publisher for edition in entry.editions)
    yield from _both(entry.origin)
    for kind in TERM_KINDS:
        for term_id in getattr(entry, kind):
            yield from term_names(terms[kind, term_id])


def _prose(entry: Entry) -> Iterator[str | None]:
    yield from (article.summary for article in entry.articles.values())
    for component in entry.components:
        yield from _both(component)


def _both(words: Words | None) -> tuple[str | None, ...]:
    return (words.en, words.it) if words else ()

"""The catalog made ready for searching. `list`, the finder and the masthead all search this one index."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import log
from typing import NamedTuple, TypedDict

from catalog.model import (
    LANGUAGES,
    TERM_KINDS,
    Edition,
    Entry,
    Label,
    Portrait,
    Term,
    Words,
    limits,
    portrait,
)
from catalog.model.names import fold, slug, spellings, term_names
from catalog.model.sizes import SIZES, SYNONYMS, size_of
from catalog.model.years import year_said, year_span
from catalog.search import phrasebook
from catalog.search.concordance import Rank, concordance, named_words, titles_of
from catalog.search.phrasebook import Rule, stem, words
from catalog.search.words import Spelling
from playable import games

NO_LUCK = {"none": {"en": "No luck at all", "it": "Nessuna fortuna"}}
LOOKALIKE = 6  # letters: too many real words are a slip away from a filler this short


class Test(NamedTuple):
    """One thing that may be true of an entry: an option's id, a range of numbers, or a word."""

    facet: str
    value: str


class Option(TypedDict):
    label: dict[str, str]  # by language
    group: str | None


class Options(TypedDict):
    options: dict[str, Option]
    ids: dict[str, str]  # by every folded name that an option answers to


class Title(TypedDict):
    rank: int
    label: str
    forms: list[str]  # its words, in each way that people type them


class IndexedEntry(TypedDict):
    id: str
    titles: list[Title]
    facets: dict[str, list[str]]
    players: list[int]
    minutes: list[tuple[int, int]]  # for each number of players, or for 0 if that is unknown
    age: int | None
    year: tuple[int, int] | None  # the first and the last that it may be
    dated: dict[str, str]  # in each language, if the year is more than its digits
    playable: bool
    traits: dict[str, int]  # its terms and whether it is for two alone, the rarer the heavier


class Index(TypedDict):
    spelling: Spelling
    longest_query: int
    fillers: list[str]
    rules: list[Rule]
    names: dict[str, list[Test]]  # of terms, people, places and games, by their stems in order
    bags: dict[str, list[Test]]  # of terms, by their stems sorted, without fillers
    lexicon: dict[str, str]  # by stem, the words to which a slip is mended
    mentions: dict[str, list[int]]
    facets: dict[str, Options]
    entries: list[IndexedEntry]


def finder_index(edition: Edition, *, prose: bool = True) -> Index:
    """Plain data, ready for JSON. Most of the work is for the `prose`, which only a question needs."""
    entries, language = edition.entries, phrasebook.language()
    fillers, said = language["fillers"].split(), phrasebook.wordings(edition.phrases)
    labels = _labels(edition)
    named = [
        (name, Test(facet, it.id)) for facet in labels for it in labels[facet] for name in term_names(it)
    ]
    # A theme of one word is found as a word. In a longer one, as “ancient Greece”, a word may name a term.
    terms = [(name, test) for name, test in named if test.facet != "theme" or len(words(name)) > 1]
    names, bags = _dictionaries(terms, _proper_names(entries), set(fillers))
    known = [
        *(word for entry in entries for _rank, word in named_words(entry)),
        *(word for text, _ in (*terms, *said) for word in phrasebook.whole_words(text)),
        *language["numbers"].values(),
        *(word for word in fillers if len(word) > LOOKALIKE),
    ]
    holders = Counter(trait for entry in entries for trait in _traits(entry))
    weights = {trait: round(100 * log(1 + len(entries) / count)) for trait, count in holders.items()}
    return {
        "spelling": phrasebook.spelling(),
        "longest_query": limits.QUERY_CHARACTERS,
        "fillers": fillers,
        "rules": phrasebook.rules(said),
        "names": names,
        "bags": bags,
        "lexicon": _lexicon(known),
        "mentions": concordance(entries if prose else ()),
        "facets": {facet: _term_options(labels[facet]) for facet in labels} | _other_options(entries),
        "entries": [_indexed(entry, edition.portraits.get(entry.id), weights) for entry in entries],
    }


def _labels(edition: Edition) -> dict[str, list[Label]]:
    regions = phrasebook.language()["regions"].items()
    themes = {key: name for entry in edition.entries for key, name in _themes(entry).items()}
    return {
        **{facet: [it for it in edition.terms if it.kind == kind] for kind, facet in TERM_KINDS.items()},
        "need": list(edition.needs),
        "theme": [Label(id=key, name=name, definition=name) for key, name in themes.items()],
        "component": [
            Label(id=key, name=it["name"], definition=it["name"], synonyms=it["words"].split())
            for key, it in phrasebook.language()["components"].items()
        ],
        "region": [
            Label(id=key, name=it["name"], definition=it["name"], synonyms=it.get("synonyms", []))
            for key, it in regions
        ],
    }


def _themes(entry: Entry) -> dict[str, Words]:
    return {slug(theme.said("en")): theme for theme in entry.themes}


def _proper_names(entries: tuple[Entry, ...]) -> Iterator[tuple[str, Test]]:
    """A surname will do for a designer, unless it is also a word of some title or theme."""
    common = {stem(word) for entry in entries for rank, word in named_words(entry) if rank < Rank.FACT}
    for entry in entries:
        for name in entry.designers:
            surname = [it for it in words(name)[-1:] if stem(it) not in common]
            yield from ((form, Test("designer", slug(name))) for form in (name, *surname))
        if entry.publisher:
            yield entry.publisher, Test("publisher", slug(entry.publisher))
        yield from ((title, Test("game", entry.id)) for _rank, title in titles_of(entry))


def _dictionaries(
    terms: list[tuple[str, Test]], proper: Iterable[tuple[str, Test]], fillers: set[str]
) -> tuple[dict[str, list[Test]], dict[str, list[Test]]]:
    """A name of several terms means any of them. It then names no person and no game."""
    trimming = "|".join(phrasebook.language()["trimmings"].split())
    names: dict[str, dict[Test, None]] = defaultdict(dict)
    bags: dict[str, dict[Test, None]] = defaultdict(dict)
    for name, test in terms:
        said = re.sub(f"^(({trimming}) )+|( ({trimming}))+$", "", " ".join(words(name))).split()
        bag = sorted(stem(word) for word in said if word not in fillers)
        if bag or len(said) > 1:
            names[" ".join(map(stem, said))][test] = None
        if len(bag) > 1:
            bags[" ".join(bag)][test] = None
    taken = set(names)
    for name, test in proper:
        for said in map(words, spellings(name)):
            key = " ".join(map(stem, said))
            if key not in taken and (len(said) > 1 or not fillers.issuperset(said)):
                names[key][test] = None
    return {key: [*tests] for key, tests in names.items()}, {key: [*tests] for key, tests in bags.items()}


def _lexicon(texts: Iterable[str]) -> dict[str, str]:
    """A number goes by its name, since JavaScript would put a key of digits first."""
    found: dict[str, str] = {}
    for word in " ".join(texts).split():
        if len(word) > 3 and word.isalpha():
            found.setdefault(word if stem(word).isdigit() else stem(word), word)
    return dict(sorted(found.items()))


def _term_options(labels: list[Label]) -> Options:
    return {
        "options": {
            it.id: {
                "label": {language: it.name.said(language) for language in LANGUAGES},
                "group": it.group if isinstance(it, Term) else None,
            }
            for it in labels
        },
        "ids": {fold(name): it.id for it in labels for name in term_names(it)},
    }


def _other_options(entries: tuple[Entry, ...]) -> dict[str, Options]:
    designers = _name_options(name for entry in entries for name in entry.designers)
    for entry in entries:
        if entry.pseudonym and len(entry.designers) == 1:
            for form in spellings(entry.pseudonym):
                designers["ids"].setdefault(form, slug(entry.designers[0]))
    return {
        "publisher": _name_options(entry.publisher for entry in entries if entry.publisher),
        "designer": designers,
        "size": _scale({size.id: size.name for size in SIZES}, SYNONYMS),
        "length": _scale(portrait.LENGTHS, portrait.SYNONYMS["length"]),
        "luck": _scale(portrait.TEMPERS | NO_LUCK, portrait.SYNONYMS["luck"]),
    }


def _scale(classes: dict[str, dict[str, str]], synonyms: dict[str, str]) -> Options:
    """A few classes in their natural order, each with its name in each language."""
    return {
        "options": {key: {"label": names, "group": None} for key, names in classes.items()},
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
        "options": {key: {"label": dict.fromkeys(LANGUAGES, labels[key]), "group": None} for key in labels},
        "ids": ids | {fold(form): key for key, name in labels.items() for form in (name, key) if fold(form)},
    }


def _traits(entry: Entry) -> list[str]:
    terms = [f"{facet}:{term}" for kind, facet in TERM_KINDS.items() for term in entry.terms(kind)]
    return terms + ["duel"] * (entry.players == [2])


def _dated(entry: Entry) -> dict[str, str]:
    year = entry.year
    if year is None or (isinstance(year, int) and year >= 0):
        return {}
    return {language: year_said(year, language) for language in LANGUAGES}


def _indexed(entry: Entry, measured: Portrait | None, weights: Mapping[str, int]) -> IndexedEntry:
    origin = set(words(f"{entry.origin.en} {entry.origin.it}" if entry.origin else ""))
    regions = phrasebook.language()["regions"]
    kinds = phrasebook.language()["components"]
    boxed = {word for it in entry.components for word in words(f"{it.en} {it.it}")}
    pure = measured.pure if measured else entry.playable and games.load(entry.id).pure
    return {
        "id": entry.id,
        "titles": [
            {"rank": int(rank), "label": title, "forms": [" ".join(words(it)) for it in spellings(title)]}
            for rank, title in titles_of(entry)
        ],
        "facets": {
            **{facet: entry.found_under(kind) for kind, facet in TERM_KINDS.items()},
            "need": entry.needs,
            "theme": list(_themes(entry)),
            "component": [key for key in kinds if boxed & set(kinds[key]["words"].split())],
            "region": [key for key in regions if origin & set(regions[key]["places"].split())],
            "publisher": [slug(entry.publisher)] if entry.publisher else [],
            "designer": list(dict.fromkeys(map(slug, entry.designers))),
            "size": [size_of(entry.board).id] if entry.board else [],
            "length": [measured.length_class] if measured else [],
            "luck": [*([measured.temper] if measured else []), *(NO_LUCK if pure else ())],
        },
        "players": entry.players,
        "minutes": [(count, time) for count in entry.players or [0] if (time := entry.minutes_at(count))],
        "age": entry.age,
        "year": None if entry.year is None else year_span(entry.year),
        "dated": _dated(entry),
        "playable": entry.playable,
        "traits": {trait: weights[trait] for trait in _traits(entry)},
    }

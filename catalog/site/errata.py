"""What the entries say of their own sources, gathered for the errata."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from catalog.model import Box, Entry, Provenance
from catalog.model.names import slug

# A note on these tells of a spelling or a translation, and disputes nothing.
UNDISPUTED = ("other_names",)


def doubts(entry: Entry) -> list[tuple[str | Box, Provenance]]:
    """Each note on where a fact comes from, with the field or the edition that it concerns."""
    return [(about, of) for about, of in _provenances(entry) if of.note and about not in UNDISPUTED]


def doubted_outside(entries: list[Entry], *issues: str) -> list[Entry]:
    """The entries with notes that belong to none of these issues."""
    return [it for it in entries if doubts(it) and not (it.magazine and it.magazine.issue in issues)]


@dataclass
class Source:
    title: str
    addresses: set[str] = field(default_factory=set)
    games: dict[str, tuple[Entry, str | None]] = field(default_factory=dict)  # each with its own address


def outside_sources(entries: list[Entry]) -> list[Source]:
    """Every source that an entry names, once. Two titles for one address are one source."""
    sources: dict[str, Source] = {}
    titles: dict[str, str] = {}
    for entry in entries:
        named = [(of.source, of.url) for _about, of in _provenances(entry) if of.source or of.url]
        for name, address in (*named, *((each.title, each.url) for each in entry.references)):
            title = name or urlsplit(address or "").netloc
            title = titles.setdefault(address, title) if address else title
            source = sources.setdefault(slug(title), Source(title))
            source.addresses |= {address} if address else set()
            if address or entry.id not in source.games:
                source.games[entry.id] = (entry, address)
    return [sources[key] for key in sorted(sources)]


def _provenances(entry: Entry) -> Iterator[tuple[str | Box, Provenance]]:
    yield from ((fact, entry.provenance_of(fact)) for fact in entry.provenance)
    yield from ((edition, edition.provenance) for edition in entry.editions)

"""An edition laid out as a site: what stands at each address, and the indexes that its pages share."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from catalog.analysis.character.likeness import Likenesses
from catalog.model import LANGUAGES, Edition, Entry, Issue, Language, Problem
from catalog.model.issue import Leaf, leaves
from catalog.model.names import slug
from catalog.model.writings import Manuscript, Versions, Writings
from catalog.reading.faults import Suggester
from catalog.runtime import Runtime
from catalog.search import finder_index
from catalog.site import manual, pictures, sources
from catalog.site.reference import Item
from catalog.site.shelves import KINDS, Shelf, Shelves

LISTS = (*KINDS, "games", "learn", "problems", "my-games", "join", "glossary", "catalog", "compare", "issues")


@dataclass(frozen=True)
class Written:
    """A page that somebody wrote. An untranslated one serves both languages."""

    name: str  # its path in the site, without .md
    versions: Versions
    folder: Writings = field(default_factory=Writings)

    @property
    def address(self) -> str:
        return re.sub(r"(^|(?<=/))index/$", "", f"{self.name}/")

    def manuscript(self, language: Language) -> Manuscript:
        return self.versions.get(language) or next(iter(self.versions.values()))


Subject = Written | Issue | Entry | Shelf | Problem | str  # a text is one of LISTS


@dataclass(frozen=True)
class Site:
    edition: Edition
    runtime: Runtime
    url: str = ""  # where it will be published, if that is known
    commands: Sequence[Item] = ()  # for the manual's reference
    rooms: str = ""  # the address of its room server, if it names one

    @cached_property
    def subjects(self) -> Mapping[str, Subject]:
        """Every page, by its address within a language."""
        edition = self.edition
        written = _documents() + [
            Written(folder + name, versions, writings)
            for folder, writings in self._writings.items()
            for name, versions in writings.texts.items()
        ]
        shelves = [shelf for kind in KINDS for shelf in self.shelves.of_kind(kind, LANGUAGES[0])]
        placed: list[Written | Issue | Shelf | Problem] = [
            *written,
            *edition.issues,
            *shelves,
            *edition.problems,
        ]
        return {
            **{each.address: each for each in placed},
            **{f"games/{entry.id}/": entry for entry in edition.entries},
            **{f"{name}/": name for name in (*LISTS, *["ludography"] * self.has_ludography)},
        }

    @cached_property
    def nearest(self) -> Suggester:
        """The addresses most like one that leads nowhere."""
        return Suggester(self.subjects)

    @cached_property
    def has_ludography(self) -> bool:
        return any(entry.number is not None for entry in self.edition.entries)

    def title_of(self, written: Written, language: Language) -> str:
        listed = (leaf.page.title for leaf in self.leaves.get(written.address, ()))
        if title := next(listed, None):
            return title.said(language)
        return written.manuscript(language).front.title or written.name.rpartition("/")[2].capitalize()

    def leaves_of(self, address: str) -> list[Leaf]:
        """A game's first is in the issue that its entry names."""
        subject = self.subjects[address]
        named = slug(subject.magazine.issue) if isinstance(subject, Entry) and subject.magazine else None
        return sorted(self.leaves.get(address, ()), key=lambda leaf: leaf.issue.id != named)

    @cached_property
    def issues(self) -> Mapping[str, Issue]:
        return {issue.id: issue for issue in self.edition.issues}

    @cached_property
    def leaves(self) -> Mapping[str, Sequence[Leaf]]:
        return leaves(self.edition.issues)

    @cached_property
    def shelves(self) -> Shelves:
        return Shelves(self.edition)

    @cached_property
    def likenesses(self) -> Likenesses:
        return Likenesses(self.edition)

    @cached_property
    def colours(self) -> Mapping[str, str]:
        """What stands behind each entry's picture."""
        return {entry.id: pictures.colour(entry) for entry in self.edition.entries}

    @cached_property
    def authors(self) -> list[str]:
        places = [entry.magazine for entry in self.edition.entries if entry.magazine]
        pages = [page for issue in self.edition.issues for page in issue.pages]
        return sorted(set().union(*(it.authors for it in places), *(it.authors for it in pages)))

    @cached_property
    def manual(self) -> Mapping[Language, list[dict[str, str]]]:
        return {language: manual.contents(language) for language in LANGUAGES}

    @cached_property
    def search_index(self) -> str:
        """As JSON that may stand in a <script>."""
        text = json.dumps(finder_index(self.edition), ensure_ascii=False, separators=(",", ":"))
        return text.replace("<", "\\u003c")

    @cached_property
    def stamp(self) -> str:
        return sources.stamp()

    @property
    def _writings(self) -> dict[str, Writings]:
        return {"": self.edition.pages} | {issue.address: issue.articles for issue in self.edition.issues}


def _documents() -> list[Written]:
    """The home page and the manual."""
    found: dict[str, dict[Language, Manuscript]] = {}
    for language in LANGUAGES:
        for name, file in manual.handwritten(language).items():
            if file.suffix == ".md":
                versions = found.setdefault(name.removesuffix(".md"), {})
                versions[language] = Manuscript(file, file.read_text("utf-8-sig"), is_template=True)
    return [Written(name, versions) for name, versions in found.items()]

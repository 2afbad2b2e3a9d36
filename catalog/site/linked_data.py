"""What a page is about, in schema.org's words."""

import json
from typing import Any

from catalog.model import TERM_KINDS, Box, Entry, Issue, Settings, Term
from catalog.model.years import Period
from catalog.site.addresses import Addresses
from catalog.site.citing import Original
from catalog.site.shelves import Shelf, Shelves

Node = dict[str, Any]


def script_text(node: Node) -> str:
    """JSON that is safe inside a script tag, whatever people's text holds."""
    text = json.dumps({"@context": "https://schema.org"} | node, ensure_ascii=False, separators=(",", ":"))
    return text.translate({ord(char): f"\\u{ord(char):04x}" for char in "<>&\u2028\u2029"})


def node(schema_type: str, **facts: object) -> Node:
    """An unknown fact is left out."""
    return {"@type": schema_type} | {name: fact for name, fact in facts.items() if fact not in (None, "", [])}


class LinkedData:
    """One page's nodes. `page` holds what every page says of itself: name, description, url and so on."""

    def __init__(self, settings: Settings, shelves: Shelves, addresses: Addresses, page: Node) -> None:
        self._settings = settings
        self._shelves, self._url, self._language, self._page = shelves, addresses.of, addresses.language, page

    def home(self) -> Node:
        return node("WebSite", **self._page | {"name": self._settings.title}, isBasedOn=self._periodical())

    def plain(self, schema_type: str, **facts: object) -> Node:
        site = node("WebSite", name=self._settings.title, url=self._url(""))
        return node(schema_type, **self._page, isPartOf=site, **facts)

    def game(self, entry: Entry, original: Original | None) -> Node:
        terms = [self._shelves.shelf(kind, term) for kind in TERM_KINDS for term in entry.terms(kind)]
        players = entry.players
        return node(
            "Game",
            **self._page,
            alternateName=entry.other_names,
            sameAs=list(entry.elsewhere.values()),
            author=[self._named("designers", name) for name in entry.designers],
            publisher=entry.publisher and self._named("publishers", entry.publisher),
            datePublished=_date(entry.year),
            numberOfPlayers=players and node("QuantitativeValue", minValue=players[0], maxValue=players[-1]),
            typicalAgeRange=entry.age and f"{entry.age}-",
            timeRequired=entry.minutes_range and f"PT{entry.minutes_range[1]}M",
            about=[node("Thing", name=theme.said(self._language)) for theme in entry.themes],
            genre=[shelf.name(self._language) for shelf in terms if shelf.kind == "families"],
            keywords=[self._mention(shelf) for shelf in terms],
            isBasedOn=[_box(box) for box in entry.editions if box.kind == "ancestor"],
            workExample=[_box(box) for box in entry.editions if box.kind == "edition"],
            subjectOf=original and self._article(original),
        )

    def article(self, original: Original) -> Node:
        return self.plain("Article", headline=self._page["name"], isBasedOn=self._article(original))

    def cover(self, issue: Issue) -> Node:
        parts = [
            node("Article", name=page.title.said(self._language), url=self._url(issue.address_of(page)))
            if page.title and page.article
            else node(
                "Game",
                name=self._shelves.entries[page.game or ""].title,
                url=self._url(issue.address_of(page)),
            )
            for page in issue.pages
        ]
        return self._issue(Original(issue.id, issue)) | self._page | {"hasPart": parts}

    def shelf(self, shelf: Shelf) -> Node:
        if shelf.term:
            return self._term(shelf, shelf.term) | {"description": self._page["description"]}
        return self.plain("CollectionPage", about=None if shelf.kind == "years" else self._mention(shelf))

    def term_set(self, shelves: list[Shelf]) -> Node:
        return self.plain("DefinedTermSet", hasDefinedTerm=[self._mention(shelf) for shelf in shelves])

    def _term(self, shelf: Shelf, term: Term) -> Node:
        return node(
            "DefinedTerm",
            name=shelf.name(self._language),
            url=self._url(shelf.address),
            termCode=term.id,
            alternateName=term.synonyms,
            inDefinedTermSet=self._url(f"{shelf.kind}/"),
        )

    def _mention(self, shelf: Shelf) -> Node:
        schema_type = {"designers": "Person", "publishers": "Organization"}.get(shelf.kind, "DefinedTerm")
        return node(schema_type, name=shelf.name(self._language), url=self._url(shelf.address))

    def _named(self, kind: str, name: str) -> Node:
        return self._mention(self._shelves.shelf(kind, name))

    def _article(self, original: Original) -> Node:
        authors = [node("Person", name=name) for name in original.authors]
        issue, language = self._issue(original), self._settings.languages[0]
        return node("Article", name=original.heading, author=authors, inLanguage=language, isPartOf=issue)

    def _issue(self, original: Original) -> Node:
        issue = original.issue
        return node(
            "PublicationIssue",
            name=issue and issue.title.said(self._language),
            url=issue and self._url(issue.address),
            issueNumber=original.number,
            datePublished=original.year,
            isPartOf=self._periodical(),
        )

    def _periodical(self) -> Node:
        settings = self._settings
        editor = node("Person", name=settings.editor)
        return node("Periodical", name=settings.title, inLanguage=settings.languages[0], editor=editor)


def _box(box: Box) -> Node:
    publisher = box.publisher and node("Organization", name=box.publisher)
    return node("Game", name=box.title, datePublished=_date(box.year), publisher=publisher)


def _date(year: int | Period | None) -> str | None:
    """ISO 8601 has no plain form for a year BC, nor for an approximate one."""
    return f"{year:04}" if isinstance(year, int) and year > 0 else None

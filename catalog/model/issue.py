"""An issue of the magazine: its cover, and which page holds each of its sections, in reading order."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field, model_validator

from catalog.model.base import Model, Words
from catalog.model.picture import Picture
from catalog.model.values import Colour, Name, Several, refusal
from catalog.model.writings import Writings


class Passage(Model):
    """A section of the source text. A bare heading stands for one that fills its page."""

    heading: Name
    anchor: Name | None = None

    @classmethod
    def from_shorthand(cls, text: str) -> object:
        return {"heading": text}


class Page(Model):
    """An article in the issue's folder, or a game's page."""

    article: Name | None = None
    game: Name | None = None
    sections: Several[Passage] = []
    part: Words | None = None  # a heading in the contents, before this page
    title: Words | None = None  # the article's own, if left out; likewise its standfirst and authors
    standfirst: Words | None = None
    authors: Several[Name] = []
    ours: bool = False  # made for this edition, and after no article
    draft: bool = False

    @classmethod
    def from_shorthand(cls, text: str) -> object:
        return {"article": text}

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if bool(self.article) == bool(self.game):
            raise refusal("a page names either an article or a game", "Give it “article:” or “game:”.")
        return self


class Contents(Model):
    """One issue.yaml."""

    name: Words | None = None  # “Issue 12”, if left out
    short_name: Words | None = None  # in the masthead
    cited_as: Words | None = None  # among a game's sources, where “issue 12” will not do
    title: Words | None = None
    standfirst: Words | None = None
    date: Words | None = None
    editor: Name | None = None  # the edition's, if left out
    retold: bool = False  # its pages are after the magazine's articles, and not those articles themselves
    draft: bool = False
    colour: Colour = "#2f4f6b"
    picture: Picture | None = None  # its cover
    cover: Several[Name] = []  # the games pictured on it; its first, if left out
    overview: Name | None = None  # the address of a page that shows all its games
    teaser: Words | None = None  # on the home page; the standfirst, if left out
    teaser_games: Several[Name] = []  # pictured there; the cover's first three, if left out
    pages: Annotated[list[Page], Field(min_length=1)]


class Issue(Contents):
    """With all that issue.yaml may leave out filled in."""

    id: str  # the last part of its address
    name: Words
    title: Words
    editor: str
    magazine: str  # the title of the edition whose folder it lies in
    articles: Writings

    @property
    def address(self) -> str:
        return f"issues/{self.id}/"

    def address_of(self, page: Page) -> str:
        return f"{self.address}{page.article}/" if page.article else f"games/{page.game}/"

    def chapters(self) -> list[list[Page]]:
        """The contents: each article or part, with the games that follow it."""
        chapters: list[list[Page]] = []
        for page in self.pages:
            if page.article or page.part or not chapters:
                chapters.append([])
            chapters[-1].append(page)
        return chapters


@dataclass(frozen=True)
class Leaf:
    """A page in its place. Before the first page and after the last there is only the cover."""

    issue: Issue
    page: Page
    previous: Page | None
    next: Page | None


def leaves(issues: Iterable[Issue]) -> dict[str, list[Leaf]]:
    """By address. A game has one in each issue that treats it."""
    found: dict[str, list[Leaf]] = {}
    for issue in issues:
        around = [None, *issue.pages, None]
        for previous, page, following in zip(around, issue.pages, around[2:], strict=False):
            found.setdefault(issue.address_of(page), []).append(Leaf(issue, page, previous, following))
    return found


def newest_first(issues: Iterable[Issue]) -> list[Issue]:
    """Those with no number follow, in their own order."""
    return sorted(issues, key=lambda issue: -int(issue.id) if issue.id.isdecimal() else 1)

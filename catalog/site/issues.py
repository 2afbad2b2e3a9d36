"""The magazine's issues, from docs/issues/<id>.yaml: which page holds each section, in reading order."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import Field, ValidationError, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from catalog.model import Model, Words
from catalog.model.values import Colour, Name, Several
from catalog.site.sources import DOCS
from playable.core.errors import InputError


class Section(Model):
    """A section of the source text. A bare heading stands for one that fills its page."""

    heading: Name
    anchor: Name | None = None

    @classmethod
    def from_shorthand(cls, text: str) -> object:
        return {"heading": text}


class Page(Model):
    """An article in docs/<language>/issues/<issue>/<article>.md, or a game's page."""

    article: Name | None = None
    game: Name | None = None
    sections: Several[Section] = Field(default_factory=list)
    part: Words | None = None  # a heading in the contents, before this page
    title: Words | None = None
    standfirst: Words | None = None
    authors: Several[Name] = Field(default_factory=list)
    ours: bool = False  # made for this edition, and after no article

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if bool(self.article) == bool(self.game):
            raise ValueError("a page names either an article or a game")
        if self.article and not (self.title and self.standfirst):
            raise ValueError("an article needs a title and a standfirst")
        return self


class Issue(Model):
    id: str
    name: Words  # “Issue 37”
    title: Words
    standfirst: Words
    date: Words | None = None
    editor: Name
    colour: Colour
    cover: Several[Name]  # the games pictured on it
    overview: Name  # the address of the page that shows all its games
    pages: list[Page]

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


def load_issues(folder: Path = DOCS / "issues") -> list[Issue]:
    return [_read(file) for file in sorted(folder.glob("*.yaml"))]


def leaves(issues: list[Issue]) -> dict[str, Leaf]:
    """By address. A game that two issues treat belongs to the first."""
    found: dict[str, Leaf] = {}
    for issue in issues:
        around = [None, *issue.pages, None]
        for previous, page, following in zip(around, issue.pages, around[2:], strict=False):
            found.setdefault(issue.address_of(page), Leaf(issue, page, previous, following))
    return found


def _read(file: Path) -> Issue:
    try:
        fields = YAML(typ="safe").load(file.read_text("utf-8-sig"))
        issue = Issue.model_validate({**fields, "id": file.stem} if isinstance(fields, dict) else fields)
    except (YAMLError, UnicodeDecodeError) as error:
        raise InputError(f"{file}: this is not valid YAML in UTF-8. {error}") from None
    except ValidationError as error:
        faults = [
            f"{file}: {'.'.join(map(str, it['loc']))}: {it.get('ctx', {}).get('cause', it['msg'])}"
            for it in error.errors()
        ]
        raise InputError("\n".join(faults)) from None
    addresses = [issue.address_of(page) for page in issue.pages]
    for address in addresses:
        if addresses.count(address) > 1:
            raise InputError(f"{file}: {address} is listed twice. Give one page all its sections.")
    return issue

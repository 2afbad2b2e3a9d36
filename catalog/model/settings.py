"""What edition.yaml says: whose magazine this is, and what its home page shows."""

from typing import Annotated

from pydantic import Field

from catalog.model.base import Language, Model, Words
from catalog.model.values import Name, Several, Year


class Home(Model):
    introduction: Words | None = None
    """What the magazine and this edition are. {title} and {editor} stand for those."""
    questions: Several[Words] = []
    """Examples, under the question box."""
    cover: Several[Name] = []
    """The five games pictured at the top, the largest first. Those of the issues' covers, if left out."""
    game: Name | None = None
    """The game whose board is ready to play."""
    kicker: Words | None = None
    lead: Words | None = None
    """Above that board. {game} stands for a link to the game."""
    problems: Several[Name] = []
    """The games pictured on the way to the problem corner."""
    finder: Several[Name] = []
    """Those on the way to the finder."""


class ProblemCorner(Model):
    first: Several[Name] = []
    """The games whose problems come first. The others follow by id."""
    note: Words | None = None
    """Whose the problems are."""
    column: Name | None = None
    """The address of the article that introduces the problems."""


class Settings(Model):
    title: Name
    """The magazine's."""
    short_title: Name | None = None
    """What citations and installed copies call this edition of it."""
    editor: Name
    independent: bool = False
    """It is not the magazine's own edition."""
    alone: bool = False
    """It holds none of the built-in issues, entries or pages."""
    version: Name | None = None
    year: Year | None = None
    """Of this edition, for citations."""
    licence: Name | None = None
    """Of this edition's own text, by name or address, such as CC-BY-4.0."""
    languages: Annotated[Several[Language], Field(min_length=1)]
    """The magazine's own comes first."""
    motto: Words = Words(en="Games to read about, and to play", it="Giochi da leggere e da giocare")
    description: Words | None = None
    """For search engines, of a page that has none of its own. The motto, if left out."""
    ludography: Name | None = None
    """The designer whose games the magazine numbers."""
    ludography_introduction: Words | None = None
    """Above those games. {designer} stands for a link."""
    path: Several[Name] = []
    """Games whose lessons make a way through the edition, the simplest first."""
    home: Home = Home()
    problems: ProblemCorner = ProblemCorner()

    @property
    def name(self) -> str:
        return self.short_title or self.title

    @property
    def wordmark(self) -> tuple[str, str]:
        """The title in two lines. The first ends with the short title."""
        before, name, after = self.title.partition(self.name)
        return before + name, after.strip()

"""What an entry is. The JSON Schema for editors is made from these classes."""

from typing import Literal, Self

from pydantic import model_validator

from catalog.model.base import Language, Model, Words
from catalog.model.picture import Picture
from catalog.model.term import TERM_KINDS, TermKind
from catalog.model.values import (
    ANY_TABLE,
    Age,
    BggId,
    Board,
    Colour,
    Minutes,
    Name,
    Number,
    Pages,
    PlayerCounts,
    PlayersPrinted,
    Prose,
    Several,
    Url,
    WikidataId,
    refusal,
)
from catalog.model.years import Dating, year_span

# The magazine defines these as objectives, and then files its games under the family of the same name.
OBJECTIVES_FILED_AS_FAMILIES = ("transfer", "induction")
# For each kind of term, the field that holds those that a model added.
ADDED: dict[TermKind, str] = {kind: f"{kind}_added" for kind in TERM_KINDS}
ESTIMATES = ("age", "minutes", "needs", "themes")
Origin = Literal["magazine", "outside", "reconstructed", "model-labelled"]


class Provenance(Model):
    """Where a fact comes from. A bare origin stands for `{origin: ...}`."""

    origin: Origin | None = None
    """The magazine, an outside source, a reconstruction or a model's label. Left out, it is unknown."""
    source: Prose | None = None
    """The name of the source. Required when the origin is "outside"."""
    url: Url | None = None
    """The source's http or https address."""
    note: Words | None = None
    """A doubt, or what another source says instead."""

    @classmethod
    def from_shorthand(cls, text: str) -> object:
        return {"origin": text}

    @model_validator(mode="after")
    def _names_its_source(self) -> Self:
        if self.origin == "outside" and not self.source:
            raise refusal("an outside fact names no source", "Write {origin: outside, source: its name}.")
        return self

    def falling_back_on(self, wider: "Provenance") -> "Provenance":
        """A bare note says nothing of the source, so the wider statement holds for that."""
        if self.origin or self.source or self.url:
            return self
        return wider.model_copy(update={"note": self.note})


class Box(Model):
    """Another box of the game, or a game that it comes from or led to."""

    title: Name
    """The title on that box. A search for it finds this entry."""
    kind: Literal["edition", "ancestor", "descendant"] = "edition"
    """The same game, one that it comes from, or one that it led to."""
    year: Dating | None = None
    """When it came out, exactly or roughly."""
    publisher: Name | None = None
    """Who published it."""
    note: Words | None = None
    """How it differs."""
    picture: Picture | None = None
    """Its box or its board."""
    provenance: Provenance = Provenance()
    """Where these facts come from, if not from the same place as the other editions."""

    def predates(self, game: "Facts") -> bool:
        """Whether it surely came first."""
        if self.year is None or game.year is None:
            return False
        return year_span(self.year)[1] < year_span(game.year)[0]


class Place(Model):
    """Where the magazine treats the game."""

    issue: Name
    """The issue's number, or the name of its folder in issues/ if it has no number."""
    page: Pages | None = None
    """The page or pages: 12 or 12-14."""
    section: Name | None = None
    """The heading of the article or of its part."""
    authors: Several[Name] = []
    """Who signed the article."""


class Emblem(Model):
    """The picture of a game that has no board: an icon that Material ships, on a colour."""

    icon: Name
    """The icon's path in Material for MkDocs, such as material/car-side."""
    colour: Colour
    """The background, in hex and in quotes, such as "#d9482b"."""


class Reference(Model):
    """Something to read about the game outside the magazine."""

    title: Prose
    """What it is called."""
    url: Url | None = None
    """Its http or https address."""


class Facts(Model):
    """One entry.yaml. An unknown fact is left out."""

    number: Number | None = None
    """The game's number in the ludography. No two entries share one."""
    title: Name
    """The game's title. Put it in quotes if it holds a # or a colon."""
    other_names: Several[Name] = []
    """Other names of the same game."""
    designers: Several[Name] = []
    """Who invented it."""
    pseudonym: Name | None = None
    """The name under which the designer signed it."""
    publisher: Name | None = None
    """Its first publisher."""
    year: Dating | None = None
    """The year of its first edition: 1974, ca. 1680, 1680-1690, 1970s, 18th century or 1400 BC."""
    origin: Words | None = None
    """Of a traditional game: the people or the country."""
    players: PlayerCounts = []
    """The player counts that play here: 2, 2-6, "2,4" or a list."""
    players_printed: PlayersPrinted | None = None
    """The magazine's own range: 2, 2-6, "2,4", 2+ or any."""
    board: Board | None = None
    """The board, as files by ranks (9x5) or as a number of cells (13). Its size class follows from it."""
    families: Several[Name] = []
    """Families from the vocabulary, each by id, name or synonym."""
    objectives: Several[Name] = []
    """From the vocabulary, like families."""
    mechanisms: Several[Name] = []
    """From the vocabulary, like families."""
    families_added: Several[Name] = []
    """Further families, marked as model-labelled."""
    objectives_added: Several[Name] = []
    """Further objectives, marked as model-labelled."""
    mechanisms_added: Several[Name] = []
    """Further mechanisms, marked as model-labelled."""
    age: Age | None = None
    """From how many years of age it can be played. An estimate."""
    minutes: Minutes = {}
    """How long a game takes: 20, or by players, {2: 15, 3: 20}. Left out, it comes from `measure`."""
    needs: Several[Name] = []
    """Ways to play it away from the screen, from the vocabulary. Any one of them is enough."""
    themes: Several[Words] = []
    """What it is about, in words that a reader might search by."""
    components: Several[Words] = []
    """What is in the box."""
    editions: Several[Box] = []
    """Other boxes of the game, its ancestors and its descendants."""
    related: Several[Name] = []
    """The ids of related entries. The link shows on both pages."""
    magazine: Place | None = None
    """Where the magazine treats the game."""
    references: Several[Reference] = []
    """Things to read outside the magazine."""
    bgg: BggId | None = None
    """Its number on BoardGameGeek, or its address there."""
    wikidata: WikidataId | None = None
    """Its Q number on Wikidata, or its address there."""
    picture: Picture | None = None
    """A photograph or a drawing, in the entry's folder."""
    emblem: Emblem | None = None
    """Shown where the game has neither a board nor a picture."""
    draft: bool = False
    """A draft is previewed, and not built."""
    provenance: dict[str, Provenance] = {}
    """Where each fact comes from, by field name. "default" covers the rest, which is otherwise unknown."""

    def provenance_of(self, fact: str) -> Provenance:
        default = self.provenance.get("default") or Provenance()
        return self.provenance[fact].falling_back_on(default) if fact in self.provenance else default

    def terms(self, kind: TermKind) -> list[str]:
        """Those that it lists, then those that a model added."""
        return [*getattr(self, kind), *getattr(self, ADDED[kind])]

    def printed(self, kind: TermKind) -> list[str]:
        """The terms that the magazine itself gives it."""
        return list(getattr(self, kind)) if self.provenance_of(kind).origin == "magazine" else []

    def found_under(self, kind: TermKind) -> list[str]:
        """The terms of one kind that lead to this game: the magazine's, ours, and those that they imply."""
        families = self.terms("families") if kind == "objectives" else []
        implied = [it for it in families if it in OBJECTIVES_FILED_AS_FAMILIES]
        return list(dict.fromkeys([*self.terms(kind), *implied]))

    def minutes_at(self, players: int) -> int | None:
        """None if it is unknown, or if so many cannot play."""
        if self.players and players not in self.players:
            return None
        return self.minutes.get(str(players), self.minutes.get(ANY_TABLE))

    @property
    def elsewhere(self) -> dict[str, str]:
        """The address of its record in other databases, by their names."""
        records = {
            "BoardGameGeek": self.bgg and f"https://boardgamegeek.com/boardgame/{self.bgg}",
            "Wikidata": self.wikidata and f"https://www.wikidata.org/wiki/{self.wikidata}",
        }
        return {name: address for name, address in records.items() if address}

    @property
    def minutes_range(self) -> tuple[int, int] | None:
        """At the quickest table and at the slowest."""
        return (min(self.minutes.values()), max(self.minutes.values())) if self.minutes else None

    @property
    def tables_by_minutes(self) -> dict[int, list[int]]:
        """For each length, the player counts at which a game takes that long."""
        found: dict[int, list[int]] = {}
        for count in self.players or [int(table) for table in self.minutes if table != ANY_TABLE]:
            if minutes := self.minutes_at(count):
                found.setdefault(minutes, []).append(count)
        return found


_NO_FACTS = ("provenance", "draft", *ADDED.values())
PROVENANCE_KEYS = ("default", *(it for it in Facts.model_fields if it not in _NO_FACTS))


class Section(Model):
    """A part of en.md or it.md under a second-level heading."""

    heading: str
    markdown: str


class Article(Model):
    """One en.md or it.md."""

    summary: str  # what stands before the first heading, as plain text
    how_to_play: list[str] = []  # the five bullets under "How to play" or "Come si gioca"
    sections: list[Section] = []  # every other section, in order


class Entry(Facts):
    """A game in the catalog: its folder's name, its facts and its articles."""

    id: str
    articles: dict[Language, Article] = {}
    playable: bool = False

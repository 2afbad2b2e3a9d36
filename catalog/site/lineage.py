"""Games through time: timelines and family trees, from the entries' editions."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from catalog.model import Box, Entry
from catalog.model.names import slug
from catalog.model.years import Period, year_key, year_order

DEEPEST = 4  # generations of entries that fit side by side on a phone; the next starts a tree of its own


def in_ludography(entries: Iterable[Entry], designer: str | None) -> list[Entry]:
    """The numbered games, and any other by the ludography's designer."""
    key = slug(designer) if designer else ""
    return [entry for entry in entries if entry.number is not None or key in map(slug, entry.designers)]


@dataclass
class Branch:
    """A game, the boxes that hang from it, and the games of the catalog that descend from it."""

    entry: Entry
    boxes: list[Box] = field(default_factory=list)
    offspring: list["Branch"] = field(default_factory=list)


@dataclass
class Tree:
    """Ancestors that have no entry of their own, the oldest first, and the games that come from them."""

    stem: list[Box]
    branches: list[Branch] = field(default_factory=list)


def family_trees(entries: list[Entry]) -> list[Tree]:
    """Games with the same ancestors share a tree. A game with no kin has none."""
    parents = _parents(entries)
    branches = {entry.id: Branch(entry, _by_year(entry.editions)) for entry in entries}
    for child, parent in parents.items():
        branches[parent].offspring.append(branches[child])
    trees: dict[tuple[str, ...], Tree] = {}
    for entry in entries:
        branch = branches[entry.id]
        drawn = {("descendant", slug(child.entry.title)) for child in branch.offspring}
        if entry.id in parents:
            drawn.add(("ancestor", slug(branches[parents[entry.id]].entry.title)))
        branch.boxes = [box for box in branch.boxes if (box.kind, slug(box.title)) not in drawn]
        if entry.id not in parents and (branch.boxes or branch.offspring):
            stem = [box for box in branch.boxes if box.kind == "ancestor"]
            branch.boxes = [box for box in branch.boxes if box.kind != "ancestor"]
            key = ("stem", *(slug(box.title) for box in stem)) if stem else ("entry", entry.id)
            trees.setdefault(key, Tree(stem)).branches.append(branch)
    return list(trees.values())


def _parents(entries: list[Entry]) -> dict[str, str]:
    """By id, the entry that each descends from, whichever of the two says so."""
    titled = {slug(entry.title): entry.id for entry in reversed(entries)}
    parents: dict[str, str] = {}
    for entry in entries:
        for box in reversed(_by_year(entry.editions)):  # the latest ancestor is the parent
            other = titled.get(slug(box.title), entry.id)
            if other != entry.id and box.kind != "edition":
                child, parent = (entry.id, other) if box.kind == "ancestor" else (other, entry.id)
                parents.setdefault(child, parent)
    for child in [entry.id for entry in entries if entry.id in parents]:
        elder = child
        for _generation in range(DEEPEST):
            elder = parents.get(elder, "")
            if elder in ("", child):
                break
        if elder:  # a line too long to draw, or one that runs in a circle
            del parents[child]
    return parents


def _by_year(boxes: list[Box]) -> list[Box]:
    """An undated ancestor comes first, any other undated box last."""
    undated = {"ancestor": -1, "edition": 1, "descendant": 1}
    return sorted(
        boxes, key=lambda box: (undated[box.kind],) if box.year is None else (0, *year_order(box.year))
    )


@dataclass
class Year:
    games: list[Entry] = field(default_factory=list)
    boxes: list[tuple[Box, list[Entry]]] = field(default_factory=list)


def timeline(entries: list[Entry]) -> dict[int | Period, Year]:
    """Every dated game and box, each once, though two games may name one box."""
    years: dict[int | Period, Year] = defaultdict(Year)
    games = {(slug(entry.title), entry.year) for entry in entries}
    shared: dict[tuple[str, str, int | Period], list[Entry]] = {}
    for entry in entries:
        if entry.year is not None:
            years[entry.year].games.append(entry)
        for box in entry.editions:
            if box.year is None or (box.kind != "edition" and (slug(box.title), box.year) in games):
                continue
            kin = shared.setdefault((box.kind, slug(box.title), box.year), [])
            if not kin:
                years[box.year].boxes.append((box, kin))
            if not kin or kin[-1] is not entry:
                kin.append(entry)
    return {year: years[year] for year in sorted(years, key=year_order)}


Kin = tuple[Box, list[Entry]]  # a box, and the games that name it


@dataclass
class Era:
    """A stretch of a term's line of time: its games, between the boxes that come before and after them."""

    when: int | Period | Literal["traditional", "undated"]
    before: list[Kin] = field(default_factory=list)
    games: list[Entry] = field(default_factory=list)
    after: list[Kin] = field(default_factory=list)

    @property
    def key(self) -> str:
        return self.when if isinstance(self.when, str) else year_key(self.when)


def line_of_time(entries: list[Entry]) -> list[Era]:
    """Traditional games, the years, and last what has no date. An undated ancestor stays by its game."""
    traditional, undated = Era("traditional"), Era("undated")
    years = {}
    for number, year in timeline(entries).items():
        era = years[number] = Era(number, games=year.games)
        for kin in year.boxes:
            (era.before if kin[0].kind == "ancestor" else era.after).append(kin)
    titles, named = {slug(entry.title) for entry in entries}, defaultdict[tuple[str, str], list[Entry]](list)
    for entry in entries:
        era = years[entry.year] if entry.year is not None else traditional if _is_old(entry) else undated
        if entry.year is None:
            era.games.append(entry)
        for box in entry.editions:
            if box.year is None and (box.kind == "edition" or slug(box.title) not in titles):
                if not (games := named[box.kind, slug(box.title)]):
                    (era.before if box.kind == "ancestor" else undated.after).append((box, games))
                games.append(entry)
    return [era for era in (traditional, *years.values(), undated) if era.before or era.games or era.after]


def _is_old(entry: Entry) -> bool:
    """Nobody signed it, and it comes from a people, or other games come from it."""
    forebear = any(box.kind == "descendant" for box in entry.editions)
    return not entry.designers and (entry.origin is not None or forebear)

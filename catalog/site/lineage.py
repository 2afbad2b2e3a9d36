"""The ludography through time: its timeline and its family trees, from the entries' editions."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from catalog.model import Box, Entry
from catalog.model.names import slug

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
    return sorted(boxes, key=lambda box: (undated[box.kind], 0) if box.year is None else (0, box.year))


@dataclass
class Year:
    games: list[Entry] = field(default_factory=list)
    boxes: list[tuple[Box, list[Entry]]] = field(default_factory=list)


def timeline(entries: list[Entry]) -> dict[int, Year]:
    """Every dated game and box, each once, though two games may name one box."""
    years: dict[int, Year] = defaultdict(Year)
    games = {(slug(entry.title), entry.year) for entry in entries}
    shared: dict[tuple[str, str, int], list[Entry]] = {}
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
    return dict(sorted(years.items()))

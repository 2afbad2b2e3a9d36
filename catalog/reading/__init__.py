"""Reads an edition from its folder, and finds every fault in it at once. Only this room knows the layout.

It is edition.yaml, vocabulary.yaml, entries/, issues/, pages/, problems/ and portraits/.
"""

from collections.abc import Sequence
from os.path import realpath
from pathlib import Path

from catalog.model import Edition, Entry, Example, limits
from catalog.model.names import fold
from catalog.reading.entry import EntryReader
from catalog.reading.examples import read_examples
from catalog.reading.faults import CatalogError, Fault
from catalog.reading.folders import (
    EXAMPLES,
    LESSON,
    REPLACEMENTS,
    VOCABULARY,
    Shelf,
    look_in,
    too_many_entries,
)
from catalog.reading.issues import read_issues
from catalog.reading.lessons import read_lesson
from catalog.reading.links import EntryIds
from catalog.reading.portraits import read_portraits
from catalog.reading.problems import read_problems
from catalog.reading.settings import read_settings
from catalog.reading.vocabulary import Vocabulary
from catalog.reading.writings import read_writings

__all__ = ["BUILT_IN", "CatalogError", "Fault", "portrait_file", "read_edition"]

BUILT_IN = Path(__file__).resolve().parent.parent


def read_edition(
    catalogs: Sequence[Path] = (), *, folder: Path | None = None, played: bool = False, links: bool = True
) -> Edition:
    """The edition in `folder`, or else ours, with the entries and terms of `catalogs` added.

    With `played`, each figure, example, lesson and problem is set up on its board. Without `links`, two
    entries may share a number, and a related entry may be missing. Raises CatalogError, with all the faults.
    """
    folder = folder or BUILT_IN
    added = [path for path in catalogs if realpath(path) != realpath(folder)]
    shelves = [look_in(path) for path in _distinct([folder / "entries", *added])]
    homes = _entry_folders(shelves)
    if len(homes) > limits.ENTRIES:
        raise too_many_entries([folder, *added][-1])
    vocabulary = Vocabulary()
    ours, *others = _distinct([folder / VOCABULARY, *(it for shelf in shelves for it in shelf.vocabularies)])
    vocabulary.read(ours)
    vocabulary.make_way()
    for file in others:
        vocabulary.read(file)
    damaged: list[Fault] = []
    portraits = read_portraits(folder / "portraits", damaged)
    reader = EntryReader(vocabulary, (home.name for home in homes), portraits, figures=played, links=links)
    entries = tuple(sorted(filter(None, map(reader.read, homes)), key=_order))

    faults = [*(fault for shelf in shelves for fault in shelf.faults), *vocabulary.faults, *reader.faults]
    ids = EntryIds(home.name for home in homes)
    settings = read_settings(folder / "edition.yaml", ids, faults)
    issues = read_issues(folder / "issues", ids, faults)
    pages = read_writings(folder / "pages", faults)
    first = settings.problems.first if settings else ()
    problems = read_problems(folder / "problems", first, ids, faults, played=played)
    examples: list[Example] = []
    lessons, folders = {}, {home.name: home for home in reversed(homes)}
    for entry in entries:
        home, noted, replay = _source(folders[entry.id], EXAMPLES, folder / "entries", faults)
        examples += read_examples(home, entry, vocabulary, noted, played=played or replay)
        home, noted, replay = _source(folders[entry.id], LESSON, folder / "entries", faults)
        if lesson := read_lesson(home, entry, vocabulary, noted, played=played or replay):
            lessons[entry.id] = lesson
    faults += damaged
    if faults or not settings:
        raise CatalogError(faults)
    groups, needs = vocabulary.labels("groups"), vocabulary.labels("needs")
    terms, phrases = vocabulary.terms, tuple(vocabulary.phrases)
    return Edition(
        settings,
        terms,
        entries,
        issues,
        pages,
        problems,
        portraits,
        groups,
        needs,
        tuple(examples),
        lessons,
        phrases,
    )


def portrait_file(game_id: str) -> Path:
    """Where our edition keeps a game's measurements."""
    return BUILT_IN / "portraits" / f"{game_id}.json"


def _entry_folders(shelves: list[Shelf]) -> list[Path]:
    """The first shelf is the edition's own, whose entries the others may replace."""
    added = [home for shelf in shelves[1:] for home in shelf.entries]
    replaced = {home.name for home in added if home.parent.name == REPLACEMENTS}
    return _distinct([*(home for home in shelves[0].entries if home.name not in replaced), *added])


def _source(home: Path, name: str, own: Path, faults: list[Fault]) -> tuple[Path, list[Fault], bool]:
    """The folder of an entry's examples or lesson, where its faults go, and whether it must be replayed.

    A replacement that brings none keeps those of the entry that it replaces, where they still hold.
    """
    inherits = home.parent.name == REPLACEMENTS and not (home / name).exists()
    return (own / home.name, [], True) if inherits else (home, faults, False)


def _distinct(paths: list[Path]) -> list[Path]:
    """Naming a folder twice, or naming the built-in one, is no clash."""
    first: dict[tuple[str, str], Path] = {}
    for path in paths:
        first.setdefault((realpath(path), path.name), path)
    return list(first.values())


def _order(entry: Entry) -> tuple[bool, int, str, str]:
    return entry.number is None, entry.number or 0, fold(entry.title), entry.id

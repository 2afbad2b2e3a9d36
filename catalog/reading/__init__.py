"""Reads an edition from its folder, and finds every fault in it at once. Only this room knows the layout.

It is edition.yaml, vocabulary.yaml, entries/, issues/, pages/, problems/, portraits/ and games/.
"""

from collections.abc import Callable, Sequence
from os.path import realpath
from pathlib import Path

from catalog.model import Edition, Entry, Example, Portrait, limits
from catalog.model.names import fold
from catalog.model.writings import Writings
from catalog.reading.drafts import published
from catalog.reading.entry import EntryReader
from catalog.reading.examples import read_examples
from catalog.reading.faults import CatalogError, Fault
from catalog.reading.folders import (
    EXAMPLES,
    LESSON,
    REPLACEMENTS,
    SUBFOLDERS,
    VOCABULARY,
    Shelf,
    look_in,
    look_in_edition,
    too_many_entries,
)
from catalog.reading.games import GAMES, open_games
from catalog.reading.issues import read_issues
from catalog.reading.lessons import read_lesson
from catalog.reading.links import EntryIds
from catalog.reading.portraits import read_portraits
from catalog.reading.problems import read_problems
from catalog.reading.settings import SETTINGS, check_games, read_settings
from catalog.reading.vocabulary import Vocabulary
from catalog.reading.writings import read_writings

__all__ = ["BUILT_IN", "CatalogError", "Fault", "portrait_file", "read_edition", "sources_of"]

BUILT_IN = Path(__file__).resolve().parent.parent


def read_edition(
    catalogs: Sequence[Path] = (),
    *,
    folder: Path | None = None,
    played: bool | Callable[[Path], bool] = False,
    links: bool = True,
    drafts: bool = False,
) -> Edition:
    """Our edition, with the one in `folder` laid over it, and the entries and terms of `catalogs` added.

    With `played`, each figure, example, lesson and problem is set up on its board; a function chooses the
    entries' folders and problems' files for that. Without `links`, two entries may share a number, and a
    related entry may be missing. Raises CatalogError, with all the faults.
    """
    is_played = played if callable(played) else lambda _path: bool(played)
    settings, document = read_settings(BUILT_IN)
    layers = {BUILT_IN: settings}
    if folder and realpath(folder) != realpath(BUILT_IN):
        settings, document = read_settings(folder, settings)
        layers = {folder: settings} if settings.alone else layers | {folder: settings}
    own = folder if folder in layers.keys() - {BUILT_IN} else None
    if own and (broken := open_games(own)):
        raise CatalogError(broken)
    added = [path for path in _distinct(list(catalogs)) if realpath(path) not in map(realpath, layers)]
    shelves = [*map(look_in_edition, layers), *map(look_in, added)]
    homes = _entry_folders(shelves)
    if len(homes) > limits.ENTRIES:
        raise too_many_entries([*layers, *added][-1])
    vocabulary = _vocabulary(shelves)
    damaged: list[Fault] = []
    portraits: dict[str, Portrait] = {}
    for layer in layers:
        portraits |= read_portraits(layer / "portraits", damaged)
    reader = EntryReader(vocabulary, (home.name for home in homes), portraits, figures=is_played, links=links)
    entries = tuple(sorted(filter(None, map(reader.read, homes)), key=_order))

    faults = [*(fault for shelf in shelves for fault in shelf.faults), *vocabulary.faults, *reader.faults]
    ids = EntryIds(home.name for home in homes)
    faults += check_games(settings, document, ids)
    issues = read_issues(((layer / "issues", it) for layer, it in layers.items()), ids, entries, faults)
    pages = Writings()
    for layer in layers:
        pages = pages.under(read_writings(layer / "pages", faults, templates=layer == BUILT_IN))
    corners = [layer / "problems" for layer in layers]
    problems = read_problems(corners, settings.problems.first, ids, faults, played=is_played)
    examples: list[Example] = []
    lessons, folders = {}, {home.name: home for home in reversed(homes)}
    for entry in entries:
        home, noted, replay = _source(folders[entry.id], EXAMPLES, faults)
        examples += read_examples(home, entry, vocabulary, noted, played=replay or is_played(home))
        home, noted, replay = _source(folders[entry.id], LESSON, faults)
        if lesson := read_lesson(home, entry, vocabulary, noted, played=replay or is_played(home)):
            lessons[entry.id] = lesson
    if faults := faults + damaged:
        raise CatalogError(faults)
    edition = Edition(
        settings=settings,
        terms=vocabulary.terms,
        entries=entries,
        issues=issues,
        pages=pages,
        problems=problems,
        portraits=portraits,
        groups=vocabulary.labels("groups"),
        needs=vocabulary.labels("needs"),
        examples=tuple(examples),
        lessons=lessons,
        phrases=tuple(vocabulary.phrases),
        beside=reader.beside,
        built_in=layers.get(BUILT_IN),
        built_in_ids=frozenset(home.name for home in homes if home.parent == BUILT_IN / "entries"),
        games=own and own / GAMES,
    )
    return edition if drafts else published(edition)


def portrait_file(game_id: str, folder: Path | None = None) -> Path:
    """Where an edition, or else ours, keeps a game's measurements."""
    return (folder or BUILT_IN) / "portraits" / f"{game_id}.json"


def sources_of(folder: Path) -> list[Path]:
    """The files and folders of an edition that are read, whether or not they exist."""
    names = (SETTINGS, VOCABULARY, *SUBFOLDERS, "issues", "pages", "problems", "portraits", GAMES)
    return [folder / name for name in names]


def _vocabulary(shelves: list[Shelf]) -> Vocabulary:
    """An edition that stands alone has our terms only if it brings none."""
    vocabulary = Vocabulary()
    below = shelves[0].vocabularies or [BUILT_IN / VOCABULARY]
    first, *others = _distinct([*below, *(it for shelf in shelves for it in shelf.vocabularies)])
    vocabulary.read(first)
    vocabulary.make_way()
    for file in others:
        vocabulary.read(file)
    return vocabulary


def _entry_folders(shelves: list[Shelf]) -> list[Path]:
    """The others may replace the entries of the first shelf."""
    added = [home for shelf in shelves[1:] for home in shelf.entries]
    replaced = {home.name for home in added if home.parent.name == REPLACEMENTS}
    return _distinct([*(home for home in shelves[0].entries if home.name not in replaced), *added])


def _source(home: Path, name: str, faults: list[Fault]) -> tuple[Path, list[Fault], bool]:
    """The folder of an entry's examples or lesson, where its faults go, and whether it must be replayed.

    A replacement that brings none keeps those of the entry that it replaces, where they still hold.
    """
    inherits = home.parent.name == REPLACEMENTS and not (home / name).exists()
    return (BUILT_IN / "entries" / home.name, [], True) if inherits else (home, faults, False)


def _distinct(paths: list[Path]) -> list[Path]:
    """Naming a folder twice, or naming the built-in one, is no clash."""
    first: dict[tuple[str, str], Path] = {}
    for path in paths:
        first.setdefault((realpath(path), path.name), path)
    return list(first.values())


def _order(entry: Entry) -> tuple[bool, int, str, str]:
    return entry.number is None, entry.number or 0, fold(entry.title), entry.id

"""Reads the catalog from its files, and finds every fault in them at once."""

from collections.abc import Sequence
from os.path import realpath
from pathlib import Path

from catalog.model import Edition, Entry, limits
from catalog.model.names import fold
from catalog.reading.entry import EntryReader
from catalog.reading.faults import CatalogError, Fault
from catalog.reading.folders import REPLACEMENTS, VOCABULARY, look_in, too_many_entries
from catalog.reading.vocabulary import Vocabulary

__all__ = ["BUILT_IN", "CatalogError", "Fault", "read_edition"]

BUILT_IN = Path(__file__).resolve().parent.parent


def read_edition(extra: Sequence[Path] = (), *, figures: bool = False, links: bool = True) -> Edition:
    """The built-in entries and those in the extra folders. With `figures`, each figure is tried too.
    Without `links`, two entries may share a number, and a related entry may be missing.

    Raises CatalogError, which holds all the faults.
    """
    shelves = [look_in(folder) for folder in _distinct([BUILT_IN / "entries", *extra])]
    built_in, added = shelves[0].entries, [folder for shelf in shelves[1:] for folder in shelf.entries]
    replaced = {folder.name for folder in added if folder.parent.name == REPLACEMENTS}
    folders = _distinct([*(folder for folder in built_in if folder.name not in replaced), *added])
    if len(folders) > limits.ENTRIES:
        raise too_many_entries(extra[-1])
    vocabulary = Vocabulary()
    for file in _distinct(
        [BUILT_IN / VOCABULARY, *(file for shelf in shelves for file in shelf.vocabularies)]
    ):
        vocabulary.read(file)
    reader = EntryReader(vocabulary, (folder.name for folder in folders), figures=figures, links=links)
    entries = [entry for folder in folders if (entry := reader.read(folder))]
    if faults := [
        *(fault for shelf in shelves for fault in shelf.faults),
        *vocabulary.faults,
        *reader.faults,
    ]:
        raise CatalogError(faults)
    return Edition.model_construct(entries=sorted(entries, key=_order), terms=vocabulary.terms)


def _distinct(paths: list[Path]) -> list[Path]:
    """Naming a folder twice, or naming the built-in one, is no clash."""
    first: dict[tuple[str, str], Path] = {}
    for path in paths:
        first.setdefault((realpath(path), path.name), path)
    return list(first.values())


def _order(entry: Entry) -> tuple[bool, int, str, str]:
    return entry.number is None, entry.number or 0, fold(entry.title), entry.id

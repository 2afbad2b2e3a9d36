"""Spellings for the theme's search box, which folds no accents by itself."""

from collections.abc import Iterable

from catalog.model import Entry
from catalog.model.names import spellings


def keywords(names: Iterable[str]) -> list[str]:
    """Every word of these names, in each way that people type it. Only letters and digits are kept."""
    words: list[str] = []
    for name in names:
        words += "".join(char if char.isalnum() else " " for char in name.lower()).split()
        words += " ".join(spellings(name)).split()
    return list(dict.fromkeys(words))


def titles(entry: Entry) -> list[str]:
    return [entry.title, *entry.other_names, *(edition.title for edition in entry.editions)]

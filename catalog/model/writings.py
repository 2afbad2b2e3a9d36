"""Markdown as people wrote it, such as an issue's articles, and the files beside it."""

import posixpath
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from catalog.model.base import Language, Model
from catalog.model.values import Name, Prose, Several


class FrontMatter(Model):
    """What an article may say of itself, between two lines of ---."""

    title: Name | None = None
    standfirst: Prose | None = None
    authors: Several[Name] = []
    draft: bool = False


@dataclass(frozen=True)
class Manuscript:
    file: Path  # to name in a fault
    markdown: str  # with blank lines for its title and front matter, so that lines keep their numbers
    front: FrontMatter = field(default_factory=FrontMatter)
    within: str = ""  # the subfolder that it lies in
    is_template: bool = False  # it comes with the program, and goes through Jinja


Versions = Mapping[Language, Manuscript]  # at least one


@dataclass(frozen=True)
class Writings:
    """One folder. A text goes by the last part of its address, and a file by its path in the folder."""

    texts: Mapping[str, Versions] = field(default_factory=dict)
    files: Mapping[str, Path] = field(default_factory=dict)

    def file(self, name: str, within: str = "") -> Path | None:
        """Systems differ on case, on accents and on the slash, so none of those tells."""
        path = posixpath.normpath(posixpath.join(within, name.replace("\\", "/")))
        return self.files.get(path) or self._by_likeness.get(_likeness(path))

    def under(self, other: "Writings") -> "Writings":
        return Writings({**self.texts, **other.texts}, {**self.files, **other.files})

    @cached_property
    def _by_likeness(self) -> Mapping[str, Path]:
        return {_likeness(name): path for name, path in self.files.items()}


def _likeness(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()

"""Markdown that is a page by itself, such as an issue's article, and the files beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from catalog.model.base import Language


@dataclass(frozen=True)
class Manuscript:
    file: Path  # to name in a fault
    markdown: str


Versions = Mapping[Language, Manuscript]  # at least one


@dataclass(frozen=True)
class Writings:
    """Both by name within their folder. A text's name has no language and no .md."""

    texts: Mapping[str, Versions] = field(default_factory=dict)
    files: Mapping[str, Path] = field(default_factory=dict)

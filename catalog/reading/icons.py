"""The icons that Material for MkDocs ships, from which an emblem is chosen."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from catalog.reading.faults import Suggester


def is_icon(name: str) -> bool:
    return (
        bool(re.fullmatch(r"[a-z0-9_-]+(/[a-z0-9_-]+)+", name)) and (icon_folder() / f"{name}.svg").is_file()
    )


def nearest_icons(name: str) -> list[str]:
    return _suggester()(name if "/" in name else f"material/{name}")


@cache
def icon_folder() -> Path:
    """Found without importing the theme, which would import MkDocs."""
    theme = find_spec("material")
    if theme is None or theme.origin is None:
        raise FileNotFoundError("mkdocs-material is not installed")
    return Path(theme.origin).parent / "templates" / ".icons"


@cache
def _suggester() -> Suggester:
    paths = sorted(icon_folder().rglob("*.svg"))
    return Suggester(path.relative_to(icon_folder()).with_suffix("").as_posix() for path in paths)

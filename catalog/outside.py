"""Where the games in use from outside the package lie: an edition's own."""

import re
from pathlib import Path

from playable import games

TABLES = "tables"


def folders() -> list[Path]:
    return [Path(folder) for folder in games.__path__[:-1]]


def module_file(name: str) -> Path | None:
    """The file that is run first, of the module or package with this name or this game's id."""
    name = name.replace("-", "_")
    files = (file for folder in folders() for file in (folder / name / "__init__.py", folder / f"{name}.py"))
    return next((file for file in files if file.is_file()), None)


def names() -> list[str]:
    """Of the games' modules, and of the code that they share."""
    found = {path.stem for folder in folders() for path in folder.glob("*")}
    return sorted(name for name in found if re.fullmatch(r"(?!__)\w+", name) and module_file(name))


def ids() -> list[str]:
    return [game_id for game_id in games.ids() if module_file(game_id)]


def sources(name: str) -> list[Path]:
    file = module_file(name)
    if file is None or file.name != "__init__.py":
        return [file] if file else []
    found = sorted(file.parent.rglob("*.py"))
    return [each for each in found if not any(map(is_litter, each.relative_to(file.parent).parts))]


def is_litter(name: str) -> bool:
    """What an editor or the system leaves beside a person's files."""
    return name.startswith((".", "__pycache__")) or name.endswith("~")


def po_file(name: str, language: str) -> Path | None:
    """Beside the module or the package, whether or not it exists."""
    if (file := module_file(name)) is None:
        return None
    return file.parents[file.name == "__init__.py"] / f"{name}.{language}.po"


def holds(file: str) -> bool:
    return any(Path(file).is_relative_to(folder) for folder in folders())


def shown(file: Path) -> Path:
    """As short as the person would type it."""
    return file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file

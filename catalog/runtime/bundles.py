"""`playable/` split into what every page needs and what each game adds."""

from pathlib import Path

from catalog.runtime.archive import Files
from catalog.runtime.imports import closure, imports

GAMES = "playable/games/"
TABLES = "playable/tables/"
WEB = "playable/web/"
# Imported only to open a file.
FOR_FILES = tuple(f"playable/core/{name}.py" for name in ("recognition", "decoding", "foreign"))


class Sources:
    """The files of a `playable` package, by the paths that they have in the page."""

    def __init__(self, package: Path) -> None:
        found = {path.relative_to(package): path for path in package.rglob("*") if path.is_file()}
        self.files = {
            f"playable/{inner.as_posix()}": path.read_bytes()
            for inner, path in sorted(found.items())
            if not any(part.startswith((".", "__pycache__")) or part.endswith("~") for part in inner.parts)
        }
        self._imports = {
            path: {each.module for each in imports(path, source)}
            for path, source in self.files.items()
            if path.endswith(".py")
        }
        self._units: dict[str, list[str]] = {}
        for path in self.files:
            if unit := _unit(path):
                self._units.setdefault(unit, []).append(path)

    def game_ids(self) -> list[str]:
        return [
            unit.replace("_", "-")
            for unit, paths in self._units.items()
            if unit[0] != "_" and {f"{GAMES}{unit}.py", f"{GAMES}{unit}/__init__.py"} & {*paths}
        ]

    def outside_imports(self) -> set[str]:
        """All that the package imports and does not hold, until a file is opened."""
        imported = (names for path, names in self._imports.items() if path not in FOR_FILES)
        return {name for names in imported for name in names if name.split(".")[0] != "playable"}

    def web(self) -> Files:
        """The page's scripts and styles, by their bare names."""
        return {path.removeprefix(WEB): data for path, data in self.files.items() if _is_web(path)}

    def core(self) -> Files:
        paths = [path for path in self.files if not (_unit(path) or _is_web(path) or _table_owner(path))]
        return self._with_imports([path for path in paths if path not in FOR_FILES])

    def for_files(self) -> Files:
        return {path: data for path, data in self.files.items() if path in FOR_FILES}

    def game(self, game_id: str) -> Files:
        """A game's module or package, whatever it imports from its neighbours, and its tables."""
        tables = [path for path in self.files if _table_owner(path) == game_id]
        return self._with_imports(self._units[game_id.replace("-", "_")] + tables)

    def _with_imports(self, paths: list[str]) -> Files:
        return {path: self.files[path] for path in closure(paths, self._imported_from_games)}

    def _imported_from_games(self, path: str) -> list[str]:
        names = (name.rpartition(".") for name in self._imports.get(path, ()))
        units = (unit for package, _, unit in names if package == "playable.games")
        return [needed for unit in units for needed in self._units.get(unit, ())]


def _unit(path: str) -> str | None:
    """The module or package directly under `games/` that holds this file."""
    if not path.startswith(GAMES) or path == f"{GAMES}__init__.py":
        return None
    return path.removeprefix(GAMES).split("/")[0].split(".")[0]


def _table_owner(path: str) -> str | None:
    is_table = path.startswith(TABLES) and path.endswith(".bin")
    return path.removeprefix(TABLES).split(".")[0] if is_table else None


def _is_web(path: str) -> bool:
    return path.startswith(WEB) and path.endswith((".js", ".css"))

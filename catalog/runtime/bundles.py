"""`playable/` split into what every page needs and what each game adds."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import catalog.imports
from catalog.cache import cached, digest
from catalog.imports import closure, imports, module_name
from catalog.outside import is_litter
from catalog.runtime.archive import Files

GAMES = "playable.games"
# A module of these goes only to the pages whose game imports it.
ON_DEMAND = (GAMES, "playable.families", "playable.formats")
TABLES = "playable/tables/"
OWN_TABLES = "playable/games/tables/"
CLIENT = "playable/client/"
NOT_SHIPPED = ("playable/conformance/", "playable/locale/")  # a page brings its own game's translations
# Imported only to open a file.
FOR_FILES = tuple(f"playable/formats/{name}.py" for name in ("recognition", "decoding", "foreign"))
_READER = digest(Path(catalog.imports.__file__).read_bytes())


@lru_cache(4096)
def imported(path: str, source: bytes) -> frozenset[str]:
    """The names that may be modules. They are kept on disk, since parsing every game takes seconds."""

    def parsed() -> bytes:
        return " ".join(sorted({each.module for each in imports(path, source)})).encode()

    return frozenset(cached(digest("imports", _READER, path, source), parsed).decode().split())


class Sources:
    """The files of a `playable` package, by the paths that they have in the page."""

    def __init__(self, package: Path, folders: Sequence[Path] = ()) -> None:
        """A game in one of `folders` takes the place of any later one of its name, as in `games.use`."""
        files = _read(package, "playable")
        self.own: set[str] = set()
        for folder in reversed(folders):
            over = _games_in(folder)
            replaced = set(map(_owner, over))
            files = {path: data for path, data in files.items() if _owner(path) not in replaced} | over
            self.own |= over.keys()
        self.files = {path: data for path, data in files.items() if not path.startswith(NOT_SHIPPED)}
        self._imports = {
            path: imported(path, data) for path, data in self.files.items() if path.endswith(".py")
        }
        self._modules = {module_name(path): path for path in self._imports if unit_of(path)}
        self._tables = list(filter(_table_owner, self.files))
        self._units: dict[str, list[str]] = {}
        for path in self.files:
            if unit := unit_of(path):
                self._units.setdefault(unit, []).append(path)

    def game_ids(self) -> list[str]:
        names = (
            unit.rpartition(".") for unit, paths in self._units.items() if unit in map(module_name, paths)
        )
        return [
            name.replace("_", "-") for package, _dot, name in names if package == GAMES and name[0] != "_"
        ]

    def outside_imports(self) -> set[str]:
        """All that the pages import and the package does not hold, until a file is opened."""
        shipped = set(self.core()).union(*map(self.game, self.game_ids()))
        return self._from_outside(shipped - set(FOR_FILES))

    def own_imports(self) -> set[str]:
        """The same, of the games in `folders` alone, with the code of ours that they bring."""
        return self._from_outside(set(self._with_imports(sorted(self.own))) - set(FOR_FILES))

    def _from_outside(self, paths: set[str]) -> set[str]:
        names = (name for path in paths for name in self._imports.get(path, ()))
        return {name for name in names if name.split(".")[0] != "playable"}

    def web(self) -> Files:
        """The page's scripts and styles, by their bare names."""
        shipped = (path for path in self.files if path.startswith(CLIENT) and path.endswith((".js", ".css")))
        return {path.removeprefix(CLIENT): self.files[path] for path in shipped}

    def core(self) -> Files:
        apart = (
            path for path in self.files if unit_of(path) or path.startswith(CLIENT) or _table_owner(path)
        )
        return self._with_imports(sorted(self.files.keys() - set(apart)))

    def for_files(self) -> Files:
        return {path: data for path, data in self.files.items() if path in FOR_FILES}

    def game(self, game_id: str) -> Files:
        """What its page needs beyond the core: its module, all that it can import, their data, its tables.

        So a module that the game names only through `offstage` stays behind.
        """
        tables = [path for path in self._tables if _table_owner(path) == game_id]
        return self._with_imports(self._brought_by(_module_of(game_id)) + tables)

    def whole_game(self, game_id: str) -> Files:
        """With what is offstage."""
        return self.game(game_id) | self._with_imports(self._units[_module_of(game_id)])

    def _with_imports(self, paths: list[str]) -> Files:
        return {path: self.files[path] for path in sorted(closure(paths, self._imported_on_demand))}

    def _imported_on_demand(self, path: str) -> list[str]:
        needed = (each for name in self._imports.get(path, ()) for each in self._brought_by(name))
        return [each for each in needed if each not in FOR_FILES]

    def _brought_by(self, module: str) -> list[str]:
        """The file of a module that goes on demand; of a game or a family, its data too."""
        data = [path for path in self._units.get(module, ()) if not path.endswith(".py")]
        return [self._modules[module], *data] if module in self._modules else data


def _read(folder: Path, under: str) -> Files:
    found: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_litter(name)]
        inner = Path(under, os.path.relpath(parent, folder)).as_posix()
        found |= {f"{inner}/{name}": Path(parent, name) for name in names if not is_litter(name)}
    return {path: found[path].read_bytes() for path in sorted(found) if found[path].is_file()}


def _games_in(folder: Path) -> Files:
    """Its modules, with their data and tables. A page brings its own translations."""
    found: Files = {}
    for path in sorted(folder.glob("*")):  # one by one, so that a package may be a link
        if path.is_dir() and not is_litter(path.name):
            found |= _read(path, f"playable/games/{path.name}")
        elif path.is_file() and not is_litter(path.name) and path.suffix != ".po":
            found[f"playable/games/{path.name}"] = path.read_bytes()
    modules = {
        unit for path in found if (unit := unit_of(path)) == module_name(path) and path.endswith(".py")
    }
    return {path: data for path, data in found.items() if _owner(path) in modules}


def _owner(path: str) -> str | None:
    game_id = _table_owner(path)
    return _module_of(game_id) if game_id else unit_of(path)


def _module_of(game_id: str) -> str:
    return f"{GAMES}.{game_id.replace('-', '_')}"


def unit_of(path: str) -> str | None:
    """The module or package, directly under one of ON_DEMAND, that holds this file."""
    package, room, name, *_rest = (*path.split("/"), "", "")
    inside = f"{package}.{room}" in ON_DEMAND and name != "__init__.py"
    return f"{package}.{room}.{name.split('.')[0]}" if inside else None


def _table_owner(path: str) -> str | None:
    is_table = path.startswith((TABLES, OWN_TABLES)) and path.endswith(".bin")
    return path.rpartition("/")[2].split(".")[0] if is_table else None

"""The games, by id. Each is a module or a package, in this folder or in one that is laid over it."""

import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.machinery import FileFinder, SourceFileLoader
from os import PathLike, path, sep
from types import CodeType

from playable.core.errors import InputError, unknown
from playable.core.game import Game
from playable.core.text import _

# The registry is the package's own `__path__`, so an outside game is imported just as ours are.
_BUILT_IN = __path__[0]


def use(*folders: str | PathLike[str]) -> None:
    """From now on, look in just these folders and then in ours. Their games are read afresh."""
    before = __path__[:-1]
    __path__[:] = [*(path.realpath(folder) for folder in folders), _BUILT_IN]
    outside = before + __path__[:-1]
    if _finder not in sys.path_hooks:
        sys.path_hooks.insert(0, _finder)
    for folder in [each for each in sys.path_importer_cache if _within(each, outside)]:
        del sys.path_importer_cache[folder]
    # A module whose file has been deleted since must go too.
    files = {name: getattr(module, "__file__", None) for name, module in _loaded().items()}
    for name in {*_modules(outside), *(name for name, file in files.items() if _within(file or "", before))}:
        if f"{__name__}.{name}" in sys.modules:
            globals().pop(name, None)  # where importing it left it
        for module in [each for each in sys.modules if f"{each}.".startswith(f"{__name__}.{name}.")]:
            del sys.modules[module]


def ids() -> list[str]:
    """The id of every playable game. A module whose name starts with `_` is shared code, and no game."""
    return sorted(name.replace("_", "-") for name in _modules(__path__) if name[0] != "_")


def load(game_id: str) -> Game:
    """The game with this id."""
    name = f"{__name__}.{game_id.replace('-', '_')}"
    if game_id.isascii() and game_id.replace("-", "").isalnum() and game_id[0] != "-":
        try:
            module = import_module(name)
        except ModuleNotFoundError as error:
            if error.name != name:
                raise
        else:
            game = vars(module).get("GAME")
            if not isinstance(game, Game) or game.id != game_id:
                raise InputError(f'{module.__file__ or name} must hold GAME = Game(id="{game_id}", …).')
            return game
    raise unknown(_("playable game"), game_id, ids())


class _Uncached(SourceFileLoader):
    """Bytecode would litter a person's folder, and hide an edit of the same size in the same second."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


def _finder(folder: str) -> FileFinder:
    if not _within(folder, __path__[:-1]):
        raise ImportError(folder)
    return FileFinder(folder, (_Uncached, [".py"]))


def _within(file: str, folders: Iterable[str]) -> bool:
    return any(f"{file}{sep}".startswith(f"{folder}{sep}") for folder in folders)


def _loaded() -> dict[str, object]:
    names = (name.rpartition(".") for name in list(sys.modules))
    return {name: sys.modules[f"{package}.{name}"] for package, _dot, name in names if package == __name__}


def _modules(folders: Iterable[str]) -> list[str]:
    from pkgutil import iter_modules  # the page asks for one game by name, and skips this import

    return [found.name for found in iter_modules(folders)]

"""The modules and packages that make up one game, found as Python finds them: it may lie outside ours."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from catalog import outside
from catalog.imports import closure
from catalog.runtime.archive import Files
from catalog.runtime.bundles import GAMES, ON_DEMAND, imported


def units_of(game_id: str) -> list[str]:
    """The code that the game shares with others, and then its own."""
    own = f"{GAMES}.{game_id.replace('-', '_')}"
    return [*sorted(closure([own], _imported_by) - {own}), own]


def files_of(unit: str) -> Files:
    """By the paths that they would have in the package."""
    spec = find_spec(unit)
    if spec is None or spec.origin is None:
        return {}
    origin, room = Path(spec.origin), unit.rpartition(".")[0].replace(".", "/")
    root = origin.parent.parent if spec.submodule_search_locations else origin.parent
    files = sorted(origin.parent.rglob("*")) if spec.submodule_search_locations else [origin]
    return {
        f"{room}/{file.relative_to(root).as_posix()}": file.read_bytes()
        for file in files
        if file.is_file() and not any(map(outside.is_litter, file.relative_to(root).parts))
    }


def _imported_by(unit: str) -> set[str]:
    """An edition's own code may have been edited since it was last asked about."""
    return _shared_imports(unit) if outside_name(unit) else _our_shared_imports(unit)


def outside_name(unit: str) -> str | None:
    """Its bare name, if it is an edition's own."""
    package, _dot, name = unit.rpartition(".")
    return name if package == GAMES and outside.module_file(name) else None


def _shared_imports(unit: str) -> set[str]:
    code = [(path, source) for path, source in files_of(unit).items() if path.endswith(".py")]
    found = (module for path, source in code for module in imported(path, source))
    return {module for module in found if module.rpartition(".")[0] in ON_DEMAND}


_our_shared_imports = cache(_shared_imports)

"""What the engine works out for the pages, kept in the build's cache until any code changes."""

import json
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import catalog
import playable
from catalog.cache import cached, digest
from playable import games


def worked_out(name: str, work: Callable[[], object]) -> Any:
    """The result as JSON gives it back, so tuples become lists."""
    key = digest("result", name, _our_code(), *map(_outside_code, games.__path__[:-1]))
    return json.loads(cached(key, lambda: json.dumps(work()).encode()))


@cache
def _our_code() -> str:
    """Read once, as it is imported once."""
    folders = (Path(package.__path__[0]) for package in (playable, catalog))
    files = sorted(file for folder in folders for kind in ("*.py", "*.bin") for file in folder.rglob(kind))
    return digest(sys.version, *(file.read_bytes() for file in files))


def _outside_code(folder: str) -> str:
    """Read every time, with any data, since `games.use` loads these games afresh."""
    files = sorted(file for file in Path(folder).rglob("*") if file.is_file() and file.suffix != ".pyc")
    return digest(*(digest(file.relative_to(folder).as_posix(), file.read_bytes()) for file in files))

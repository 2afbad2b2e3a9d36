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


def worked_out(name: str, work: Callable[[], object]) -> Any:
    """The result as JSON gives it back, so tuples become lists."""
    return json.loads(cached(digest("result", name, _code()), lambda: json.dumps(work()).encode()))


@cache
def _code() -> str:
    folders = (Path(package.__path__[0]) for package in (playable, catalog))
    files = sorted(file for folder in folders for kind in ("*.py", "*.bin") for file in folder.rglob(kind))
    return digest(sys.version, *(file.read_bytes() for file in files))

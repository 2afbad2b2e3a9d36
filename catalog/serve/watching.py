"""Which files have changed. It asks the disk each time, so no edit is missed, on any kind of drive."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

Stamps = dict[str, tuple[int, int, int]]


class Watch:
    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths = [str(path) for path in paths]
        self._seen = self._now()

    def changed(self) -> set[Path]:
        """Those written, added or removed since it was last asked."""
        before, self._seen = self._seen, self._now()
        return (
            set() if before == self._seen else {Path(name) for name, _ in before.items() ^ self._seen.items()}
        )

    def _now(self) -> Stamps:
        stamps = {}
        for file in (file for path in self._paths for file in _files(path)):
            with suppress(OSError):  # it does not exist, or no longer does
                status = os.stat(file)  # noqa: PTH116
                stamps[file] = status.st_mtime_ns, status.st_ctime_ns, status.st_size
        return stamps


def _files(path: str) -> Iterator[str]:
    if not os.path.isdir(path):  # noqa: PTH112
        yield path
    for folder, inside, names in os.walk(path):
        inside[:] = filter(_is_read, inside)
        yield from (f"{folder}{os.sep}{name}" for name in filter(_is_read, names))


def _is_read(name: str) -> bool:
    return not (name.startswith((".", "__pycache__", "~$")) or name.endswith("~"))

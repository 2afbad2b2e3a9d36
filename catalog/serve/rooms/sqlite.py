"""Rooms in a SQLite file, for one process."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from catalog.serve.rooms.store import TABLE, News, Store, StoreError


class SqliteStore(Store):
    """The file is made when it is first needed. It is used on a thread, so that the disk delays no frame."""

    def __init__(self, file: Path) -> None:
        self.file, self._thread = file, ThreadPoolExecutor(1)
        self._connection: sqlite3.Connection | None = None

    async def run(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        return await asyncio.wrap_future(self._thread.submit(self._run, statement, values))

    def _run(self, statement: str, values: Sequence[object]) -> list[tuple[Any, ...]]:
        try:
            self._connection = self._connection or self._opened()
            return self._connection.execute(statement, values).fetchall()
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{self.file}: {getattr(error, 'strerror', None) or error}") from None

    def _opened(self) -> sqlite3.Connection:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.touch(mode=0o600)  # it holds every player's cards
        connection = sqlite3.connect(self.file, isolation_level=None)
        connection.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; {TABLE}")
        return connection

    async def sweep(self) -> None:
        if self.file.exists():
            await super().sweep()

    async def watch(self, hear: Callable[[News], None]) -> None:
        """No other process writes."""

    async def tell(self, news: News) -> None:
        """No other process listens."""

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await asyncio.wrap_future(self._thread.submit(connection.close))

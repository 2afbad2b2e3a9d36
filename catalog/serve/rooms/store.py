"""Where rooms are kept. A room is replaced only by a writer that has seen its latest version."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from time import time
from typing import Any, NamedTuple

TABLE = """CREATE TABLE IF NOT EXISTS fogliaccio_rooms (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    version BIGINT NOT NULL,
    expires DOUBLE PRECISION NOT NULL,
    document TEXT NOT NULL
)"""
SWAP = """UPDATE fogliaccio_rooms SET version = version + 1, expires = ?, document = ?
    WHERE id = ? AND version = ? RETURNING id, version"""

News = dict[str, Any]  # of one `room`; or empty, when some may have been missed


class StoreError(Exception):
    """The database failed. Its message names the cause, and never quotes a room."""


class Stored(NamedTuple):
    version: int
    text: str


class Store(ABC):
    @abstractmethod
    async def run(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        """Its rows, once it is on the disk."""

    @abstractmethod
    async def watch(self, hear: Callable[[News], None]) -> None:
        """For ever, pass on every `version` that is stored, and all that any process tells."""

    @abstractmethod
    async def tell(self, news: News) -> None:
        """For the processes that are watching now. It is not kept."""

    @abstractmethod
    async def close(self) -> None: ...

    async def add(self, room: str, code: str, text: str, expires: float) -> bool:
        """False if the id or the code is taken."""
        statement = "INSERT INTO fogliaccio_rooms VALUES (?, ?, 1, ?, ?) ON CONFLICT DO NOTHING RETURNING id"
        return bool(await self.run(statement, room, code, expires, text))

    async def get(self, room: str) -> Stored | None:
        statement = "SELECT version, document FROM fogliaccio_rooms WHERE id = ? AND expires > ?"
        return next((Stored(*row) for row in await self.run(statement, room, time())), None)

    async def swap(self, room: str, version: int, text: str, expires: float) -> bool:
        """False if that is no longer the version. Otherwise the next one now is."""
        return bool(await self.run(SWAP, expires, text, room, version))

    async def find(self, code: str) -> str | None:
        rows = await self.run("SELECT id FROM fogliaccio_rooms WHERE code = ? AND expires > ?", code, time())
        return str(rows[0][0]) if rows else None

    async def count(self) -> int:
        return int((await self.run("SELECT count(*) FROM fogliaccio_rooms"))[0][0])

    async def sweep(self) -> None:
        await self.run("DELETE FROM fogliaccio_rooms WHERE expires <= ?", time())

"""Rooms in PostgreSQL, for any number of processes. They hear of each other's writes through NOTIFY."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg
from psycopg_pool import AsyncConnectionPool

from catalog.serve.rooms.store import SWAP, TABLE, News, Store, StoreError

CHANNEL = "fogliaccio_rooms"
PATIENCE = 3  # seconds
# A connection that the network has dropped in silence is found out.
OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": PATIENCE,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 2000 * PATIENCE,
}


class PostgresStore(Store):
    def __init__(self, address: str) -> None:
        self._address, self._starting = address, asyncio.Lock()
        self._pool: AsyncConnectionPool | None = None

    async def run(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        try:
            async with (self._pool or await self._started()).connection() as connection:
                cursor = await connection.execute(statement.replace("?", "%s"), values)
                return await cursor.fetchall() if cursor.description else []
        except psycopg.Error as error:
            raise StoreError(f"PostgreSQL: {_cause(error)}") from None

    async def _started(self) -> AsyncConnectionPool:
        async with self._starting:
            if not self._pool:
                async with await self._connect() as connection, connection.transaction():
                    # Two processes that made the table at once would collide.
                    await connection.execute(f"SELECT pg_advisory_xact_lock(hashtext('{CHANNEL}'))")
                    await connection.execute(TABLE)
                pool = AsyncConnectionPool(
                    self._address,
                    kwargs=OPTIONS,
                    min_size=1,
                    max_size=8,
                    open=False,
                    check=AsyncConnectionPool.check_connection,
                    timeout=PATIENCE,
                    reconnect_timeout=1,
                )
                await pool.open()
                self._pool = pool
            return self._pool

    async def _connect(self) -> psycopg.AsyncConnection:
        return await psycopg.AsyncConnection.connect(self._address, **OPTIONS)

    async def swap(self, room: str, version: int, text: str, expires: float) -> bool:
        """In one statement, so that no crash can come between the write and the news of it."""
        news = "json_build_object('room', id, 'version', version)::text"
        statement = f"WITH done AS ({SWAP}) SELECT pg_notify('{CHANNEL}', {news}) FROM done"
        return bool(await self.run(statement, expires, text, room, version))

    async def tell(self, news: News) -> None:
        await self.run("SELECT pg_notify(?, ?)", CHANNEL, json.dumps(news))

    async def watch(self, hear: Callable[[News], None]) -> None:
        while True:
            with suppress(psycopg.Error):
                async with await self._connect() as connection:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    if self._pool:
                        await self._pool.check()
                    hear({})
                    async for notice in connection.notifies():
                        hear(json.loads(notice.payload))
            await asyncio.sleep(0.5)

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            await pool.close()


def _cause(error: psycopg.Error) -> str:
    """The details may quote a row; and what is said of a malformed address may quote its password."""
    if isinstance(error, psycopg.ProgrammingError) and not error.sqlstate:
        return "the address is not of the form postgresql://user:password@host:port/database"
    return error.diag.message_primary or str(error).partition("\n")[0]

"""The store that an address names."""

import asyncio
import re
from pathlib import Path

from platformdirs import user_data_path

from catalog.serve.rooms.sqlite import SqliteStore
from catalog.serve.rooms.store import Store, StoreError
from playable.core import InputError


def store_at(address: str | None) -> Store:
    """A `postgresql://` address, or a SQLite file. By default, one among the user's data."""
    if not address:
        return SqliteStore(user_data_path("fogliaccio", appauthor=False) / "rooms.sqlite")
    if address.startswith(("postgresql://", "postgres://")):
        from catalog.serve.rooms.postgres import PostgresStore  # slow to import

        return PostgresStore(address)
    file = address.removeprefix("sqlite:///")
    if scheme := re.match(r"[\w+]+://", file):
        raise InputError(f"--database takes a SQLite file or a postgresql:// address, and not {scheme[0]}.")
    return SqliteStore(Path(file).expanduser())


def checked_store(address: str | None, site: Path | None) -> Store:
    """One that is named is tried at once. The usual file is made only when someone opens a room."""
    store = store_at(address)
    if site and isinstance(store, SqliteStore) and store.file.resolve().is_relative_to(site.resolve()):
        raise InputError(f"{store.file} is inside {site}, where anyone could fetch it. Move the --database.")
    if address:
        asyncio.run(_try_out(store_at(address)))
    return store


async def _try_out(store: Store) -> None:
    try:
        await store.count()
    except StoreError as error:
        raise InputError(f"The rooms’ database cannot be used. {error}") from None
    finally:
        await store.close()

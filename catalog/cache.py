"""The user's cache, where everything is named by its content and can be deleted at any time."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("FOGLIACCIO_CACHE") or user_cache_path("fogliaccio"))


def digest(*parts: bytes | str) -> str:
    """A short name for this content."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def write_atomically(path: Path, data: bytes) -> None:
    """Another build, running now or after a crash, sees the whole file or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid4().hex}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def recall(key: str) -> bytes | None:
    """What was stored under this key, unless it is missing or damaged."""
    try:
        check, _, data = (cache_folder() / "built" / key).read_bytes().partition(b"\n")
    except OSError:
        return None
    return data if check == digest(data).encode() else None


def store(key: str, data: bytes) -> None:
    with suppress(OSError):  # a cache that cannot be written only makes the next build slower
        write_atomically(cache_folder() / "built" / key, digest(data).encode() + b"\n" + data)


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    data = recall(key)
    if data is None:
        store(key, data := make())
    return data

"""Which files of a published site we wrote. One that somebody has changed since is theirs."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from catalog.site import offline

# Tells our sites from other folders. Each line has a file's digest and its path.
MARKER = ".fogliaccio-site"
_LINE = re.compile(r"^([0-9a-f]{16}) (.+)$", re.MULTILINE)
_PREVIEW = re.compile(r'property="og:image" content="[^"]*?(assets/previews/[^"]+)"')

Files = Mapping[str, str]  # digests, by path within the site


def digest_of(file: Path) -> str | None:
    return offline.digest(file.read_bytes()) if file.is_file() else None


def marker_text(*sites: Files) -> str:
    lines = {line for files in sites for line in files.items()}
    return "".join(f"{digest} {name}\n" for name, digest in sorted(lines))


def our_files(site: Path) -> Files:
    marker = site / MARKER
    text = marker.read_text("utf-8", "replace") if marker.is_file() else ""
    claims = [(name, digest) for digest, name in _LINE.findall(text)] or _first_release(
        site, text.split("\n")
    )
    return {
        name: digest
        for name, digest in claims
        if digest and digest_of(site / name) == digest
        if not (Path(name).anchor or ".." in Path(name).parts or (site / name).is_symlink())
    }


def _first_release(site: Path, top_names: list[str]) -> Iterator[tuple[str, str | None]]:
    """Its marker held only top-level names. The offline list has all but the files meant for robots."""
    listed: dict[str, str] = {}
    with suppress(OSError, ValueError, LookupError, TypeError):  # with no list, no file is known to be ours
        for address, digest, _size in json.loads((site / offline.LIST).read_bytes())["files"]:
            listed[re.sub(r"(^|/)$", r"\1index.html", unquote(address), count=1)] = digest
    yield from listed.items()
    unlisted = {offline.LIST, offline.WORKER.name, "sitemap.xml"}.intersection(top_names)
    for name in listed:
        if name.endswith(".html") and (site / name).is_file():
            found = _PREVIEW.findall((site / name).read_text("utf-8", "replace"))
            unlisted.update(f"it/{preview}" if name.startswith("it/") else preview for preview in found)
    yield from ((name, digest_of(site / name)) for name in unlisted)

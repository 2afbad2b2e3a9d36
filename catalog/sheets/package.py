"""The exports described for programs, as a Frictionless Data Package: https://specs.frictionlessdata.io"""

import json
import re
from collections.abc import Mapping
from hashlib import sha256

from catalog.model import Edition
from catalog.model.names import slug

FORMAT_VERSION = 1  # goes up when a key or a column is removed or changes its meaning, not when one is added
_MEDIA = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_COVERS = (
    "Only the text written for this edition. Not the magazine's text, nor pictures, "
    "nor the games and their names, which belong to their designers and publishers."
)


def descriptor(edition: Edition, files: Mapping[str, bytes]) -> bytes:
    settings = edition.settings
    package = {
        "profile": "data-package",
        "name": re.sub("[^a-z0-9-]", "", slug(settings.name)).strip("-") or "edition",
        "title": settings.title,
        "version": settings.version,
        "format_version": FORMAT_VERSION,
        **_licences(edition),
        "credit": f"{settings.title}, edited by {settings.editor}. Each entry names its own authors."
        + " This edition is independent of the magazine." * settings.independent,
        "resources": [_resource(name, data) for name, data in files.items()],
    }
    stated = {key: value for key, value in package.items() if value}
    return (json.dumps(stated, ensure_ascii=False, indent=2) + "\n").encode()


def _licences(edition: Edition) -> dict[str, object]:
    """The built-in licence is stated for the whole only if nobody has added or changed an entry."""
    settings, built_in = edition.settings, edition.built_in
    ours = [entry.id for entry in edition.entries if entry.id in edition.built_in_ids]
    if not built_in or (settings == built_in and len(ours) == len(edition.entries)):
        return {"licenses": _stated(settings.licence)}
    return {
        # A folder of entries alone has no settings, and so no licence, of its own.
        "licenses": _stated(settings.licence if settings != built_in else None),
        "built_in": {"title": built_in.title, "licenses": _stated(built_in.licence), "entries": ours},
    }


def _stated(licence: str | None) -> list[dict[str, str]]:
    if not licence:
        return []
    if re.fullmatch(r"https?://\S+", licence):
        return [{"path": licence, "covers": _COVERS}]
    name = re.sub(r"[^A-Za-z0-9._]+", "-", licence).strip("-")  # the standard allows no more
    return [{"name": name or "other", "title": licence, "covers": _COVERS}]


def _resource(name: str, data: bytes) -> dict[str, object]:
    kind = name.rpartition(".")[2]
    return {
        "name": f"entries-{kind}",
        "path": name,
        "format": kind,
        "mediatype": _MEDIA[kind],
        "bytes": len(data),
        "hash": f"sha256:{sha256(data).hexdigest()}",
    }

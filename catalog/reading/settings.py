"""An edition's edition.yaml, and what an editor's takes over from the one below it."""

from pathlib import Path
from typing import Any

from catalog.model import Settings, limits
from catalog.reading.faults import CatalogError, Fault, UnreadableError
from catalog.reading.links import EntryIds
from catalog.reading.validation import validated
from catalog.reading.yamlfile import Document, read_yaml
from playable import games

SETTINGS = "edition.yaml"
# These describe one publication, and would be false of another.
_NEVER_INHERITED = ("version", "year", "licence", "description", "independent", "introduction")
_GO_WITH = {"title": ("short_title",), "game": ("kicker", "lead"), "ludography": ("ludography_introduction",)}


def require_edition(folder: Path) -> None:
    if not (folder / SETTINGS).exists():
        cause = f"the folder has no {SETTINGS}" if folder.is_dir() else "there is no such folder"
        advice = "`fogliaccio new` starts an edition, and --catalog takes a folder of entries alone."
        raise CatalogError([Fault(folder, 1, cause, advice)])


def read_settings(folder: Path, below: Settings | None = None) -> tuple[Settings, Document]:
    """Raises CatalogError, since what else is to be read depends on them."""
    require_edition(folder)
    try:
        document = read_yaml(folder / SETTINGS, limits.SETTINGS_BYTES)
    except UnreadableError as error:
        raise CatalogError([error.fault]) from None
    fields = document.fields
    if below and str(fields.get("alone")).lower() not in ("true", "yes"):
        fields = _over(below.model_dump(exclude_defaults=True), fields)
    settings = validated(Settings, fields, document)
    if not settings or document.faults:
        raise CatalogError(document.faults)
    return settings, document


def _over(below: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    own = {key: value for key, value in own.items() if value is not None}
    changed = (key for key in own if own[key] != below.get(key))
    lapsed = {*_NEVER_INHERITED, *(other for key in changed for other in _GO_WITH.get(key, ()))}
    fields = {key: value for key, value in below.items() if key not in lapsed} | own
    for part in ("home", "problems"):
        if isinstance(below.get(part), dict) and isinstance(own.get(part, {}), dict):
            fields[part] = _over(below[part], own.get(part, {}))
    return fields


def check_games(settings: Settings, document: Document, ids: EntryIds) -> list[Fault]:
    home = settings.home
    if home.game and ids.check(document, ("home", "game"), home.game) and home.game not in games.ids():
        document.refuse(("home", "game"), f"“{home.game}” has no board", "Name a playable game.")
    ids.check_each(document, ("home", "cover"), home.cover)
    ids.check_each(document, ("home", "problems"), home.problems)
    ids.check_each(document, ("home", "finder"), home.finder)
    ids.check_each(document, ("path",), settings.path)
    ids.check_each(document, ("problems", "first"), settings.problems.first)
    return document.faults

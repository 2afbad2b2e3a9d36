"""An edition's edition.yaml."""

from pathlib import Path

from catalog.model import Settings, limits
from catalog.reading.faults import Fault, noting
from catalog.reading.links import EntryIds
from catalog.reading.validation import validated
from catalog.reading.yamlfile import read_yaml
from playable import games


def read_settings(file: Path, ids: EntryIds, faults: list[Fault]) -> Settings | None:
    with noting(faults):
        document = read_yaml(file, limits.SETTINGS_BYTES)
        if settings := validated(Settings, document.fields, document):
            home = settings.home
            if (
                home.game
                and ids.check(document, ("home", "game"), home.game)
                and home.game not in games.ids()
            ):
                document.refuse(("home", "game"), f"“{home.game}” has no board", "Name a playable game.")
            ids.check_each(document, ("home", "cover"), home.cover)
            ids.check_each(document, ("home", "problems"), home.problems)
            ids.check_each(document, ("home", "finder"), home.finder)
            ids.check_each(document, ("path",), settings.path)
            ids.check_each(document, ("problems", "first"), settings.problems.first)
        faults += document.faults
        return settings
    return None

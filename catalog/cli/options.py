"""The flags that many commands share."""

from pathlib import Path
from typing import Annotated

import typer

from catalog.reading import CatalogError
from catalog.reading.games import open_games
from catalog.reading.settings import SETTINGS, require_edition


def _found(folder: Path | None) -> Path | None:
    return folder or (Path() if Path(SETTINGS).is_file() else None)


def _opened(folder: Path | None) -> Path | None:
    if folder := _found(folder):
        require_edition(folder)
        if faults := open_games(folder):
            raise CatalogError(faults)
    return folder


_HELP = "An edition, laid over the built-in one. By default this folder, if it is one."

# For a command that reads the edition, and so its games.
EditionFolder = Annotated[Path | None, typer.Option("--edition", metavar="DIR", help=_HELP, callback=_found)]
# For one that does not: the flag itself makes the edition's games known.
EditionGames = Annotated[Path | None, typer.Option("--edition", metavar="DIR", help=_HELP, callback=_opened)]
Catalogs = Annotated[
    list[Path] | None,
    typer.Option("--catalog", metavar="DIR", help="Add a folder of entries to the built-in ones."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

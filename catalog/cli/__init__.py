"""The `fogliaccio` command. Each module here adds the commands of one subject."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from catalog.cli import (
    bench,
    check,
    claims,
    entries,
    games,
    importing,
    mate,
    measure,
    problems,
    records,
    sheets,
    site,
    strings,
)
from catalog.reading.games import blamed
from catalog.reading.watchdog import Overdue
from playable.core.errors import InputError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for subject in (
    site,
    check,
    entries,
    sheets,
    importing,
    games,
    records,
    mate,
    strings,
    measure,
    problems,
    claims,
    bench,
):
    app.add_typer(subject.app)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"fogliaccio {version('fogliaccio')}")
        raise typer.Exit


@app.callback()
def program(
    _version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Build a games magazine's edition, search its catalog, play its games."""


def main() -> None:
    try:
        app(prog_name="fogliaccio")
    except InputError as error:
        sys.exit(f"fogliaccio: {error}")
    except (Exception, Overdue) as error:
        if fault := blamed(error):
            sys.exit(f"fogliaccio: {fault}")
        if not isinstance(error, OSError):
            raise
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"fogliaccio: {where}{error.strerror or error}")

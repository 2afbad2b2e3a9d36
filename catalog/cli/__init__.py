"""The `fogliaccio` command. Each module here adds the commands of one subject."""

import sys

import typer

from catalog.cli import (
    bench,
    claims,
    entries,
    games,
    importing,
    mate,
    measure,
    problems,
    sheets,
    site,
    strings,
)
from catalog.reading.games import blamed
from catalog.reading.watchdog import Overdue
from playable.core.errors import InputError

app = typer.Typer(
    help="Build a games magazine's edition, search its catalog, play its games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for subject in (site, entries, sheets, importing, games, mate, strings, measure, problems, claims, bench):
    app.add_typer(subject.app)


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

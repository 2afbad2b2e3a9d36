"""`export`."""

import codecs
import sys
from pathlib import Path
from typing import Annotated

import typer

from catalog.cli.options import Catalogs, EditionFolder
from catalog.reading import read_edition
from catalog.writing import write_file
from playable.core.errors import InputError, unknown
from playable.core.text import _

app = typer.Typer()


@app.command()
def export(
    kind: Annotated[
        str | None,
        typer.Option("--format", metavar="json|csv|xlsx|datapackage", help="By default, as --out ends."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, standard output.")] = None,
    edition: EditionFolder = None,
    catalog: Catalogs = None,
) -> None:
    """Write the whole catalog as JSON, CSV or xlsx, or their version and licence as a data package."""
    from catalog.sheets.exporting import DESCRIPTOR, FORMATS, downloads  # slow, and seldom needed

    makers = FORMATS | {"datapackage": lambda whole: downloads(whole)[DESCRIPTOR]()}
    ending = out.suffix[1:].lower() if out else ""
    if out and ending == "json" and (kind or out.stem).lower() == "datapackage":
        ending = "datapackage"
    if not kind and ending not in makers:
        raise InputError("name a format: --format json, csv or xlsx, or an --out file that ends in one.")
    if (kind := (kind or ending).lower()) not in makers:
        raise unknown(_("format"), kind, makers)
    if ending in FORMATS and ending != kind:
        raise InputError(f"--format says {kind}, but {out} ends in .{ending}. Change one of the two.")
    to_terminal = not out and sys.stdout.isatty()
    if kind == "xlsx" and to_terminal:
        raise InputError("an xlsx file cannot be shown in a terminal. Add --out catalog.xlsx.")
    whole = read_edition(catalog or (), folder=edition)
    data = makers[kind](whole)
    if out and str(out) != "-":
        write_file(out, data)
        what = "the description of " * (kind == "datapackage")
        typer.echo(f"Wrote {what}{len(whole.entries):,} entries to {out}", err=True)
    else:
        typer.echo(data.removeprefix(codecs.BOM_UTF8) if to_terminal else data, nl=False)

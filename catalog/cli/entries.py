"""The commands about entries: check, list and schema."""

import json
import sys
from dataclasses import asdict
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from catalog.cli.listing import entry_json, entry_table
from catalog.model.schema import entry_schema
from catalog.reading import CatalogError, read_edition
from catalog.search import Query, answer

app = typer.Typer()

WIDE = 110  # columns of a terminal that has room for the whole table

Folders = Annotated[
    list[Path] | None,
    typer.Option("--catalog", metavar="DIR", help="Add a folder of entries to the built-in ones."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def _names(flag: str, description: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(flag, metavar="X", help=description)
    return option


@app.command()
def check(catalog: Folders = None, as_json: AsJson = False) -> None:
    """Check the edition, and report every fault with its file, line, cause and a suggestion."""
    try:
        checked = read_edition(catalog or (), played=True)
    except CatalogError as error:
        if as_json:
            _print_json({"ok": False, "faults": [asdict(it) | {"file": str(it.file)} for it in error.faults]})
        raise
    if as_json:
        _print_json({"ok": True, "faults": []})
    else:
        typer.echo(f"No faults in {len(checked.entries)} entries and {len(checked.terms)} terms.")


@app.command("list")
def list_entries(
    family: Annotated[
        list[str] | None, _names("--family", "An id, a synonym, or a name in either language.")
    ] = None,
    objective: Annotated[list[str] | None, _names("--objective", "An id, a synonym or a name.")] = None,
    mechanism: Annotated[list[str] | None, _names("--mechanism", "Repeat it: all must hold.")] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="Plays with this many.")] = None,
    year: Annotated[str, typer.Option(metavar="A-B", help="1987, 1987-1989, 1987- or -1989.")] = "",
    publisher: Annotated[list[str] | None, _names("--publisher", "The first edition's publisher.")] = None,
    designer: Annotated[list[str] | None, _names("--designer", "A name, a surname or a pseudonym.")] = None,
    size: Annotated[list[str] | None, _names("--size", "The board: micro, small, normal or large.")] = None,
    length: Annotated[list[str] | None, _names("--length", "short, medium or long.")] = None,
    luck: Annotated[list[str] | None, _names("--luck", "What decides it: luck, mixed or skill.")] = None,
    playable: Annotated[bool, typer.Option("--playable", help="Only games that have a board.")] = False,
    text: Annotated[
        str, typer.Option(metavar="X", help="Any title, name or term. One typo is forgiven.")
    ] = "",
    catalog: Folders = None,
    as_json: AsJson = False,
) -> None:
    """List the games that fit every filter given."""
    query = Query(
        families=family or (),
        objectives=objective or (),
        mechanisms=mechanism or (),
        publishers=publisher or (),
        designers=designer or (),
        sizes=size or (),
        lengths=length or (),
        luck=luck or (),
        players=players,
        year=year,
        playable=playable,
        text=text,
    )
    whole = read_edition(catalog or ())
    found = answer(whole, query)
    if as_json:
        _print_json([entry_json(entry) for entry in found.entries])
    elif not found.entries:
        typer.echo("No game fits. Try fewer filters.")
    else:
        if isinstance(sys.stdout, TextIOWrapper):  # a console may lack the letters of a title
            sys.stdout.reconfigure(errors="replace")
        # Into a pipe, each game keeps to one line, for grep.
        console = Console() if Console().is_terminal else Console(width=1000)
        console.print(entry_table(found, wide=console.width >= WIDE))
        typo = " Nothing matched exactly, so one typo was forgiven." if found.forgave_typo else ""
        typer.echo(f"\n{len(found.entries)} of {len(whole.entries)} games.{typo}")


@app.command()
def schema() -> None:
    """Print the JSON Schema of entry.yaml, for editors."""
    _print_json(entry_schema())


def _print_json(value: object) -> None:
    # As bytes, so that it is UTF-8 whatever the console's own encoding.
    typer.echo(json.dumps(value, ensure_ascii=False, indent=2).encode(errors="replace"))

"""The commands about entries: list and schema."""

import json
import sys
from io import TextIOWrapper
from typing import Annotated

import typer
from rich.console import Console

from catalog.cli.listing import entry_json, entry_table, reading_notes
from catalog.cli.options import AsJson, Catalogs, EditionFolder
from catalog.model.schema import entry_schema
from catalog.reading import read_edition
from catalog.search import Query, answer

app = typer.Typer()

WIDE = 110  # columns of a terminal that has room for the whole table


def _names(flag: str, description: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(flag, metavar="X", help=description)
    return option


@app.command("list")
def list_entries(
    family: Annotated[
        list[str] | None, _names("--family", "An id, a synonym, or a name in either language.")
    ] = None,
    objective: Annotated[list[str] | None, _names("--objective", "An id, a synonym or a name.")] = None,
    mechanism: Annotated[
        list[str] | None,
        _names("--mechanism", "Repeat it: all must hold. a,b is either, and not:a rules out."),
    ] = None,
    players: Annotated[
        str | None, typer.Option(metavar="N", help="Plays with this many: 4, 2-4 or 6-.")
    ] = None,
    age: Annotated[str, typer.Option(metavar="N", help="Suits a player of this age.")] = "",
    minutes: Annotated[str, typer.Option(metavar="A-B", help="-15, 10-20 or 30-.")] = "",
    need: Annotated[list[str] | None, _names("--need", "What it can be played with, such as pencil.")] = None,
    year: Annotated[str, typer.Option(metavar="A-B", help="1987, 1987-1989, 1987- or -1989.")] = "",
    publisher: Annotated[list[str] | None, _names("--publisher", "The first edition's publisher.")] = None,
    designer: Annotated[list[str] | None, _names("--designer", "A name, a surname or a pseudonym.")] = None,
    size: Annotated[list[str] | None, _names("--size", "The board: micro, small, normal or large.")] = None,
    length: Annotated[list[str] | None, _names("--length", "short, medium or long.")] = None,
    luck: Annotated[
        list[str] | None, _names("--luck", "What decides it: luck, mixed, skill or none.")
    ] = None,
    playable: Annotated[bool, typer.Option("--playable", help="Only games that have a board.")] = False,
    text: Annotated[
        str, typer.Option(metavar="X", help="A question, in English or Italian, or a title.")
    ] = "",
    edition: EditionFolder = None,
    catalog: Catalogs = None,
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
        needs=need or (),
        players=players,
        age=age,
        minutes=minutes,
        year=year,
        playable=playable,
        text=text,
    )
    whole = read_edition(catalog or (), folder=edition)
    found = answer(whole, query)
    if as_json:
        print_json([entry_json(entry) for entry in found.entries])
        return
    if isinstance(sys.stdout, TextIOWrapper):  # a console may lack the letters of a title
        sys.stdout.reconfigure(errors="replace")
    if found.entries:
        # Into a pipe, each game keeps to one line, for grep.
        console = Console() if Console().is_terminal else Console(width=1000)
        console.print(entry_table(found, wide=console.width >= WIDE))
    count = f"\n{len(found.entries)} of {len(whole.entries)} games." if found.entries else "No game fits."
    typer.echo("\n".join([count, *reading_notes(found)]))


@app.command()
def schema(edition: EditionFolder = None) -> None:
    """Print the JSON Schema of entry.yaml, for editors."""
    print_json(entry_schema())


def print_json(value: object) -> None:
    # As bytes, so that it is UTF-8 whatever the console's own encoding.
    typer.echo(json.dumps(value, ensure_ascii=False, indent=2).encode(errors="replace"))

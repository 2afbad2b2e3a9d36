"""`new`, `serve` and `build`."""

import signal
from contextlib import suppress
from pathlib import Path
from shlex import quote
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from catalog.cli.options import Catalogs, EditionFolder
from catalog.reading import CatalogError
from catalog.reading.games import open_games
from catalog.reading.settings import require_edition
from catalog.reading.watchdog import watched
from playable.core.errors import InputError

app = typer.Typer()

Pyodide = Annotated[
    Path | None, typer.Option(metavar="PATH", help="A local copy of Pyodide, for building offline.")
]


@app.command()
def new(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR")] = None,
    edition: Annotated[Path | None, typer.Option(metavar="DIR", help="The same as DIR.")] = None,
) -> None:
    """Start an edition, with a sample issue, entry and game."""
    from catalog.starter import start

    if not (folder := folder or edition):
        raise InputError("name the folder to make, as in `fogliaccio new my-edition`.")
    start(folder)
    print(f"To see the new edition as you edit it:\n\n  cd {quote(str(folder))}\n  fogliaccio serve")
    print("\nTo clear the sample, delete issues/38, entries/hexapawn and games.")


@app.command()
def serve(
    context: typer.Context,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    host: Annotated[str, typer.Option(metavar="H", help="0.0.0.0 lets in your network.")] = "127.0.0.1",
    site: Annotated[Path | None, typer.Option(metavar="DIR", help="Serve this built site instead.")] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="FOGLIACCIO_DATABASE",
            help="For the rooms: a SQLite file, or postgresql://…",
        ),
    ] = None,
    origin: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="A site on another host that may use the rooms.")
    ] = None,
    edition: EditionFolder = None,
    catalog: Catalogs = None,
    pyodide: Pyodide = None,
) -> None:
    """Preview the edition, or serve a built site. Either has rooms."""
    from starlette.types import ASGIApp

    from catalog.serve import network, server
    from catalog.serve.rooms.app import with_rooms
    from catalog.serve.rooms.databases import checked_store
    from catalog.serve.rooms.door import origin_of

    if edition:
        require_edition(edition)
    if site and not (site / "index.html").is_file():
        raise InputError(f"{site} holds no built site. Make one with `fogliaccio build --out {site}`.")
    if site and edition and (faults := open_games(edition)):
        raise CatalogError(faults)
    store, origins = checked_store(database, site), list(map(origin_of, origin or ()))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the folder is removed then too
    with (
        suppress(KeyboardInterrupt),
        server.listening(port, host) as listener,
        TemporaryDirectory(prefix="fogliaccio-") as scratch,
    ):
        if site:
            from catalog.serve.files import SiteFiles

            served: ASGIApp = SiteFiles(site)
        else:
            from catalog.serve.live import live
            from catalog.serve.preview import Preview
            from catalog.site import reference

            commands = reference.commands(context.find_root().command)
            preview = Preview(Path(scratch), edition, catalog or (), pyodide, commands)
            served = server.for_this_computer(live(preview), listener)
        print(f"Serving the site at {server.address_of(listener)} (Ctrl+C stops it)", flush=True)
        if homes := network.home_addresses(listener):
            print(f"On your network: {' or '.join(homes)}\n{network.qr_code(homes[0])}", end="", flush=True)
        server.run(with_rooms(served, store, origins, next(iter(homes), None)), listener)


@app.command()
def build(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the site goes.")] = Path("site"),
    edition: EditionFolder = None,
    catalog: Catalogs = None,
    pyodide: Pyodide = None,
    site_url: Annotated[
        str, typer.Option(metavar="URL", help="Where the site will be published, for previews and a sitemap.")
    ] = "",
    rooms: Annotated[str, typer.Option(metavar="URL", help="Where `serve` keeps this site's rooms.")] = "",
) -> None:
    """Write the whole static site, in English and Italian."""
    from catalog.site import building, reference  # slow to import, and most commands do without it

    commands = reference.commands(context.find_root().command)
    with watched():
        building.build(out, catalog or (), pyodide, site_url, commands=commands, folder=edition, rooms=rooms)
    print(f"The site is in {out}")

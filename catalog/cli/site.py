"""`build` and `serve`."""

import signal
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

app = typer.Typer()

Extra = Annotated[
    list[Path] | None,
    typer.Option("--catalog", metavar="DIR", help="A folder of entries to add to the built-in ones."),
]
Pyodide = Annotated[
    Path | None, typer.Option(metavar="PATH", help="A local copy of Pyodide, for building offline.")
]


@app.command()
def build(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the site goes.")] = Path("site"),
    extra: Extra = None,
    pyodide: Pyodide = None,
    site_url: Annotated[
        str, typer.Option(metavar="URL", help="Where the site will be published, for previews and a sitemap.")
    ] = "",
) -> None:
    """Write the whole static site, in English and Italian."""
    from catalog.site import building, reference  # slow to import, and most commands do without it

    commands = reference.commands(context.find_root().command)
    building.build(out, extra or (), pyodide, site_url, commands=commands)
    print(f"The site is in {out}")


@app.command()
def serve(
    context: typer.Context,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    extra: Extra = None,
    pyodide: Pyodide = None,
) -> None:
    """Build the site in a temporary folder and serve it to this computer."""
    from catalog.serve.server import check_port, serving
    from catalog.site import building, reference

    check_port(port)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the folder is removed then too
    with suppress(KeyboardInterrupt), TemporaryDirectory(prefix="fogliaccio-") as folder:
        print("Building the site…", flush=True)
        commands = reference.commands(context.find_root().command)
        building.build(Path(folder), extra or (), pyodide, commands=commands)
        with serving(Path(folder), port) as url:
            print(f"Serving the site at {url} (Ctrl+C stops it)", flush=True)
            while True:
                time.sleep(3600)

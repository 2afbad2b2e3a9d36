"""The command that measures the figures in the manual."""

import json
from dataclasses import asdict
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from catalog.cli.options import EditionGames
from catalog.progress import tracked
from playable import games
from playable.core import _
from playable.core.errors import unknown

app = typer.Typer()


@app.command()
def bench(
    context: typer.Context,
    only: Annotated[list[str] | None, typer.Option(help="One benchmark. May be repeated.")] = None,
    game: Annotated[list[str] | None, typer.Option(help="Measure this game alone. May be repeated.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object for each figure.")] = False,
    edition: EditionGames = None,
) -> None:
    """Measure speed, size and strength. A missed target is reported, and is not an error."""
    from catalog.bench import Bench, benchmarks
    from catalog.site.building import build
    from catalog.site.reference import commands

    known = benchmarks()
    if strangers := [name for name in only or () if name not in known]:
        raise unknown(_("benchmark"), strangers[0], known)
    ids = [games.load(game_id).id for game_id in game] if game else games.ids()
    with TemporaryDirectory(prefix="fogliaccio-bench-") as scratch:

        @cache
        def site() -> Path:
            build(Path(scratch, "site"), commands=commands(context.find_root().command))
            return Path(scratch, "site")

        for name in tracked(only or known, len(only or known), "Benchmarks"):
            for figure in known[name](Bench(ids, Path(scratch), site)):
                verdict = {True: "met", False: "MISSED", None: ""}[figure.met]
                line = f"{figure.what}: {figure.value}" + (
                    f"  [{figure.target}: {verdict}]" if verdict else ""
                )
                print(json.dumps({"benchmark": name, **asdict(figure)}) if as_json else line, flush=True)

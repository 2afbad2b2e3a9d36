"""The command that measures what each game is like."""

from functools import partial
from typing import Annotated

import typer

from catalog import outside
from catalog.cli.options import EditionGames
from catalog.reading import CatalogError, Fault, portrait_file
from catalog.reading.portraits import read_portraits
from catalog.writing import write_file
from playable import games
from playable.core import InputError

app = typer.Typer()


@app.command()
def measure(
    ids: Annotated[
        list[str] | None, typer.Argument(help="Games; else those whose rules have changed.")
    ] = None,
    count: Annotated[
        int | None, typer.Option("--games", min=2, max=100_000, help="Games between medium computers.")
    ] = None,
    duels: Annotated[int | None, typer.Option(min=2, max=100_000, help="Games of hard against easy.")] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Measure nothing; fail if any is out of date.")
    ] = False,
    edition: EditionGames = None,
) -> None:
    """Measure games by self-play, and store the results for their pages."""
    from catalog.analysis.character import selfplay
    from catalog.analysis.parallel import spread

    known = selfplay.measurable()
    named = [games.load(game_id).id for game_id in ids or ()]
    if alone := set(named) - set(known):
        raise InputError(f"{min(alone)} is a solitaire: it has no seats, draws or rivals to measure.")
    if edition:
        known = [game_id for game_id in known if outside.module_file(game_id)]
    wanted = named
    if check or not named:
        damaged: list[Fault] = []
        portraits = read_portraits(portrait_file("", edition).parent, damaged)
        if damaged:
            raise CatalogError(damaged)
        wanted = [game_id for game_id in named or known if selfplay.is_stale(game_id, portraits.get(game_id))]
    if check and wanted:
        raise InputError(f"never measured, or changed since: {', '.join(wanted)}. Run `fogliaccio measure`.")
    work = partial(selfplay.measure, count=count, duels=duels)
    for game_id, found in zip(wanted, spread(work, wanted, "Self-play"), strict=True):
        write_file(portrait_file(game_id, edition), f"{found.model_dump_json()}\n".encode())
        print(f"{game_id}: {found.length.value:g} turns; {found.length_class}, {found.temper}", flush=True)
    if not wanted:
        print("Every measurement is of today's rules." if known else "The edition has no game to measure.")

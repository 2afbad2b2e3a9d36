"""The commands of the problem corner: finding positions, and proving the published ones."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated

import typer

from catalog.cli.games import GameId, Variant
from catalog.cli.options import EditionGames
from catalog.reading import read_edition
from playable import games
from playable.core import Game, InputError, Move

app = typer.Typer()
problems = typer.Typer(help="Find problems, and prove those of the problem corner.", no_args_is_help=True)
app.add_typer(problems, name="problems")

Found = Iterator[tuple[dict[str, str], Sequence[Move]]]


@problems.command()
def prove(
    edition: EditionGames = None,
) -> None:
    """Check every problem's file, and that its solution is the only one."""
    published = read_edition(folder=edition, played=True).problems
    flaws = [f"{problem.id}: {flaw}" for problem in published for flaw in problem.flaws()]
    if flaws:
        raise InputError("\n".join(flaws))
    print(f"{len(published)} problems, each with one solution.")


@problems.command()
def mine(
    game_id: GameId,
    theme: Annotated[
        str | None, typer.Option(help="Othello: ending, lone-c, stoner. Xiangqi: a sketch.")
    ] = None,
    size: Annotated[
        int | None, typer.Option(min=1, max=12, help="The solver's moves; in an ending, the empty squares.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, help="Stop after so many problems.")] = 3,
    seed: Annotated[int, typer.Option(min=0, help="Of the first game.")] = 0,
    most: Annotated[int, typer.Option("--games", min=1, help="Give up after so many games.")] = 500,
    variant: Variant = None,
    edition: EditionGames = None,
) -> None:
    """Print positions with one solution, as the start of an entry in the game's file of problems."""
    game = games.load(game_id)
    if not game.pure or game.setup(None, variant).players != 2:
        raise InputError(f"{game.id} has no problems: that needs two players, no chance and no secrets.")
    found: Found
    if game.compose:
        composed = game.compose(theme, size, seed, most)
        found = (({"position": position, "goal": goal}, solution) for position, goal, solution in composed)
    else:
        found = _from_games(game, variant, theme, size, seed, most)
    printed = 0
    for printed, (fields, solution) in enumerate(islice(found, count), 1):
        fields |= {"plies": str(len(solution)), "solution": f"[{', '.join(solution)}]"}
        print(
            f"- id: {game.id}-{printed}",
            *(f"  {key}: {it}" for key, it in fields.items()),
            sep="\n",
            flush=True,
        )
    if not printed:
        raise InputError("No problem was found. Try another --size or --seed, or more --games.")


def _from_games(
    game: Game, variant: str | None, name: str | None, size: int | None, seed: int, most: int
) -> Found:
    from catalog.analysis import mining

    themes = game.themes() if game.themes else {"win": mining.WIN}
    if (theme := themes.get(name or next(iter(themes)))) is None:
        raise InputError(f"The themes of {game.id} are: {', '.join(themes)}.")
    for find in filter(None, islice(mining.mine(game, variant, theme, size or theme.size, seed), most)):
        fields = {"variant": variant} if variant else {}
        yield fields | {"moves": " ".join(find.moves), "goal": theme.goal}, find.solution

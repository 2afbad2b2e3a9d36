"""The commands of the problem corner: finding positions, and proving the published ones."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Annotated

import typer

from catalog.cli.games import GameId, Variant
from playable import games
from playable.core import InputError

app = typer.Typer()
problems = typer.Typer(help="Find problems, and prove those of the problem corner.", no_args_is_help=True)
app.add_typer(problems, name="problems")

SIZES = {"win": 2, "ending": 6, "lone-c": 2, "stoner": 3, "seeds": 2}
LAYINGS = 100  # of shogi pieces, in place of each game
OWN_THEMES = {"othello": ("ending", "lone-c", "stoner"), "selus": ("seeds",)}


@problems.command()
def prove() -> None:
    """Check every problem's file, and that its solution is the only one."""
    from catalog.problems import load_problems

    flaws = [f"{problem.id}: {flaw}" for problem in load_problems() for flaw in problem.flaws()]
    if flaws:
        raise InputError("\n".join(flaws))
    print(f"{len(load_problems())} problems, each with one solution.")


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
) -> None:
    """Print positions with one solution, as the start of an entry in the game's file of problems."""
    game = games.load(game_id)
    if not game.pure or game.setup(None, variant).players != 2:
        raise InputError(f"{game.id} has no problems: that needs two players, no chance and no secrets.")
    if game.id == "shogi":
        found = _tsume(size or 2, seed, most)
    elif game.id == "xiangqi":
        found = _composed(theme)
    else:
        found = _from_games(game.id, variant, theme, size, seed, most)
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


Found = Iterator[tuple[dict[str, str], list[str]]]


def _from_games(
    game_id: str, variant: str | None, theme: str | None, size: int | None, seed: int, most: int
) -> Found:
    from catalog.analysis.mining import selfplay

    themes = OWN_THEMES.get(game_id, ("win",))
    if (theme := theme or themes[0]) not in themes:
        raise InputError(f"The themes of {game_id} are: {', '.join(themes)}.")
    goal = "corner" if theme in ("lone-c", "stoner") else theme
    for find in filter(
        None, islice(selfplay.mine(game_id, variant, theme, size or SIZES[theme], seed), most)
    ):
        fields = {"variant": variant} if variant else {}
        yield fields | {"moves": " ".join(find.moves), "goal": goal}, list(find.solution)


def _tsume(moves: int, seed: int, most: int) -> Found:
    from catalog.analysis.mining import shogi
    from playable.games.shogi.sfen import write_sfen

    if moves > 3:
        raise InputError("The tsume that are mined have 1, 2 or 3 attacking moves.")
    for position, solution, _points in shogi.mine(Random(seed), most * LAYINGS, 2 * moves - 1):
        yield {"position": write_sfen(position), "goal": "mate"}, list(solution)


def _composed(theme: str | None) -> Found:
    from catalog.analysis.mining import xiangqi
    from playable.core import Budget
    from playable.games.xiangqi.fen import fen
    from playable.games.xiangqi.mate import shortest

    if theme not in xiangqi.SKETCHES:
        raise InputError(f"--theme names the sketch to compose from: {', '.join(xiangqi.SKETCHES)}.")
    for position in xiangqi.compose(theme):
        yield (
            {"position": fen(position), "goal": "mate"},
            list(shortest(position, Budget(xiangqi.EFFORT)).line),
        )

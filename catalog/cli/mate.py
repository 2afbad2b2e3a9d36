"""The `mate` command: the shortest forced mate, by a game's own solver if it has one."""

import json
from pathlib import Path
from typing import Annotated

import typer

from catalog.cli.games import GameId, Players, Variant
from catalog.cli.options import AsJson, EditionGames
from playable import games
from playable.bots import forcing
from playable.core import Budget, Game, InputError, Setup
from playable.core.errors import quoted
from playable.core.mate import Mate
from playable.core.notation import split_moves
from playable.core.record import replay
from playable.core.session import Session
from playable.formats.files import MAX_FILE_BYTES, chosen, games_in

app = typer.Typer()


@app.command()
def mate(
    game_id: GameId,
    source: Annotated[
        str, typer.Argument(metavar="FILE_OR_POSITION", help="A file, a position, or moves from the start.")
    ],
    number: Annotated[int, typer.Option("--game", min=1, help="Which of the file's games.")] = 1,
    after: Annotated[int | None, typer.Option(min=0, help="Search after so many of its moves.")] = None,
    seconds: Annotated[float, typer.Option(min=0, help="Give up after this long.")] = 20,
    variant: Variant = None,
    players: Players = None,
    as_json: AsJson = False,
    edition: EditionGames = None,
) -> None:
    """Find the shortest forced mate for the side to move.

    A file that sets up a position is a problem, and is searched from there; any other, from its end.
    """
    game = games.load(game_id)
    setup = game.setup(players, variant)
    if not game.pure or setup.players != 2:
        raise InputError(f"{game.id} has no forced mates: that needs two players, no chance and no secrets.")
    if _is_file(source):
        session = _from_file(game, Path(source), number)
        played = 0 if session.setup.position else len(session.moves)
    else:
        session = _from_text(game, setup, source)
        played = len(session.moves)
    played = played if after is None else after
    if played > len(session.moves):
        raise InputError(f"--after is {played}, but there are only {len(session.moves)} moves.")
    position = session.positions[played]
    over = position.result()
    found = Mate() if over else (game.mate or forcing.shortest)(position, Budget(10**12, seconds))
    if as_json:
        print(json.dumps(_as_json(found)))
        return
    if session.moves:
        print(f"After {played} of its {len(session.moves)} moves; --after N chooses another point.")
    print("No mate: the game is over." if over else _in_words(found))


def _is_file(source: str) -> bool:
    try:
        return bool(source) and Path(source).exists()
    except OSError:  # a position may be too long for a file's name
        return False


def _from_file(game: Game, file: Path, number: int) -> Session:
    with file.open("rb") as opened:
        data = opened.read(MAX_FILE_BYTES + 1)
    try:
        session = chosen(games_in(data, game.formats, lambda record: replay(record, games.load)), number)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
    if session.game is not game:
        raise InputError(f"{file} is a game of {session.game.id}, not of {game.id}.")
    return session


def _from_text(game: Game, setup: Setup, text: str) -> Session:
    if Path(text).suffix[1:].lower() in {"json", "txt", "kif", *(each.suffix for each in game.formats)}:
        raise InputError(f"There is no file “{quoted(text, 200)}”.")
    if "moves" in text.split() or "startpos" in text.split():
        return chosen(games_in(text.encode(), game.formats, lambda record: replay(record, games.load)), 1)
    if "/" in text:
        return Session(game, game.setup(setup.players, setup.variant, {"position": text}))
    session = Session(game, setup)
    session.play_all(split_moves(text))
    return session


def _as_json(found: Mate) -> dict[str, object]:
    return {
        "plies": found.plies,
        "line": found.line,
        "others": found.others,
        "left": [str(name) for name in found.left],
        "finished": found.finished,
        "depth": found.depth,
    }


def _in_words(found: Mate) -> str:
    if not found.line:
        if found.finished:
            return "There is no forced mate."
        return (
            f"The search could not finish. There is no forced mate within {found.depth} plies, "
            "but a longer one may exist. Give it more --seconds."
        )
    lines = [f"Mate in {found.plies}: {' '.join(found.line)}"]
    lines += [f"Second solution, at move {len(other)}: {' '.join(other)}" for other in found.others]
    if not found.finished:
        lines.append("The search for second solutions could not finish. Give it more --seconds.")
    elif not found.others:
        lines.append("There is no second solution as short.")
    if found.left:
        lines.append(f"Left in hand: {', '.join(map(str, found.left))}.")
    return "\n".join(lines)

"""The commands about one game: play, perft, solve, match."""

import json
from functools import partial
from pathlib import Path
from secrets import randbits
from typing import Annotated

import typer

from catalog import outside
from catalog.analysis.matches import play_match
from catalog.analysis.parallel import begun
from catalog.cli import terminal
from catalog.cli.options import AsJson, EditionGames
from catalog.progress import working
from catalog.writing import write_file
from playable import games
from playable.bots import BOTS, solving
from playable.core import Game, InputError, _
from playable.core.errors import unknown
from playable.core.notation import split_moves
from playable.core.record import Record, record_of
from playable.core.record import replay as replay_record
from playable.core.session import Session
from playable.host.opening import new_table
from playable.match.series import Series

app = typer.Typer()

GameId = Annotated[str, typer.Argument(metavar="ID", help="A game's id, such as achi.")]
Variant = Annotated[str | None, typer.Option(help="A variant. Without one, the magazine's rules.")]
Players = Annotated[int | None, typer.Option(help="How many play.")]
Start = Annotated[
    str | None, typer.Option("--position", help="Moves from the start, or a position in the game's notation.")
]
MAX_PERFT_DEPTH = 200
VALUES = {1: "win", 0: "draw", -1: "loss"}


@app.command()
def play(
    game_id: GameId,
    seats: Annotated[
        str | None, typer.Option(help="human, easy, medium, hard or random, for each seat.")
    ] = None,
    variant: Variant = None,
    players: Players = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the dice and the computers' choices.")] = None,
    record: Annotated[Path | None, typer.Option(help="Write the game's record here.")] = None,
    edition: EditionGames = None,
) -> None:
    """Play a game in the terminal."""
    form = {
        "seats": seats or "",
        "variant": variant or "",
        "players": "" if players is None else str(players),
    }
    table = new_table(games.load(game_id), form, randbits(32) if seed is None else seed)
    if record:
        record.open("a").close()  # a path that cannot be written is reported before the game, not after
    try:
        terminal.play(table)
    finally:
        # A game that nobody played must not replace the record that is there.
        table.take_stock()
        if record and (table.begun or table.match.session.result or not record.stat().st_size):
            _write_record(record, record_of(table.match.session))


@app.command()
def perft(
    game_id: GameId,
    depth: Annotated[int, typer.Argument(min=0, max=MAX_PERFT_DEPTH)],
    position: Start = None,
    variant: Variant = None,
    players: Players = None,
    as_json: AsJson = False,
    edition: EditionGames = None,
) -> None:
    """Count the move sequences of a given length."""
    count = solving.perft(_session(games.load(game_id), players, variant, position).position, depth)
    print(json.dumps(count) if as_json else count)


@app.command()
def solve(
    game_id: GameId,
    position: Start = None,
    variant: Variant = None,
    players: Players = None,
    seconds: Annotated[float, typer.Option(min=0, help="Give up after this long.")] = 45,
    save_table: Annotated[bool, typer.Option("--save-table", help="Remake the game's exact table.")] = False,
    as_json: AsJson = False,
    edition: EditionGames = None,
) -> None:
    """Find the result of perfect play, for the side to move."""
    session = _session(games.load(game_id), players, variant, position)
    if save_table:
        if edition and not outside.module_file(game_id):
            raise InputError(
                f"{game_id} is not in {edition / 'games'}: an edition keeps only its own tables."
            )
        with working("Solving every position"):
            print(f"Wrote {outside.shown(solving.save_table(session.game, session.setup))}")
        return
    with working(f"Solving, for at most {seconds:g} s"):
        verdict = solving.solve(session, seconds, _listing_aside)
    outcome, plies = verdict.worth
    if as_json:
        found = {
            "value": VALUES[outcome],
            "plies": plies if outcome else None,
            "positions": verdict.positions,
        }
        print(json.dumps({**found, "best": verdict.best, "method": verdict.method}))
    else:
        print(f"A {VALUES[outcome]} for the side to move, in {plies} plies." if outcome else "A draw.")
        print(f"Best: {', '.join(verdict.best) or 'none, the game is over'}")
        print(f"{verdict.positions:,} positions, by {verdict.method}.")


def _listing_aside(session: Session, deadline: float) -> solving.Listing:
    # A record travels, not a position: some pieces are known by identity, which a copy would lose.
    return begun(partial(_listing, record_of(session), deadline))


def _listing(record: object, deadline: float) -> solving.Verdict | None:
    return solving.by_listing(replay_record(record, games.load), deadline)


@app.command()
def match(
    game_id: GameId,
    bots: Annotated[str, typer.Option(help="random, easy, medium or hard: one name a seat.")] = "hard,random",
    count: Annotated[int, typer.Option("--games", min=1, max=1_000_000)] = 100,
    seed: int = 0,
    records: Annotated[Path | None, typer.Option(help="Write each game's record into this folder.")] = None,
    variant: Variant = None,
    players: Players = None,
    as_json: AsJson = False,
    edition: EditionGames = None,
) -> None:
    """Let computers play each other, their seats rotating."""
    game, names = games.load(game_id), [name.strip().lower() for name in bots.split(",")]
    if stranger := [name for name in names if name not in BOTS]:
        raise unknown(_("bot"), stranger[0], BOTS)
    if players not in (None, len(names)):
        raise InputError(
            f"--bots names {len(names)} seats, but --players is {players}. Give one name a seat."
        )
    series = Series(game, game.setup(len(names), variant), names, seed)
    if records:
        records.mkdir(parents=True, exist_ok=True)
    for number, record in enumerate(play_match(series, count), 1):
        if records:
            _add_record(records / f"{game.id}-{seed}-{number:04}.json", record)
    mean = round(series.moves / count, 2)
    if as_json:
        print(json.dumps({"games": count, "wins": series.wins, "draws": series.draws, "mean_moves": mean}))
    else:
        for bot, (name, wins) in enumerate(zip(names, series.wins, strict=True)):
            print(f"{name:<7} won {wins} of {count}, scoring {series.score(bot):.1%}")
        print(f"{series.draws} drawn; {mean:g} moves a game.")


def _session(game: Game, players: int | None, variant: str | None, position: str | None) -> Session:
    """A slash marks a position in the game's notation; anything else is a list of moves."""
    if position and "/" in position:
        return Session(game, game.setup(players, variant, {"position": position}))
    session = Session(game, game.setup(players, variant))
    session.play_all(split_moves(position or ""))
    return session


def _write_record(file: Path, record: Record) -> None:
    write_file(file, (json.dumps(record) + "\n").encode())


def _add_record(file: Path, record: Record) -> None:
    """The same match may be played again into its folder, but another must not replace it."""
    if file.exists() and file.read_bytes().strip() != json.dumps(record).encode():
        raise InputError(f"{file} holds another game. Choose another folder or another --seed.")
    _write_record(file, record)

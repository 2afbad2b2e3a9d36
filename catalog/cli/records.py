"""The commands about a game that was played: replay, review."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from catalog.cli import terminal
from catalog.cli.options import AsJson, EditionGames
from catalog.progress import working
from playable import games
from playable.core import InputError
from playable.core.errors import quoted
from playable.core.formats import Found
from playable.core.record import replay as replay_record
from playable.core.session import Session
from playable.core.text import Voice
from playable.formats.files import MAX_FILE_BYTES, chosen, formats_of, games_in, written
from playable.match import analysis, verdicts
from playable.match.review import Review

app = typer.Typer()

File = Annotated[Path, typer.Argument(help="A record, or a game in its players' own format.")]
Number = Annotated[int, typer.Option("--game", min=1, help="Which of the file's games.")]


@app.command()
def replay(
    file: File,
    number: Number = 1,
    named: Annotated[str | None, typer.Option("--format", help="Read it as this format.")] = None,
    save: Annotated[str | None, typer.Option("--as", help="Print the game in this format, or json.")] = None,
    variant: Annotated[str | None, typer.Option(help="For a record that names none.")] = None,
    players: Annotated[int | None, typer.Option(help="For a record that gives no count.")] = None,
    as_json: AsJson = False,
    edition: EditionGames = None,
) -> None:
    """Check a record, and say how its game stands."""
    session, found = _opened(file, number, named, variant, players)
    if save:
        print(written(session, save)[0].rstrip("\n"))
    elif as_json:
        scores = session.result and session.result.scores
        legal = [*session.legal(), *session.interruptions()]
        standing = {"moves": len(session.moves), "legal": legal, "result": scores}
        print(json.dumps(standing | ({"titles": [each.title for each in found]} if len(found) > 1 else {})))
    else:
        print(terminal.summary(session))
        if len(found) > 1:
            print(f"This is game {number} of {len(found)}. --game N chooses another:")
            for n, each in enumerate(found, 1):
                print(f"{n:>4}  {quoted(each.title, 100)}")


@app.command()
def review(file: File, number: Number = 1, as_json: AsJson = False, edition: EditionGames = None) -> None:
    """Find where a game for two was lost."""
    session = _opened(file, number)[0]
    if not analysis.is_duel(session):
        raise InputError(f"{file}: only a contest of two, with no chance and no secrets, can be reviewed.")
    reviewed = Review(session, seconds=None)
    with working("Going through the game"):
        while not reviewed.done:
            reviewed.step()
    mistakes = sorted(reviewed.mistakes())
    if as_json:
        listed = [
            {"move": it.number + 1, "seat": it.seat, "played": it.played.move, "better": it.better.move}
            | {"proved": it.proved}
            for it in mistakes
        ]
        print(json.dumps({"mistakes": listed}))
        return
    voice = Voice({}, [side.name for side in session.game.sides_at(session.setup)])
    for it in mistakes:
        print(f"Move {it.number + 1}. {voice(verdicts.certainty(it.proved))}: ", end="")
        print(voice(verdicts.verdict(session, it)))
        print(f"  Better line: {' '.join(reviewed.whole_line(it))}")
    if summary := verdicts.summary(reviewed, mistakes):
        print(voice(summary))


def _opened(
    file: Path, number: int, named: str | None = None, variant: str | None = None, players: int | None = None
) -> tuple[Session, Sequence[Found]]:
    def ours(record: object) -> Session:
        if isinstance(record, dict):
            record |= {"variant": record.get("variant") or variant} if variant else {}
            record |= {"players": record.get("players") or players} if players else {}
        return replay_record(record, games.load)

    with file.open("rb") as opened:
        data = opened.read(MAX_FILE_BYTES + 1)
    try:
        found = games_in(data, formats_of(map(games.load, games.ids())), ours, named)
        return chosen(found, number), found
    except InputError as error:
        raise InputError(f"{file}: {error}") from None

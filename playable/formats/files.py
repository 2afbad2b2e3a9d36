"""Any file of games that a player may have: one of our records, or one in a game's own formats."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence

from playable.core.errors import RecordError, unknown
from playable.core.formats import Format, Found
from playable.core.game import Game
from playable.core.record import record_of
from playable.core.session import Session
from playable.core.text import _

MAX_FILE_BYTES = 5_000_000


def games_in(
    data: bytes, formats: Iterable[Format], replay: Callable[[object], Session], named: str | None = None
) -> Sequence[Found]:
    """The games of a file: at least one. `replay` opens a record of ours; `named` asks for one format."""
    from playable.formats.recognition import recognised  # which the page has only once a file is opened

    if len(data) > MAX_FILE_BYTES:
        raise RecordError(_("The file is larger than the limit of 5 MB."))
    return recognised(data, formats, replay, named)


def chosen(found: Sequence[Found], number: int) -> Session:
    """One of a file's games, counted from 1."""
    if not 1 <= number <= len(found):
        raise RecordError(
            _("There is no game {n} in the file: its last is {last}.", n=number, last=len(found))
        )
    session: Session = found[number - 1].replay()
    return session


def written(session: Session, name: str = "json", shown: int | None = None) -> tuple[str, str]:
    """A game as the text of a file, in our format or one of its own, and that file's suffix.

    A format for positions gets the one after `shown` moves, or else the last.
    """
    if name == "json":
        return json.dumps(record_of(session)) + "\n", "json"
    writers = {each.name: each for each in session.game.formats if each.write}
    if (form := writers.get(name)) is None or form.write is None:
        raise unknown(_("format"), name, [*writers, "json"])
    if form.positional and shown is not None:
        moves, session = session.moves[:shown], Session(session.game, session.setup)
        session.play_all(moves)
    return form.write(session), form.suffix


def formats_of(games: Iterable[Game]) -> Iterator[Format]:
    return (each for game in games for each in game.formats)

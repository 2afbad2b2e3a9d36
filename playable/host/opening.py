"""The ways to sit down at a table: a new set-up, a record or a file."""

from collections.abc import Mapping, Sequence
from random import Random

from playable.core import Game, InputError, _
from playable.core.errors import RecordError, quoted
from playable.core.formats import Found
from playable.core.record import replay
from playable.core.session import Session
from playable.formats.files import games_in
from playable.host.table import Table
from playable.match.actions import HUMAN

FRIEND = "friend"  # in a set-up, a person who plays by link
MAX_DIGITS = 15
MAX_NAME = 20


def new_table(game: Game, form: Mapping[str, str], seed: int = 0) -> Table:
    """From the set-up panel or an address: `seats`, `players`, `variant`, `first`, `seed`, names, options."""
    seats = [seat.strip().lower() for seat in form["seats"].split(",")] if form.get("seats") else []
    players = _whole(form, "players") if form.get("players") else len(seats) or game.usual_players
    extras = {name: form[name] for name in (*game.options, "position") if form.get(name)}
    session = Session(game, game.setup(players, form.get("variant"), extras))
    seats = seats or [HUMAN, *[usual_level(game)] * (session.setup.players - 1)]
    seed = _whole(form, "seed") if form.get("seed") else seed
    first = _first(form, len(seats), seed)
    table = seated(session, seats[first:] + seats[:first], seed)
    names = [read_name(form.get(f"name{number}", "")) or number for number in range(1, len(seats) + 1)]
    table.screen.company.names = names[first:] + names[:first]
    return table


def usual_level(game: Game) -> str:
    """A rival should be beatable, but a partner should do its best."""
    return "hard" if game.together else "medium"


def seating(table: Table) -> list[str]:
    """The seats as a set-up names them."""
    away = table.screen.company.away
    return [FRIEND if seat in away else player for seat, player in enumerate(table.match.players)]


def seated(session: Session, seats: Sequence[str], seed: int, thrown: int = 0) -> Table:
    table = Table.of(session, [HUMAN if player == FRIEND else player for player in seats], seed, thrown)
    if FRIEND in seats:
        check_by_link(session.game)
        # A link carries the moves alone, so the other screen would not know of a computer.
        if set(seats) != {HUMAN, FRIEND}:
            raise InputError(_("A game by link needs a person at this screen, and no computers."))
        table.screen.send_away(seat for seat, player in enumerate(seats) if player == FRIEND)
    return table


def games_of_file(game: Game, data: bytes, named: str | None) -> Sequence[Found]:
    return games_in(data, game.formats, lambda record: replayed(game, record), named)


def table_to_play_on(session: Session, before: Sequence[str], seed: int) -> Table:
    """The person takes the seat to move, against the level that they were playing.

    A file does not say who sat where, so nobody is told that they won or lost a finished one.
    """
    usual = usual_level(session.game) if len(before) < 2 else HUMAN
    level = next((player for player in before if player != HUMAN), usual)
    mine = 0 if session.result else max(0, session.position.mover)
    table = Table.of(
        session, [HUMAN if seat == mine else level for seat in range(session.setup.players)], seed
    )
    table.begun, table.screen.company.unclaimed = bool(session.moves), session.result is not None
    return table


def check_by_link(game: Game) -> None:
    if game.secrets:
        raise RecordError(_("A game with secrets cannot travel in a link."))
    if game.race:
        raise RecordError(_("A race cannot be played by link."))


def replayed(game: Game, record: object) -> Session:
    def this_game(game_id: str) -> Game:
        if game_id != game.id:
            raise RecordError(
                _("This is a game of “{game}”: open it on that game’s page.", game=quoted(game_id))
            )
        return game

    return replay(record, this_game)


def read_name(typed: str) -> str:
    """Without the unprintable, such as a mark that reverses the text round it. An emoji keeps its joins."""
    name = "".join(char for char in " ".join(typed.split()) if char.isprintable() or char == "\u200d").strip()
    if len(name) > MAX_NAME:
        raise InputError(_("A name has at most {n} characters: “{name}”.", n=MAX_NAME, name=quoted(name)))
    return name


def _first(form: Mapping[str, str], players: int, seed: int) -> int:
    """Which of the players, counted from 0, takes the first seat."""
    if form.get("first") == "random":
        return Random(seed).randrange(players)
    first = _whole(form, "first") if form.get("first") else 1
    if not 1 <= first <= players:
        raise InputError(_("“first” must be “random” or from 1 to {n}, not {given}.", n=players, given=first))
    return first - 1


def _whole(form: Mapping[str, str], name: str) -> int:
    if not (form[name].isdecimal() and len(form[name]) <= MAX_DIGITS):
        raise InputError(_("“{name}” must be a number, not “{value}”.", name=name, value=quoted(form[name])))
    return int(form[name])

"""Who sits where in a room's next game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from secrets import randbits
from typing import NamedTuple

from catalog.serve.rooms.document import Chair, Holder
from playable import games
from playable.core import InputError, _
from playable.core.session import Session
from playable.host.opening import FRIEND, new_table, read_name, usual_level
from playable.match.actions import HUMAN

GUEST = "guest"


class Laid(NamedTuple):
    session: Session
    chairs: tuple[Chair, ...]


def laid(game_id: str, form: Mapping[str, str], host: Holder, before: Sequence[Chair], most: int) -> Laid:
    """The host takes the set-up's `human` seats. Those who sat `before` take its `guest` seats, in order."""
    game = games.load(game_id)
    wanted = [seat.strip().lower() for seat in form.get("seats", "").split(",")]
    if GUEST not in wanted or len(wanted) < 2 or FRIEND in wanted:
        raise InputError(_("A room needs two seats or more, with a guest, and no friend by link."))
    if len(wanted) > most:
        raise InputError(_("A room has at most {n} seats.", n=most))
    # Nobody may choose the luck. The table's names are then the numbers that its players had in the set-up.
    plain = {name: value for name, value in form.items() if not (name == "seed" or name.startswith("name"))}
    seats = ",".join(HUMAN if seat == GUEST else seat for seat in wanted)
    table = new_table(game, plain | {"seats": seats}, randbits(48))
    own = iter([chair for chair in before if chair.holder == host])
    guests = iter([chair for chair in before if chair.holder not in (None, host)])

    def chair(number: int, player: str) -> Chair:
        if player == GUEST:
            return replace(next(guests, Chair(HUMAN)), player=HUMAN, wins=0)
        if player != HUMAN:
            return Chair(player)
        return Chair(HUMAN, host, read_name(form.get(f"name{number}", next(own, Chair(HUMAN)).name)))

    chairs = [chair(number, player) for number, player in enumerate(wanted, 1)]
    return Laid(table.match.session, tuple(chairs[int(n) - 1] for n in table.screen.company.names))


def form_for(game_id: str, host: Holder, chairs: Sequence[Chair]) -> dict[str, str]:
    """The same people at that game's smallest table that holds them. Computers fill it."""
    game = games.load(game_id)
    people = [HUMAN if chair.holder == host else GUEST for chair in chairs if chair.holder or chair.free]
    people += [GUEST] * (GUEST not in people)
    count = next((count for count in game.players if count >= max(2, len(people))), None)
    if count is None:
        raise InputError(_("That game has no table for {n} people.", n=len(people)))
    return {"seats": ",".join([*people, *[usual_level(game)] * (count - len(people))])}

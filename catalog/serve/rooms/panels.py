"""What a device is told of the room itself: who sits where, and what it may do about that."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from catalog.model import Language
from catalog.serve.rooms.document import Holder
from catalog.serve.rooms.orders import may_change_hands, yet_to_agree
from catalog.serve.rooms.referee import Referee
from catalog.serve.rooms.seating import GUEST
from playable.core import _
from playable.core.text import Voice
from playable.host.opening import MAX_NAME
from playable.present.controls import LEVELS

PARTS = ("invitation", "people", "name", "more", "bar")


def gist(referee: Referee, holder: Holder | None, present: Collection[Holder]) -> tuple[object, ...]:
    """It changes whenever the message would."""
    room = referee.stored
    here = [chair.holder in present for chair in room.chairs]
    missed = room.awaited if not all(here[seat] for seat in room.awaited) else ()
    game = room.round, room.over, may_change_hands(referee.match), _is_new(referee, holder)
    return room.chairs, room.proposal, here, missed, game


def message(
    referee: Referee, holder: Holder | None, present: Collection[Holder], language: Language, say: Voice
) -> dict[str, Any]:
    room, match = referee.stored, referee.match
    mine, sides = room.seats_of(holder) if holder else [], match.game.sides_at(match.setup)
    is_host, proposal = holder == room.host, room.proposal
    consulted = bool(proposal and holder != proposal.by) and (
        holder in yet_to_agree(room) or bool(is_host and proposal and proposal.what == "rematch")
    )

    def called(person: Holder) -> str:
        seats = room.seats_of(person)
        return room.chairs[seats[0]].name or say(sides[seats[0]].name) if seats else say(_("The host"))

    template = _template().make_module(
        {
            "_": lambda message, **values: say(_(message, **values)),
            "say": say,
            "called": called,
            "language": language,
            "room": room,
            "sides": sides,
            "levels": LEVELS if match.game.choices else {},
            "holder": holder,
            "mine": mine,
            "is_host": is_host,
            "consulted": consulted,
            "present": present,
            "may_change_hands": may_change_hands(match),
            "is_new": _is_new(referee, holder),
            "longest_name": MAX_NAME,
        }
    )
    seats = [
        chair.player if not (chair.holder or chair.free) else "human" if chair.holder == room.host else GUEST
        for chair in room.chairs
    ]
    names = {f"name{n}": chair.name for n, chair in enumerate(room.chairs, 1) if chair.holder == room.host}
    setup = {"players": match.setup.players, "variant": match.setup.variant or "", **match.setup.options}
    return {
        "says": "room",
        "game": match.game.id,
        "round": room.round,
        "code": room.code,
        "quick": room.quick,
        "full": room.full,
        "host": is_host,
        "seated": bool(mine),
        "consulted": consulted,
        "people": sum(bool(chair.holder or chair.free) for chair in room.chairs),
        "names": [chair.name for seat, chair in enumerate(room.chairs) if chair.name and seat not in mine],
        "form": {"seats": seats, **setup, **names},
        "html": {part: str(getattr(template, part)()).strip() for part in PARTS},
    }


def _is_new(referee: Referee, holder: Holder | None) -> bool:
    """Whether a guest with no name has yet to move. A race's board must not shift as the field goes."""
    room, match = referee.stored, referee.match
    seats = room.seats_of(holder) if holder and holder != room.host and room.round == 1 else []
    if len(seats) != 1 or room.chairs[seats[0]].name or room.over or (match.race and match.moves):
        return False
    return seats[0] not in match.session.actors and seats[0] not in match.sealed


@cache
def _template() -> Template:
    loader = FileSystemLoader(Path(__file__).parent)
    jinja = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return jinja.get_template("panels.html.j2")

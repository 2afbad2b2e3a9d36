"""A pot is known to whoever filled it, until it is served. Nobody knows when the stove will fire."""

from playable.core import Known, Move, Seat
from playable.games.in_teufels_kueche.components import GRILLS
from playable.games.in_teufels_kueche.kitchen import Step
from playable.games.in_teufels_kueche.rules import Dinner


def known(dinner: Dinner, move: Move, seat: Seat | None) -> Known:
    kitchen, (start, _dash, end) = dinner.kitchen, move.partition("-")
    match kitchen.step:
        case Step.MENU:
            return Known(move) if seat == kitchen.seat else Known()
        case Step.WIND:
            return Known()
        case Step.PRESS if dinner.fuse <= kitchen.pressed + kitchen.volley:
            return Known(move, dinner.fuse)
        case Step.MOVE if end in GRILLS:
            return Known(move, dict(dinner.dishes)[kitchen.devils[kitchen.crew()[start]].pot])
    return Known(move)

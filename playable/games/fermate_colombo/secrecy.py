"""A card that is drawn is known to its holder alone, but the Wizard's lie open."""

from playable.core import Known, Move, Seat
from playable.games.fermate_colombo.rules import Voyage


def known(voyage: Voyage, move: Move, seat: Seat | None) -> Known:
    return Known(move) if voyage.drawer in (None, seat, voyage.wizard) else Known()

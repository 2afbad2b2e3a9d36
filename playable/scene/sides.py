"""The usual names of sides, translated once for every game."""

from collections.abc import Callable, Sequence

from playable.core import Seat, Side, Text, _
from playable.scene.art import Art

WHITE, BLACK = _("White"), _("Black")
RED, BLUE, YELLOW, GREEN = _("Red"), _("Blue"), _("Yellow"), _("Green")
ORANGE, PURPLE = _("Orange"), _("Purple")
SOUTH, WEST, NORTH, EAST = _("South"), _("West"), _("North"), _("East")
SEAT_COLOURS = (RED, BLUE, YELLOW, GREEN, ORANGE, PURPLE)


def coloured_sides(art: Callable[[Seat], Art], colours: Sequence[Text] = SEAT_COLOURS) -> list[Side]:
    """A side for each colour, with the badge that `art` draws for its seat."""
    return [Side(colour, art(seat)) for seat, colour in enumerate(colours)]

"""Farook, by Stewart Lamie: four stones in a line, a square or the corners, and two serve both sides."""

from playable.core import Crop, Game, Setup, Side, _
from playable.games.farook.picture import STONES, picture
from playable.games.farook.rules import MOVE_LIMIT, Farook, read_position
from playable.scene import group
from playable.scene.sides import BLACK, WHITE


def start(setup: Setup) -> Farook:
    return Farook(designer=setup.variant == "designer")


GAME = Game(
    id="farook",
    start=start,
    read_position=lambda text, setup: read_position(text, start(setup)),
    picture=picture,
    sides=[Side(WHITE, group(STONES[0], scale=0.66)), Side(BLACK, group(STONES[1], scale=0.66))],
    variants={"designer": _("The designer’s rules")},
    move_limit=MOVE_LIMIT,
    showcase="b2 c3 c2 d2 b3 a2 b4 b1 d3 c1 a4 d4 a1",
    crop=Crop(4, 48, 352, 344),
    effort=14_000,
)

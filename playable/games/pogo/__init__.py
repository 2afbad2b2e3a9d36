"""Pogo, by Laurent Escoffier: hop piles round nine squares until you are on top of every stack."""

from playable.core import Crop, Game, offstage
from playable.games.pogo.picture import SIDES, picture
from playable.games.pogo.rules import Pogo, read_position

GAME = Game(
    id="pogo",
    start=lambda setup: Pogo(),
    read_position=lambda text, setup: read_position(text),
    picture=picture,
    sides=SIDES,
    showcase="a1-b2 b3-b2 c1-c2 c3-c2 b1-b2 a3-b2",
    crop=Crop(14, 2, 344, 372),
    effort=16_000,
    kit=offstage(__name__, "kit.kit"),
)

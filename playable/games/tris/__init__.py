"""Tris: mark three cells in a row."""

from playable.core import Crop, Game, _, offstage
from playable.games.tris.picture import picture, sides
from playable.games.tris.rules import MAGIC_SQUARE, VARIANTS, read_position

# Beside GAME, what is needed to check the magazine's claims.
__all__ = ["GAME", "MAGIC_SQUARE"]

GAME = Game(
    id="tris",
    start=lambda setup: VARIANTS[setup.variant](),
    read_position=read_position,
    picture=picture,
    sides=sides,
    variants={"misere": _("Misère: a row loses"), "wild": _("Wild: either mark"), "fifteen": _("Fifteen")},
    showcase="b2 a3 c3 a1 a2",
    crop=Crop(30, 22, 310, 310),
    kit=offstage(__name__, "kit.kit"),
)

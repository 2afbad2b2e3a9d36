"""Tris: mark three cells in a row."""

from playable.core import Game, _, offstage
from playable.games.tris.picture import picture, sides
from playable.games.tris.rules import VARIANTS, read_position

GAME = Game(
    id="tris",
    start=lambda setup: VARIANTS[setup.variant](),
    read_position=read_position,
    picture=picture,
    sides=sides,
    variants={"misere": _("Misère: a row loses"), "wild": _("Wild: either mark"), "fifteen": _("Fifteen")},
    showcase="b2 a3 c3 a1 a2",
    kit=offstage(__name__, "kit.kit"),
)

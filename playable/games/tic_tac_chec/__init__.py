"""Tic Tac Chec: four in a row, with men that move as in chess."""

from playable.core import Crop, Game, _
from playable.games.tic_tac_chec.picture import SET, picture
from playable.games.tic_tac_chec.rules import MOVE_LIMIT, read_position, start

GAME = Game(
    id="tic-tac-chec",
    start=start,
    read_position=read_position,
    picture=picture,
    sides=SET.sides("R"),
    variants={"captures": _("With captures")},
    move_limit=MOVE_LIMIT,
    showcase="N@b2 B@c2 R@c3 N@b3 P@a1 R@d4 B@d2",
    crop=Crop(14, 62, 332, 332),
    effort=4_000,
)

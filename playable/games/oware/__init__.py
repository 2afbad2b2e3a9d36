"""Oware, by the abapa rules: sow round twelve pits, and capture twos and threes on the far side."""

from playable.core import Crop, Game, offstage
from playable.games.oware.notation import read_position
from playable.games.oware.opponent import mind_cycles
from playable.games.oware.picture import SIDES, picture
from playable.games.oware.rules import Oware, cycle

GAME = Game(
    id="oware",
    start=lambda setup: Oware(),
    read_position=read_position,
    picture=picture,
    sides=SIDES,
    repetition=cycle,
    showcase="f1 a2 e1 c2 b1 f2 a1 e2",
    crop=Crop(0, 0, 360, 340, without=("count",)),
    bot=mind_cycles,
    effort=6_000,
    kit=offstage(__name__, "kit.kit"),
)

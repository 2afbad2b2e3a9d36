"""Brontos, by Alex Randolph: dinosaurs graze a lily pond, and keep only the mouthfuls that they remember."""

from playable.core import Crop, Game, offstage
from playable.families.guesses import candid
from playable.games.brontos.picture import SIDES, picture
from playable.games.brontos.rules import start
from playable.games.brontos.secrecy import known
from playable.games.brontos.strategy import grazer, guess, imagine

GAME = Game(
    id="brontos",
    start=start,
    picture=candid(picture, guess),
    sides=SIDES,
    players=(2, 3, 4),
    rules=2,
    move_limit=2_000,
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    curtain=False,
    bot=grazer,
    showcase="e1 d6 d5 c2 f4 d3 f6 e3 e5 c3 f5 f2 b5 e4 d4 d1 a4 a6 "
    "b3 b6 f3 c5 b2 a2 b4 c6 c1 a1 e6 a3 a5 f1 e2 b1 d2 c4 "
    "red-starts b1 b2-green c2-yellow e6 e5-yellow e4-blue",
    crop=Crop(84, 186, 202, 202),
    kit=offstage(__name__, "kit.kit"),
)

"""Die Osterinsel, by Alex Randolph and Leo Colovini: of the first two statues, the heavier wins."""

from playable.core import Crop, Game, offstage
from playable.families.guesses import FORGETFUL, candid
from playable.games.osterinsel.picture import SIDES, picture
from playable.games.osterinsel.rules import start
from playable.games.osterinsel.secrecy import known
from playable.games.osterinsel.strategy import bot, imagine

GAME = Game(
    id="osterinsel",
    start=start,
    picture=candid(picture, lambda view, hint: FORGETFUL),
    sides=SIDES,
    players=(3, 4),
    usual_players=4,
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    curtain=False,
    bot=bot,
    showcase="rocks-3-6-9-12 rocks-2-5-8-10 dealer-red 6 5 6 3 4 a-blue+6 red-7 b-red+5 blue-6 c-red+6 "
    "yellow-4 green-4 d-yellow+3 green-7 e-green+4 red-11 5 4 2 wild 1 "
    "a-blue+5 red-16 b-quarry c-yellow+2 blue-8",
    crop=Crop(30, 0, 300, 300, words=True),
    kit=offstage(__name__, "kit.kit"),
)

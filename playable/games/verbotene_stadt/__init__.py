"""Die verbotene Stadt, by Randolph and Rüttinger: slide a bribed official into the right pavilion."""

from playable.core import Crop, Game, offstage
from playable.games.verbotene_stadt.picture import SIDES, picture
from playable.games.verbotene_stadt.rules import imagine, start
from playable.games.verbotene_stadt.secrecy import known
from playable.games.verbotene_stadt.strategy import bot

GAME = Game(
    id="verbotene-stadt",
    start=start,
    picture=picture,
    sides=SIDES,
    players=(2, 3, 4),
    usual_players=3,
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    bot=bot,
    showcase="bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb "
    "bribe-bb bribe-bb bribe-rr pavilion-7 f10-e10 red e10-e1 dragon e1-b1 trousers7 bribe-rr bribe-gr keep "
    "pavilion-2 j10-k10 red k10-k15 black f6-e6 red e6-e13 red e13-k13 black k13-k14 red k14-j14 red j14-j15 "
    "black f9-f10 black j15-i15 hat2 bribe-gr bribe-gr keep pavilion-1 k15-k3 red k3-e3 red e3-e13 black",
    crop=Crop(60, 40, 240, 240),
    kit=offstage(__name__, "kit.kit"),
)

"""In Teufels Küche, by Alex Randolph: devils in chef's hats fight over covered pots."""

from playable.core import Crop, Game, offstage
from playable.families.guesses import candid
from playable.games.in_teufels_kueche.picture import picture, sides
from playable.games.in_teufels_kueche.rules import imagine, start
from playable.games.in_teufels_kueche.secrecy import known
from playable.games.in_teufels_kueche.strategy import bot, guess

GAME = Game(
    id="in-teufels-kueche",
    start=start,
    picture=candid(picture, guess),
    sides=sides,
    players=(2, 3, 4),
    usual_players=4,
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    bot=bot,
    showcase="menu-531m menu-m135 menu-3m51 menu-15m3 pot-A a3 pot-E c6 pot-I f4 pot-M d1 pot-B c2 pot-F b4 "
    "pot-J d5 pot-N e3 pot-C e4 pot-G d2 pot-K b3 pot-O c5 pot-D d6 pot-H f3 pot-L c1 pot-P a4 first-1 "
    "2+2 a1-a3 take-A a3-b3 a1-b1 end 2+3 a6-c6 take-E c6-c5 a6-a4 take-P end "
    "1+2 f6-f4 take-I f6-e6 2+2 f1-d1 take-M d1-d2 f1-f2 end 1+2",
    crop=Crop(0, 0, 360, 360),
    kit=offstage(__name__, "kit.kit"),
)

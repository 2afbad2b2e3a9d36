"""Jagd der Vampire, by Randolph, Obert and de Toffoli: a ketchup-fuelled race for the Great Tomato."""

from playable.core import Crop, Game, offstage
from playable.families.guesses import candid
from playable.games.jagd_der_vampire.picture import SIDES, picture
from playable.games.jagd_der_vampire.rules import start
from playable.games.jagd_der_vampire.secrecy import known
from playable.games.jagd_der_vampire.strategy import bot, guess, imagine

GAME = Game(
    id="jagd-der-vampire",
    start=start,
    picture=candid(picture, guess),
    sides=SIDES,
    players=(2, 3, 4, 5, 6),
    usual_players=3,
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    bot=bot,
    showcase="tomato-2 bridge move elixir2 glove duel1 duel2 bridge elixir4 duel1 elixir3 elixir4 duel3 "
    "s2 s5 s3 move bridge-west 18 bottles+2 7 cards+1 bridge 6 bottles+3",
    crop=Crop(0, 0, 360, 360, words=True),
    kit=offstage(__name__, "kit.kit"),
)

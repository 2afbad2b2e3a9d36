"""Eureka!, by Alex Randolph and Robert Abbott: find the secret rule behind a row of portraits."""

from playable.core import Crop, Game, _, offstage
from playable.families.guesses import candid
from playable.games.eureka.bot import bot, guess, imagine
from playable.games.eureka.picture import SIDES, picture
from playable.games.eureka.rules import EUREKA, NO, YES, Eureka, start
from playable.games.eureka.school import HEADS_UP, LIBERTA, Step
from playable.games.eureka.secrecy import known

# Beside GAME, what is needed to check the magazine's claims.
__all__ = ["EUREKA", "GAME", "NO", "YES", "Eureka", "Step"]

GAME = Game(
    id="eureka",
    start=start,
    picture=candid(picture, guess),
    sides=SIDES,
    players=(2, 3, 4, 5, 6, 7, 8),
    usual_players=3,
    variants={HEADS_UP: _("Heads up, heads down"), LIBERTA: _("Libertà")},
    luck=True,
    interruption=_("Eureka!"),
    secrets=True,
    imagine=imagine,
    known=known,
    bot=bot,
    showcase="card-7 card-20 card-41 keep-7 red-beard green-plain green-hat red-hat green-beard red-plain "
    "green-beard red-plain red-hat red-beard green-plain",
    crop=Crop(8, 132, 172, 172),
    kit=offstage(__name__, "kit.kit"),
    endings=offstage(__name__, "endings.endings"),
)

"""Inkognito, by Alex Randolph and Leo Colovini: find your partner among the masks, then do your mission."""

from playable.core import Crop, Game, offstage
from playable.families.guesses import candid
from playable.games.inkognito.picture import SIDES, picture
from playable.games.inkognito.rules import start
from playable.games.inkognito.secrecy import known
from playable.games.inkognito.strategy import agent, guess, imagine

GAME = Game(
    id="inkognito",
    start=start,
    picture=candid(picture, guess),
    sides=SIDES,
    players=(3, 4, 5),
    usual_players=4,
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    bot=agent,
    showcase="F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta red red+red+yellow short-trovaso "
    "short-accademia short-stefano ask-green-identity B! fat! charlie send-rialto red+blue+black",
    crop=Crop(60, 0, 290, 290, words=True),
    endings=offstage(__name__, "endings.endings"),
)

"""Drago Rosso, by Alex Randolph: fill the golden cup card by card, and stop before a dragon comes."""

from playable.core import Crop, Game
from playable.games.drago_rosso.picture import SIDES, picture
from playable.games.drago_rosso.rules import KNOCK, STAKE, STOP, Wager, start
from playable.games.drago_rosso.strategy import bot, rule_of_thumb

# Beside GAME, what is needed to check the magazine's claims.
__all__ = ["GAME", "KNOCK", "STAKE", "STOP", "Wager"]

GAME = Game(
    id="drago-rosso",
    start=start,
    picture=picture,
    sides=SIDES,
    players=(2, 3, 4, 5, 6),
    usual_players=4,
    luck=True,
    policy=rule_of_thumb,
    bot=bot,
    showcase="2 knock black 3 knock 2 knock 1 knock 3",
    crop=Crop(0, 10, 360, 318, words=True),
)

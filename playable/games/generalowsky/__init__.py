"""Generalowsky, by Alex Randolph: generals ride on each other to Moscow, for medals, or to Siberia."""

from playable.core import Crop, Game
from playable.games.generalowsky.picture import SIDES, picture
from playable.games.generalowsky.rules import start
from playable.games.generalowsky.strategy import bot, rule_of_thumb

GAME = Game(
    id="generalowsky",
    start=start,
    picture=picture,
    sides=SIDES,
    players=(2, 3, 4, 5, 6),
    usual_players=4,
    luck=True,
    policy=rule_of_thumb,
    bot=bot,
    effort=400,
    showcase="black star yellow 3 yellow 3 yellow 3 green 1 red 7 red 5 green 1 yellow 3 yellow 3 green 1",
    crop=Crop(0, 0, 360, 322, words=True),
)

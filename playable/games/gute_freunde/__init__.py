"""Gute Freunde, by Alex Randolph: frogs race round a pond for coins, and share their luck when they meet."""

from playable.core import Crop, Game, offstage
from playable.games.gute_freunde.picture import SIDES, picture
from playable.games.gute_freunde.rules import start

GAME = Game(
    id="gute-freunde",
    start=start,
    picture=picture,
    sides=SIDES,
    players=(2, 3, 4),
    usual_players=4,
    luck=True,
    choices=False,
    showcase="gold silver silver roll 3 roll 2+2 draw gold draw silver roll 0+1+2 roll 1+2+3+3",
    crop=Crop(0, 2, 360, 360, words=True),
    kit=offstage(__name__, "kit.kit"),
)

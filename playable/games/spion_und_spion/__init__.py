"""Spion & Spion, by Alex Randolph: steal the enemy's Bazong, with a traitor in your own ranks."""

from playable.core import Crop, Game, offstage
from playable.families.guesses import candid
from playable.games.spion_und_spion.picture import SIDES, picture
from playable.games.spion_und_spion.rules import start
from playable.games.spion_und_spion.secrecy import known
from playable.games.spion_und_spion.strategy import guess, imagine, spymaster

GAME = Game(
    id="spion-und-spion",
    start=start,
    picture=candid(picture, guess),
    sides=SIDES,
    players=(2, 4),
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    bot=spymaster,
    showcase="numbers-213 numbers-132 traitor-3 traitor-1 draw card-four go-a draw card-three go-d "
    "free-c draw card-two go-b snake-15 go-e draw card-lechz",
    crop=Crop(0, 0, 360, 360, without=("plate",)),
    kit=offstage(__name__, "kit.kit"),
)

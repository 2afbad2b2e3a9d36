"""Das Pferd von Troja, by Alex Randolph: heroes pushed into the wooden horse make others drop out of it."""

from playable.core import Crop, Game, offstage
from playable.families.guesses import candid
from playable.games.pferd_von_troja.picture import picture, sides
from playable.games.pferd_von_troja.rules import start
from playable.games.pferd_von_troja.secrecy import known
from playable.games.pferd_von_troja.strategy import guess, imagine, schemer

GAME = Game(
    id="pferd-von-troja",
    start=start,
    picture=candid(picture, guess),
    sides=sides,
    players=(2, 3, 4),
    usual_players=4,
    move_limit=2_000,
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    bot=schemer,
    showcase="treasures-1030110 red blue load yellow red green 3 card-3 d-123 blue blue yellow 3 card-3 "
    "a-123 green red red 3 card-3 e-123 yellow green blue 3 card-3 d-123 red yellow green 3 "
    "card-3 f-123 blue red yellow 2 card-2 b-12 green blue 3 card-3 c-123 yellow red green 2 "
    "card-2",
    crop=Crop(0, 0, 360, 324, words=True),
    kit=offstage(__name__, "kit.kit"),
)

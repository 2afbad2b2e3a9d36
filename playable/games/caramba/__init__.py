"""Caramba!, by Alex Randolph: a race to a silver mine, where the last one left outside takes the bowl."""

from playable.core import Crop, Game, Option, _, ngettext
from playable.games.caramba.picture import SIDES, picture
from playable.games.caramba.rules import RACES, start
from playable.games.caramba.strategy import bot

LENGTHS = {races: ngettext("{n} race", "{n} races", races) for races in range(1, 7)}

GAME = Game(
    id="caramba",
    start=start,
    picture=picture,
    sides=SIDES,
    players=(2, 3, 4, 5, 6),
    usual_players=4,
    options={"races": Option(_("Number of races"), LENGTHS, RACES)},
    luck=True,
    interruption=_("Offer a bribe"),
    bot=bot,
    showcase="first-1 place-30 place-19 place-12 place-5 ambush-23 throw-1 4 ambush-37 throw-2 3+5 "
    "throw-2 1+2",
    crop=Crop(0, 24, 360, 360, without=("bowl", "fine", "race"), words=True),
)

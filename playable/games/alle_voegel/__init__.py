"""Alle Vögel sind schon da, by Alex Randolph: hear a rhyme, and be the first to touch its picture."""

from playable.core import SPEED, Crop, Game, Race, offstage
from playable.games.alle_voegel.picture import PADS, SIDES, picture
from playable.games.alle_voegel.rules import TICK_LENGTH, start
from playable.games.alle_voegel.strategy import react

GAME = Game(
    id="alle-voegel",
    start=start,
    picture=picture,
    sides=SIDES,
    players=(2, 3, 4, 5, 6),
    options={"speed": SPEED},
    luck=True,
    race=Race(TICK_LENGTH, react, PADS, keys="103857"),  # the letters belong to the tiles
    showcase="owl cake duck train moon snail bell cat flower fish boat pig bird sun horse key butterfly tree "
    "cow balloon bunny star turtle umbrella bee read-bird tick tick tick blue-m",
    crop=Crop(0, 0, 218, 218),
    kit=offstage(__name__, "kit.kit"),
)

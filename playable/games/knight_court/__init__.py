"""Knight Court, by Jason D. Wittman: chess on nine squares, with the knight as king."""

from playable.core import Crop, Game
from playable.games.knight_court.picture import SET, picture
from playable.games.knight_court.rules import START, read_position

GAME = Game(
    id="knight-court",
    start=lambda setup: read_position(START, setup),
    read_position=read_position,
    picture=picture,
    sides=SET.sides("N"),
    showcase="c1-c2",
    crop=Crop(34, 80, 292, 292),
    effort=2_000,
)

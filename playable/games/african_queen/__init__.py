"""African Queen, by Alex Randolph: draughts on every square, with leapfrog and magic rings."""

from playable.core import Crop, Game, offstage
from playable.families.stand_in import seen_as
from playable.games.african_queen.opponent import Thrifty
from playable.games.african_queen.picture import SIDES, picture
from playable.games.african_queen.rules import MOVE_LIMIT, AfricanQueen, read_position

GAME: Game = Game(
    id="african-queen",
    start=lambda setup: AfricanQueen(),
    read_position=lambda text, setup: read_position(text),
    picture=picture,
    sides=SIDES,
    move_limit=MOVE_LIMIT,
    showcase="ring-d2 d2-c3 ring-e6 e6-f5 f1-f3 b7-b5",
    crop=Crop(16, 58, 338, 338),
    bot=lambda seen, level, rng, budget: seen_as(Thrifty, seen),
    appraise=lambda seen, budget: seen_as(Thrifty, seen),
    effort=3_000,
    kit=offstage(__name__, "kit.kit"),
    beats_random=0.9,
)

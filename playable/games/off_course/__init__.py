"""Off Course, by Alex Randolph: draw straight strokes, and be the one who closes them into one circuit."""

from playable.core import Crop, Game, offstage
from playable.families.pencil import SIDES
from playable.games.off_course.bot import appraise, bot
from playable.games.off_course.picture import picture
from playable.games.off_course.rules import OffCourse

GAME = Game(
    id="off-course",
    start=lambda setup: OffCourse(),
    picture=picture,
    sides=SIDES,
    showcase="a2-a6 a6-c6 c6-c4 c4-e4 e6-f6 f6-f3 f3-d3 e1-b1 b1-b2 e4-e5 d3-d2 d2-e2",
    crop=Crop(0, 0, 360, 424),
    bot=bot,
    appraise=appraise,
    effort=120_000,
    kit=offstage(__name__, "kit.kit"),
    beats_random=0.9,
)

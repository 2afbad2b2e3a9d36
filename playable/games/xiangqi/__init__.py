"""Xiangqi, Chinese chess: two armies across a river, and two generals who never leave their palaces."""

from typing import TYPE_CHECKING

from playable.core import Crop, Game, offstage
from playable.games.xiangqi.fen import read_position
from playable.games.xiangqi.formats import FORMATS
from playable.games.xiangqi.opponent import appraise, choose
from playable.games.xiangqi.picture import SIDES, picture
from playable.games.xiangqi.rules import Xiangqi
from playable.games.xiangqi.rulings import OPTIONS, judge

if TYPE_CHECKING:
    from playable.core import Goals


def _goals() -> "Goals":
    from playable.games.xiangqi.goals import GOALS

    return GOALS


GAME = Game(
    id="xiangqi",
    start=lambda setup: Xiangqi(),
    read_position=read_position,
    picture=picture,
    sides=SIDES,
    options=OPTIONS,
    repetition=judge,
    formats=FORMATS,
    showcase="h3e3 h10g8 h1g3 i10h10 i1h1 b10c8 c4c5 g7g6",
    crop=Crop(0, 28, 360, 396),
    bot=choose,
    appraise=appraise,
    effort=4_000,
    goals=_goals,
    mate=offstage(__name__, "mate.shortest"),
    compose=offstage(__name__, "mining.problems"),
)

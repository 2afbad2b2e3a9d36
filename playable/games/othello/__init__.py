"""Othello: trap a line of discs between two of yours, and it turns to your colour."""

from typing import TYPE_CHECKING

from playable.core import Crop, Game, Side, _, offstage
from playable.games.othello.formats import FORMATS
from playable.games.othello.picture import BADGES, picture
from playable.games.othello.rules import SIZES, read_position, start
from playable.games.othello.strategy import appraise, bot
from playable.scene.sides import BLACK, WHITE

if TYPE_CHECKING:
    from playable.core import Goals


def _goals() -> "Goals":
    from playable.games.othello.goals import GOALS

    return GOALS


GAME = Game(
    id="othello",
    start=lambda setup: start(SIZES[setup.variant]),
    read_position=lambda text, setup: read_position(text, SIZES[setup.variant]),
    picture=picture,
    sides=[Side(BLACK, BADGES[0]), Side(WHITE, BADGES[1])],
    variants={"6x6": _("A board of 6×6"), "4x4": _("A board of 4×4, solved")},
    formats=FORMATS,
    showcase="f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7 g5 h6",
    crop=Crop(14, 14, 344, 344),
    bot=bot,
    appraise=appraise,
    effort=8_000,
    goals=_goals,
    kit=offstage(__name__, "kit.kit"),
    themes=offstage(__name__, "mining.themes"),
)

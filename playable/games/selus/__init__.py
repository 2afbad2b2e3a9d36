"""Selus, of the Eritrean highlands: sow in relays round three rows of pits, and make traps of the fours."""

from typing import TYPE_CHECKING

from playable.core import Crop, Game, _, offstage
from playable.games.selus.notation import read_position
from playable.games.selus.picture import SIDES, picture
from playable.games.selus.rules import start

if TYPE_CHECKING:
    from playable.core import Goals


def _goals() -> "Goals":
    from playable.games.selus.goals import GOALS

    return GOALS


GAME = Game(
    id="selus",
    start=start,
    read_position=read_position,
    picture=picture,
    sides=SIDES,
    variants={"massawa": _("Massawa: some captures earn another move")},
    showcase="d1 d3 a1 b3 b1 f3 f1 a3",
    crop=Crop(0, 68, 360, 312, words=True),
    effort=10_000,
    goals=_goals,
    kit=offstage(__name__, "kit.kit"),
    markers=("wegue-",),
    themes=offstage(__name__, "mining.themes"),
)

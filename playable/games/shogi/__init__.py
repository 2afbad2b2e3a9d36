"""Shogi: chess in which captured pieces change sides, and may be dropped back on the board."""

from typing import TYPE_CHECKING

from playable.core import Crop, Game, Side, offstage
from playable.games.shogi import csa, kif, player, rulings, usi
from playable.games.shogi.art import INK, WEDGE
from playable.games.shogi.picture import picture
from playable.games.shogi.sfen import START, read_sfen
from playable.scene import path
from playable.scene.sides import BLACK, WHITE

if TYPE_CHECKING:
    from playable.core import Goals


def _goals() -> "Goals":
    from playable.games.shogi.goals import GOALS

    return GOALS


GAME = Game(
    id="shogi",
    start=lambda setup: read_sfen(START),
    picture=picture,
    sides=[
        Side(BLACK, path(WEDGE, INK, stroke="#fff8e6", stroke_width=1.5)),
        Side(WHITE, path(WEDGE, "#fff8e6", stroke=INK, stroke_width=1.5)),
    ],
    options={rulings.RULINGS: rulings.WAIVER},
    read_position=read_sfen,
    repetition=rulings.judge,
    formats=(kif.KIF, csa.CSA, usi.USI, usi.SFEN),
    showcase="7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d 8e8f 8g8f 8b8f 2d3d 2b8h+",
    crop=Crop(3, 62, 344, 358),
    bot=player.choose,
    appraise=player.appraise,
    effort=6_000,
    goals=_goals,
    mate=offstage(__name__, "mate.shortest"),
    kit=offstage(__name__, "kit.kit"),
    compose=offstage(__name__, "mining.problems"),
)

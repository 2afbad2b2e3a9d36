"""Meridian, by Leo Colovini, as the magazine cuts it down for two: towers that rise to the north."""

from playable.core import Crop, Game, offstage
from playable.games.meridian.notation import read_position
from playable.games.meridian.picture import SIDES, picture
from playable.games.meridian.rules import ISLAND, MERIDIANS, PARALLELS, Meridian, parts
from playable.games.meridian.strategy import bot, thriftily

# Beside GAME, what is needed to check the magazine's claims.
__all__ = ["GAME", "ISLAND", "MERIDIANS", "PARALLELS", "parts"]

GAME = Game(
    id="meridian",
    start=lambda setup: Meridian(),
    read_position=lambda text, setup: read_position(text),
    picture=picture,
    sides=SIDES,
    showcase="b4-4 e3-3 h2-2 b2-2 e5-6 g4-5 d2-2 c5-4 a1-2 h4-3 f3-3 i1-2 e1-1 a3-3 g3-2",
    crop=Crop(14, 24, 342, 342),
    bot=bot,
    appraise=thriftily,
    effort=12_000,
    kit=offstage(__name__, "kit.kit"),
)

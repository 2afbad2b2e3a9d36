"""Rubik's Eclipse, by Ernő Rubik: tip over an enemy piece, place your own, and lock three alike in a row."""

from playable.core import Crop, Game, Side, _, offstage
from playable.games.rubiks_eclipse.picture import TILES, picture
from playable.games.rubiks_eclipse.rules import GOLD, MOON, SILVER, SUN, Eclipse, read_position
from playable.scene import group

GAME = Game(
    id="rubiks-eclipse",
    start=lambda setup: Eclipse(),
    read_position=lambda text, setup: read_position(text),
    picture=picture,
    sides=[
        Side(_("Sun"), group(TILES[SUN][GOLD], scale=0.62)),
        Side(_("Moon"), group(TILES[MOON][SILVER], scale=0.62)),
    ],
    showcase="b2g b2-b3:c2g c2-c3:a1g a1-b1:d4g d4-d3:c2g b1-a1:b2g b2-a2:b4s b4-a4:d1g",
    crop=Crop(10, 50, 340, 340),
    effort=12_000,
    kit=offstage(__name__, "kit.kit"),
)

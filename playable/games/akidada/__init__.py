"""Akidada, of Nigeria: a small morris of dry grass against fresh, on two squares drawn in the earth."""

from playable.core import Crop, Game, Side, _
from playable.games.akidada.picture import GRASS, picture
from playable.games.akidada.rules import Akidada, read_position
from playable.scene import group

GAME = Game(
    id="akidada",
    start=lambda setup: Akidada(),
    read_position=lambda text, setup: read_position(text),
    picture=picture,
    sides=[Side(_("Straw"), group(GRASS[0], scale=0.72)), Side(_("Grass"), group(GRASS[1], scale=0.72))],
    showcase="c2 d3 b3 c4 b2 d2 d4 b4 c1 e3",
    crop=Crop(32, 62, 310, 310),
)

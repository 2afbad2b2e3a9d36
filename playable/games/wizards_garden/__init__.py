"""Wizard's Garden, by Tim Schutz: plant flowers that turn their neighbours, and harvest four alike."""

from playable.core import Crop, Game, Side, offstage
from playable.games.wizards_garden.picture import HATS, picture
from playable.games.wizards_garden.rules import Garden, read_position
from playable.scene.sides import ORANGE, PURPLE

GAME = Game(
    id="wizards-garden",
    start=lambda setup: Garden(),
    read_position=lambda text, setup: read_position(text),
    picture=picture,
    sides=[Side(PURPLE, HATS[0]), Side(ORANGE, HATS[1])],
    showcase="a1w c2b b3w d4b b2w c3b a3b d2w c4w",
    crop=Crop(8, 50, 344, 340),
    effort=12_000,
    kit=offstage(__name__, "kit.kit"),
)

"""Auto-Hop, by Alex Randolph: cars hop on each other's roofs, and the top of the pile wins."""

from playable.core import Crop, Game, Option, _, ngettext, offstage
from playable.games.auto_hop.picture import SIDES, picture
from playable.games.auto_hop.rules import ROAD_TILES, start

TILES = {tiles: ngettext("{n} road tile", "{n} road tiles", tiles) for tiles in range(1, ROAD_TILES + 1)}

GAME = Game(
    id="auto-hop",
    start=start,
    picture=picture,
    sides=SIDES,
    players=(2, 3, 4, 5, 6),
    usual_players=4,
    options={"tiles": Option(_("Length of the road"), TILES, ROAD_TILES)},
    luck=True,
    choices=False,
    showcase="roll 6 roll 6 roll 3 roll 6 roll 4 roll 6 roll 5 roll 2 roll 6",
    crop=Crop(130, 140, 230, 230, words=True),
    kit=offstage(__name__, "kit.kit"),
)

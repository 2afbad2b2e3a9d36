"""Schatzinsel, by Alex Randolph: English and pirates race their chests through a forest that turns."""

from playable.core import Crop, Game, Option, _, offstage
from playable.games.schatzinsel.picture import SIDES, picture
from playable.games.schatzinsel.rules import BY_HAND, BY_LOT, start
from playable.games.schatzinsel.strategy import bot

GAME = Game(
    id="schatzinsel",
    start=start,
    picture=picture,
    sides=SIDES,
    variants={"long": _("Long game: eight chests each, nine to win")},
    options={
        "forest": Option(
            _("The forest"), {BY_HAND: _("Laid by the players"), BY_LOT: _("Laid by lot")}, BY_HAND
        )
    },
    luck=True,
    bot=bot,
    effort=2_000,
    showcase=(
        "star d1 way3 clover e3 way5 lane a1 way3 star a3 way3 bow b1 way4 bow a2 way3 knot c2 way6 lane b2 "
        "way1 lane e2 way1 star c1 way2 bow e1 way2 bow c4 way2 lane b4 way1 knot d2 way6 star c3 way3 knot "
        "c5 way2 knot d3 way3 clover b3 way1 bow d4 way1 red1 camp-a1 red0 camp-e3 b2 allow way2 b1 allow "
        "way6 e3-ship red2 c2 object yield e1 way1 camp-b2 red1 e1 object contest red2 camp-e2 e2-c5 red1 "
        "b2-d1 red2 e2 object yield e1 way2 camp-e3 red1 camp-b3 red2 e3-ship"
    ),
    crop=Crop(0, 50, 360, 360, without=("ledger", "ship")),
    kit=offstage(__name__, "kit.kit"),
)

"""Das Geheimnis der Schatzinsel, by Alex Randolph: two crews after gold, and islanders whom nobody sees."""

from playable.core import Crop, Game, _, offstage
from playable.games.geheimnis_der_schatzinsel.picture import picture, sides
from playable.games.geheimnis_der_schatzinsel.rules import start
from playable.games.geheimnis_der_schatzinsel.strategy import bot

GAME = Game(
    id="geheimnis-der-schatzinsel",
    start=start,
    picture=picture,
    sides=sides,
    players=(3,),
    variants={"three-games": _("A match of three games, with the roles going round")},
    luck=True,
    bot=bot,
    effort=2_000,
    showcase=(
        "red4 a3 knot way2 b3 lane way2 camp-b3 c3 lane way2 red1 c5 star way1 a1 knot way6 a2 knot way5 "
        "red3 a2 way3 c5 way3 a3 way4 red2 b3-c3 d2 clover way4 red1 a2 allow way4 a3 allow way2 b4 lane "
        "way2 red2 red1 c2 bow way2 red2 c4 star way2 done red0 a2 way6 a1 way3 c2 way4 red2 camp-a3 "
        "camp-b3 red3 a1 allow way5 red1 a1 way4 d2 way3 done red4 d3 bow way1 e2 lane way1 e1 bow way3 "
        "camp-e1 red3 camp-a3 red1 red2 pass red2 red2 e1-ship camp-e1 red2 camp-a3 red0 pass a2 allow way1 "
        "red2 red2 camp-a3 red1 red1 red1 red1 red2 a3-a2 e1-ship red1 c1 knot way6 camp-a1 b2 bow way5 "
        "red3 a3 way3"
    ),
    crop=Crop(0, 50, 360, 360, without=("ledger", "hoard", "ship")),
    kit=offstage(__name__, "kit.kit"),
)

"""Baggage Claim, by Alex Randolph: fly from airport to airport, and find ten suitcases in order."""

from playable.core import Crop, Game, offstage
from playable.families.guesses import BY_MEMORY, candid
from playable.games.baggage_claim.picture import SIDES, picture
from playable.games.baggage_claim.rules import COPIES, start
from playable.games.baggage_claim.secrecy import known
from playable.games.baggage_claim.strategy import imagine, traveller

# Beside GAME, what is needed to check the magazine's claims.
__all__ = ["COPIES", "GAME"]

GAME = Game(
    id="baggage-claim",
    start=start,
    picture=candid(picture, lambda view, hint: BY_MEMORY),
    sides=SIDES,
    players=(2, 3, 4),
    move_limit=4_000,
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    curtain=False,
    bot=traveller,
    showcase="a2 1 d3 2 g1 3 g2 4 c4 7 f1 1 j2 2 h3 6 e1 5 b2 9 i4 3 f3 8",
    crop=Crop(0, 0, 360, 378, words=True),
    kit=offstage(__name__, "kit.kit"),
)

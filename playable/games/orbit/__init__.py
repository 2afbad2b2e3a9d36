"""Orbit, by Alex Randolph: run six moves in your head, and be quick to claim the carrier that does best."""

from playable.core import SPEED, Crop, Game, Race, _, offstage
from playable.games.orbit.picture import PADS, SIDES, holding, picture
from playable.games.orbit.rules import STRICT, start
from playable.games.orbit.secrecy import known
from playable.games.orbit.strategy import caller, imagine, react

GAME = Game(
    id="orbit",
    start=start,
    picture=picture,
    sides=SIDES,
    players=(3, 4, 5, 6),
    variants={STRICT: _("Any payment by the bank ends a round")},
    options={"speed": SPEED},
    luck=True,
    # Blocks of six keys, far apart, that lie alike on English and Italian keyboards.
    race=Race(1000, react, PADS, ("123QWE", "JKLM,.", "ASDZXC", "789UIO", "FGHVBN", "456RTY"), holding),
    secrets=True,
    imagine=imagine,
    known=known,
    curtain=False,
    bot=caller,
    showcase="space-1 space-4 space-6 space-2 space-7 space-3 die-2 die-3 die-4 die-1 die-5 die-6 clockwise "
    "tick moon-yellow",
    crop=Crop(33, 82, 294, 294, without=("symbol1", "symbol2", "emptied"), words=True),
    kit=offstage(__name__, "kit.kit"),
)

"""Hol's der Geier, by Alex Randolph: secret bids for mice and against vultures, where equal bids cancel."""

from playable.core import Crop, Game, _
from playable.games.hols_der_geier.picture import SIDES, picture
from playable.games.hols_der_geier.rules import LOST_PRIZE, MYSTERY_HAND, start
from playable.games.hols_der_geier.secrecy import known
from playable.games.hols_der_geier.strategy import imagine, rule_of_thumb

GAME = Game(
    id="hols-der-geier",
    start=start,
    picture=picture,
    sides=SIDES,
    players=(2, 3, 4, 5),
    usual_players=3,
    variants={MYSTERY_HAND: _("Mystery hand"), LOST_PRIZE: _("Lost prize")},
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    policy=rule_of_thumb,
    effort=12_000,
    showcase="+4 6 9 2 -3 11 7 7 +7 13 3 10 -2 5 5 5 +9 15",
    crop=Crop(112, 0, 176, 122),
)

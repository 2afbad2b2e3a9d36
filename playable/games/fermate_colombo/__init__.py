"""Fermate Colombo!, by Alex Randolph and Hajo Bücken: cast spells together, until the caravel falls apart."""

from playable.core import Crop, Game, _, offstage
from playable.families.guesses import candid
from playable.games.fermate_colombo.picture import SIDES, picture
from playable.games.fermate_colombo.rules import HAND, TABLE_TALK, start
from playable.games.fermate_colombo.secrecy import known
from playable.games.fermate_colombo.strategy import conjurer, guess, imagine

GAME = Game(
    id="fermate-colombo",
    start=start,
    picture=candid(picture, guess),
    sides=SIDES,
    players=tuple(HAND),
    together=True,
    variants={TABLE_TALK: _("Table talk: each partner names a spell before the lead")},
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    bot=conjurer,
    showcase=(
        "spectre whirlpool monks rats rats marble madness sirens voices spectre whale wave octopus wave calm "
        "sleep calm sirens whirlpool rats rats*2 marble whale rats monks calm wave bell serpent sirens"
    ),
    crop=Crop(245, 0, 115, 115),
    kit=offstage(__name__, "kit.kit"),
)

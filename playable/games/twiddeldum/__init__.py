"""Twiddeldum, by Alex Randolph: rival photographers in Alice's Wonderland."""

from playable.core import Crop, Game, _, offstage
from playable.families.guesses import candid
from playable.games.twiddeldum.picture import SIDES, picture
from playable.games.twiddeldum.rules import start
from playable.games.twiddeldum.secrecy import known
from playable.games.twiddeldum.strategy import bot, guess, imagine

GAME = Game(
    id="twiddeldum",
    start=start,
    picture=candid(picture, guess),
    sides=SIDES,
    players=(2, 3, 4, 5),
    usual_players=3,
    variants={"gibson": _("Gibson’s deck")},
    luck=True,
    secrets=True,
    imagine=imagine,
    known=known,
    bot=bot,
    showcase=(
        "hatter worth-5 rabbit worth-3 twins worth-1 protect-hatter-1 draw alice-1 cat worth-3 "
        "protect-rabbit-1 draw alice-3 3 good2+bad1 protect-twins-1 draw alice-2 hatter worth-0 "
        "protect-cat-1 draw alice-2"
    ),
    crop=Crop(0, 0, 360, 360, without=("pile",), words=True),
    kit=offstage(__name__, "kit.kit"),
)

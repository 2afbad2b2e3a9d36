"""Der Rattenfänger von Hameln, by Alex Randolph: together, free the children from the Pied Piper's caves."""

from playable.core import Crop, Game, Option, _
from playable.games.rattenfaenger.picture import SIDES, picture
from playable.games.rattenfaenger.rules import CHILDREN, FEWEST_CHILDREN, FORTY, USUAL, start
from playable.games.rattenfaenger.strategy import guide

GOALS = {USUAL: _("50, or 40 in the variant")} | {
    str(n): _("{n} children", n=n) for n in range(FEWEST_CHILDREN + 1, CHILDREN)
}

GAME = Game(
    id="rattenfaenger",
    start=start,
    picture=picture,
    sides=SIDES,
    players=(2, 3, 4, 5, 6),
    together=True,
    variants={FORTY: _("Forty children, for the youngest players")},
    options={"children": Option(_("Children to free"), GOALS, USUAL)},
    luck=True,
    bot=guide,
    showcase="roll 4 start-12 roll 3 start-6 roll 4 start-12 roll 4 start-12 roll 2 12-17 roll 2 12-17",
    crop=Crop(0, 0, 360, 360),
)

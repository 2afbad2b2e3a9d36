"""Gomoku: make a row of exactly five stones."""

from playable.core import Crop, Game, Option, _, offstage
from playable.families.goban import ALL_LETTERS, read_start
from playable.games.gomoku.formats import SGF
from playable.games.gomoku.picture import SIDES, picture
from playable.games.gomoku.rules import USUAL, begin
from playable.games.gomoku.strategy import appraise, bot

# Stored games name this option. It changes nothing, since the table magnifies close points.
PRESSES = {1: _("One press"), 2: _("Aim, then press again")}

GAME = Game(
    id="gomoku",
    start=lambda setup: begin(USUAL),
    read_position=lambda text, setup: begin(read_start(text, ALL_LETTERS)),
    picture=picture,
    sides=SIDES,
    options={"presses": Option(_("Placing a stone"), PRESSES, 1, offered=False)},
    formats=[SGF],
    showcase="h8 i9 i7 g9 h9 h7 j8 i8 g6 j9 k10 g8 h6 k9 l9 f9 e10 g10 g11 i6 j5 f7 e6 f6 f8",
    crop=Crop(80, 70, 220, 220),
    bot=bot,
    appraise=appraise,
    effort=2_500,
    kit=offstage(__name__, "kit.kit"),
)

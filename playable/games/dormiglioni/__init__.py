"""Dormiglioni, by Alex Randolph: draw sleepers, each in a new pose, and find room for the last one."""

from playable.core import Crop, Game, offstage
from playable.families.guesses import candid
from playable.families.pencil import SIDES
from playable.games.dormiglioni.bot import appraise, bot, guess
from playable.games.dormiglioni.picture import picture
from playable.games.dormiglioni.rules import Dormiglioni
from playable.games.dormiglioni.sleepers import BODIES, POSES, pose_of

# Beside GAME, what is needed to check the magazine's claims.
__all__ = ["BODIES", "GAME", "POSES", "pose_of"]

GAME = Game(
    id="dormiglioni",
    start=lambda setup: Dormiglioni(),
    picture=candid(picture, guess),
    sides=SIDES,
    showcase="a6-a5-b4-a3 c6-d5-e6-f6 c4-c3-b2-a2 f4-e4-e3-f2 d2-c1-d1-e1",
    crop=Crop(12, 40, 334, 334),
    bot=bot,
    appraise=appraise,
    effort=1_500_000,
    kit=offstage(__name__, "kit.kit"),
    beats_random=0.9,
)

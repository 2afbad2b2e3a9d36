"""Go on 9×9: surround more of the board than the other side. Records of other sizes open too."""

from playable.core import Crop, Game, Option, _, offstage
from playable.families.goban import GO_LETTERS, read_start
from playable.games.go.formats import SGF
from playable.games.go.picture import SIDES, picture
from playable.games.go.rules import MOVE_LIMIT, OURS, SIMPLE_KO, SUICIDE, USUAL, begin
from playable.games.go.strategy import appraise, bot

RULINGS = {OURS: _("Superko"), SIMPLE_KO: _("Simple ko"), SUICIDE: _("Simple ko, and suicide allowed")}

GAME = Game(
    id="go",
    start=lambda setup: begin(USUAL, str(setup.options["rulings"])),
    read_position=lambda text, setup: begin(read_start(text, GO_LETTERS), str(setup.options["rulings"])),
    picture=picture,
    sides=SIDES,
    options={"rulings": Option(_("Repetition"), RULINGS, OURS, offered=False)},
    move_limit=MOVE_LIMIT,
    repetition=lambda session: None,  # the ko rule sees to it
    formats=[SGF],
    showcase="e5 c4 d3 c3 d7 g4 g6 e4 d4 f3 c5 e2 b4 d2 b3 c2 h5 h4 f5 b2",
    crop=Crop(8, 8, 208, 208),
    bot=bot,
    appraise=appraise,
    effort=600,
    kit=offstage(__name__, "kit.kit"),
)

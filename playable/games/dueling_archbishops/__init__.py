"""Dueling Archbishops, by Jason D. Wittman: chess on six squares, with a fool that keeps changing."""

from playable.core import Crop, Game, _, offstage
from playable.games.dueling_archbishops.picture import SET, picture
from playable.games.dueling_archbishops.rules import START, read_position

GAME = Game(
    id="dueling-archbishops",
    start=lambda setup: read_position(START, setup),
    read_position=read_position,
    picture=picture,
    sides=SET.sides("A"),
    variants={"designer": _("The designer’s fool")},
    showcase="b1-a2",
    crop=Crop(0, 0, 360, 440),
    effort=2_000,
    kit=offstage(__name__, "kit.kit"),
)

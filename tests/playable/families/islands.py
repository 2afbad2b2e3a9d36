"""Short ways for the two treasure islands' tests to set a scene."""

from playable.families.island.forest import KIND_NAMES, NAMES
from playable.families.island.rules import ENGLISH, NOBODY, PIRATES


def forest(**tiles):
    """Such as c3="lane2": the lane, in its second way round. Other tiles are "clover1"."""
    names = (tiles.get(name, "clover1") for name in NAMES)
    return tuple(6 * KIND_NAMES.index(name[:-1]) + int(name[-1]) - 1 for name in names)


def men(english="", pirates=""):
    return tuple(ENGLISH if name in english else PIRATES if name in pirates else NOBODY for name in NAMES)


def after(position, moves):
    for move in moves.split():
        assert move in position.moves(), f"{move} is not among {position.moves()}"
        assert position.events(move)
        position = position.play(move)
    return position

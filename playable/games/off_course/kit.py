"""Off Course: sheets of points."""

from playable.families.paper import Kit, Say, dotted, repeated
from playable.games.off_course.picture import LAYOUT


def kit(say: Say) -> Kit:
    sheets = repeated(dotted(LAYOUT), 2, 3, say("Six games", "Sei partite"))
    return Kit([sheets], notes=[say("You also need a pencil.", "Serve anche una matita.")])

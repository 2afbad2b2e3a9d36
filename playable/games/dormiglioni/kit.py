"""Dormiglioni: sheets of points, and the poses to tick off."""

from playable.families.paper import Kit, Say, dotted, framed, repeated
from playable.games.dormiglioni.picture import LAYOUT, PAPER, _chart


def kit(say: Say) -> Kit:
    sheets = repeated(dotted(LAYOUT), 2, 3, say("Six games", "Sei partite"))
    poses = framed(_chart(frozenset()).replace(PAPER, "#fff"), name=say("The poses", "Le pose"))
    return Kit([sheets, poses], notes=[say("You also need a pencil.", "Serve anche una matita.")])

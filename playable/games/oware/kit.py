"""Oware: two rows of pits, and the seeds."""

from playable.families.paper import Kit, Say, opening
from playable.families.paper.sowing import pits, seeds
from playable.games.oware import GAME
from playable.games.oware.picture import CREAM, MIDDLE
from playable.scene import group, stroke


def kit(say: Say) -> Kit:
    scene = opening(GAME)
    part, note = seeds(scene, say)
    arrows = "".join(
        group(
            stroke("M-12 0H12l-5-3m5 3l-5 3", CREAM, 1.2),
            MIDDLE[0],
            MIDDLE[1] + y,
            turn,
        )
        for y, turn in ((73, 0), (-73, 180))
    )
    return Kit([pits(scene, arrows)], [part], notes=[note])

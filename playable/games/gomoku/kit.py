"""Gomoku: a stone for every point."""

from playable.families.goban_art import STONES
from playable.families.paper import Kit, Part, Say, board_of, cells, opening, times
from playable.games.gomoku import GAME


def kit(say: Say) -> Kit:
    scene = opening(GAME)
    points = len(cells(scene))
    stones = times(points - points // 2, STONES[0]) + times(points // 2, STONES[1])
    note = say(
        "No stone ever moves, so two pencils will do instead.",
        "Le pietre non si spostano mai: al loro posto bastano due matite.",
    )
    part = Part(say("Stones", "Pietre"), stones, (13.2, 13.2), margin=2)
    return Kit([board_of(scene, width=240)], [part], notes=[note])

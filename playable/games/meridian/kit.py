"""Meridian: a tower's height must be read at a glance, which paper floors need a pencil for."""

from playable.families.paper import CHIP, INK, Board, Kit, Part, Say, board_of, opening, times
from playable.games.meridian import GAME, rules
from playable.games.meridian.art import STONES
from playable.games.meridian.picture import QUAY, WIDTH
from playable.scene import rect


def kit(say: Say) -> Kit:
    floors = [rect(20, 20, wall, rx=2, stroke=INK) for wall, _shade, _ink in STONES]
    part = Part(say("Floors", "Piani"), times(rules.FLOORS, *floors), CHIP, margin=2.5)
    note = say(
        "Paper towers are low, so pencil each one’s height beside its city.",
        "Le torri di carta sono basse: scrivi a matita l’altezza di ognuna accanto alla sua città.",
    )
    chart = board_of(opening(GAME))
    return Kit([Board(chart.art, (0, 0, WIDTH, QUAY - 1))], [part], notes=[note])

"""Selus: three rows of pits with their route, the seeds, and markers for the wegue."""

from playable.families.paper import CHIP, Board, Kit, Part, Say, board_of, drawn, opening, things, times
from playable.families.paper.sowing import seeds
from playable.games.selus import GAME, rules
from playable.games.selus.picture import BADGES


def kit(say: Say) -> Kit:
    scene = opening(GAME)
    part, note = seeds(scene, say)
    markers = Part(say("Wegue markers", "Segnalini per i wegue"), times(rules.PITS // 2, *BADGES), CHIP)
    board = board_of(scene, only=["board"], width=230)
    signs = drawn(item for item in things(scene, "shape") if item.id == "signs")  # too small to pale
    return Kit([Board(board.art + signs, board.box, board.width)], [part, markers], notes=[note])

"""African Queen: the rings are tokens to lay on a piece."""

from dataclasses import replace

from playable.families.paper import Kit, Part, Say, kit_of, opening, things, times
from playable.games.african_queen import GAME, rules
from playable.games.african_queen.picture import LOOSE_RING


def kit(say: Say) -> Kit:
    plain = kit_of(GAME, say, only=["board"])
    men = [item.art for item in things(opening(GAME), "piece") if item.pick in rules.BOARD.index]
    rings = Part(say("Rings", "Anelli"), times(2 * rules.RINGS, LOOSE_RING), (11, 11))
    note = say(
        "Lay a ring on its piece, and move the two together.", "Posa l’anello sul pezzo e muovili insieme."
    )
    return Kit(plain.boards, [replace(plain.parts[0], faces=men), rings], notes=[note])

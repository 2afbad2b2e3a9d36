"""Wizard's Garden: two-sided flowers, and the pawn that breaks a tie."""

from playable.families.paper import Kit, Part, Say, board_of, opening, times
from playable.games.wizards_garden import GAME, rules
from playable.games.wizards_garden.picture import BLOOMS, PAWN


def kit(say: Say) -> Kit:
    white, black = BLOOMS[rules.WHITE], BLOOMS[rules.BLACK]
    parts = [
        Part(say("Flowers", "Fiori"), times(rules.DISCS, white), (23, 23), black),
        Part(say("Pawn", "Pedone"), [PAWN], stands=True),
    ]
    return Kit([board_of(opening(GAME), only=["coordinates"], width=130)], parts)

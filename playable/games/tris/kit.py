"""Tris: grids for a pencil, and the nine cards of Fifteen."""

from playable.families.paper import INK, SMALL_CARD, Kit, Part, Say, blank, carded, repeated
from playable.games.tris.picture import GRID
from playable.scene import lettering


def kit(say: Say) -> Kit:
    cards = [carded(blank(30, 30) + lettering(number, 30, INK)) for number in range(1, 10)]
    return Kit(
        [repeated(GRID, 3, 4, say("Grids", "Griglie"))],
        [Part(say("Cards for Fifteen", "Carte per il gioco del quindici"), cards, SMALL_CARD)],
        notes=[say("You also need a pencil.", "Serve anche una matita.")],
    )

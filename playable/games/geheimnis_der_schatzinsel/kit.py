"""Das Geheimnis der Schatzinsel: hexagonal tiles, and sacks of gold."""

from playable.families.island.art import SACK
from playable.families.island.kit import island
from playable.families.paper import CHIP, Kit, Part, Say, times
from playable.games.geheimnis_der_schatzinsel.rules import CREW, SACKS, Secret


def kit(say: Say) -> Kit:
    return island(Secret.ISLAND, False, CREW, Part(say("Sacks", "Sacchi"), times(2 * SACKS, SACK), CHIP), say)

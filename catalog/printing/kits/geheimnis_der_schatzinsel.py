"""Das Geheimnis der Schatzinsel: hexagonal tiles, and sacks of gold."""

from catalog.printing.kit import CHIP, Kit, Part, Say, times
from catalog.printing.kits._island import island
from playable.families.island.art import SACK
from playable.games.geheimnis_der_schatzinsel.rules import CREW, SACKS, Secret


def kit(say: Say) -> Kit:
    return island(Secret.ISLAND, False, CREW, Part(say("Sacks", "Sacchi"), times(2 * SACKS, SACK), CHIP), say)

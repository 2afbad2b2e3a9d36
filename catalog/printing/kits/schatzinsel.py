"""Schatzinsel: round tiles, and chests enough for the long game."""

from catalog.printing.kit import CHIP, Kit, Part, Say, times
from catalog.printing.kits._island import island
from playable.families.island.art import CHEST
from playable.games.schatzinsel.rules import CHESTS, MEN, Race


def kit(say: Say) -> Kit:
    chests = Part(say("Chests", "Scrigni"), times(2 * max(CHESTS.values()), CHEST), CHIP)
    return island(Race.ISLAND, True, MEN, chests, say)

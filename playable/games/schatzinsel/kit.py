"""Schatzinsel: round tiles, and chests enough for the long game."""

from playable.families.island.art import CHEST
from playable.families.island.kit import island
from playable.families.paper import CHIP, Kit, Part, Say, times
from playable.games.schatzinsel.rules import CHESTS, MEN, Race


def kit(say: Say) -> Kit:
    chests = Part(say("Chests", "Scrigni"), times(2 * max(CHESTS.values()), CHEST), CHIP)
    return island(Race.ISLAND, True, MEN, chests, say)

"""Eureka: the portraits, and the rule cards with a few blanks."""

from playable.families.paper import INK, Kit, Part, Say, back, times
from playable.games.eureka import cards, patterns, portraits, tiles
from playable.scene import group, lettering, rect

BLANKS = 8
LYING = (110, 64)


def kit(say: Say) -> Kit:
    edge = rect(*LYING, rx=5, stroke=INK)
    rules = [
        edge + cards.pattern_art(card, 100) + group(cards.grade_art(n), y=23) + lettering(n, 9, INK, y=-23)
        for n, card in patterns.CARDS.items()
    ]
    sitters = [portraits.portrait(face) for face in range(tiles.FACES)]
    parts = [
        Part(say("Portraits", "Ritratti"), times(tiles.COPIES, *sitters), (23, 27)),
        Part(
            say("Rule cards", "Carte regola"), rules + times(BLANKS, edge), (46, 27), back(cards.BULB, LYING)
        ),
    ]
    return Kit(
        parts=parts,
        notes=[say("The variants need paper and a pencil.", "Per le varianti servono carta e matita.")],
    )

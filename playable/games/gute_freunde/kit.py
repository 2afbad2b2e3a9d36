"""Gute Freunde: coins and stones are cut alike, so that fingers cannot tell them apart in the bag."""

from playable.families.paper import CHIP, Die, Kit, Part, Say, dice_needed, pale, times
from playable.games.gute_freunde import rules
from playable.games.gute_freunde.picture import COINS, LEAF, STONE, frog
from playable.scene import die


def kit(say: Say) -> Kit:
    players = max(rules.BAGS)
    bag = rules.BAGS[players]
    parts = [
        Part(say("Lily pads", "Ninfee"), times(rules.PADS, pale(LEAF)), (46, 46)),
        Part(say("Frogs", "Rane"), [frog(seat) for seat in range(players)], stands=True),
        Part(say("Silver coins", "Monete d’argento"), times(bag.silver, COINS["silver"]), CHIP),
        Part(say("Gold coins", "Monete d’oro"), times(bag.gold, COINS["gold"]), CHIP),
        Part(say("Black stones", "Pietre nere"), times(bag.stone, STONE), CHIP),
    ]
    note = say(
        "Leave the coins and the stones square, so that they feel alike. A sock will do for the bag.",
        "Lascia quadrate monete e pietre, così al tatto sono uguali. Come sacchetto va bene un calzino.",
    )
    faces = Die(say("Each die", "Ogni dado"), [die(pips, 30) for pips in rules.DIE])
    return Kit(parts=parts, dice=[faces], notes=[note, dice_needed(players, say)])

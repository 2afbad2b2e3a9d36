"""Drop Everything: each tube's discs wait on a card, and are laid by hand."""

from playable.families.paper import CHIP, INK, SMALL_CARD, Kit, Part, Say, board_of, carded, opening, times
from playable.games.drop_everything import GAME, rules
from playable.games.drop_everything.picture import DISC, EMBLEMS, PLASTICS, _tube
from playable.scene import circle


def kit(say: Say) -> Kit:
    tubes = range(len(rules.STARTS))
    marks = [circle(13, PLASTICS[tube // 2][0], stroke=INK) + EMBLEMS[tube] for tube in tubes]
    parts = [
        Part(say("Tubes", "Tubi"), [_tube(tube, rules.DISCS) for tube in tubes], (20, 26), stands=True),
        Part(say("Stores", "Riserve"), [carded(mark) for mark in marks], SMALL_CARD),
        Part(say("Discs", "Dischi"), times(len(tubes) * rules.DISCS + 1, DISC), CHIP),
    ]
    note = say(
        f"Pile {rules.DISCS} discs on each tube’s store. As a tube slides, fill the holes from its pile.",
        f"Metti {rules.DISCS} dischi sulla riserva di ogni tubo. Quando il tubo scorre, riempi i fori da lì.",
    )
    return Kit([board_of(opening(GAME))], parts, notes=[note])

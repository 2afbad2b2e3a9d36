"""Auto-Hop: road tiles, and flat cars that pile up."""

from playable.families.paper import INK, Kit, Part, Say, carded, dice_needed, pale, times
from playable.games.auto_hop import rules
from playable.games.auto_hop.picture import KERB, PAINTS, TARMAC, TREE, car
from playable.scene import circle, lettering, rect, row

SPACE = 56


def kit(say: Say) -> Kit:
    spaces = row(rules.SPACES_PER_TILE, (0, 0), SPACE)
    length = SPACE * len(spaces)
    road = rect(length, 46, TARMAC) + "".join(rect(50, 38, KERB, *at, rx=10) for at in spaces)
    ends = [
        carded(TREE, word, size=(length, 46)) for word in (say("Start", "Partenza"), say("Finish", "Arrivo"))
    ]
    cars = [car(seat) for seat in range(len(PAINTS))]
    markers = [
        circle(14, paint) + circle(8, "#fff") + lettering(n, 12, INK) for n, paint in enumerate(PAINTS, 1)
    ]
    parts = [
        Part(
            say("Road tiles", "Tessere della strada"), times(rules.ROAD_TILES, pale(road)), (93, 26), margin=0
        ),
        Part(say("Start and finish", "Partenza e arrivo"), ends, (93, 26)),
        Part(say("Cars", "Automobili"), cars, (25, 16)),
        Part(say("Markers", "Segnalini"), markers),
    ]
    return Kit(parts=parts, notes=[dice_needed(1, say)])

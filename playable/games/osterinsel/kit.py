"""Die Osterinsel: a mug beside the board stands in for each hollow statue."""

from playable.families.paper import GREY, INK, PAWN, SMALL_CARD, Kit, Part, Say, back, framed, times
from playable.games.osterinsel import art, components
from playable.scene import Art, circle, group, lettering, rect, row, stroke

QUARRY = 150
SLAB = (130, 26)


def kit(say: Say) -> Kit:
    spaces = range(components.START, components.FINISH + 1)
    course = "".join(group(_slab(space), *art.spot(space)) for space in spaces)
    middle, foot = sum(art.LANES) / 2, art.spot(components.START)[1] + 36
    places = enumerate(row(2 * components.ROCKS_A_SIDE, (middle, foot), 33), 1)
    course += "".join(group(circle(14, stroke=INK) + lettering(n, 13, INK), *at) for n, at in places)
    course += lettering("Ahu", 11, INK, middle, foot + 24)
    parts = [
        Part(
            say("Statues", "Statue"),
            [art.moai(seat) for seat in range(len(components.STATUES))],
            PAWN,
            stands=True,
        ),
        Part(
            say("Labels for the mugs", "Etichette per le tazze"),
            [art.moai(seat) for seat in range(len(components.STATUES))],
        ),
        Part(say("Rocks", "Rocce"), times(2 * components.ROCKS_A_SIDE, art.ROCK), (13, 13)),
        Part(say("Cards", "Carte"), list(map(art.stone_card, components.CARDS)), SMALL_CARD, back(art.ROCK)),
        Part(say("Stones", "Pietre"), times(QUARRY, art.pebbles(1)), (10, 10), margin=1.5),
    ]
    note = say(
        "Each statue needs a mug with a lid of paper, to hide the stones that go into it. Dried "
        "beans make better stones.",
        "A ogni statua serve una tazza coperta da un foglio, che nasconda le sue pietre. Come "
        "pietre, meglio i fagioli secchi.",
    )
    return Kit([framed(course)], parts, notes=[note])


def _slab(space: int) -> Art:
    """The place for a rock is on the walker's left, which is the outer edge both ways."""
    way = -1 if space > components.ROWS else 1
    arrow = stroke("M-6 3l6-6 6 6", GREY, 2) if space < components.FINISH else rect(10, 10, INK)
    slab = rect(*SLAB, rx=8, stroke=INK) + lettering(space, 12, INK, 22 * way)
    slab += group(arrow, 48 * way, turn=90 if space == components.ROWS else 90 - 90 * way)
    return slab + circle(10, x=-51 * way, stroke=GREY, stroke_dasharray="2 3") * (
        components.row_of(space) in components.ROCK_ROWS
    )

"""Fermate Colombo: the spells, the route, and a caravel whose pieces ride on a card."""

from playable.families.paper import INK, SMALL_CARD, Kit, Part, Say, back, carded, framed, pale, times
from playable.games.fermate_colombo import art, rules, spells
from playable.scene import circle, group, lettering, row


def kit(say: Say) -> Kit:
    points = enumerate(row(rules.ROUTE, (0, 0), 46)[::-1], 1)
    route = "".join(
        group(circle(19, stroke=art.RED, stroke_width=2) + lettering(n, 16, art.RED), *at) for n, at in points
    )
    route += lettering("America", 11, INK, -160, -32) + lettering(say("Spain", "Spagna"), 11, INK, 160, -32)
    ship = "".join(group(piece, *at) for at, piece in art.CARAVEL)
    deck = [
        carded(art.sign(spell), say.game(spells.NAMES[spell]), colour=art.INKS[spells.suit(spell)])
        + group(art.SUIT_SIGNS[spells.suit(spell)], -22, -30)
        for spell in spells.SPELLS
    ]
    parts = [
        Part(
            say("Caravel with Columbus", "Caravella con Colombo"),
            [ship + group(art.COLUMBUS, y=-20)],
            (26, 26),
            stands=True,
        ),
        Part(say("Pieces of the caravel", "Pezzi della caravella"), [piece for _at, piece in art.CARAVEL]),
        Part(say("Spells", "Incantesimi"), times(spells.COPIES, *deck), SMALL_CARD, back(pale(art.HAT))),
    ]
    note = say(
        "Sail the standing caravel. Keep her nine pieces beside the route, and remove them as she "
        "loses them.",
        "Fai navigare la caravella in piedi. Tieni i nove pezzi accanto alla rotta e toglili quando "
        "li perde.",
    )
    return Kit([framed(route)], parts, notes=[note])

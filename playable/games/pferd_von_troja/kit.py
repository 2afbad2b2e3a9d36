"""Das Pferd von Troja: the two heroes inside the horse lie face down on its card, in order."""

from playable.families.paper import GREY, INK, PAWN, Kit, Part, Say, back, blank, carded, framed, times
from playable.games.pferd_von_troja import art, rules
from playable.scene import Art, circle, group, lettering, rect, stroke

DISTRICT = (176, 104)


def kit(say: Say) -> Kit:
    troy = "".join(group(_district(n, say), 180 * (n % 2), 108 * (n // 2)) for n in range(len(rules.NAMES)))
    inside = (
        group(art.HORSE, y=-22, scale=0.8)
        + lettering(say("in", "entra"), 9, INK, -22, 50)
        + lettering(say("out", "esce"), 9, INK, 22, 50)
    )
    inside += "".join(rect(34, 42, x=x, y=23, stroke=GREY, stroke_dasharray="3 3") for x in (-22, 22))
    inside += stroke("M-3 23h6l-3-3m3 3l-3 3", INK, 1)
    heroes = times(rules.EACH, *map(art.hero, range(len(rules.COLOURS)))) + times(
        rules.HORSE_HOLDS, art.hero(rules.HELPER)
    )
    deck = [
        art.hero_card(n, n == rules.POSEIDON)
        for n, copies in enumerate(rules.DECK)
        for _copy in range(copies)
    ]
    colours = [carded(art.hero(colour)) for colour in range(len(rules.COLOURS))]
    parts = [
        Part(say("Horse", "Cavallo"), [art.HORSE], (31, 26), stands=True),
        Part(say("The horse’s belly", "Pancia del cavallo"), [inside], (46, 58)),
        Part(
            say("Heroes and helpers", "Eroi e aiutanti"), heroes, PAWN, circle(3, stroke=GREY) + blank(20, 20)
        ),
        Part(say("Hero cards", "Carte degli eroi"), deck, (26, 35), back(art.HORSE)),
        Part(
            say("Treasure cards", "Carte del tesoro"),
            list(map(art.treasure_card, rules.TREASURES)),
            (20, 24),
            art.treasure_card(None),
        ),
        Part(say("Colour cards", "Carte dei colori"), colours, (26, 35)),
    ]
    note = say(
        "Heroes inside the horse lie face down on its belly. A new one goes in on the left, and the "
        "one on the right drops out. A sock will do for the bag.",
        "Gli eroi nel cavallo stanno coperti sulla sua pancia. Il nuovo entra a sinistra ed esce "
        "quello di destra. Come sacchetto va bene un calzino.",
    )
    return Kit([framed(troy)], parts, notes=[note])


def _district(district: int, say: Say) -> Art:
    bonus = rules.BONUSES[district]
    return (
        rect(*DISTRICT, rx=5, stroke=INK)
        + lettering(say.game(rules.NAMES[district]), 13, INK, -82, -42, text_anchor="start")
        + lettering(f"+{bonus}", 15, INK, 70, -42) * bool(bonus)
        + group(art.BUILDINGS[district], -62, 46, scale=0.7)
        + rect(40, 48, x=-62, y=-7, rx=3, stroke=GREY, stroke_dasharray="3 3")
    )

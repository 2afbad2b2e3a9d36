"""In Teufels Küche: a face-down row of lots stands in for the spring of the stove."""

from playable.families.paper import (
    CHIP,
    GREY,
    INK,
    Board,
    Die,
    Kit,
    Part,
    Say,
    back,
    blank,
    carded,
    dice_needed,
    times,
)
from playable.games.in_teufels_kueche import art, components
from playable.scene import circle, group, lettering, rect, stroke, through


def kit(say: Say) -> Kit:
    colours = range(len(art.COATS))
    plates = "".join(
        group(circle(21, "#fff", stroke=INK) + lettering(name, 8, GREY), *art.AT[name])
        for name in components.STATIONS
    )
    corners = "".join(
        group(
            rect(52, 52, rx=9, stroke=art.COATS[colour], stroke_width=4)
            + group(art.emblem(colour), scale=1.5),
            *art.AT[place],
        )
        for colour in colours
        for place in (components.HOMES[colour], components.GRILLS[colour])
    )
    ways = "".join(
        stroke("".join(through((art.AT[place], art.AT[end])) for end in ends), art.COATS[colour], 6)
        for colour in colours
        for place, ends in (
            (components.HOMES[colour], components.EXITS[colour]),
            (components.GRILLS[colour], components.ENTRANCES[colour]),
        )
    )
    paths = stroke("".join(through((art.AT[one], art.AT[other])) for one, other in components.LINKS), GREY, 6)
    floors = "".join(
        rect(52, 52, "#fff", *art.AT[place], rx=9) for place in (*components.HOMES, *components.GRILLS)
    )
    fires = "".join(group(art.FIRE, art.AT[place][0], art.AT[place][1] - 13) for place in components.GRILLS)
    stove = group(art.stove(0, False), *art.STOVE)
    board = Board(paths + ways + floors + corners + fires + plates + stove, (0, 0, 360, 360), 240)
    dishes = [art.menu_card(dish) for dish in components.MENU.values()]
    trays = [
        "".join(group(carded(art.pot(pot)), 62 * n) for n, pot in enumerate(pots)) for pots in components.POTS
    ]
    lots = [art.stove(0, True), *times(len(components.FUSES) - 1, lettering("–", 20, GREY) + blank(30, 30))]
    parts = [
        Part(
            say("Devils", "Diavoli"),
            times(components.DEVILS, *(art.devil(c, False) for c in colours)),
            (15.5, 22),
            stands=True,
        ),
        Part(say("Hats", "Cappelli"), times(components.DEVILS * len(colours), art.TOQUE), (12, 12)),
        Part(say("Pots", "Pentole"), [art.pot(pot) for pot in components.COLOUR_OF], CHIP),
        Part(say("Trays", "Vassoi"), trays, (93, 30)),
        Part(
            say("Menu cards", "Carte del menù"),
            dishes * len(colours),
            (23, 24),
            times(len(dishes), *(back(art.emblem(c, art.COATS[c]), (60, 60)) for c in colours)),
        ),
        Part(say("Lots for the stove", "Gettoni della stufa"), lots, CHIP, art.FIRE),
    ]
    notes = [
        dice_needed(2, say),
        say(
            "The stove is its twelve lots, shuffled face down for each duel. A press turns one up, "
            "until the boss appears.",
            "La stufa sono i suoi dodici gettoni, mescolati coperti a ogni duello. Ogni pressione ne "
            "scopre uno, finché esce il capo.",
        ),
        say(
            "Lay your menu face down on your tray, a card on each pot. A devil’s hat and pot go "
            "inside his tent.",
            "Posa il menù coperto sul vassoio, una carta per pentola. Cappello e pentola di un "
            "diavolo vanno dentro la sua tenda.",
        ),
    ]
    return Kit(
        [board], parts, [Die(say("Each die", "Ogni dado"), list(map(art.red_die, components.FACES)))], notes
    )

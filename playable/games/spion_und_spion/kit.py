"""Spion & Spion: a spy's secret number lies face down inside his tent."""

from playable.families.paper import (
    CHIP,
    GREY,
    INK,
    PAWN,
    Board,
    Die,
    Kit,
    Part,
    Say,
    back,
    dice_needed,
    framed,
    times,
)
from playable.games.spion_und_spion import art, components
from playable.games.spion_und_spion.town import map_for
from playable.scene import circle, group, lettering, rect

SEATS, SIDES = range(max(components.TOWNS)), range(2)
NUMBERS = (1, 2, 3)
CARDS = (26, 33)


def kit(say: Say) -> Kit:
    spies = [art.spy_art(spy) for seat in SEATS for spy in components.spies_of(seat)]
    numbers = [circle(12, art.GOLD, stroke=INK) + lettering(n, 16, INK) for n in NUMBERS]
    sealed = [art.envelope(n, True) for n in NUMBERS]
    deck = [art.action_card(name) for name, copies in components.DECK.items() for _copy in range(copies)]
    fights = list(map(art.fight_card, components.WEAPONS))
    parts = [
        Part(say("Spies", "Spie"), [*spies, art.GREY_SPY], PAWN, stands=True),
        Part(
            say("Spies’ numbers", "Numeri delle spie"),
            numbers * len(SEATS),
            (11, 11),
            lettering("?", 12, GREY),
        ),
        Part(say("Envelopes", "Buste"), sealed * len(SEATS), CHIP, art.envelope(0, False)),
        Part("Bazong", [art.bazong(seat) for seat in SEATS], CHIP),
        Part(say("Traps", "Trappole"), art.TRAP_ART),
        Part(
            say("Action cards", "Carte azione"),
            deck * len(SIDES),
            CARDS,
            times(len(deck), *(back(art.agent(side)) for side in SIDES)),
        ),
        Part(
            say("Fight cards", "Carte del combattimento"),
            fights * len(SEATS),
            CARDS,
            back(lettering("!", 20, GREY)),
        ),
        Part("Zillion", times(components.COINS, art.COIN), (13, 13), margin=1.5),
    ]
    note = say(
        "Put a number face down inside each numbered spy. Choose your traitor by laying one of your "
        "three envelopes face down, and hide the other two.",
        "Metti un numero coperto dentro ogni spia numerata. Scegli il traditore posando coperta una "
        "delle tue tre buste, e nascondi le altre due.",
    )
    trap_die = Die(say("The trap die", "Il dado delle trappole"), times(2, *art.TRAP_ART))
    return Kit(
        [_town(players, say) for players in components.TOWNS], parts, [trap_die], [dice_needed(1, say), note]
    )


def _town(players: int, say: Say) -> Board:
    plan = map_for(players, 0)
    ring = ""
    for space, (at, (wide, high)) in enumerate(zip(plan.at, plan.sizes, strict=True)):
        if space in plan.town.embassies:
            sign = group(art.bazong(plan.town.embassies.index(space)), scale=1.2)
            sign += lettering(say("Embassy", "Ambasciata"), 9, INK, y=24)
        elif space in plan.town.alfreds:
            sign = group(art.LENS, y=-4, scale=0.8) + lettering("Alfred", 8, INK, y=14)
        else:
            sign = ""
        ring += group(
            rect(wide, high, rx=5, stroke=INK)
            + sign
            + lettering(space + 1, 9, INK, 9 - wide / 2, 8 - high / 2),
            *at,
        )
    for seat, at in enumerate(plan.prisons):
        prison = rect(100, 38, rx=3, stroke=INK) + group(art.agent(seat), -36, scale=0.7)
        ring += group(prison + lettering(say("Prison", "Prigione"), 9, GREY, 10), *at)
    ways = (
        say("Black walks clockwise", "Il Nero va in senso orario"),
        say("White walks anticlockwise", "Il Bianco va in senso antiorario"),
    )
    ring += "".join(lettering(way, 10, GREY, 180, 172 + 16 * n) for n, way in enumerate(ways))
    return framed(ring, name=say(f"Board for {players} players", f"Tavoliere per {players} giocatori"))

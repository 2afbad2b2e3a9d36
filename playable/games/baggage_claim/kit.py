"""Baggage Claim: ten airports, and suitcases with one back for all."""

from playable.families.paper import CHIP, INK, Kit, Part, Say, framed, pale, times
from playable.games.baggage_claim import art, rules
from playable.scene import group, lettering


def kit(say: Say) -> Kit:
    airports = "".join(
        group(pale(art.terminal(n)) + lettering(say.game(city), 12, INK, y=-24), 178 * (n % 2), 76 * (n // 2))
        for n, city in enumerate(rules.CITIES)
    )
    cases = [art.numbered_case(number) for number, copies in rules.COPIES.items() for _copy in range(copies)]
    seats = range(len(art.LIVERIES))
    parts = [
        Part(say("Suitcases", "Valigie"), cases, (20.5, 18), art.shut_case(0)),
        Part(say("Planes", "Aerei"), [art.plane(seat) for seat in seats], (31, 16), stands=True),
        Part(say("Tokens", "Gettoni"), times(len(seats), art.TOKEN), CHIP),
    ]
    return Kit([framed(airports)], parts)

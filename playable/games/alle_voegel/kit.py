"""Alle Vögel: a picture tile and a card for every rhyme."""

from textwrap import wrap

from playable.families.paper import GREY, INK, Kit, Part, Say, back
from playable.games.alle_voegel.art import tile
from playable.games.alle_voegel.rhymes import RHYMES
from playable.scene import Art, circle, group, lettering, rect

LYING = (124, 60)


def kit(say: Say) -> Kit:
    cards = [_card(name, say.game(rhyme.words)) for name, rhyme in RHYMES.items()]
    parts = [
        Part(say("Picture tiles", "Tessere illustrate"), list(map(tile, RHYMES)), (37, 37)),
        Part(
            say("Rhyme cards", "Carte delle filastrocche"),
            cards,
            (62, 30),
            back(circle(8, stroke=GREY), LYING),
        ),
    ]
    notes = [
        say("One person reads, and does not play.", "Una persona legge e non gioca."),
        say("The figures on the tiles are Material Design Icons.", "Le figure sono Material Design Icons."),
    ]
    return Kit(parts=parts, notes=notes)


def _card(name: str, rhyme: str) -> Art:
    lines = [part for line in rhyme.splitlines() for part in wrap(line, 28)]
    top = -4.6 * (len(lines) - 1)
    words = (
        lettering(line, 7, INK, -57, top + 9.2 * n, text_anchor="start", font_weight=600)
        for n, line in enumerate(lines)
    )
    return rect(*LYING, rx=4, stroke=GREY) + group(tile(name), 47, 15, scale=0.36) + "".join(words)

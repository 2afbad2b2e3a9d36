"""Brontos: a head is a tent, and its mouthful lies under it."""

from playable.families.paper import GREY, INK, Kit, Part, Say, blank, framed, pale, times
from playable.games.brontos import art, rules
from playable.scene import Layout, circle, group


def kit(say: Say) -> Kit:
    layout = Layout(rules.POND, (0, 0), 51)
    pond = "".join(group(pale(art.PAD), *at) for at in layout.at.values()) + layout.coordinates(33, GREY)
    for corner in rules.ENTRIES:
        pond += "".join(
            circle(24, "none", *layout.at[name], stroke=INK, stroke_dasharray="2 4")
            for name in rules.POND.named(corner)
        )
    seats = range(len(rules.COLOURS))
    parts = [
        Part(say("Heads", "Teste"), [art.head(seat) for seat in seats], (23, 22), stands=True),
        Part(say("Bodies", "Corpi"), [art.body(seat) for seat in seats], (46, 32), stands=True),
        Part(say("Food", "Cibo"), times(rules.EACH, *art.FOOD), (14, 14), blank(10, 10)),
    ]
    note = say(
        "Turn a mouthful face down and carry it inside the head’s tent; eaten food goes face down in "
        "the body. "
        "The ringed lilies are those nearest to each corner.",
        "Gira il boccone a faccia in giù e portalo dentro la tenda della testa; il cibo mangiato va, "
        "coperto, nel corpo. "
        "Le ninfee cerchiate sono le più vicine a ogni angolo.",
    )
    return Kit([framed(pond)], parts, notes=[note])

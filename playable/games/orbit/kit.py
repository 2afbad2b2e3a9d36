"""Orbit: six coloured dice are seldom to hand, so each ordinary one is thrown on its carrier's mat."""

from playable.families.paper import CHIP, GREY, INK, TILE, Die, Kit, Part, Say, dice_needed, framed, times
from playable.games.orbit import art, rules
from playable.scene import around, circle, group, lettering, rect


def kit(say: Say) -> Kit:
    spaces = (around(n / rules.SPACES, 108) for n in range(rules.SPACES))
    ring = circle(108, stroke=GREY, stroke_width=2) + lettering(say("Bank", "Banca"), 16, GREY)
    ring += "".join(circle(32, "#fff", *at, stroke=INK, stroke_width=1.5) for at in spaces)
    mats = [
        rect(60, 60, rx=6, stroke=hue, stroke_width=2) + group(stone, y=-19, scale=0.45)
        for hue, stone in zip(art.HUES, art.STONES, strict=True)
    ]
    parts = [
        Part(say("Carriers", "Portatori"), art.STONES, TILE),
        Part(say("Mats for the dice", "Tappetini per i dadi"), mats, TILE),
        Part(say("Symbols", "Simboli"), art.BADGES),
        Part(say("Tokens", "Gettoni"), times(rules.TOKENS * len(art.BADGES), art.TOKEN), CHIP, margin=2.5),
    ]
    ways = times(3, art.SPIN, f'<g transform="scale(-1 1)">{art.SPIN}</g>')
    note = say(
        "If their colours do not match the carriers, set the mats in a row. Throw six dice behind your hand, "
        "slide one onto each mat, and show them as you throw the seventh.",
        "Se non hanno i colori giusti, metti in fila i tappetini. Tira sei dadi al riparo della mano, "
        "spingine uno su ogni tappetino e scoprili mentre tiri il settimo.",
    )
    direction = Die(say("The direction die", "Il dado della direzione"), ways)
    return Kit([framed(ring, 170)], parts, [direction], [dice_needed(len(art.STONES) + 1, say), note])

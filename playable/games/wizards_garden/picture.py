"""A hedged garden by night: round-petalled Dovetails, hooked Ravenclaws, and two wizards' hats."""

from functools import partial, reduce
from operator import or_

from playable.core import Seat, Text, Who, _, ngettext
from playable.families.presses import answering
from playable.families.sixteen import (
    BAND,
    BOARD,
    FAR,
    NEAR,
    SIZE,
    board,
    face_choice,
    glow,
    layout,
    undecided,
)
from playable.games.wizards_garden.rules import BLACK, FLOWERS, WHITE, Garden
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Scene,
    box,
    circle,
    counters,
    ellipse,
    group,
    lettering,
    path,
    piece,
    rect,
    row,
    stroke,
)
from playable.scene.words import say_holding

DARK, HEDGE, LAWN, SOIL, POLLEN = "#152b26", "#2c6140", "#3d7a4c", "#a67a4f", "#f4c542"
IVORY, RAVEN = "#fffcf2", "#1b1622"
PALETTE = Palette(table=DARK, ink="#fff8e0", halo=DARK)


def _around(art: Art, times: int) -> Art:
    return "".join(group(art, turn=360 * n / times) for n in range(times))


LEAVES = group(_around(path("M0 0Q-13-22 0-37Q13-22 0 0Z", "#2f7040", stroke="#1c4a2a"), 4), turn=45)
DOVETAIL = (
    _around(path("M0 0C-19-14-14-31-5-28L0-24 5-28C14-31 19-14 0 0Z", IVORY, stroke="#8f8672"), 5)
    + _around(stroke("M0-9V-18", "#d9ceb2", 1.6), 5)
    + circle(7, POLLEN, stroke="#b9831a", stroke_width=1.2)
)
RAVENCLAW = (
    _around(path("M-3 2C-19-9-12-28 9-30 1-23 13-12 4 1Z", RAVEN, stroke="#a78bd0", stroke_width=0.9), 7)
    + circle(7.5, "#7d45b5", stroke=RAVEN, stroke_width=1.5)
    + path("M0-5L1.4-1.4 5 0 1.4 1.4 0 5-1.4 1.4-5 0-1.4-1.4Z", "#ecdcff")
)
BLOOMS = {WHITE: LEAVES + DOVETAIL, BLACK: LEAVES + RAVENCLAW}
SEED = (
    path("M0-12Q-8 0 0 12Z", IVORY)
    + path("M0-12Q8 0 0 12Z", RAVEN)
    + stroke("M0-12Q-8 0 0 12 8 0 0-12", "#cdbb9a", 0.6)
)
POSY = stroke("M0 0V16", "#6fbf73", 2) + circle(7.5, "#e9b7e0", y=-4, stroke=DARK) + circle(2.8, POLLEN, y=-4)
PAWN = (
    path("M-10 15Q-10 9-5 8L-3-3H3L5 8Q10 9 10 15Z", POLLEN, stroke=RAVEN)
    + circle(6.5, POLLEN, y=-9, stroke=RAVEN)
    + rect(13, 3.5, POLLEN, y=-2, rx=1.7, stroke=RAVEN)
)
PAWN_TIP = _("The pawn goes with the last black harvest, and breaks a tie.")
SEEDS_TIP = _("When they run out, whoever has more harvests wins.")


def _hat(felt: str, sign: str) -> Art:
    cone = path("M-11 12Q-7-8 1-18 7-20 13-13 7-14 6-10L11 12Q0 16-11 12Z", felt, stroke=RAVEN)
    return ellipse(19, 6, felt, y=12, stroke=RAVEN) + cone + path(sign, "#fff3b8")


HATS = (
    _hat("#9a62d6", "M0-5L1.8-.5 6.5-.3 2.8 2.7 4 7.3 0 4.7-4 7.3-2.8 2.7-6.5-.3-1.8-.5Z"),
    _hat("#e2711d", "M2-4A6 6 0 1 0 5.5 5 5.5 5.5 0 0 1 2-4Z"),
)
GARDEN = (
    rect(318, 312, rx=10, stroke=HEDGE, stroke_width=22, stroke_dasharray="0 15")
    + rect(318, 312, HEDGE, rx=10)
    + rect(294, 294, LAWN, rx=8)
)
BED = rect(66, 66, SOIL, rx=12) + stroke(
    "M-22-16q11-4 22 0t22 0M-22 0q11-4 22 0t22 0M-22 16q11-4 22 0t22 0", "#93683f", 2.5
)


def picture(view: Garden, look: Look) -> Scene:
    at = layout(look).at
    items: Items = [*board(look, GARDEN, BED, PALETTE.ink)]
    if ripe := view.ripe():
        items.append(glow(reduce(or_, ripe), look, "#ffe58a"))
    items += [*_wizard(view, 0), *_wizard(view, 1), *_reserve(view, look)]
    for colour, beds in ((WHITE, view.white), (BLACK, view.black)):
        items += [
            piece(name, at[name], BLOOMS[colour], FLOWERS[colour], "flower", colour)
            for name in BOARD.named(beds)
        ]
    if look.chosen:
        items.append(undecided(look.chosen[0], look, PALETTE.ink))
    scores = [_score(view, seat) for seat in (0, 1)]
    refusal = answering(view, look, partial(_why_not, view))
    return Scene(SIZE, PALETTE, items, *_advice(view, look), scores=scores, band=BAND, refusal=refusal)


def _wizard(view: Garden, seat: Seat) -> list[Item]:
    left, count = 8 + 176 * seat, view.kept[seat]
    plaque = rect(168, 44, "#21403a", 84, rx=12) + group(HATS[seat], 24) + lettering(count, 20, IVORY, 57)
    posies = row(count, (left + 80, FAR - 5), 14, room=52, anchor="start")
    name = say_holding(Who(seat), _score(view, seat))
    items = [
        Item(f"wizard{seat}", (left + 68, FAR - 2), group(plaque, -68), name, box(136, 44)),
        *counters(f"kept{seat}", posies, POSY, "flower"),
    ]
    if view.pawn == seat:
        items.append(Item("pawn", (left + 153, FAR - 2), PAWN, _("the pawn"), kind="piece", tip=PAWN_TIP))
    return items


def _reserve(view: Garden, look: Look) -> Items:
    words = ngettext("{n} seed left", "{n} seeds left", view.reserve)
    seeds = [(16 + 10.5 * n, NEAR - 6) for n in range(view.reserve)]
    items: Items = [
        Item("reserve", (116, NEAR), name=words, area=box(216, 44), tip=SEEDS_TIP),
        *counters("reserve", seeds, SEED, "flower"),
        Label((12, NEAR + 16), words, 12, anchor="start"),
    ]
    for colour, x in ((WHITE, 264), (BLACK, 324)):
        art = rect(48, 48, SOIL, rx=7) + group(BLOOMS[colour], scale=0.7)
        if look.chosen:
            items.append(face_choice(colour, (x, NEAR + 1), art, FLOWERS[colour]))
        else:
            items.append(
                Item(f"sample-{colour}", (x, NEAR + 1), group(art, opacity=0.4), FLOWERS[colour], box(50))
            )
    return items


def _score(view: Garden, seat: Seat) -> Text:
    if view.pawn == seat:
        return ngettext("{n} harvest, pawn", "{n} harvests, pawn", view.kept[seat])
    return ngettext("{n} harvest", "{n} harvests", view.kept[seat])


def _advice(view: Garden, look: Look) -> tuple[Text, Text | None]:
    if look.chosen:
        return _("White or black? Press a flower by the seeds."), _(
            "The colours belong to nobody: four alike in a line score for whoever completes it."
        )
    if view.opening:
        prompt = _("Choose a bed away from the others.") if view.planted else _("Choose any bed to begin.")
        return prompt, _("Complete a line of four alike, white or black, to harvest it. Most harvests win.")
    return _("Choose a bed beside a flower."), _(
        "Every flower that shares a side with it will change colour."
    )


def _why_not(view: Garden, place: str) -> Text | None:
    return _("First choose a bed, then the colour.") if place.startswith("sample") else view.objection(place)

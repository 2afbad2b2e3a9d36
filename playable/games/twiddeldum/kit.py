"""Twiddeldum: the garden, seven photos of each scene, and enough Alice cards for either deck."""

from collections import Counter

from playable.families.paper import GREY, INK, TOKEN, Die, Kit, Part, Say, back, dice_needed, framed, times
from playable.games.twiddeldum import art, box, garden
from playable.scene import circle, group, lettering, stroke, through

CARDS = (26, 35)


def kit(say: Say) -> Kit:
    rings = (tuple(box.SCENES), box.OUTER)
    lanes = "".join(through(garden.AT[space] for space in ring) + "Z" for ring in rings)
    lanes += "".join(through((garden.AT[scene], garden.AT[gate])) for scene, gate in box.GATES.items())
    lawn = stroke(lanes, GREY, 4)
    for space in box.OUTER:
        eye = group(art.EYE, y=-5, stroke=art.VIOLET) * (space in box.TWIDDEL_SPACES)
        stone = circle(garden.STONE - 1, "#eadff5" if eye else "#fff", stroke=INK)
        lawn += group(stone + eye + lettering(space, 10, INK, y=8 * bool(eye)), *garden.AT[space])
    for scene, (portrait, colour) in art.PORTRAITS.items():
        lawn += group(
            circle(garden.SCENE, "#fff", stroke=colour, stroke_width=4) + portrait, *garden.AT[scene]
        )
    usual, gibson = (Counter(box.ALICE[variant]) for variant in (None, "gibson"))
    alice = back(art.ALICE)
    photos = [art.snapshot(scene, value) for scene in box.SCENES for value in box.PHOTOS]
    scenes = times(len(box.PHOTOS), *(back(art.PORTRAITS[scene][0]) for scene in box.SCENES))
    parts = [
        Part(say("Cameras", "Macchine fotografiche"), art.CAMERAS, (18, 15), stands=True),
        Part(say("Photos", "Foto"), photos, (23, 29), scenes),
        Part(say("Alice cards", "Carte di Alice"), list(map(art.alice_card, usual.elements())), CARDS, alice),
        Part(
            say("Cards to swap in for Gibson’s deck", "Carte da sostituire per il mazzo Gibson"),
            list(map(art.alice_card, (gibson - usual).elements())),
            CARDS,
            alice,
        ),
        Part(
            say("Twiddel cards", "Carte Twiddel"),
            list(map(art.twiddel_card, box.TWIDDEL)),
            CARDS,
            back(art.TWINS),
        ),
        Part(say("Bottle", "Bottiglia"), [art.bottle("red")], TOKEN, art.bottle("green")),
    ]
    faces = Die(say("The bottle die", "Il dado della bottiglia"), times(3, *map(art.sign, box.COLOURS)))
    return Kit([framed(lawn)], parts, [faces], [dice_needed(1, say)])

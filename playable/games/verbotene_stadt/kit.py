"""Verbotene Stadt: two face-down cards stand in for the wheels of a bribery board."""

from playable.families.paper import (
    GREY,
    INK,
    Board,
    Die,
    Kit,
    Part,
    Say,
    back,
    blank,
    dice_needed,
    pale,
    times,
)
from playable.games.verbotene_stadt import art, city, wardrobe
from playable.scene import Art, circle, group, path, rect, stroke

PLAYERS = 4


def kit(say: Say) -> Kit:
    pavilions = "".join(
        group(art.pavilion(n, 0, False), *art.middle(plan[1:])) for n, plan in enumerate(city.PLANS)
    )
    walls = "".join(art._edge(*wall) for wall in city.WALLS)
    ground = pale(art.ground(), art.STONE) + _paving() + stroke(walls, art.LACQUER, 3.5)
    board = Board(ground + pavilions + art.enclosures(), (0, 0, 360, 360), 240)
    hats = [blank(24, 24) + group(path(art.HATS[c], art.DYES[c], **art.LINE), y=7) for c in city.COLOURS]
    robes = [
        blank(24, 24)
        + group(
            path(art.ROBE, art.DYES[c], **art.LINE) + path(art.BADGES[c], INK if c == "y" else "#fff"), y=-6
        )
        for c in city.COLOURS
    ]
    seals = [back(art.seal(seat), (60, 60)) for seat in range(PLAYERS)]
    parts = [
        Part(
            say("Officials", "Funzionari"),
            [art.official(who) for who in city.OFFICIALS],
            (14, 17),
            stands=True,
        ),
        Part(say("Marker for the open pavilion", "Segnalino del padiglione aperto"), [art.HALO]),
        Part(
            say("Garment cards", "Carte indumento"),
            list(map(art.garment, wardrobe.GARMENTS)),
            (23, 29),
            back(art.DRAGON),
        ),
        Part(
            say("Bribery cards", "Carte della corruzione"),
            (hats + robes) * PLAYERS,
            (18.5, 18.5),
            times(len(hats + robes), *seals),
        ),
        Part(
            say("Lots for the blue die", "Gettoni per il dado blu"),
            [art.blue_die(n) for n in range(len(city.PLANS))],
            back=back(art.DRAGON, (60, 60)),
        ),
    ]
    names = (
        say("The small die", "Il dado piccolo"),
        say("The medium die", "Il dado medio"),
        say("The large die", "Il dado grande"),
    )
    dice = [
        Die(name, [art.fate_die(size, face) for face, count in faces.items() for _copy in range(count)])
        for size, (name, faces) in enumerate(zip(names, city.FATE_DICE, strict=True))
    ]
    notes = [
        dice_needed(1, say),
        say(
            "Your bribery board is the ten cards with your seal: lay one hat and one robe face down, "
            "and hide the rest.",
            "La tua tavola sono le dieci carte con il tuo sigillo: posa coperti un cappello e una "
            "veste, e nascondi le altre.",
        ),
        say(
            "For the blue die, shuffle all eight lots and draw one. Line up the exiles beside the board.",
            "Al posto del dado blu, mescola tutti gli otto gettoni e pescane uno. Allinea gli "
            "esiliati accanto al tavoliere.",
        ),
    ]
    return Kit([board], parts, dice, notes)


def _paving() -> Art:
    """The yellow squares change how a move begins, so they keep their colour."""
    square = rect(art.CELL, art.CELL, art.SAND, stroke=GREY, stroke_width=0.5)
    return "".join(group(square + circle(1.5, GREY), *art.centre(name)) for name in sorted(city.YELLOW))

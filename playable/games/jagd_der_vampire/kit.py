"""Jagd der Vampire: each tower is a tile with its secret underneath."""

from playable.families.paper import (
    CHIP,
    INK,
    PAWN,
    Board,
    Die,
    Kit,
    Part,
    Say,
    back,
    dice_needed,
    pale,
    times,
)
from playable.games.jagd_der_vampire import art, box, realm
from playable.scene import die, group, lettering, rect

FATE = (26, 31)


def kit(say: Say) -> Kit:
    towers = "".join(
        rect(34, 38, "#fff", *at, rx=3, stroke=INK, stroke_dasharray="3 3") for at in realm.TOWER_AT.values()
    )
    places = {box.COURT: say("Courtyard", "Cortile"), box.PRISON: say("Prison", "Prigione")}
    names = "".join(
        group(rect(42, 12, "#fff", rx=4) + lettering(name, 8, INK), *realm.AT[place])
        for place, name in places.items()
    )
    land = pale(realm._chasm(103) + realm._chasm(201) + realm._roads() + realm.CASTLE)
    land += "".join(group(realm._space(space), *realm.AT[space]) for space in (*box.COLOURS, *box.STARTS))
    land += "".join(
        rect(16, 20, "#fff", *at, stroke=INK, stroke_dasharray="2 2") for at in realm.GAP_AT.values()
    )
    board = Board(land + towers + names, (0, 0, 360, 362), 240)
    magic = [art.magic_card(name) for name, copies in box.MAGIC.items() for _copy in range(copies)]
    fates = [(colour, fate) for colour, deck in enumerate(box.FATES) for fate in deck]
    secrets = [art.TOMATO, *times(len(box.TOWERS) - 1, art.ONION)]
    parts = [
        Part(
            say("Vampires", "Vampiri"),
            [art.vampire(seat) for seat in range(len(art.CAPES))],
            PAWN,
            stands=True,
        ),
        Part(
            say("Towers", "Torri"),
            secrets,
            (23, 25),
            rect(28, 34, art.STONE, stroke=INK) + group(art.BAT, scale=0.7),
        ),
        Part(say("Bridges", "Ponti"), times(box.BRIDGES, art.PLANKS), PAWN),
        Part(say("Bottles", "Bottiglie"), times(60, art.BOTTLE), CHIP),
        Part(say("Magic cards", "Carte magiche"), magic, FATE, back(art.BAT)),
        Part(
            say("Fate cards", "Carte del destino"),
            [art.fate_card(*fate) for fate in fates],
            FATE,
            [back(art.SIGNS[colour]) for colour, _fate in fates],
        ),
    ]
    dice = [
        Die(
            say("The red die", "Il dado rosso"),
            [die(pips, 30, art.KETCHUP, art.BONE) for pips in box.RED_DIE],
        ),
        Die(
            say("The black die", "Il dado nero"),
            [die(pips, 30, art.SOOT, art.BONE) for pips in box.BLACK_DIE],
        ),
    ]
    note = say(
        "Shuffle the towers with the tomato and the onions underneath, and lay them on the castle.",
        "Mescola le torri con il pomodoro e le cipolle verso il basso, e posale sul castello.",
    )
    return Kit([board], parts, dice, [dice_needed(2, say), note])

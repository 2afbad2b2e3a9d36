"""Pogo: pieces that stack, on plain squares."""

from playable.families.paper import Kit, Part, Say, board_of, opening, things
from playable.games.pogo import GAME


def kit(say: Say) -> Kit:
    note = say(
        "A stack must be easy to count: glue each piece to a bottle cap or to thick card.",
        "Le pile si devono poter contare: incolla ogni pezzo su un tappo o su cartone spesso.",
    )
    scene = opening(GAME)
    faces = [item.art for item in things(scene, "piece")]
    board = board_of(scene, only=["board"], width=165)
    return Kit([board], [Part(say("Pieces", "Pezzi"), faces, (30, 16))], notes=[note])

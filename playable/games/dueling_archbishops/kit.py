"""Dueling Archbishops: each fool has a track that shows how it moves next."""

from playable.families.chess.figures import figure
from playable.families.paper import CHIP, GREY, INK, TILE, Kit, Part, Say, board_of, opening
from playable.games.dueling_archbishops import GAME
from playable.games.dueling_archbishops.picture import LIVERIES
from playable.games.dueling_archbishops.rules import CYCLES
from playable.scene import circle, group, rect


def kit(say: Say) -> Kit:
    board = board_of(opening(GAME), only=["board"], width=88)
    men = [figure(letter, livery) for livery in LIVERIES for letter in "AF"]
    tracks = [
        "".join(
            group(rect(100, 104, stroke=GREY) + figure(fool.role, livery), 100 * n)
            for n, fool in enumerate(cycle)
        )
        for cycle in CYCLES.values()
        for livery in LIVERIES
    ]
    half = len(LIVERIES)
    parts = [
        Part(say("Pieces", "Pezzi"), men, TILE),
        Part(say("Fools’ tracks", "Percorsi dei matti"), tracks[:half], (93, 26)),
        Part(
            say("Tracks for the designer’s rules", "Percorsi per le regole dell’autore"),
            tracks[half:],
            (93, 26),
        ),
        Part(say("Markers", "Segnalini"), [circle(9, each.trim, stroke=INK) for each in LIVERIES], CHIP),
    ]
    note = say(
        "Keep a marker on your fool’s track, on the piece that it will move as next.",
        "Tieni un segnalino sul percorso del tuo matto, sul pezzo di cui userà la prossima mossa.",
    )
    return Kit([board], parts, notes=[note])

"""Shogi: every wedge has its promoted face on the back."""

from playable.families.paper import Kit, Part, Say, blank, board_of, opening, piece_size
from playable.games.shogi import GAME, pieces
from playable.games.shogi.art import wedge


def kit(say: Say) -> Kit:
    scene = opening(GAME)
    board = board_of(scene)
    kinds = [kind for kind, count in pieces.FULL_SET.items() for _copy in range(count)]
    kinds += [pieces.KING, pieces.KING + pieces.GOTE]
    room, size = blank(34, 37), piece_size(scene, board)

    def both_faces(name: str, western: bool) -> Part:
        faces = [room + wedge(kind, western) for kind in kinds]
        backs = [room + (wedge(k + pieces.PROMOTED, western) if k < pieces.GOLD else "") for k in kinds]
        return Part(name, faces, size, backs, margin=0.3)

    note = say(
        "One set of pieces is enough: the Western one shows how each piece moves.",
        "Basta una serie di pezzi: quella occidentale mostra come muove ciascuno.",
    )
    sets = [
        both_faces(say("Pieces in Japanese", "Pezzi in giapponese"), False),
        both_faces(say("Western pieces", "Pezzi occidentali"), True),
    ]
    return Kit([board], sets, notes=[note])

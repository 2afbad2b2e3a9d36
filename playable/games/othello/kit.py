"""Othello: a two-sided disc for every square."""

from playable.families.paper import GREY, Kit, Part, Say, board_of, cells, opening, piece_size, times
from playable.games.othello import GAME
from playable.games.othello.picture import counter
from playable.scene import circle


def kit(say: Say) -> Kit:
    scene = opening(GAME)
    board = board_of(scene)
    faces = times(len(cells(scene)), counter(0, 20))
    white = counter(1, 20) + circle(21, stroke=GREY, stroke_width=0.5)
    return Kit([board], [Part(say("Discs", "Dischi"), faces, piece_size(scene, board), white)])

"""Rubik's Eclipse: suns and moons, gold on one side and silver on the other."""

from playable.families.paper import Kit, Part, Say, board_of, opening, times
from playable.games.rubiks_eclipse import GAME
from playable.games.rubiks_eclipse.picture import TILES
from playable.games.rubiks_eclipse.rules import GOLD, PIECES, SILVER


def kit(say: Say) -> Kit:
    gold, silver = (times(PIECES, *(tile[metal] for tile in TILES)) for metal in (GOLD, SILVER))
    board = board_of(opening(GAME), only=["coordinates"], width=130)
    return Kit([board], [Part(say("Suns and moons", "Soli e lune"), gold, (23, 23), silver)])

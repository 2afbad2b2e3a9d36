"""Go: the full board, a small one for short games, and a stone for every point."""

from dataclasses import replace

from playable.families import goban_art as art
from playable.families.paper import Kit, Part, Say, board_of, cells, opening, times
from playable.games.go import GAME


def kit(say: Say) -> Kit:
    full, small = (opening(GAME, "/".join([str(lines)] * lines)) for lines in (19, 9))
    boards = [
        replace(board_of(full, width=312), name=say("Board of 19×19", "Tavoliere 19×19")),
        replace(board_of(small, width=150), name=say("Board of 9×9", "Tavoliere 9×9")),
    ]
    black, white = art.STONES
    points = len(cells(full))
    stones = times(points - points // 2, black) + times(points // 2, white)
    note = say(
        "The small board needs only about 40 stones a side.", "Sul 9×9 bastano circa 40 pietre a testa."
    )
    return Kit(boards, [Part(say("Stones", "Pietre"), stones, (13.2, 13.2), margin=1.5)], notes=[note])

"""A mancala board, laid along the page so that its pits hold a handful."""

from playable.families.mancala import SEEDS
from playable.families.paper.ink import GREY, INK, pale
from playable.families.paper.kit import Board, Part, Say, times
from playable.families.paper.plain import board_of, cells, things
from playable.scene import Art, Scene, circle, group, lettering


def seeds(scene: Scene, say: Say) -> tuple[Part, str]:
    count = len(things(scene, "piece"))
    note = say(
        f"Any {count} dried beans are easier to sow than paper seeds. Keep captures beside the board.",
        f"{count} fagioli secchi si seminano meglio dei semi di carta. Tieni le prese accanto al tavoliere.",
    )
    return Part(say("Seeds", "Semi"), times(count, SEEDS[0]), (10, 10)), note


def pits(scene: Scene, scenery: Art) -> Board:
    """Each pit bears its name, as the rules use them."""
    art = pale(scenery, scene.palette.table)
    for pit in cells(scene):
        art += group(
            circle(25, "#fff", stroke=INK, stroke_width=1.2) + lettering(pit.pick or "", 9, GREY), *pit.at
        )
    return Board(art, board_of(scene).box, 240)

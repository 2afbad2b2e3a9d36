"""What the two treasure islands share: the map, the path tiles, the two-coloured men and the dice."""

from playable.families.island import art, components, forest, rules
from playable.families.paper import GREY, INK, Board, Die, Kit, Part, Say, times
from playable.scene import Art, circle, group, lettering, path, stroke

WIDTH = 240
SCALE = WIDTH / art.WIDTH


def island(shore: forest.Island, round_tiles: bool, men: int, treasure: Part, say: Say) -> Kit:
    hollows = "".join(
        group(art.blank(round_tiles, "#fff", GREY, 0.6) + lettering(name, 9, GREY), *at)
        for name, at in zip(forest.NAMES, art.CENTRES, strict=True)
    )
    ends = [
        *(edge for edge, _other in shore.bends),
        *(edge for gate in shore.gates.values() for edge in gate),
    ]
    coast = _paths("".join(art.outside(shore, edge) for edge in ends))
    land = stroke(art.COASTLINE, art.SHALLOWS, 2) + coast + hollows
    for crew in rules.CREWS:
        east, colour = 1 - 2 * crew, art.COLOURS[crew]
        land += group(art._ship(crew), 180 - 143 * east, 38) + group(art._camp(crew), 177 + 148 * east, 368)
        spot = circle(11, "#fff", stroke=INK)
        land += group(spot + stroke("M-4-4l8 8m0-8l-8 8", colour, 3.5), *art.PORTS[forest.SHIPS[crew]])
        land += group(
            spot + path("M0-8L7 1H3V7H-3V1H-7Z", colour), *art.PORTS[forest.CAMPS[crew]], -40 * east
        )
    size = (art.PITCH * SCALE + 2, art.PITCH * SCALE * (1 if round_tiles else 1.155) + 2)
    outline = art.blank(round_tiles, "#f1f7ec", INK, 0.6)
    tiles = [
        outline
        + "".join(_paths(art._outline(art._curve(*ends))) for ends in reversed(forest.PATHS[6 * n]))
        + group(art.STOP, *art.stop_offset(6 * n))
        for n, kind in enumerate(components.KINDS.values())
        for _copy in range(kind.copies)
    ]
    trees = path(art.CANOPY, stroke=art.LEAF)
    parts = [
        Part(say("Path tiles", "Tessere dei sentieri"), tiles, size, trees, scale=SCALE),
        Part(say("Men", "Uomini"), times(2 * men, art.MEN[0]), (14, 14), art.MEN[1]),
        treasure,
    ]
    dice = [
        Die(name, times(reds, art.die(0)) + times(6 - reds, art.die(1)))
        for name, reds in (
            (say("The two red dice", "I due dadi rossi"), rules.RED_DIE),
            (say("The two black dice", "I due dadi neri"), rules.BLACK_DIE),
        )
    ]
    notes = [
        say(
            "Trim each tile to its outline, so that it can turn.",
            "Rifila ogni tessera lungo il contorno, perché possa girare.",
        ),
        say(
            "You also need four ordinary dice, in two pairs that you can tell apart.",
            "Servono anche quattro dadi normali, in due coppie distinguibili.",
        ),
    ]
    return Kit([Board(land, (0, 0, art.WIDTH, art.SHORE), WIDTH)], parts, dice, notes)


def _paths(outline: str) -> Art:
    """Each bridges over what was drawn before it."""
    return stroke(outline, art.SHADE, 7.5, stroke_linecap="butt") + stroke(
        outline, art.TRACK, 5.5, stroke_linecap="butt"
    )

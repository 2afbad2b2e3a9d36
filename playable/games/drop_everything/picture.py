"""Clear tubes of red discs, standing on a drilled beech board."""

from functools import cache, partial

from playable.core import Setup, Side, Text, _, ngettext, whom
from playable.games.drop_everything.rules import (
    BLUE,
    BOARD,
    COLOUR_NAMES,
    COLOURS,
    GONE,
    HOLES,
    SLIDES,
    STARTS,
    TUBE_NAMES,
    YELLOW,
    Colour,
    DropEverything,
    Phase,
    Tube,
)
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    box,
    cell,
    circle,
    ellipse,
    group,
    lettering,
    path,
    rect,
    shape,
    stroke,
    through,
)
from playable.scene.marks import STAR
from playable.scene.sides import EAST, NORTH, SOUTH, WEST

SIZE, BAND = (360, 462), (0, 409)
CENTRE, STEP = (186, 209), (54, 47)
PLAQUE, PLAQUES_AT = (168, 44), ((93, 435), (267, 435))
INK, CREAM, RED, DARK_RED = "#2a1d17", "#fff7e3", "#dd3a2a", "#8c1c14"
BEECH, GRAIN, GROOVE = "#efd6a4", "#e3c48b", "#b98f55"
PALETTE = Palette(table="#27514c", ink=INK, halo=CREAM)
# For each colour: its plastic, the shaded side, the clear wall, and what is printed on it.
PLASTICS = (("#ffd028", "#d99a06", "#fff0a8", INK), ("#2360c0", "#143c82", "#b3d2f7", "#fff"))
SUN_RAYS = "M0-8V-6M0 8V6M-8 0H-6M8 0H6M-5.7-5.7l1.4 1.4M5.7 5.7l-1.4-1.4M5.7-5.7l-1.4 1.4M-5.7 5.7l1.4-1.4"
EMBLEMS = (
    circle(3.8, INK) + stroke(SUN_RAYS, INK, 1.7),
    path(STAR, INK),
    path("M2-8A8 8 0 1 0 8 3 6.6 6.6 0 0 1 2-8Z", "#fff"),
    path("M0 7.5C-13-1-5-11 0-3.5 5-11 13-1 0 7.5Z", "#fff"),
)

HOLE = (
    ellipse(16, 12.5, GROOVE)
    + ellipse(14.5, 11, "#2f1f14")
    + path("M-12.5 5.5Q0-4 12.5 5.5 0 16-12.5 5.5Z", "#5c4029")
)
DISC = (
    ellipse(15, 11.5, DARK_RED, y=1)
    + ellipse(15, 11, "#f0503a", y=-1.5)
    + ellipse(9, 6.3, y=-1.5, stroke=CREAM, stroke_width=1.6)
    + ellipse(2.6, 1.9, CREAM, y=-1.5)
)


def _drum(radius: float, top: float, bottom: float, fill: str, line: str) -> Art:
    """The wall of a cylinder."""
    arc = f"A{radius} {radius * 0.4:g} 0 0 0 {radius} {bottom:g}"
    return path(f"M{-radius} {top:g}V{bottom:g}{arc}V{top:g}Z", fill, stroke=line, stroke_width=0.9)


@cache
def _tube(tube: Tube, discs: int) -> Art:
    """Its discs show through the wall; the tag gives their number, and the foot the tube's mark."""
    plastic, shade, wall, ink = PLASTICS[tube // 2]
    art = ellipse(21, 10, "#000", 3, 11, opacity=0.3) + _drum(18, 4, 10, plastic, INK)
    art += ellipse(18, 7.2, shade, y=4, stroke=INK, stroke_width=0.9) + _drum(14, -26, 3, wall, INK)
    art += "".join(_drum(11, -0.5 - 2.4 * n, 1.9 - 2.4 * n, RED, DARK_RED) for n in range(discs))
    art += ellipse(11, 4.4, "#f4705a", y=1.9 - 2.4 * discs, stroke=DARK_RED, stroke_width=0.9) * bool(discs)
    art += stroke("M-9-20V3", "#fff", 2.6, opacity=0.55) + _drum(15.5, -30, -25, plastic, INK)
    art += ellipse(15.5, 6.2, plastic, y=-30, stroke=INK, stroke_width=0.9) + ellipse(11, 3.9, shade, y=-30)
    art += circle(9, plastic, y=10, stroke=INK, stroke_width=0.9) + group(EMBLEMS[tube], y=10, scale=0.8)
    tag = rect(17, 17, plastic, rx=2 if tube // 2 else 8.5, stroke=INK, stroke_width=0.9)
    return art + group(tag + lettering(discs, 11.5, ink), 19, -12)


def sides(setup: Setup) -> list[Side]:
    """Seats go by the compass, since nobody has a colour until the opening is over."""
    names = (SOUTH, WEST, NORTH, EAST)
    needle = path("M0 15L6 0H-6Z", RED) + path("M0-15L6 0H-6Z", "#b9b1a0") + circle(2.2, INK)
    dial = circle(18.5, CREAM, stroke=INK, stroke_width=1.6)
    return [Side(names[n], dial + group(needle, turn=90 * n)) for n in range(0, 4, 4 // setup.players)]


@cache
def _places(turned: bool) -> dict[str, Point]:
    way = -1 if turned else 1
    across, up = (BOARD.files - 1) / 2, (BOARD.ranks - 1) / 2
    return {
        name: (CENTRE[0] + way * (x - across) * STEP[0], CENTRE[1] - way * (y - up) * STEP[1])
        for name, (x, y) in zip(BOARD.names, BOARD.points, strict=True)
    }


@cache
def _board(turned: bool) -> Art:
    at = _places(turned)
    art = rect(346, 392, "#a97c45", 180, 211, rx=16) + rect(346, 390, BEECH, 180, 204, rx=16)
    art += stroke("".join(f"M{24 + 27 * n} 14q{9 - n % 3 * 8} 90 0 190t0 190" for n in range(12)), GRAIN, 1.3)
    art += stroke("".join(through((at[move[:2]], at[move[3:]])) for move in _grooves()), GROOVE, 3)
    for name, (x, y) in at.items():
        art += group(HOLE, x, y) if BOARD.bit[name] & HOLES else ""
        art += lettering(name[0], 11, "#6b4a22", x, 393) if name[1] == "1" else ""
        art += lettering(name[1], 11, "#6b4a22", 18, y) if name[0] == "a" else ""
    for tube, start in enumerate(STARTS):
        pad = ellipse(18, 13, PLASTICS[tube // 2][0], stroke=GROOVE, stroke_width=2) + EMBLEMS[tube]
        art += group(pad, *at[BOARD.names[start]])
    return art


def _grooves() -> list[str]:
    """One slide for each stretch of line between neighbours."""
    return [
        move
        for move, (start, holes, _path) in SLIDES.items()
        if len(holes) == 1 and (start < holes[0] or start in STARTS)
    ]


def _discs(count: int) -> Text:
    return ngettext("{n} disc", "{n} discs", count)


def _holes(view: DropEverything, at: dict[str, Point]) -> list[Item]:
    items = []
    for name in BOARD.names:
        items.append(cell(name, at[name], box(50, 44)))
        if BOARD.bit[name] & view.empty:
            items.append(Item(f"hole-{name}", at[name], "", _("empty hole"), pick=name, kind="cell"))
        elif BOARD.bit[name] & HOLES:
            items.append(Item(f"disc-{name}", at[name], DISC, _("filled hole"), pick=name, kind="cell"))
    return items


def _tubes(view: DropEverything, at: dict[str, Point]) -> list[Item]:
    items = []
    for tube, (place, discs) in enumerate(zip(view.places, view.discs, strict=True)):
        if place != GONE:
            hole = BOARD.names[place]
            name = _("{tube} tube, {discs}", tube=TUBE_NAMES[tube], discs=_discs(discs))
            items.append(Item(f"tube-{tube}", at[hole], _tube(tube, discs), name, pick=hole, kind="piece"))
    return sorted(items, key=lambda item: item.at[1])


def _drops(view: DropEverything, start: str, at: dict[str, Point]) -> list[Item]:
    """Beside each hole within reach, how many discs would fall on the way."""
    slides = (move for move in view.moves() if move.startswith(f"{start}-"))
    counts = {move[3:]: (SLIDES[move][2] & view.empty).bit_count() for move in slides}
    return [
        Item(
            f"drop-{end}",
            (at[end][0] + 17, at[end][1] - 13),
            circle(9, CREAM, stroke=INK, stroke_width=1.2) + lettering(count, 12, INK),
            ngettext("drops {n} disc", "drops {n} discs", count),
            pick=end,
            kind="cell",
        )
        for end, count in counts.items()
        if count
    ]


def _plaque(view: DropEverything, colour: Colour) -> Items:
    """Who has this colour's tubes, and what is left in them. It is pressed to choose the colour."""
    plastic, _shade, _wall, ink = PLASTICS[colour]
    x, y = PLAQUES_AT[colour]
    tubes, settled = (2 * colour, 2 * colour + 1), view.phase in (Phase.TUBES, Phase.PLAY)
    art = rect(*PLAQUE, plastic, rx=7)
    for tube, across in zip(tubes, (-42, 42), strict=True):
        art += group(EMBLEMS[tube], across - 12, 10) + lettering(
            view.discs[tube] or "✓", 16, ink, across + 11, 10
        )
    if settled and view.colour(view.turn) == colour and not view.result():
        art += rect(PLAQUE[0] + 4, PLAQUE[1] + 4, rx=9, stroke=CREAM, stroke_width=2.5)
    name = _("{colour}: {discs}", colour=COLOUR_NAMES[colour], discs=_discs(view.left(colour)))
    plaque = Item(f"plaque-{colour}", (x, y), art, name, box(*PLAQUE), COLOURS[colour])
    owners = [owner for tube in tubes if (owner := view.owners[tube]) is not None]
    if owners:
        return [plaque, *(Label((x - 42 + 84 * n, y - 11), whom([owners[n]]), 13, ink) for n in (0, 1))]
    return [plaque, Label((x, y - 11), whom(view.team(colour)) if settled else COLOUR_NAMES[colour], 13, ink)]


def _score(view: DropEverything, seat: int) -> Text | str:
    if view.phase not in (Phase.TUBES, Phase.PLAY):
        return ""
    colour = view.colour(seat)
    if seat in view.owners:
        tube = view.owners.index(seat)
        return _("{colour}: {discs}", colour=TUBE_NAMES[tube], discs=_discs(view.discs[tube]))
    return _("{colour}: {discs}", colour=COLOUR_NAMES[colour], discs=_discs(view.left(colour)))


def picture(view: DropEverything, look: Look) -> Scene:
    turned = 2 * (look.seat or 0) >= view.players
    at = _places(turned)
    items: Items = [shape("board", _board(turned)), *_holes(view, at), *_tubes(view, at)]
    items += _drops(view, look.chosen[0], at) if look.chosen else []
    items += _plaque(view, YELLOW) + _plaque(view, BLUE)
    scores = [_score(view, seat) for seat in range(view.players)]
    refusal = partial(_refusal, view, look)
    return Scene(SIZE, PALETTE, items, *_advice(view, look), scores, band=BAND, refusal=refusal)


def _advice(view: DropEverything, look: Look) -> tuple[Text, Text]:
    if look.chosen:
        return SLIDING
    if view.phase is not Phase.PLAY:
        return ADVICE[view.phase]
    goal = _("The first colour to empty both its tubes wins.")
    if view.turn in view.owners:
        return _("Press your tube: {tube}.", tube=TUBE_NAMES[view.owners.index(view.turn)]), goal
    return _("Choose a {colour} tube to slide.", colour=COLOUR_NAMES[view.colour(view.turn)]), goal


def _refusal(view: DropEverything, look: Look, item: Item) -> Text | None:
    if item.pick not in BOARD.index:
        return None
    if view.phase is Phase.SPARE:
        return _("The corners are not holes.")
    if view.phase is Phase.COLOURS:
        return _("First press the yellow or the blue plaque.")
    place = BOARD.index[item.pick]
    if place in [view.places[tube] for tube in view.tubes(view.turn)]:
        return _("That tube is shut in by the others.")
    if look.chosen:
        return view.objection(f"{look.chosen[0]}-{item.pick}")
    return _("That tube is not yours to move.") if place in view.places else None


SLIDING = (_("Choose where it stops."), _("It fills every empty hole on its way: the numbers show how many."))
ADVICE = {
    Phase.SPARE: (
        _("Drop the spare disc into any hole."),
        _("The first colour to drop all its discs wins. With 43 holes left for 44 discs, only one can."),
    ),
    Phase.OPENING: (
        _("Make the first move, with a yellow tube."),
        _("Not too good a move: your opponent then chooses who plays yellow."),
    ),
    Phase.COLOURS: (
        _("Choose your colour: press the yellow or the blue plaque."),
        _("Take yellow, and the move just made is yours. Take blue, and you move next."),
    ),
    Phase.TUBES: (
        _("Choose the tube that you will play."),
        _("Your partner, across the table, has the other."),
    ),
}

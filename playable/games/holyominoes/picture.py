"""The board, the piece in hand under it, the tray below, and beside it ticks for the layouts solved."""

from functools import partial

from playable.core import Text, _, ngettext
from playable.games.holyominoes import art
from playable.games.holyominoes.art import BRASS, CREAM, DEEP, LAYOUT, SOOT, STEP, dashed, small, tile
from playable.games.holyominoes.pieces import BOARD, SHAPES, Shape
from playable.games.holyominoes.rules import BACK, FLIP, GIVE_UP, PEGS, SURE, TURN, Holyominoes
from playable.scene import (
    SERIF,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Scene,
    box,
    circle,
    group,
    lettering,
    path,
    rect,
    shape,
    stroke,
)

PALETTE = Palette(table=art.PLUM, ink=SOOT, halo=CREAM)
BADGE = circle(21, art.PLUM) + group(small(tile("L3", SHAPES["L3"]), SHAPES["L3"], 0.27), y=-2)
GRADES = (_("gentle"), _("moderate"), _("tricky"), _("tough"), _("fiendish"))
BAND = (0, 294)
SIDE = 326  # the middle of the column beside the board
HAND, SMALL = 344, 0.55  # the middle of the row for the piece in hand, and the scale in the tray
SLOTS = {piece: (39 + n % 5 * 70.5, 423 + n // 5 * 52) for n, piece in enumerate(SHAPES)}
SLOTS |= {"I1": (72, 522), "I2": (196, 522), "M": (300, 522)}
TRAY = rect(354, 148, DEEP, 180, 469, rx=9)
PALE = "#b9a8d4"
DESCRIPTIONS = {
    "L1": _("an L holed at the end of its long arm"),
    "L2": _("an L holed in the middle of its long arm"),
    "L3": _("an L holed at the corner"),
    "L4": _("an L holed at the end of its short arm"),
    "O": _("the big square"),
    "T1": _("a T holed at one end of its bar"),
    "T2": _("a T holed at the centre"),
    "T3": _("a T holed at its foot"),
    "S1": _("an S holed at one end"),
    "S2": _("an S holed in the middle"),
    "I1": _("a bar holed at one end"),
    "I2": _("a bar holed next to one end"),
    "M": _("the single square"),
}


def grade(layout: int) -> Text:
    return GRADES[(layout - 1) // 7]


def picture(view: Holyominoes, look: Look) -> Scene:
    items = [*_board(view), *_tray(view), *_hand(view), *_progress(view, look)]
    prompt, guidance = _words(view, look)
    advice = None
    if look.hint:
        mark, advice = _hint(view)
        items.append(mark)
    scores = [_("{n} of 13 pieces laid", n=len(view.laid))]
    buttons = {SURE: _("Yes, show the solution")}
    carried = group(tile(view.held, view.shape), opacity=0.9) if view.held else ""
    return Scene(
        (360, 546),
        PALETTE,
        items,
        prompt,
        guidance,
        scores,
        buttons,
        carried=carried,
        advice=advice,
        band=BAND,
        refusal=partial(_refusal, view, look),
    )


def _refusal(view: Holyominoes, look: Look, item: Item) -> Text | None:
    if look.chosen:
        return None
    if item.pick in BOARD.index and view.held:
        return view.objection(item.pick)
    return _("Take a piece from the tray first.") if item.pick or item.id in (TURN, FLIP) else None


def _words(view: Holyominoes, look: Look) -> tuple[Text, Text | None]:
    if look.chosen:
        return _("Give up this layout, and see its solution?"), None
    if not view.held and view.laid:
        return _("Take another piece, or lift one from the board."), None
    if not view.held:
        return _("Drag a piece to a peg, or tap it."), _("Fill the board. Every hole goes over a peg.")
    guidance = _("Turn or flip it until it fits, then drag it or press a ringed peg.")
    if fits := len(view.fits()):
        return ngettext(
            "Turned this way, {piece} fits on {n} peg.",
            "Turned this way, {piece} fits on {n} pegs.",
            fits,
            piece=view.held,
        ), guidance
    return _("Turned this way, {piece} fits nowhere.", piece=view.held), guidance


def _board(view: Holyominoes) -> Items:
    # The magazine's board is drilled for both its layouts, one in large holes and one in small.
    empty_holes, size = {1: (PEGS[2], 2), 2: (PEGS[1], 3.5)}.get(view.layout, (0, 0))
    items: Items = [shape("board", art.board(view.pegs, empty_holes, size))]
    for laid in view.laid:
        at = LAYOUT.at[BOARD.names[laid.peg]]
        items.append(Item(f"laid-{laid.piece}", at, tile(laid.piece, laid.shape), kind="piece"))
    fits, filled = view.fits(), view.filled
    for name, at in LAYOUT.at.items():
        spoken = _("{cell}, peg", cell=name) if BOARD.bit[name] & view.pegs else name
        ring = preview = ""
        if covered := BOARD.bit[name] & filled:
            spoken = _("{cell}, under {piece}", cell=spoken, piece=view.lying_on(name).piece)
        elif fit := fits.get(name):
            spoken = _("{cell}: it would cover {cells}", cell=spoken, cells=tuple(BOARD.named(fit.cells)))
            ring = circle(14, stroke=SOOT, stroke_width=2, stroke_dasharray="3 4.3")
            preview = group(tile(fit.piece, fit.shape), opacity=0.55)
        items.append(
            Item(
                f"cell-{name}",
                at,
                ring,
                spoken,
                box(STEP),
                name,
                "cell",
                drag="lift" if covered else None,
                preview=preview,
            )
        )
    return items


def _tray(view: Holyominoes) -> Items:
    items: Items = [shape("tray", TRAY)]
    spare = view.spare
    for piece, at in SLOTS.items():
        flat, id = SHAPES[piece], f"tray-{piece}"
        wide, high = (118, 38) if piece[0] == "I" else (69, 38) if piece == "M" else (69, 50)
        area, sign = (
            box(wide, high),
            lettering(piece, 12, CREAM, 3 - wide / 2, 11 - high / 2, text_anchor="start"),
        )
        drawn = small(tile(piece, flat), flat, SMALL) + sign
        if piece in spare:
            name = _("{piece}, {description}", piece=piece, description=DESCRIPTIONS[piece])
            items.append(Item(id, at, drawn, name, area, piece, drag="lift", tip=name))
        elif piece == view.held:
            drawn = group(drawn, opacity=0.4) + rect(wide, high, rx=7, stroke=BRASS, stroke_width=1.5)
            items.append(Item(id, at, drawn, _("Put {piece} back", piece=piece), area, BACK, drag="held"))
        else:
            gap = small(path(art.outline(flat), art.PLUM), flat, SMALL)
            items.append(Item(id, at, gap, _("{piece} is on the board", piece=piece), area))
    return items


def _hand(view: Holyominoes) -> Items:
    if view.result():
        return []
    dish, plate = rect(264, 94, DEEP, rx=8), rect(84, 94, DEEP, rx=8)
    turn, flip = group(art.TURN_SIGN, 90, -12, scale=1.9), group(art.FLIP_SIGN, y=-12, scale=1.4)
    ink, dish_at, plate_at = CREAM if view.held else PALE, (135, HAND), (315, HAND)
    items: Items
    if view.held:
        longest = 1 + max(max(along) - min(along) for along in zip(*view.shape, strict=True))
        held = group(small(tile(view.held, view.shape), view.shape, min(1, 90 / STEP / longest)), -35)
        name = _("Turn {piece}. From its hole: {steps}", piece=view.held, steps=_steps(view.shape))
        items = [
            Item("turn", dish_at, dish + held + turn, name, box(264, 94), TURN, key="R", drag="held"),
            Item("flip", plate_at, plate + flip, _("Flip"), box(84, 94), FLIP, key="F"),
        ]
    else:
        items = [
            Item("turn", dish_at, dish + group(turn, opacity=0.4), _("Turn"), box(264, 94)),
            Item("flip", plate_at, plate + group(flip, opacity=0.4), _("Flip"), box(84, 94)),
            Label((95, HAND), _("Take a piece below"), 15, PALE),
        ]
    eye = rect(62, 50, DEEP, y=5, rx=8) + art.EYE
    return [
        *items,
        Item("give-up", (SIDE, 108), eye, _("Give up, and see the solution"), box(62, 56), GIVE_UP, "cell"),
        Label((225, HAND + 26), _("Turn"), 16, ink),
        Label((315, HAND + 26), _("Flip"), 16, ink),
        Label((SIDE, 126), _("Solution"), 12, PALE),
    ]


def _steps(squares: Shape) -> tuple[Text, ...]:
    """Where a piece's other squares lie, for someone who cannot see it."""
    steps = []
    for x, y in squares:
        across = _("{n} right", n=x) if x > 0 else _("{n} left", n=-x)
        along = _("{n} up", n=y) if y > 0 else _("{n} down", n=-y)
        if x or y:
            steps.append(
                _("{across} {along}", across=across, along=along) if x and y else across if x else along
            )
    return tuple(steps) or (_("nothing"),)


def _progress(view: Holyominoes, look: Look) -> Items:
    solved = tuple(layout for layout in PEGS if str(layout) in look.solved)
    spots = {layout: ((layout - 1) % 5 * 11.5 - 23, (layout - 1) // 5 * 12 - 36) for layout in PEGS}
    ticks = "".join(
        group(art.TICK, *at) if layout in solved else circle(2, PALE, *at) for layout, at in spots.items()
    )
    ticks += circle(5.6, "none", *spots[view.layout], stroke=CREAM, stroke_width=1.3)
    tally = _("{n} of {total} solved", n=len(solved), total=len(PEGS))
    spoken = _("{tally}: {layouts}", tally=tally, layouts=solved) if solved else tally
    title = _("Layout {n}, {grade}", n=view.layout, grade=grade(view.layout))
    return [
        Label((SIDE, 14), _("Layout"), 12, PALE),
        Item("number", (SIDE, 38), lettering(view.layout, 32, BRASS, font_family=SERIF), title),
        Label((SIDE, 67), grade(view.layout), 12, CREAM),
        Label((SIDE, 166), _("Solved"), 12, PALE),
        Label((SIDE, 182), f"{len(solved)}/{len(PEGS)}", 15, CREAM),
        Item("solved", (SIDE, 238), ticks, spoken),
    ]


def _hint(view: Holyominoes) -> tuple[Item, Text]:
    if wrong := view.wrong():
        shown = wrong[-1]
        mark = stroke(art.outline(shown.shape, 3), CREAM, 5) + dashed(shown.shape, SOOT)
        words = _("{piece} is wrong on {peg}: lift it.", piece=shown.piece, peg=BOARD.names[shown.peg])
    else:
        shown = view.wanted()
        mark = group(tile(shown.piece, shown.shape), opacity=0.4) + dashed(shown.shape, SOOT)
        words = _(
            "No piece is wrong. {piece} belongs on peg {peg}, covering {cells}: follow the star.",
            piece=shown.piece,
            peg=BOARD.names[shown.peg],
            cells=tuple(BOARD.named(shown.cells)),
        )
    return shape("hint", mark, LAYOUT.at[BOARD.names[shown.peg]]), words

"""Carved queens of maple and ebony, with long necks to take the rings, on a printed cloth."""

from functools import cache, partial

from playable.core import Pick, Seat, Text, Who, _, ngettext
from playable.families.presses import answering
from playable.games.african_queen.rules import BOARD, HOLLOWS, PIECES, RING, AfricanQueen, traced
from playable.scene import (
    Art,
    Item,
    Layout,
    Look,
    Palette,
    Point,
    Scene,
    box,
    cell,
    circle,
    counters,
    ellipse,
    group,
    lettering,
    path,
    piece,
    rect,
    row,
    shape,
    stroke,
    through,
)
from playable.scene.sides import BLACK, WHITE, coloured_sides

SIZE, CENTRE, STEP = (360, 460), (183, 228), 47
TRAYS = (434, 26)  # the near player's and the far one's
EARTH, INK, CREAM, GOLD = "#8f3a22", "#24150e", "#fff4dc", "#ffc629"
PALETTE = Palette(table=EARTH, ink=INK, halo=CREAM)
# For each side: the wood, its outline, the carving, and the headdress.
WOODS = (("#fff3d6", "#4a2c17", "#b5482a", "#d9532e"), ("#2b1c17", "#0f0806", "#f3dcae", "#1f8f86"))
FLAT_BODY = "M-3-9V-3Q-10-2-11 4L-16 17V20H16V17L11 4Q10-2 3-3V-9Z"
ROUND_BODY = "M-3-9V-3.5C-20-1-18 20 0 20S20-1 3-3.5V-9Z"
FLAT_CARVING = "M-12 14l4-6 4 6 4-6 4 6 4-6 4 6M-14 17.2H14"
ROUND_CARVING = "M-12.5 5.5Q0 10 12.5 5.5M-10 14.5Q0 19 10 14.5"
FACE = "M-4.2-13q1.4 1.3 2.8 0M1.4-13q1.4 1.3 2.8 0M-1-9.2h2"
NAMES = (
    (_("white flat piece"), _("white round piece")),
    (_("black flat piece"), _("black round piece")),
)
RING_TIP = _("A piece with a ring moves and captures backwards too. Whoever captures it takes the ring.")


def _hoop(outline: str) -> Art:
    return stroke(outline, INK, 7.4) + stroke(outline, GOLD, 5) + stroke(outline, "#fff6c8", 1.2)


LOOSE_RING = _hoop("M-12 0A12 12 0 0 0 12 0 12 12 0 0 0-12 0") + circle(3.2, "#d92b3a", y=12, stroke=INK)
WORN_RING = (
    _hoop("M-8-5.5C-22-1-10 4 0 4S22-1 8-5.5")
    + circle(3.2, "#d92b3a", y=4.5, stroke=INK)
    + stroke("M-14-12l-5-2M-13-19l-4-4M14-12l5-2M13-19l4-4", INK, 3.4)
    + stroke("M-14-12l-5-2M-13-19l-4-4M14-12l5-2M13-19l4-4", GOLD, 2)
)


@cache
def _queen(seat: Seat, rounded: bool) -> Art:
    wood, line, carving, headdress = WOODS[seat]
    art = ellipse(11 if rounded else 18, 3, "#000", 1, 20, opacity=0.3)
    art += path(ROUND_BODY if rounded else FLAT_BODY, wood, stroke=line, stroke_width=1.2)
    art += stroke(ROUND_CARVING if rounded else FLAT_CARVING, carving, 1.5)
    if rounded:
        art += "".join(circle(1.4, carving, x, 12.2 - x * x / 60) for x in (-9, -3, 3, 9))
    art += ellipse(6.3, 7, wood, y=-13, stroke=line, stroke_width=1.2) + stroke(FACE, carving, 1)
    wrap = (
        "M-6.3-16C-13-27 13-27 6.3-16Q0-18.5-6.3-16Z"
        if rounded
        else "M-6.3-16L-9.5-24H9.5L6.3-16Q0-18.5-6.3-16Z"
    )
    return art + path(wrap, headdress, stroke=line, stroke_width=1.1) + stroke("M-5-20.7H5", CREAM, 1.1)


SIDES = coloured_sides(
    lambda seat: circle(20, "#e2b36b") + group(_queen(seat, False), y=0.5, scale=0.72), (WHITE, BLACK)
)


@cache
def _layout(near: Seat) -> Layout:
    return Layout(BOARD, CENTRE, STEP, turned=near == 1)


@cache
def _board(near: Seat) -> Art:
    flat = rect(STEP, STEP, "#e2b366") + path("M0-17L17 0 0 17-17 0Z", stroke="#cf9c4e", stroke_width=1.3)
    hollow = rect(STEP, STEP, "#c98d4a") + circle(20, "#e3b36e", y=0.8) + circle(19.5, "#7f4c24")
    hollow += ellipse(17.5, 16.5, "#a56a34", 0.6, 2.8)
    art = rect(360, 356, "#3a2116", 180, 231)
    art += "".join(
        path(f"M0 {y}" + f"l6 {rise}l6 {-rise}" * 30 + "Z", "#e8a33d") for y, rise in ((53, 6), (409, -3))
    )
    for name, at in _layout(near).at.items():
        art += group(hollow if BOARD.bit[name] & HOLLOWS else flat, *at)
        art += lettering(name[0], 11, CREAM, at[0], 399) if name[1] == "1" else ""
        art += lettering(name[1], 11, CREAM, 9, at[1]) if name[0] == "a" else ""
    return art


def _pieces(view: AfricanQueen, at: dict[str, Point]) -> list[Item]:
    items = []
    for seat, pieces in enumerate(view.pieces):
        for name in BOARD.named(pieces):
            rounded = bool(BOARD.bit[name] & HOLLOWS)
            items.append(
                piece(name, at[name], _queen(seat, rounded), NAMES[seat][rounded], f"queen{seat}{rounded:d}")
            )
    return items + [
        Item(f"ring-{name}", at[name], WORN_RING, _("with a ring"), None, name, "piece", RING, tip=RING_TIP)
        for name in BOARD.named(view.ringed)
    ]


def _rings(count: int) -> Text:
    return ngettext("{n} ring", "{n} rings", count)


def _tray(view: AfricanQueen, seat: Seat, y: float) -> list[Item]:
    """A side's rings in hand, and the pieces that it has captured."""
    held = _("{who}: {rings} in hand", who=Who(seat), rings=_rings(view.rings[seat]))
    dish = rect(136, 42, "#5e2415", rx=21, stroke="#e8a33d", stroke_width=1.2)
    pick = RING if seat == view.mover else None
    items = [Item(f"dish-{seat}", (76, y), dish, held, (136, 42, 21), pick, tip=RING_TIP)]
    items += counters(f"hand{seat}", row(view.rings[seat], (76, y - 1), 31), LOOSE_RING, RING)
    captured = ngettext(
        "{who} has captured {n} piece",
        "{who} has captured {n} pieces",
        PIECES - view.pieces[1 - seat].bit_count(),
        who=Who(seat),
    )
    items.append(Item(f"mat-{seat}", (252, y), rect(202, 42, "#d9a55f", rx=8), captured, box(202, 42)))
    for rounded, kind in enumerate((~HOLLOWS, HOLLOWS)):
        lost = PIECES // 2 - (view.pieces[1 - seat] & kind).bit_count()
        spots: list[Point] = [(165 + 98 * rounded + 12.7 * n, y + 1) for n in range(lost)]
        small = group(_queen(1 - seat, bool(rounded)), scale=0.62)
        items += counters(f"lost{seat}", spots, small, f"queen{1 - seat}{rounded}")
    return items


def _routes(view: AfricanQueen, chosen: tuple[Pick, ...], at: dict[str, Point]) -> list[Item]:
    """The chosen piece's jumps, and a cross on each piece that they could capture."""
    moves = view.moves_between(chosen[0], "".join(chosen[1:]))
    outline = "".join(through(at[name] for name in move.split("-")) for move in moves if traced(move)[2])
    prey = sorted({name for move in moves for name in BOARD.named(view.captures(move))})
    cross = circle(8, "#c4202c", 14, -14, stroke=CREAM, stroke_width=1.3) + stroke(
        "M11-17l6 6m0-6l-6 6", "#fff", 2
    )
    dots = stroke(outline, CREAM, 4.6, stroke_dasharray="0 8") + stroke(
        outline, INK, 2.8, stroke_dasharray="0 8"
    )
    crosses = [Item(f"prey-{name}", at[name], cross, _("can be captured"), pick=name) for name in prey]
    return [shape("routes", dots * bool(outline)), *crosses]


def _choices(view: AfricanQueen, chosen: tuple[Pick, ...]) -> dict[Pick, Text]:
    prey = {move: tuple(BOARD.named(view.captures(move))) for move in view.moves_between(*chosen)}
    return {
        move: _("Capture {squares}", squares=names) if names else _("Capture nothing")
        for move, names in prey.items()
    }


def _advice(view: AfricanQueen, chosen: tuple[Pick, ...]) -> tuple[Text, Text]:
    if chosen == (RING,):
        return _("Choose a piece to wear the ring."), RING_TIP
    if len(chosen) == 2:
        return _("Choose what to capture on the way."), _("More than one chain of jumps ends on that square.")
    if chosen:
        return _("Choose where it ends its move."), _(
            "It steps diagonally, or jumps ahead, diagonally or sideways."
        )
    if view.hunters(view.ringed):
        return _("You must capture. Choose a piece."), _(
            "A capture is optional only if you must jump your own piece to reach it."
        )
    if not view.can_move(view.ringed):
        return _("You are blocked. Press your rings."), _("A ring frees a piece to go backwards.")
    if view.may_ring():
        return _("Choose a piece to move, or first a ring."), _(
            "Capture or block every enemy piece. A ring costs no turn."
        )
    return _("Choose a piece to move."), _("Capture or block every enemy piece.")


def _why_not(view: AfricanQueen, chosen: tuple[Pick, ...], place: str) -> Text | None:
    if place == RING:
        return view.why_no_ring()
    if place not in BOARD.bit or len(chosen) == 2:
        return None
    if chosen == (RING,):
        return view.objection(f"{RING}-{place}")
    owed = view.hunters(view.ringed)
    if BOARD.bit[place] & view.pieces[view.mover]:
        if owed:
            return _("That piece has nothing to capture, and a capture is compulsory.")
        return _("That piece can neither step nor jump.")
    if BOARD.bit[place] & view.pieces[1 - view.mover]:
        if chosen:
            return _("You capture by jumping: press the empty square where the jumps end.")
        return _("That piece is not yours.")
    if not chosen:
        return _("Press one of your pieces first, then where it goes.")
    if owed:
        return view.route_fault([chosen[0], place]) or _("You must capture, and go on while you can.")
    return view.objection(f"{chosen[0]}-{place}")


def picture(view: AfricanQueen, look: Look) -> Scene:
    near = look.seat or 0
    at = _layout(near).at
    items = [shape("board", _board(near)), *(cell(name, at[name], box(STEP - 2)) for name in at)]
    items += _tray(view, near, TRAYS[0]) + _tray(view, 1 - near, TRAYS[1]) + _pieces(view, at)
    items += _routes(view, look.chosen, at) if look.chosen else []
    scores = [
        _(
            "{pieces}, {rings}",
            pieces=ngettext("{n} piece", "{n} pieces", side.bit_count()),
            rings=_rings(rings),
        )
        for side, rings in zip(view.pieces, view.rings, strict=True)
    ]
    buttons = _choices(view, look.chosen) if len(look.chosen) == 2 else {}
    refusal = answering(view, look, partial(_why_not, view, look.chosen))
    return Scene(
        SIZE, PALETTE, items, *_advice(view, look.chosen), scores, buttons, band=(53, 409), refusal=refusal
    )

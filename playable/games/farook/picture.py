"""Polished stones on the felt pouch that they came in, opened flat."""

from functools import partial

from playable.core import PASS, Seat, Text, Who, _, ngettext
from playable.families.presses import answering, withheld
from playable.families.sixteen import BAND, BOARD, CHOOSE_WHERE, FAR, NEAR, SIZE, board, glow, layout, strip
from playable.games.farook.rules import MOVE_LIMIT, OWN_STONES, SHARED_STONES, Farook
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Scene,
    box,
    circle,
    counters,
    group,
    path,
    piece,
    rect,
    row,
    shape,
    stroke,
)

PLUM, FELT, PATCH, THREAD = "#35204d", "#684398", "#8562b3", "#efc868"
PALETTE = Palette(table=PLUM, ink="#fff4d6", halo="#24143a")


def _pebble(outline: str, body: str, shade: str, edge: str, veins: Art) -> Art:
    return (
        group(path(outline, "#000", opacity=0.32), 1.5, 3.5)
        + path(outline, shade, stroke=edge, stroke_width=1.3)
        + group(path(outline, body), -1.5, -2.5, scale=0.84)
        + veins
        + stroke("M-17-6Q-14-15-5-17", "#fff", 3.2, opacity=0.85)
    )


QUARTZ = _pebble(
    "M-27 2C-27-14-14-24 2-24S28-13 27 3 14 24-2 24-27 16-27 2Z",
    "#fdf8ee",
    "#d9cdbd",
    "#6f6257",
    stroke("M-12 14Q-2 8 1 0T16-10M1 0Q8 6 16 5", "#cdbba6", 1.2),
)
ONYX = _pebble(
    "M-26-3C-24-18-10-26 5-24S28-10 26 6 10 26-5 24-28 11-26-3Z",
    "#2c2a33",
    "#121117",
    "#cdbfe6",
    stroke("M-17 9Q2 12 15-13M-11 16Q9 16 20-5", "#6c6880", 1.5),
)
AMBER = (
    group(path("M0-25L22-12V12L0 25-22 12V-12Z", "#000", opacity=0.32), 1.5, 3.5)
    + path("M0-25L22-12V12L0 25-22 12V-12Z", "#e8861c", stroke="#5c2a06", stroke_width=1.3)
    + path("M0-25L-22-12V12L0 0Z", "#ffc24d")
    + path("M22 12L0 25-22 12 0 0Z", "#bd5a10")
    + path("M0-14L12-7V7L0 14-12 7V-7Z", "#ffe093", stroke="#7a3a08", stroke_width=0.8)
    + path("M0-9Q1-1 8 0 1 1 0 9-1 1-8 0-1-1 0-9Z", "#c4610f")
)
STONES = (QUARTZ, ONYX)
NAMES = (_("white stone"), _("black stone"))
SMALL = [group(art, scale=0.62) for art in (*STONES, AMBER)]
SHARED_TIP = _("A shared stone counts for both sides. Use it once your own six are down.")

POUCH = (
    rect(338, 330, "#000", 1, 3, rx=26, opacity=0.3)
    + rect(338, 330, FELT, rx=26)
    + rect(328, 320, rx=22, stroke=THREAD, stroke_width=1.3, stroke_dasharray="5 5")
    + "".join(
        group(circle(5.5, PLUM, stroke=THREAD, stroke_width=2.5), 152 * across, 149 * down)
        for across in (-1, 1)
        for down in (-1, 1)
    )
)
SQUARE = rect(67, 67, PATCH, rx=6) + stroke("M0-15Q3-3 15 0 3 3 0 15-3 3-15 0-3-3 0-15Z", FELT, 1.6)
SPOT = circle(13, stroke=THREAD, stroke_width=1.2, stroke_dasharray="2 4", opacity=0.7)
REST = circle(9, "#b3261e", stroke="#fff", stroke_width=1.5) + stroke("M-4.5 0h9", "#fff", 3)


def picture(view: Farook, look: Look) -> Scene:
    at = layout(look).at
    items: Items = [*withheld(board(look, POUCH, SQUARE, PALETTE.ink), _out_of_reach(view, look))]
    won = view.winning_pattern()
    if won:
        items.append(glow(won[1], look, THREAD))
    items += [*_hand(view, 0, look), *_hand(view, 1, look), *_shared_hand(view), *_clock(view)]
    for seat, squares in enumerate(view.stones):
        items += [
            piece(name, at[name], STONES[seat], NAMES[seat], f"stone{seat}") for name in BOARD.named(squares)
        ]
    items += [
        Item(
            f"shared-{name}",
            at[name],
            AMBER,
            _("shared stone"),
            None,
            name,
            "piece",
            "shared",
            tip=SHARED_TIP,
        )
        for name in BOARD.named(view.shared)
    ]
    if not won:
        items += _bars(view, look)
    scores = [ngettext("{n} to place", "{n} to place", n) if n else "" for n in map(view.in_hand, (0, 1))]
    refusal = answering(view, look, partial(_why_not, view, look))
    return Scene(SIZE, PALETTE, items, *_advice(view, look), scores=scores, band=BAND, refusal=refusal)


def _out_of_reach(view: Farook, look: Look) -> list[str]:
    """The empty squares that the chosen stone cannot get to, where a press would place another."""
    moves = view.moves() if look.chosen else []
    return [move for move in moves if move in BOARD.bit and f"{look.chosen[0]}-{move}" not in moves]


def _hand(view: Farook, seat: Seat, look: Look) -> list[Item]:
    spots, count = row(OWN_STONES, (128, strip(seat, look)), 39), view.in_hand(seat)
    name = ngettext("{who}: {n} to place", "{who}: {n} to place", count, who=Who(seat))
    return [
        shape(f"spots{seat}", "".join(group(SPOT, *at) for at in spots)),
        Item(f"hand{seat}", (128, strip(seat, look)), name=name if count else None, area=box(234, 40)),
        *counters("hand", spots[:count], SMALL[seat], f"stone{seat}"),
    ]


def _shared_hand(view: Farook) -> list[Item]:
    spots, count = row(SHARED_STONES, (308, FAR), 39), view.shared_in_hand
    name = ngettext("{n} shared stone to place", "{n} shared stones to place", count)
    return [
        shape("shared-spots", "".join(group(SPOT, *at) for at in spots)),
        Item("shared-hand", (308, FAR), name=name if count else None, area=box(78, 40), tip=SHARED_TIP),
        *counters("hand", spots[:count], SMALL[2], "shared"),
    ]


def _clock(view: Farook) -> Items:
    left = MOVE_LIMIT - view.played
    words = ngettext("{n} move left", "{n} moves left", left)
    cord = stroke("M-42 12h84", FELT, 4) + stroke(f"M-42 12h{84 * left / MOVE_LIMIT:g}", THREAD, 4)
    return [
        Item("clock", (304, NEAR), cord, words, box(90, 40), tip=_("When they run out, the game is drawn.")),
        Label((304, NEAR - 4), words, 12),
    ]


def _bars(view: Farook, look: Look) -> list[Item]:
    """A sign on each stone that the last two moves restrict."""
    signs = []
    for name in BOARD.named(view.stones[view.mover] | view.shared):
        stone = BOARD.bit[name]
        if barred := view.barred(stone) & ~stone:
            squares = tuple(BOARD.named(barred))
            resting = barred | stone == BOARD.all
            why = _("rests this turn") if resting else _("may not go to {squares}", squares=squares)
            x, y = layout(look).at[name]
            if not resting:
                cord = stroke(layout(look).across(barred | stone), "#ff9d8f", 2, stroke_dasharray="1 7")
                signs.append(shape(f"cord-{name}", cord))
            signs.append(Item(f"bar-{name}", (x + 22, y + 22), REST, why, pick=name))
    return signs


def _advice(view: Farook, look: Look) -> tuple[Text, Text | None]:
    if look.chosen and view.designer:
        return CHOOSE_WHERE, _("Step any way, or jump your own stone over another. It then rests for a turn.")
    if look.chosen:
        return CHOOSE_WHERE, _(
            "Step any way, or jump your own stone over a white or black one. Next turn it must change line."
        )
    if view.moves() == [PASS]:
        return _("No stone can move: you must pass."), None
    if view.in_hand(view.mover):
        prompt = _("Place a stone, or move one.") if view.stones[view.mover] else _("Place a stone.")
        return prompt, _("Four of yours win: in a line, in a square of two by two, or on the four corners.")
    if view.shared_in_hand:
        return _("Place a shared stone, or move a stone."), _(
            "The amber stones count for both sides: mind whose pattern they complete."
        )
    return _("Choose a stone to move."), None


def _why_not(view: Farook, look: Look, place: str) -> Text | None:
    placing = view.in_hand(view.mover)
    if place == (f"hand{view.mover}" if placing else "shared-hand") and not look.chosen:
        return _("Just press an empty square, and one of these goes there.")
    if (square := BOARD.bit.get(place)) is None:
        return None
    if look.chosen:
        return view.objection(f"{look.chosen[0]}-{place}")
    if square & view.stones[1 - view.mover]:
        return _("That stone is not yours.")
    if not square & (view.stones[view.mover] | view.shared):
        return _("No stone is left to place. Press one to move it.")
    if square & view.shared and placing:
        return _("You still have stones of your own to place.")
    if view.barred(square):
        return _("That stone has just moved, and has nowhere that it may go this turn.")
    return _("That stone can neither step nor jump.")

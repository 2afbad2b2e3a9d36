"""Tris in ballpoint on a page of a school exercise book; Fifteen as cards on baize."""

from functools import partial

from playable.core import Setup, Side, Text, Who, _, members
from playable.families.presses import answering
from playable.games.tris.rules import BOARD, MAGIC_SQUARE, SIGNS, Fifteen, Misere, Tris, Wild
from playable.scene import (
    SERIF,
    Art,
    Item,
    Items,
    Label,
    Layout,
    Look,
    Palette,
    Point,
    Scene,
    box,
    card,
    cell,
    circle,
    group,
    lettering,
    path,
    piece,
    rect,
    row,
    shape,
    stroke,
)
from playable.scene.sides import BLUE, RED
from playable.scene.words import say_holding

PAPER = Palette(table="#fbf7ea", ink="#3b3a40", halo="#fbf7ea")
BAIZE = Palette(table="#1d5c44", ink="#fff6dc", halo="#0e3426")
INKS = ("#1f47a8", "#c42f2a")
CROSS = stroke("M-26-29Q-2-3 28 27M27-28Q4-6-28 29", INKS[0], 7)
NOUGHT = stroke("M8-29C-14-33-31-16-29 4S-10 32 6 29 31 12 29-5 12-31-6-26", INKS[1], 7)
MARKS = (CROSS, NOUGHT)
NAMES = (_("cross"), _("nought"))
GRID = stroke("M136 26q-4 150 1 298M236 24q4 160-1 302M36 126q150-5 300 0M35 224q160 5 302-1", PAPER.ink, 4)
SQUARES = "".join(f"M{at} 0V430" for at in range(6, 360, 20)) + "".join(
    f"M0 {y}H360" for y in range(15, 430, 20)
)
PAGE = stroke(SQUARES, "#d3e0ea", 1) + stroke("M26 0V430", "#eeb0aa", 1.5)
DIAMOND = path("M0-8L6 0 0 8-6 0Z", INKS[1])


def sides(setup: Setup) -> list[Side]:
    paper = circle(19, PAPER.table)
    if setup.variant in ("wild", "fifteen"):  # nobody owns a mark
        badges = [paper + circle(16, ink) + lettering(n, 20, "#fff") for n, ink in enumerate(INKS, 1)]
    else:
        badges = [paper + group(mark, scale=0.42) for mark in MARKS]
    return [Side(BLUE, badges[0]), Side(RED, badges[1])]


def picture(view: Tris, look: Look) -> Scene:
    return _cards(view, look) if isinstance(view, Fifteen) else _page(view, look)


def _page(view: Tris, look: Look) -> Scene:
    layout = Layout(BOARD, (186, 175), 100, turned=look.seat == 1)
    items = [shape("page", PAGE + GRID + layout.coordinates(65, "#66646c", 12))]
    items += [cell(name, at, box(88)) for name, at in layout.at.items()]
    if view.row():
        items.append(shape("three", stroke(layout.across(view.row()), "#ffe14d", 56, opacity=0.6)))
    for sign, cells in enumerate(view.marks):
        for n in members(cells):
            name, art = BOARD.names[n], group(MARKS[sign], turn=n * 37 % 15 - 7)  # no two alike, as by hand
            items.append(piece(name, layout.at[name], art, NAMES[sign], SIGNS[sign]))
    if not isinstance(view, Wild):
        aim = (
            _("Whoever makes three in a row loses.") if isinstance(view, Misere) else _("Three in a row win.")
        )
        return Scene(
            (360, 356),
            PAPER,
            items,
            _("Mark an empty cell."),
            aim,
            refusal=answering(view, look, view.objection),
        )
    for sign, at in enumerate(row(2, (186, 388), 90)):
        art = rect(60, 56, "#fff", rx=7, stroke="#b9b5a8") + group(MARKS[sign], scale=0.55)
        items.append(Item(f"pen-{sign}", at, art, NAMES[sign], box(66, 62), SIGNS[sign], "piece"))
    prompt = _("Now choose its cell.") if look.chosen else _("Choose a mark: cross or nought.")
    aim = _("Both marks are everyone’s. Complete a row of either to win.")
    refusal = answering(view, look, partial(_why_not_wild, view))
    return Scene((360, 428), PAPER, items, prompt, aim, band=(0, 354), refusal=refusal)


def _why_not_wild(view: Wild, place: str) -> Text | None:
    if BOARD.bit.get(place, 0) & view.empty:
        return _("First choose the mark to draw: cross or nought.")
    return Tris.objection(view, place)


def _cards(view: Fifteen, look: Look) -> Scene:
    near, square = look.seat or 0, "square" in look.switches
    on_square = Layout(BOARD, (180, 210), 76).at
    at = {value: on_square[name] for value, name in MAGIC_SQUARE.items()}
    if not square:
        at = dict(zip(sorted(at), row(5, (180, 170), 66) + row(4, (180, 252), 66), strict=True))
    items: Items = []
    owners = {value: seat for seat in (0, 1) for value in view.cards(view.marks[seat])}
    for seat, y in ((1 - near, 46), (near, 374)):
        items.append(shape(f"hand{seat}", rect(344, 80, BAIZE.halo, rx=10), (180, y)))
        held = view.cards(view.marks[seat])
        if square or not held:
            items.append(Label((180, y), say_holding(Who(seat), ", ".join(held) or "—"), 16))
        if not square:
            at |= zip(held, row(len(held), (180, y), 62), strict=True)
    winning = view.cards(view.row())
    items += [_card(value, at[value], owners.get(value), value in winning) for value in sorted(at)]
    guidance = _("The first to hold three cards that add up to exactly 15 wins.")
    switches = {"square": _("Show the magic square")}
    return Scene(
        (360, 420),
        BAIZE,
        items,
        _("Take a card."),
        guidance,
        switches=switches,
        refusal=answering(view, look, view.objection),
    )


def _card(value: str, at: Point, owner: int | None, winning: bool) -> Item:
    art: Art = card(52, 68, "#ffe98a" if winning else "#fffaf0") + lettering(
        value, 32, "#26201c", font_family=SERIF
    )
    if owner is None:
        art += group(DIAMOND, -16, -22, scale=0.8) + group(DIAMOND, 16, 22, scale=0.8)
    else:
        art += "".join(group(MARKS[owner], x, y, scale=0.22) for x, y in ((-15, -23), (15, 23)))
    name = value if owner is None else _("{card}, held by {who}", card=value, who=Who(owner))
    return Item(f"card-{value}", at, art, name, box(59, 74), value, "card")

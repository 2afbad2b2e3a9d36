"""A kaya board on a dark cloth, with the prisoners in two lids below it. At the count, territory is shown."""

from functools import partial

from playable.core import PASS, Seat, Text, Who, _, ngettext
from playable.families import goban_art as art
from playable.families.goban import each
from playable.games.go.chains import territories
from playable.games.go.rules import ACCEPT, RESUME, RESUMPTIONS, Go, halves
from playable.scene import (
    Item,
    Items,
    Label,
    Look,
    Palette,
    Scene,
    box,
    group,
    lettering,
    rect,
    stroke,
)

KAYA, GRAIN, CLOTH, LID, CHALK = "#e3b867", "#dbad59", "#26343f", "#8a5530", "#f4ead2"
PALETTE = Palette(table=CLOTH, ink=art.LINE, halo=CHALK)
SIDES = art.sides(KAYA)
TRAY, NINE_WIDE = 30, 224  # the tray's height beside a board of nine lines, and that board's width
PRISONERS_SHOWN = 6
LANDS = [rect(8, 8, colour, stroke=art.LINE, stroke_width=0.6) for colour in art.COLOURS]
LAND_NAMES = (_("Black’s territory"), _("White’s territory"))
DEAD_NAMES = (_("dead black stone"), _("dead white stone"))
CROSS = stroke("M-6.5-6.5L6.5 6.5M6.5-6.5L-6.5 6.5", art.RED, 2.2)
KO = rect(11, 11, KAYA, stroke=art.LINE, stroke_width=1.3)
PRISONERS_TIP = _("Captures do not score. Stones on the board do, and the points that they wall off.")
KOMI_TIP = _("The komi is added to White’s score, to make up for moving second.")
BUTTONS = {ACCEPT: _("Accept the count"), RESUME: _("Play on")}


def picture(view: Go, look: Look) -> Scene:
    board, (width, height) = view.board, art.extent(view.board)
    # It keeps its colour while a computer moves, so that the points need no redrawing.
    player = view.mover if look.asked else look.seat or 0
    ghost = art.GHOSTS[player] if board.width <= 9 and not view.counting else ""
    living = view.stones[0] & ~view.dead, view.stones[1] & ~view.dead
    items: Items = [
        art.wood(board, KAYA, GRAIN),
        *art.points(board, look.hint and view.picks(look.hint)[0], ghost),
        *art.stones(board, living, view.last),
        *(_count(view) if view.counting else _kos(view)),
        *_tray(view),
    ]
    return Scene(
        (width, height + TRAY * width / NINE_WIDE),
        PALETTE,
        items,
        *_advice(view),
        scores=[_score(view, seat) for seat in (0, 1)],
        buttons=BUTTONS,
        advice=_("Hint: pass. It is an estimate, not a proof.") if look.hint == PASS else None,
        refusal=partial(_refusal, view),
    )


def _refusal(view: Go, item: Item) -> Text | None:
    if item.pick not in view.board.bit:
        return None
    if view.counting:
        return _("No stone is placed during the count. To place one, press “Play on”.")
    return view.objection(item.pick)


def _kos(view: Go) -> list[Item]:
    names, at = view.board.name, art.places(view.board)
    return [
        Item(f"ko-{names[point]}", at[point], KO, _("barred by ko"), pick=names[point])
        for point in each(view.forbidden()[1])
    ]


def _count(view: Go) -> list[Item]:
    """A dead stone's point is territory too, but a square there would hide its cross."""
    board, at, items = view.board, art.places(view.board), []
    for seat in (0, 1):
        faded = group(art.STONES[seat], opacity=0.5) + CROSS
        items += [
            art.stone(board, point, seat, faded, DEAD_NAMES[seat])
            for point in each(view.stones[seat] & view.dead)
        ]
    for seat, land in enumerate(territories(board, view.stones, view.dead)):
        items += [
            Item(
                f"land-{board.name[point]}",
                at[point],
                "" if point & view.dead else LANDS[seat],
                LAND_NAMES[seat],
                pick=board.name[point],
            )
            for point in each(land)
        ]
    return items


def _tray(view: Go) -> Items:
    width, height = art.extent(view.board)
    scale = width / NINE_WIDE
    middle, lids = (width / 2, height + TRAY * scale / 2), []
    for seat, count in enumerate(view.captures):
        heap = "".join(
            group(art.STONES[1 - seat], 5.2 * n - 19, scale=0.55) for n in range(min(count, PRISONERS_SHOWN))
        )
        lid = (
            rect(58, 22, LID, rx=11)
            + rect(53, 17, "#b98250", rx=8.5)
            + heap
            + lettering(count, 9, "#1d1208", 19.5)
        )
        name = _("stones captured by {who}: {n}", who=Who(seat), n=count)
        at, area = (middle[0] + (-79, 79)[seat] * scale, middle[1]), box(58 * scale, 22 * scale)
        lids.append(Item(f"lid{seat}", at, group(lid, scale=scale), name, area, tip=PRISONERS_TIP))
    words, tip = _standing(view), None if view.passes else KOMI_TIP
    return [
        *lids,
        Item("standing", middle, name=words, area=box(90 * scale, 22 * scale), tip=tip),
        Label(middle, words, 8.5 * scale, CHALK),
    ]


def _standing(view: Go) -> Text:
    if not view.counting:
        return (
            _("{who} has passed", who=Who(1 - view.mover))
            if view.passes
            else _("Komi {komi}", komi=halves(view.komi))
        )
    lead = view.lead(0)
    return _("{who} by {points}", who=Who(int(lead < 0)), points=halves(abs(lead))) if lead else _("Level")


def _score(view: Go, seat: Seat) -> Text:
    if not view.counting:
        return ngettext("{n} stone", "{n} stones", view.stones[seat].bit_count())
    if seat and view.komi:
        return _("area {n} + {komi}", n=view.areas()[seat], komi=halves(view.komi))
    return _("area {n}", n=view.areas()[seat])


def _advice(view: Go) -> tuple[Text, Text | None]:
    if view.counting:
        return _("Are the crossed stones the dead ones? Press any to change it."), _(
            "A dead stone could not escape capture. Squares are territory. If a border is open, play on."
        )
    if view.resumptions == RESUMPTIONS:
        return _("Capture what is dead: after two passes, every stone left will count."), None
    if view.passes:
        return _("Pass too, and the count begins. Or place a stone."), _(
            "Before you pass, close every gap in your borders. Dead stones need not be captured."
        )
    if view.forbidden()[1]:
        return _("Place a stone, but not on the square."), _(
            "This is a ko: a stone there would repeat a position. Play elsewhere, and you may take it later."
        )
    return _("Place a stone on a crossing, or pass."), _(
        "Wall off more of the board than your rival. A group with no empty point beside it is captured."
    )

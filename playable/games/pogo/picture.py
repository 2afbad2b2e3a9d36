"""Turned wooden pieces, seen from the side so that every one of a stack can be read."""

from functools import cache, partial

from playable.core import Seat, Side, Text, _, ngettext
from playable.families.presses import answering
from playable.games.pogo.rules import BOARD, ROUTES, SIGNS, Hop, Pogo, Stack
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
    stack,
    stroke,
)
from playable.scene.sides import BLACK, WHITE
from playable.scene.words import say_holding

WIDTH, HEIGHT = 360, 456
SQUARE = (108, 118)
FLOOR = 38  # from a square's middle down to where its stack stands
THICKEST, TALLEST = 14, 86  # a piece, and a stack: the pieces of a tall one are drawn thinner
CLEARANCE = 16  # under a pile in the air
TRAY = 420
NIGHT, CREAM, MUSTARD = "#1f3542", "#fdf3dc", "#e8b23a"
TILES = ("#de7f4f", "#6fa9a0")
PALETTE = Palette(table=NIGHT, ink="#16222a", halo=CREAM)
# The top, the side and the outline of a piece.
WOODS = {"w": ("#fffaea", "#ecd9ae", "#5c4526"), "b": ("#4a4542", "#211e1d", "#cfc4b0")}
COLOURS = {"w": _("white"), "b": _("black")}


@cache
def _piece(sign: str, thick: float = THICKEST) -> Art:
    """It stands on the origin. White has rings on top, Black a star."""
    top, side, line = WOODS[sign]
    body = path(f"M-31 {-thick}V0A31 10 0 0 0 31 0V{-thick}Z", side, stroke=line, stroke_width=1.1)
    shine = stroke(f"M-22 {9 - thick}V5", "#fff", 3, opacity=0.3)
    rings = ellipse(19, 6, stroke="#c79a52", stroke_width=1.3) + ellipse(7, 2.2, "#c79a52")
    star = path("M-19 0L-5-1.8 0-6.5 5-1.8 19 0 5 1.8 0 6.5-5 1.8Z", MUSTARD)
    face = ellipse(31, 10, top, stroke=line, stroke_width=1.1) + (rings if sign == "w" else star)
    return body + shine + group(face, y=-thick)


SIDES = [Side(name, group(_piece(sign), y=4, scale=0.62)) for name, sign in ((WHITE, "w"), (BLACK, "b"))]


@cache
def _places(near: Seat) -> dict[str, Point]:
    way = -1 if near else 1
    return {
        name: (186 + way * (x - 1) * (SQUARE[0] + 4), 188 - way * (y - 1) * (SQUARE[1] + 4))
        for name, (x, y) in zip(BOARD.names, BOARD.points, strict=True)
    }


@cache
def _board(near: Seat) -> Art:
    art = ""
    for square, (name, (x, y)) in enumerate(_places(near).items()):
        tile = rect(*SQUARE, TILES[square % 2], rx=9) + ellipse(42, 15, "#000", y=FLOOR, opacity=0.13)
        art += group(tile + ellipse(42, 15, y=FLOOR, stroke=CREAM, stroke_width=1.2, opacity=0.6), x, y)
        art += lettering(name[0], 12, CREAM, x, 379) if name[1] == "1" else ""
        art += lettering(name[1], 12, CREAM, 10, y) if name[0] == "a" else ""
    return art


def _say(pile: Stack) -> Text:
    return _("from the top: {pieces}", pieces=tuple(COLOURS[sign] for sign in reversed(pile)))


def _pile(place: str, pile: Stack, base: Point, thick: float, pick: str | None = None) -> list[Item]:
    return [
        Item(f"{sign}-{place}-{n}", at, _piece(sign, thick), pick=pick, kind="piece", like=sign)
        for n, (sign, at) in enumerate(zip(pile, stack(len(pile), base, thick), strict=True))
    ]


def _square(name: str, at: Point, pile: Stack, above: Stack) -> list[Item]:
    """A square, its stack, and the pile that is passing over it."""
    x, floor = at[0], at[1] + FLOOR
    thick = min(THICKEST, round((TALLEST - CLEARANCE * bool(above)) / (len(pile + above) or 1), 1))
    items = [cell(name, at, box(*SQUARE))]
    if pile:
        height = lettering(len(pile), 14, PALETTE.ink)
        items.append(Item(f"height-{name}", (x + 43, floor - 22), height, _say(pile), pick=name))
    items += _pile(name, pile, (x, floor), thick, name)
    return items + _pile("air", above, (x, floor - thick * len(pile) - CLEARANCE), thick)


def _reach(view: Pogo, start: str, at: dict[str, Point]) -> list[Item]:
    """On each square within reach, how many pieces would land there."""
    counts: dict[str, list[str]] = {}
    for move in view.moves():
        if move.startswith(start):
            counts.setdefault(move.split("-")[1], []).append(str(len(ROUTES[move]) - 1))
    return [
        shape(
            f"reach-{end}-{n}",
            circle(10, CREAM, stroke=PALETTE.ink, stroke_width=1.5) + lettering(count, 14, PALETTE.ink),
            (at[end][0] - 41, at[end][1] - 45 + 22 * n),
        )
        for end, found in counts.items()
        for n, count in enumerate(found)
    ]


def _tray(view: Pogo, look: Look) -> Items:
    """A reminder of how far each pile goes. When one or three could move, it is where to choose."""
    lifted = view.stacks[BOARD.index[look.chosen[0]]] if look.chosen else SIGNS[look.seat or 0] * 3
    choosing = len(look.chosen) == 2
    items: Items = []
    for count in (1, 3) if choosing else range(1, min(3, len(lifted)) + 1):
        x, pile = 74 + 112 * (count - 1), lifted[-count:]
        pieces = "".join(group(_piece(sign), y=-THICKEST * n) for n, sign in enumerate(pile))
        art = rect(108, 54, MUSTARD if choosing else "#5d7f8c", rx=9) + group(pieces, -33, 12, scale=0.55)
        art += stroke("M-4 2" + "q8-26 16 0" * count, CREAM, 2) + circle(3, CREAM, 16 * count - 4, 2)
        far, lifting = (
            ngettext("{n} square", "{n} squares", count),
            ngettext("{n} piece", "{n} pieces", count),
        )
        spoken = lifting if choosing else say_holding(lifting, far)
        pick = str(count) if choosing else None
        items.append(Item(f"tray-{count}", (x, TRAY), art, spoken, box(108, 54), pick))
        words = lifting if choosing else far
        items.append(Label((x + 19, TRAY + 15), words, 11.5, NIGHT if choosing else "#fff"))
    return items


def picture(view: Pogo, look: Look) -> Scene:
    near = look.seat or 0
    at = _places(near)
    items: Items = [shape("board", _board(near))]
    for name in sorted(at, key=lambda name: at[name][::-1]):
        square = BOARD.index[name]
        above = view.pile if isinstance(view, Hop) and view.over == square else ""
        items += _square(name, at[name], view.stacks[square], above)
    if len(look.chosen) == 1:
        items += _reach(view, look.chosen[0], at)
    items += _tray(view, look)
    scores = [ngettext("{n} stack", "{n} stacks", len(view.topped(seat))) for seat in (0, 1)]
    advice, refusal = ADVICE[len(look.chosen)], answering(view, look, partial(_why_not, view, look))
    return Scene((WIDTH, HEIGHT), PALETTE, items, *advice, scores=scores, band=(0, 388), refusal=refusal)


def _why_not(view: Pogo, look: Look, place: str) -> Text | None:
    if len(look.chosen) > 1:
        return _("First say how many pieces go: press a yellow panel, or Cancel.")
    if place not in BOARD.index:
        return _("This is only a reminder. The square that you land on decides how many pieces go.")
    if look.chosen:
        return view.objection(f"{look.chosen[0]}-{place}")
    return _("You can move only from a stack with your own piece on top.")


ADVICE = (
    (_("Choose a stack with your piece on top."), _("Get on top of every stack, and you win.")),
    (
        _("Choose where to land."),
        _("A pile goes as many squares as it has pieces: the numbers show how many."),
    ),
    (_("One piece or three? Press a yellow panel."), _("One steps straight there; three go round in a U.")),
)

"""Green baize in a black frame, and under it a bar that shows who holds how much."""

from functools import cache

from playable.core import PASS, Text, _, ngettext
from playable.games.othello.board import squares
from playable.games.othello.rules import Othello
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Layout,
    Look,
    Palette,
    Point,
    Scene,
    circle,
    group,
    lettering,
    piece,
    rect,
    shape,
    stroke,
)

FRAME, BAIZE, RULING, JET, IVORY, CHALK = "#22262a", "#1f8552", "#0d4529", "#141517", "#fbf9f1", "#c9d1cc"
PALETTE = Palette(table=FRAME, ink="#ffe9a3", halo="#0b2e1c")
SIDE, CENTRE, BAR = 332, (186, 186), 252
TALLY = 378
NAMES = (_("black disc"), _("white disc"))


@cache
def counter(seat: int, radius: float) -> Art:
    """The other colour shows along the lower edge, as on a real disc."""
    face, back, gleam = ((JET, "#c4c4bc", "#4c5057"), (IVORY, JET, "#d8d4c4"))[seat]
    return (
        circle(radius, back, y=radius * 0.06)
        + circle(radius, face, y=-radius * 0.04)
        + circle(radius * 0.76, y=-radius * 0.04, stroke=gleam, stroke_width=radius * 0.05)
    )


BADGES = [circle(19.5, BAIZE) + counter(seat, 15) for seat in (0, 1)]


@cache
def _baize(size: int) -> tuple[dict[str, Point], Art]:
    step, left = SIDE / size, CENTRE[0] - SIDE / 2
    at = Layout(squares(size), CENTRE, step).at
    rules = "".join(
        f"M{left + n * step:.1f} {left}v{SIDE}M{left} {left + n * step:.1f}h{SIDE}" for n in range(size + 1)
    )
    dots = [left + 2 * step, left + SIDE - 2 * step] if size == 8 else []
    art = (
        rect(SIDE, SIDE, BAIZE, *CENTRE)
        + stroke(rules, RULING, 1.4)
        + "".join(circle(3.2, RULING, x, y) for x in dots for y in dots)
    )
    for n in range(size):
        along = left + (n + 0.5) * step
        art += lettering(chr(97 + n), 12, CHALK, along, 9.5) + lettering(n + 1, 12, CHALK, 10, along)
    return at, art


def picture(view: Othello, look: Look) -> Scene:
    at, baize = _baize(view.size)
    step, moves = SIDE / view.size, view.moves()
    radius, area = step * 0.42, (step - 1, step - 1, 3)
    ghost = group(counter(view.mover, radius), opacity=0.55)
    items: Items = [shape("baize", baize)]
    items += [
        Item(f"cell-{name}", at[name], "", name, area, name, "cell", preview=ghost * (name in moves))
        for name in at
    ]
    for seat, discs in enumerate(view.discs):
        items += [
            piece(name, at[name], counter(seat, radius), NAMES[seat], "disc", str(seat))
            for name in view.board.named(discs)
        ]
    scores = [ngettext("{n} disc", "{n} discs", discs.bit_count()) for discs in view.discs]
    return Scene(
        (360, 408),
        PALETTE,
        items + _tally(view),
        *_advice(moves),
        scores=scores,
        refusal=lambda item: view.objection(item.pick) if item.pick else None,
    )


def _tally(view: Othello) -> Items:
    counts = [discs.bit_count() for discs in view.discs]
    art = rect(BAR + 4, 14, BAIZE, rx=3)
    for seat, (sign, colour, ink) in enumerate(((-1, JET, IVORY), (1, IVORY, JET))):
        width = BAR * counts[seat] / view.size**2
        art += rect(width, 10, colour, sign * (BAR - width) / 2)
        art += group(
            circle(18, BAIZE) + counter(seat, 15.5) + lettering(counts[seat], 16, ink, y=-1), sign * 148, 4
        )
    art += stroke("M0-10V10", CHALK, 1.5)
    left = ngettext("{n} empty square", "{n} empty squares", view.empties)
    return [Item("tally", (CENTRE[0], TALLY - 3), art, left), Label((CENTRE[0], TALLY + 17), left, 12, CHALK)]


def _advice(moves: list[str]) -> tuple[Text, Text]:
    if moves == [PASS]:
        return _("You cannot turn any disc, so you must pass."), _(
            "The game goes on until neither side can move."
        )
    return _("Place a disc on a dotted square."), _(
        "Trap a line of the other colour between two of your discs, and it turns over. Most discs wins."
    )

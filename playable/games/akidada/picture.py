"""Lines scratched in red earth, between two lengths of indigo cloth."""

from functools import partial
from random import Random

from playable.core import PASS, Seat, Text, Who, _, ngettext
from playable.families.presses import answering, withheld
from playable.games.akidada.rules import BOARD, CAPTURES_TO_WIN, MILLS, PIECES, Akidada
from playable.scene import (
    Art,
    Item,
    Layout,
    Look,
    Palette,
    Scene,
    box,
    cell,
    circle,
    counters,
    disc,
    ellipse,
    group,
    path,
    piece,
    rect,
    row,
    shape,
    stroke,
)
from playable.scene.words import say_holding

WIDTH, HEIGHT, BAND = 360, 440, 50
CENTRES = ((186, 215), (186, 225))  # as each seat sees it: off centre, to leave room for the letters
EARTH, FURROW, DUST, INDIGO, STARCH = "#93492a", "#572713", "#c47c4e", "#1d2c57", "#9db4dc"
PALETTE = Palette(table=EARTH, ink="#fff3d9", halo="#3a190b")

STALK = path("M-1.5 23L-1.8-22H1.8L1.5 23Z", "#f2d488", stroke="#7a5214", stroke_width=0.8)
EAR = ellipse(2.8, 6, "#fbe9b4", y=-21, stroke="#7a5214", stroke_width=0.8)
SHEAF = (
    ellipse(17, 6, "#000", 2, 22, opacity=0.28)
    + "".join(group(STALK + EAR, turn=turn) for turn in (-33, 33, -22, 22, -11, 11, 0))
    + rect(15, 8, "#b5341f", rx=3, stroke="#4d1408")
    + stroke("M-3-3l-2 6M2-3l-2 6M6-2l-1.5 5", "#f0a27c", 1)
)
BLADES = (
    ("M-6 22Q-10 2-27 1Q-8-5 2 22Z", "#3f9a45"),
    ("M6 22Q10 2 27 3Q8-6-2 22Z", "#3f9a45"),
    ("M-6 22Q-7-5-22-17Q-1-10 2 22Z", "#62bd4c"),
    ("M6 22Q7-5 22-16Q1-11-2 22Z", "#62bd4c"),
    ("M-4 23Q-6-8-10-26Q4-8 3 23Z", "#93dc62"),
    ("M-2 23Q-3-10 9-27Q5-4 5 23Z", "#b4ec7c"),
)
TUFT = ellipse(15, 6, "#000", 2, 22, opacity=0.28) + "".join(
    path(blade, green, stroke="#14401c", stroke_width=1) for blade, green in BLADES
)
GRASS = (SHEAF, TUFT)
SMALL = [group(art, scale=0.62) for art in GRASS]
NAMES = (_("dry grass"), _("fresh grass"))
HOLLOW = circle(12, DUST, y=1.5) + circle(12, FURROW)


def _grit(colour: str, width: float, seed: int) -> Art:
    rng = Random(seed)
    grains = (f"M{int(rng.random() * WIDTH)} {int(rng.random() * HEIGHT)}h1" for _grain in range(70))
    return stroke("".join(grains), colour, width)


def _ground(layout: Layout) -> Art:
    furrows = group(layout.lines(DUST, 7), y=1.5) + layout.lines(FURROW, 6)
    return _grit("#7d3b20", 4, 1) + _grit("#ad6139", 2.5, 2) + furrows + layout.coordinates(37, PALETTE.ink)


LAYOUTS = [Layout(BOARD, CENTRES[seat], 64, turned=seat == 1) for seat in (0, 1)]
GROUNDS = [_ground(layout) for layout in LAYOUTS]
TROPHIES = [x for x, _y in row(CAPTURES_TO_WIN, (282, 0), 38)]
CLOTH = (
    rect(WIDTH, BAND, INDIGO, WIDTH / 2)
    + stroke("M0-21H360M0 21H360", STARCH, 2, stroke_dasharray="1 6")
    + stroke("M200-14l5 7-5 7 5 7-5 7-5-7 5-7-5-7Z", STARCH, 1.3)
    + "".join(
        circle(16, x=x, stroke=STARCH, stroke_width=2, stroke_dasharray="0.5 4.5") + circle(3, STARCH, x)
        for x in TROPHIES
    )
)


def picture(view: Akidada, look: Look) -> Scene:
    near = look.seat or 0
    layout = LAYOUTS[near]
    capturing = len(look.chosen) == (1 if view.to_place else 2)
    shown = view.before_capture("-".join(look.chosen)) if capturing else view
    items = [shape("ground", GROUNDS[near])]
    rows = "".join(layout.across(mill) for mill in MILLS for own in shown.pieces if own & mill == mill)
    items.append(shape("rows", rows and stroke(rows, "#ffd98a", 44, opacity=0.3)))
    cells = [cell(name, at, disc(29), HOLLOW) for name, at in layout.at.items()]
    free = BOARD.named(BOARD.all & ~(shown.pieces[0] | shown.pieces[1]))
    items += withheld(cells, free) if capturing and view.to_place else cells
    for seat, points in enumerate(shown.pieces):
        items += _cloth(shown, seat, HEIGHT - BAND / 2 if seat == near else BAND / 2)
        items += [
            piece(name, layout.at[name], GRASS[seat], NAMES[seat], f"grass{seat}")
            for name in BOARD.named(points)
        ]
    advice = _advice(view, look, capturing)
    # Both cloths lie under every piece, which may slide from one to the other.
    items.sort(key=lambda item: item.kind == "piece")
    return Scene(
        (WIDTH, HEIGHT),
        PALETTE,
        items,
        *advice,
        scores=[_taken(shown, seat) for seat in (0, 1)],
        band=(BAND, HEIGHT - BAND),
        refusal=answering(view, look, partial(_why_not, view, look, capturing)),
    )


def _cloth(view: Akidada, seat: Seat, y: float) -> list[Item]:
    hand = row(PIECES, (98, y), 30)[: view.in_hand(seat)]
    holding = ngettext("{who}: {n} to place", "{who}: {n} to place", len(hand), who=Who(seat))
    trophies = [(x, y) for x in TROPHIES[: view.captures(seat)]]
    return [
        shape(f"cloth{seat}", group(CLOTH, y=y)),
        Item(f"hand{seat}", (98, y), name=holding if hand else None, area=box(184, 42)),
        Item(f"trophies{seat}", (282, y), name=say_holding(Who(seat), _taken(view, seat)), area=box(150, 42)),
        *counters("hand", hand, SMALL[seat], f"grass{seat}"),
        *counters("taken", trophies, SMALL[1 - seat], f"grass{1 - seat}"),
    ]


def _taken(view: Akidada, seat: Seat) -> Text:
    return _("{n} of 4 taken", n=view.captures(seat))


def _advice(view: Akidada, look: Look, capturing: bool) -> tuple[Text, Text | None]:
    if capturing:
        return _("Three in a row: take an enemy piece."), _("Any will do, even one that stands in a row.")
    if view.to_place:
        return _("Place a piece on a free point."), _(
            "Three of yours along one side of a square take an enemy piece. Take four to win."
        )
    if view.moves() == [PASS]:
        return _("Your pieces are blocked: you must pass."), None
    if look.chosen:
        return _("Choose where it goes."), None
    return _("Choose a piece to move."), _(
        "Now a piece steps along a line to the next free point. Open a row and close it to take again."
    )


def _why_not(view: Akidada, look: Look, capturing: bool, place: str) -> Text | None:
    if capturing:
        return _("You have made a row: press an enemy piece to take it, or Cancel.")
    if place == f"hand{view.mover}":
        return _("Just press a free point, and one of these goes there.")
    if (point := BOARD.bit.get(place)) is None:
        return None
    if point & view.pieces[view.mover]:
        return (
            _("Place all your pieces first.")
            if view.to_place
            else _("That piece has no free point within reach.")
        )
    if point & view.pieces[1 - view.mover]:
        return _("You take an enemy piece only by making three in a row.")
    if look.chosen:
        return view.objection(f"{look.chosen[0]}-{place}")
    return _("Press one of your pieces first, then where it goes.")

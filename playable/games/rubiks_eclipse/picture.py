"""Enamelled tiles under a night sky. Gold frames its sign in a circle, and silver in a diamond."""

from dataclasses import replace
from functools import partial

from playable.core import Seat, Text, Who, _, ngettext
from playable.families.presses import answering
from playable.families.sixteen import (
    BAND,
    BOARD,
    SIZE,
    board,
    face_choice,
    glow,
    layout,
    strip,
    taken,
    undecided,
)
from playable.games.rubiks_eclipse.rules import GOLD, METALS, MOON, PIECES, SILVER, Eclipse, locked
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

NIGHT, DUSK, BRASS = "#0f1430", "#27305e", "#c9a54c"
PALETTE = Palette(table=NIGHT, ink="#fff6dc", halo=NIGHT)
ENAMELS = ("#c22d22", "#1f4cab")
PLATES = {GOLD: ("#edb834", "#8f6410", "#ffdf78"), SILVER: ("#cfd6e0", "#69748a", "#f4f8ff")}


def _sun(light: str, enamel: str) -> Art:
    rays = "".join(group(path("M-3.2-11L0-20 3.2-11Z", light), turn=30 * n) for n in range(12))
    face = stroke("M-4-2.5v.5M4-2.5v.5", enamel, 2.6) + stroke("M-4.5 3Q0 7.5 4.5 3", enamel, 1.5)
    return rays + circle(11.5, light, stroke=enamel, stroke_width=1.2) + face


def _moon(light: str, enamel: str) -> Art:
    crescent = path("M6-16A17 17 0 1 0 13 11Q2 12-1 5L2 2-2-2Q-2-11 6-16Z", light)
    face = stroke("M-10-4q2.5 2.5 5 0M-7 6q2 3 6 2", enamel, 1.4)
    return crescent + face + path("M11-10l1.4 4 4 1.4-4 1.4-1.4 4-1.4-4-4-1.4 4-1.4Z", light)


def _tile(seat: Seat, metal: str) -> Art:
    (plate, edge, light), enamel = PLATES[metal], ENAMELS[seat]
    field = circle(25, enamel) if metal == GOLD else group(rect(43, 43, enamel, rx=4), turn=45)
    sign = group((_moon if seat == MOON else _sun)(light, enamel), scale=1.08 if metal == GOLD else 0.96)
    # The other face shows along the lower edge.
    underside = rect(60, 60, PLATES[SILVER if metal == GOLD else GOLD][1], y=3, rx=6)
    return underside + rect(60, 60, plate, rx=6, stroke=edge) + field + sign


TILES = [{metal: _tile(seat, metal) for metal in METALS} for seat in (0, 1)]
NAMES = (
    {GOLD: _("gold sun"), SILVER: _("silver sun")},
    {GOLD: _("gold moon"), SILVER: _("silver moon")},
)
# Pieces in hand are many and small, so they go without their signs' detail.
IN_HAND = [
    rect(30, 30, PLATES[GOLD][0], rx=4) + circle(12.5, enamel) + sign
    for enamel, sign in zip(
        ENAMELS,
        (
            circle(5, "#ffdf78") + circle(8.5, stroke="#ffdf78", stroke_width=2, stroke_dasharray="0.1 4.35"),
            path("M3-8A8.5 8.5 0 1 0 7 5 8 8 0 0 1 3-8Z", "#ffdf78"),
        ),
        strict=True,
    )
]
STARS = "".join(f"M{n * 97 % 352 - 176} {n * n * 53 % 432 - 216}h.1" for n in range(120))
SKY = (
    stroke(STARS, "#8f9bd6", 1.8)
    + rect(330, 328, "#1a2148", rx=14, stroke=BRASS, stroke_width=1.5)
    + "".join(
        group(circle(6, BRASS) + circle(5.5, "#1a2148", shade), x, y)
        for shade, x, y in ((-5, -154, -153), (-2.5, 154, -153), (0, 154, 153), (4, -154, 153))
    )
)
SQUARE = rect(68, 68, DUSK, rx=7) + circle(17, stroke="#3c4883", stroke_width=1.2, stroke_dasharray="1 5")
PADLOCK = (
    circle(9, NIGHT, stroke="#fff", stroke_width=1)
    + rect(9, 6.5, "#fff", y=2, rx=1)
    + stroke("M-2.6 0v-3a2.6 2.6 0 0 1 5.2 0v3", "#fff", 1.5)
)
LOCKED_TIP = _("Locked: with no free square beside it, this piece cannot be tipped.")


def picture(view: Eclipse, look: Look) -> Scene:
    at, chosen, shown = layout(look).at, look.chosen, view
    if view.can_tip() and len(chosen) >= 2:
        shown = view.tipped(BOARD.bit[chosen[0]], BOARD.bit[chosen[1]])
    steps_left = (4 if view.can_tip() else 2) - len(chosen)
    items: Items = [*board(look, SKY, SQUARE, "#c5cdf2")]
    if won := view.locked_three():
        items.append(glow(won[1], look, "#4df0b0"))
    for seat, squares in enumerate(shown.pieces):
        items += _hand(shown, seat, look, covered=steps_left == 1 and seat == view.mover)
        for name in BOARD.named(squares):
            metal = shown.metal(name)
            items.append(piece(name, at[name], TILES[seat][metal], NAMES[seat][metal], f"tile{seat}", metal))
    items += [
        Item(
            f"lock-{name}",
            (at[name][0] + 23, at[name][1] + 23),
            PADLOCK,
            _("locked"),
            pick=name,
            tip=LOCKED_TIP,
        )
        for name in BOARD.named(locked(shown.filled))
    ]
    if steps_left == 1:
        items += [undecided(chosen[-1], look, PALETTE.ink), *_faces(view.mover, look)]
    scores = [ngettext("{n} to place", "{n} to place", view.in_hand(seat)) for seat in (0, 1)]
    refusal = answering(view, look, partial(_why_not, view, look, steps_left))
    return Scene(SIZE, PALETTE, items, *_advice(view, steps_left), scores=scores, band=BAND, refusal=refusal)


def _hand(view: Eclipse, seat: Seat, look: Look, covered: bool) -> list[Item]:
    spots = row(PIECES, (180, strip(seat, look)), 38)[: view.in_hand(seat)]
    name = ngettext("{who}: {n} to place", "{who}: {n} to place", len(spots), who=Who(seat))
    tray = Item(f"hand{seat}", (180, strip(seat, look)), name=name, area=box(304, 40))
    return counters("hand", spots, IN_HAND[seat], f"tile{seat}") + ([] if covered else [tray])


def _faces(seat: Seat, look: Look) -> Items:
    y = strip(seat, look)
    items: Items = [shape("tray", rect(330, 50, DUSK, rx=12), (180, y))]
    for metal, side in ((GOLD, -1), (SILVER, 1)):
        art = group(TILES[seat][metal], scale=0.72)
        choice = face_choice(metal, (180 + 82 * side, y), group(art, -50), NAMES[seat][metal])
        items += [replace(choice, area=box(156, 48)), Label((200 + 82 * side, y), METALS[metal], 16)]
    return items


def _advice(view: Eclipse, steps_left: int) -> tuple[Text, Text | None]:
    if steps_left == 4:
        return _("Choose an enemy piece to tip over."), _(
            "Every turn begins so: it lands on a free square beside it, other face up."
        )
    if steps_left == 3:
        return _("Choose where it lands."), None
    if steps_left == 1:
        return _("Which face up: gold or silver?"), _("A winning row is all gold or all silver.")
    if view.filled and not view.can_tip():
        return _("Nothing can be tipped. Choose a square for your piece."), None
    # The square just left is drawn as chosen, not as a target, so the prompt has to offer it.
    after_a_tip = _("Place your piece on any free square, even the one just left.")
    return after_a_tip if view.filled else _("Choose a square for your piece."), _(
        "Three of yours in a row, of one metal, win once no free square is left beside them."
    )


def _why_not(view: Eclipse, look: Look, steps_left: int, place: str) -> Text | None:
    if steps_left == 1:
        return _("First choose gold or silver, or Cancel.")
    if steps_left == 4:
        theirs = BOARD.bit.get(place, 0) & view.pieces[1 - view.mover]
        return None if theirs else _("First tip over an enemy piece. Then you place one of yours.")
    if place not in BOARD.bit:
        placing = steps_left == 2 and place == f"hand{view.mover}"
        return _("Just press a free square, and one of these goes there.") if placing else None
    return view.fault_in_tip(look.chosen[0], place) if steps_left == 3 else taken(place)

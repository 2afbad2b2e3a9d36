"""A hinged board of red wood on a strip-woven cloth, with a trough for each player's captures."""

from functools import cache

from playable.core import Seat, Side, Text, Who, _, ngettext
from playable.families.mancala import PIT, TROUGH, hollow, in_hand, in_pit, in_trough, say_seeds, tally
from playable.games.oware.rules import HOMES, LOOP, PITS, ROW, SEEDS, Oware, Pit, Sowing
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    cell,
    circle,
    disc,
    group,
    lettering,
    path,
    polygon,
    rect,
    shape,
    stroke,
)
from playable.scene.sides import NORTH, SOUTH

WIDTH, HEIGHT = 360, 340
BAND = (74, 269)
MIDDLE = (WIDTH / 2, HEIGHT / 2)
ACROSS, APART = 57, 38  # from pit to pit, and from the hinge to a row
CLOTH, GOLD, GREEN, RED = "#17324d", "#f2b01e", "#1f7a4a", "#c0301f"
WOOD, DEPTH, RIM, CREAM, SOOT = "#8c3d1f", "#2e120a", "#d98c54", "#fff3d6", "#21100a"
PALETTE = Palette(table=CLOTH, ink=CREAM, halo=SOOT)
BADGES = (
    circle(16, GOLD, stroke=SOOT) + circle(9, stroke=SOOT, stroke_width=2.5) + circle(3.5, SOOT),
    circle(16, GREEN, stroke=CREAM) + path("M0-11L11 0 0 11-11 0ZM0-5L-5 0 0 5 5 0Z", CREAM),
)
SIDES = [Side(SOUTH, BADGES[0]), Side(NORTH, BADGES[1])]
TO_WIN = SEEDS // 2 + 1


def _strip(shift: int) -> Art:
    """Blocks of colour, their stripes along and across in turn."""
    art = ""
    for n in range(12):
        stripes = "M-9-6v12M-3-6v12M3-6v12M9-6v12" if n % 2 else "M-15-3h30M-15 3h30"
        block = rect(30, 14, (GOLD, GREEN, GOLD, RED)[(n + shift) % 4])
        art += group(block + stroke(stripes, SOOT, 1.6, stroke_linecap="butt"), 15 + 30 * n)
    return art


@cache
def _places(near: Seat) -> list[Point]:
    way = -1 if near else 1
    grid = ((pit - 2.5, 1) if pit < ROW else (8.5 - pit, -1) for pit in range(PITS))
    return [(MIDDLE[0] + way * x * ACROSS, MIDDLE[1] + way * y * APART) for x, y in grid]


@cache
def _board(near: Seat) -> Art:
    leaf = rect(354, 90, WOOD, y=46, rx=16, stroke=SOOT) + stroke("M-165 86" + "l5-4 5 4" * 33, RIM, 1)
    # Each leaf's arrows point to its owner's right.
    leaf += "".join(group(polygon([(-3, -4), (4, 0), (-3, 4)], CREAM), n * ACROSS, 64) for n in range(-2, 3))
    hinges = "".join(rect(26, 9, "#d9b24a", x, rx=3, stroke=SOOT, stroke_width=0.8) for x in (-114, 114))
    board = rect(354, 182, "#000", y=4, rx=16, opacity=0.35) + leaf + group(leaf, turn=180) + hinges
    art = group(_strip(0), y=7) + group(_strip(2), y=HEIGHT - 7) + group(board, *MIDDLE)
    for name, (x, y) in zip(LOOP, _places(near), strict=True):
        art += group(hollow(2 * PIT, 2 * PIT, DEPTH, RIM), x, y)
        art += lettering(name, 10, CREAM, x - 15, _beside(y), font_weight=400)
    return art


def _beside(y: float) -> float:
    return y + (35 if y > MIDDLE[1] else -35)


def _pit(view: Oware, pit: Pit, at: Point) -> list[Item]:
    name, count = LOOP[pit], view.seeds[pit]
    spoken = _("pit of {who}, {seeds}", who=Who(int(pit in HOMES[1])), seeds=say_seeds(count))
    number = tally(count, CREAM, SOOT) if count else ""
    counted = Item(f"count-{name}", (at[0] + 6, _beside(at[1])), number, spoken, pick=name)
    return [cell(name, at, disc(PIT + 1)), *in_pit(name, at, count), counted]


def _trough(view: Oware, seat: Seat, y: float) -> Items:
    count, at = view.captured[seat], (WIDTH / 2, y)
    name = _("Captured by {who}: {seeds}", who=Who(seat), seeds=say_seeds(count))
    art = rect(TROUGH[0] + 14, TROUGH[1] + 12, WOOD, rx=25, stroke=SOOT) + hollow(*TROUGH, DEPTH, RIM)
    return [
        shape(f"trough{seat}", art + group(BADGES[seat], -155), at),
        *in_trough(f"captured{seat}", at, count, name),
        Label((WIDTH - 25, y), count, 20),
    ]


def picture(view: Oware, look: Look) -> Scene:
    near = look.seat or 0
    at = _places(near)
    if not isinstance(view, Sowing) and max(view.captured) < TO_WIN and not view.moves():
        view = Oware((0,) * PITS, tuple(view.totals()), view.mover)  # the last seeds go to their row's owner
    items: Items = [shape("board", _board(near))]
    items += _trough(view, 1 - near, 46) + _trough(view, near, HEIGHT - 45)
    items += [item for pit in range(PITS) for item in _pit(view, pit, at[pit])]
    if isinstance(view, Sowing) and view.over is not None:
        items += in_hand(at[view.over], view.hand)
    scores = [ngettext("{n} seed (25 wins)", "{n} seeds (25 wins)", count) for count in view.captured]
    return Scene(
        (WIDTH, HEIGHT),
        PALETTE,
        items,
        *_advice(view, near),
        scores=scores,
        band=BAND,
        refusal=lambda item: view.objection(item.pick) if item.pick else None,
    )


def _advice(view: Oware, near: Seat) -> tuple[Text, Text]:
    if view.must_feed:
        guidance = _("You may not leave your opponent with nothing to sow, if you can help it.")
        return _("The other row is empty: choose a pit whose seeds reach it."), guidance
    if any(view.seeds[pit] >= PITS for pit in HOMES[view.mover]):
        guidance = _("Twelve seeds or more go right round the board, and skip the pit that they came from.")
    else:
        guidance = _(
            "Seeds follow the arrows. If the last makes a two or a three on the far side, you capture."
        )
    if view.mover != near:
        return _("Choose a pit to sow. The top row is yours."), guidance
    return _("Choose a pit to sow. The bottom row is yours."), guidance

"""A carved board on a woven mat. Arrows between the pits show the way of the seeds."""

from functools import cache, partial

from playable.core import PASS, Seat, Side, Text, Who, _, ngettext
from playable.families.mancala import PIT, TROUGH, hollow, in_hand, in_pit, in_trough, say_seeds, tally
from playable.games.selus.rules import AYEMI, HOMES, LOOP, PITS, Pit, Selus, Sowing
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
    rosette,
    shape,
    stroke,
    through,
)
from playable.scene.sides import NORTH, SOUTH

WIDTH, HEIGHT = 360, 444
BAND = (68, 380)
MIDDLE = (WIDTH / 2, HEIGHT / 2)
ACROSS, UP = 57, 96  # from pit to pit
GROOVE = "#f0c987"
STRAW, CREAM, SOOT, RED, GREEN = "#e6c98a", "#fff3d6", "#2b170b", "#b5321f", "#1d6b57"
WOODS = ("#a8622d", "#6b3a1e")  # South's half and North's
COLOURS = ("#ffd04d", "#8fe0e6")
PALETTE = Palette(table=STRAW, ink=CREAM, halo=SOOT)
NAMES = (SOUTH, NORTH)


# A wegue wears its owner's collar: South's is of beads, North's of thorns.
COLLARS = (
    "".join(circle(3.6, COLOURS[0], *at, stroke=SOOT, stroke_width=0.8) for at in rosette(20, PIT - 1)),
    path(
        through(rosette(32, PIT + 4, PIT - 1.5)) + "Z" + through(rosette(32, PIT - 4)) + "Z",
        COLOURS[1],
        fill_rule="evenodd",
        stroke=SOOT,
        stroke_width=0.8,
    ),
)
BADGES = [group(circle(PIT, SOOT) + collar, scale=0.68) for collar in COLLARS]
SIDES = [Side(name, badge) for name, badge in zip(NAMES, BADGES, strict=True)]
EYE = path("M-11 0Q0-10 11 0Q0 10-11 0Z", CREAM, stroke=SOOT, stroke_width=1) + circle(3.6, SOOT)
ARROWHEAD = path("M-5-9L7 0-5 9Z", GROOVE, stroke=SOOT, stroke_width=1.2)
LIT = circle(PIT - 1, "#1f8a68", stroke="#fff", stroke_width=3.5)  # a pit that may be sown
WEAVE = rect(WIDTH, 14, SOOT) + "".join(
    polygon([(x - 9, 0), (x, -6), (x + 9, 0), (x, 6)], (RED, CREAM, GREEN, CREAM)[x // 18 % 4])
    for x in range(-180, 181, 18)
)
WEGUE_TIP = _("A wegue: nobody sows from it. Its seeds count for its owner, but can still be captured.")
AYEMI_TIP = _("An ayemi, or eye: the player on whose side it lies never captures here.")


@cache
def _places(near: Seat) -> list[Point]:
    way = -1 if near else 1
    grid = (("abcdef".index(name[0]) - 2.5, int(name[1]) - 2) for name in LOOP)
    return [(MIDDLE[0] + way * x * ACROSS, MIDDLE[1] - way * y * UP) for x, y in grid]


def _route(start: Point, end: Point) -> tuple[list[Point], list[tuple[Point, float]]]:
    """The groove from one pit to the next, and where its arrowheads lie and point."""
    (x, y), (to_x, to_y) = start, end
    along, lane = (1 if to_x > x else -1), (y + to_y) / 2
    if to_y == y:
        return [start, end], [(((x + to_x) / 2, y), 90 - 90 * along)]
    if to_x == x:  # round the outside, clear of the plates
        edge = x + (24 if x > MIDDLE[0] else -24)
        return [start, (edge, y), (edge, to_y), end], [((edge, lane), 90 if to_y > y else -90)]
    heads = [((x + along * ACROSS * n, lane), 90.0 - 90 * along) for n in (0.5, 1.5)]
    return [start, (x, lane), (to_x, lane), end], heads


def _plate(at: Point) -> Point:
    """A pit's name and count lie on the side of it that no groove crosses."""
    x, y = at
    above = y < MIDDLE[1] or (y == MIDDLE[1] and x < MIDDLE[0])
    return x + (3 if x < MIDDLE[0] else -3), y + (-38 if above else 39)


@cache
def _board(near: Seat) -> Art:
    at = _places(near)
    mat = stroke("".join(f"M0 {y}H{WIDTH}" for y in range(18, HEIGHT - 14, 6)), "#d3b06a", 2)
    half = "M-177 136Q-177 150-163 150H163Q177 150 177 136V-36H0V36H-177Z"
    slab = rect(354, 300, SOOT, y=4, rx=14, opacity=0.4) + rect(354, 300, WOODS[1 - near], rx=14)
    slab += path(half, WOODS[near])
    art = mat + group(WEAVE, WIDTH / 2, 7) + group(WEAVE, WIDTH / 2, HEIGHT - 7) + group(slab, *MIDDLE)
    art += stroke("".join(through(_route(at[pit - 1], at[pit])[0]) for pit in range(PITS)), GROOVE, 5)
    for pit, spot in enumerate(at):
        x, y = _plate(spot)
        art += group(hollow(2 * PIT - 2, 2 * PIT - 2, "#33190b", "#d69a5a"), *spot)
        art += rect(42, 18, SOOT, x, y, rx=9) + lettering(LOOP[pit], 13, CREAM, x - 10, y, font_weight=600)
    return art


@cache
def _signs(near: Seat) -> Art:
    """The arrowheads and the eyes, which lie over the rims."""
    at = _places(near)
    heads = (head for pit in range(PITS) for head in _route(at[pit - 1], at[pit])[1])
    art = "".join(group(ARROWHEAD, *spot, turn) for spot, turn in heads)
    eyes = (at[pit] for pit in AYEMI)
    return art + "".join(
        group(EYE, x + (-17 if x < MIDDLE[0] else 17), y + (-25 if y > MIDDLE[1] else 25)) for x, y in eyes
    )


def _pit(view: Selus, pit: Pit, at: Point) -> list[Item]:
    name, count, owner = LOOP[pit], view.seeds[pit], view.owner(pit)
    side = int(pit in HOMES[1])
    items = [cell(name, at, disc(PIT + 1))]
    if owner is None:
        items.append(Item(f"side-{name}", at, name=_("pit of {who}", who=Who(side)), pick=name, kind="cell"))
    else:
        spoken = _("wegue of {who}", who=Who(owner))
        items.append(Item(f"wegue-{name}", at, COLLARS[owner], spoken, None, name, "piece", tip=WEGUE_TIP))
    if pit in AYEMI:
        spoken = _("ayemi of {who}", who=Who(side))
        items.append(Item(f"ayemi-{name}", at, name=spoken, pick=name, kind="cell", tip=AYEMI_TIP))
    x, y = _plate(at)
    number = tally(count, CREAM if owner is None else COLOURS[owner], SOOT)
    counted = Item(f"count-{name}", (x + 10, y), number, say_seeds(count), pick=name)
    return [*items, *in_pit(name, at, count), counted]


def _trough(view: Selus, seat: Seat, y: float) -> Items:
    count = view.captured[seat]
    name = _("Captured by {who}: {seeds}", who=Who(seat), seeds=say_seeds(count))
    art = hollow(*TROUGH, "#33190b", WOODS[seat]) + group(BADGES[seat], -152)
    return [
        shape(f"trough{seat}", art, (WIDTH / 2, y)),
        *in_trough(f"captured{seat}", (WIDTH / 2, y), count, name),
        Label((WIDTH - 28, y), count, 20, SOOT),
    ]


def picture(view: Selus, look: Look) -> Scene:
    near = look.seat or 0
    at = _places(near)
    items: Items = [shape("board", _board(near))]
    items += _trough(view, 1 - near, 43) + _trough(view, near, HEIGHT - 41)
    if (look.asked or look.seat == view.mover) and not (isinstance(view, Sowing) or view.result()):
        items += [shape(f"lit-{name}", LIT, at[LOOP.index(name)]) for name in view.moves() if name != PASS]
    items += [item for pit in range(PITS) for item in _pit(view, pit, at[pit])]
    items.append(shape("signs", _signs(near)))
    if isinstance(view, Sowing):
        items += in_hand(at[view.over], view.hand)
    scores = [ngettext("{n} seed of 54", "{n} seeds of 54", view.total(seat)) for seat in (0, 1)]
    return Scene(
        (WIDTH, HEIGHT),
        PALETTE,
        items,
        *_advice(view),
        scores=scores,
        band=BAND,
        refusal=partial(_refusal, view),
    )


def _refusal(view: Selus, item: Item) -> Text | None:
    """A wegue's tip gives the reason."""
    return view.objection(item.pick) if item.pick and view.owner(LOOP.index(item.pick)) is None else None


def _advice(view: Selus) -> tuple[Text, Text | None]:
    if view.moves() == [PASS]:
        return _("You have nothing to sow: you must pass."), None
    if view.opening:
        guidance = _(
            "Seeds follow the arrows. If the last falls among others, they are all sown on. Most seeds wins."
        )
    elif any(view.wegues):
        guidance = _(
            "A pit with a collar is a wegue. End a sowing there to capture two seeds. Most seeds wins."
        )
    else:
        guidance = _(
            "End a sowing in a pit of three, and it is your wegue: its seeds count for you. Most seeds wins."
        )
    return _("Choose one of your lit pits to sow."), guidance

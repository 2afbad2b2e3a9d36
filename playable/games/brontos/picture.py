"""The pond between two banks, with a Brontos's body in each corner."""

from functools import cache

from playable.core import CHANCE, Seat, Text, Who, _, members, ngettext
from playable.games.brontos.art import (
    BLOSSOM,
    CREAM,
    FERN,
    FOOD,
    GLOW,
    INK,
    MOUTHFUL,
    PAD,
    RIPPLE,
    SWAMP,
    body,
    head,
)
from playable.games.brontos.rules import (
    ASHORE,
    COLOURS,
    EMPTY,
    FRUITS,
    POND,
    SCATTER,
    STEPS,
    STOP,
    Colour,
    Swamp,
)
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
    box,
    circle,
    disc,
    group,
    lettering,
    piece,
    rect,
    row,
    shape,
)
from playable.scene.art import tag
from playable.scene.sides import SEAT_COLOURS, coloured_sides
from playable.scene.words import say_holding, say_points

MARSH = Palette(table="#d9dc9a", ink=INK, halo=CREAM)
SIDES = coloured_sides(
    lambda seat: circle(21, "#c9ece8") + group(head(seat), 0, 3, scale=0.78), SEAT_COLOURS[:4]
)
BANKS = ((50, 456), (50, 44), (310, 44), (310, 456))  # clockwise from a1
MIDDLE = 238
LAYOUTS = [Layout(POND, (184, MIDDLE), 51, turned) for turned in (False, True)]
LILY = PAD + BLOSSOM
BASKET = "".join(group(fruit, *at, scale=1.15) for fruit, at in zip(FOOD, row(4, (0, -12), 31), strict=True))
BASKET = rect(144, 64, "#ffe433", rx=7) + BASKET + rect(138, 29, "#7a4520", y=15, rx=6, stroke=INK)


def picture(view: Swamp, look: Look) -> Scene:
    corners = view.corners
    turned = corners[look.seat or 0] in (1, 2)
    at = LAYOUTS[turned].at
    banks = [BANKS[(corner + 2 * turned) % 4] for corner in corners]
    items: Items = [shape("swamp", _scenery(turned, tuple(banks)))]
    items += [Item(f"cell-{name}", at[name], "", name, disc(23), name) for name in at]
    choosing = view.mover != CHANCE and not view.grazed and view.biting == view.leaving == EMPTY
    if choosing and not view.laying:
        near = (POND.names[lily] for lily in members(view.reach(view.heads[view.turn])))
        items += [shape(f"glow-{name}", GLOW, at[name]) for name in near]
    for name, colour in zip(POND.names, view.food, strict=True):
        if colour != EMPTY:
            items.append(piece(name, at[name], FOOD[colour], FRUITS[colour], f"food{name}"))
    for seat, bank in enumerate(banks):
        items += _bank(view, seat, bank)
    for seat, bank in enumerate(banks):
        items += _head(view, seat, bank, at)
    if view.laying:
        items.append(
            _bubble("to-lay", (180, 44), view.to_lay, _("To lay: {fruit}", fruit=FRUITS[view.to_lay]))
        )
        items.append(Item("basket", (180, 446), BASKET, _("Scatter and play"), box(144, 64), SCATTER))
        items.append(Label((180, 463), _("Scatter and play"), 16, CREAM))
    elif look.chosen:
        items += _menu(at[look.chosen[0]])
    return Scene(
        (360, 484),
        MARSH,
        items,
        *_advice(view, look),
        scores=[say_points(total) for total in view.totals()],
        buttons={STOP: _("Stop here")},
        band=(68, 410),
        refusal=lambda item: _refusal(view, item.pick),
    )


def _refusal(view: Swamp, lily: str | None) -> Text | None:
    if lily is None or lily not in POND.index:
        return None
    if view.laying:
        return _("That lily already has its food.")
    if POND.index[lily] == view.heads[view.turn]:
        return _("That is your own head. Press a glowing lily next to it.")
    if POND.index[lily] in view.heads:
        return _("Another Brontos is feeding there.")
    return _("Go one step at a time, never diagonally: press a glowing lily.")


def _advice(view: Swamp, look: Look) -> tuple[Text, Text]:
    if view.laying:
        return (
            _("Press the basket to start, or lay {fruit} yourself.", fruit=FRUITS[view.to_lay]),
            _("The basket scatters your share. By hand, lay your rivals’ food out of their way."),
        )
    if look.chosen:
        return (
            _("Which fruit is still in your mouth, from your last bite?"),
            _("This bite pushes out the one before. Name that one, or lose it and end your turn."),
        )
    prompt = ngettext("Choose a lily: {n} step left.", "Choose a lily: {n} steps left.", STEPS - view.steps)
    return prompt, _("Your own colour is worth 5, the others 1. Remember what you bite into!")


@cache
def _scenery(turned: bool, banks: tuple[Point, ...]) -> Art:
    layout = LAYOUTS[turned]
    lilies = "".join(group(LILY, *at, turn=n * 83 % 360) for n, at in enumerate(layout.at.values()))
    ferns = "".join(group(FERN, x, y + 20, scale=1.3) for x, y in BANKS if (x, y) not in banks)
    return SWAMP + ferns + lilies + layout.coordinates(32, INK, 12)


def _facing(art: Art, x: float) -> Art:
    """Everyone looks towards the middle."""
    return art if x < 180 else tag("g", art, transform="scale(-1 1)")


def _bank(view: Swamp, seat: Seat, bank: Point) -> list[Item]:
    (x, y), inward = bank, 1 if bank[0] < 180 else -1
    total = view.totals()[seat]
    art = _facing(body(seat), x) + circle(11, CREAM, y=1) + lettering(total, 15, INK, y=1)
    # The pieces kept lie behind the body, so that each is seen to slide in.
    items = [
        Item(f"kept{seat}-{n}", bank, FOOD[colour], kind="piece", like=f"out{seat}")
        for n, colour in enumerate(view.bodies[seat])
    ] + [Item(f"body{seat}", bank, art, say_holding(Who(seat), say_points(total)), box(64, 44))]
    lost = [colour for owner, colour in view.spilt if owner == seat]
    for n, colour in enumerate(lost):
        at = x + inward * (42 + n * min(13, 40 / len(lost))), y + (16 if y > MIDDLE else 6)
        name = (
            None
            if n
            else ngettext("{who} has lost {n} piece", "{who} has lost {n} pieces", len(lost), who=Who(seat))
        )
        items.append(
            Item(
                f"lost{seat}-{n}",
                at,
                group(FOOD[colour], turn=70, scale=0.6),
                name,
                kind="piece",
                like=f"out{seat}",
            )
        )
    return items


def _head(view: Swamp, seat: Seat, bank: Point, at: dict[str, Point]) -> list[Item]:
    full, moving = view.mouths[seat] != EMPTY, seat == view.turn
    name = (
        _("{who}, with a mouthful", who=Who(seat)) if full else _("{who}, with an empty head", who=Who(seat))
    )
    if view.heads[seat] == ASHORE:
        perch = bank[0] + (36 if bank[0] < 180 else -36), bank[1] - 25
        return [
            Item(f"head{seat}", perch, _facing(group(head(seat), scale=0.8), bank[0]), name, kind="piece")
        ]
    lily = POND.names[view.heads[seat]]
    (x, y), biting = at[lily], moving and view.biting != EMPTY
    art = _facing(RIPPLE + head(seat, biting), x)
    if full and not biting:
        art += group(MOUTHFUL, -6 if x < 180 else 6, 6)
    items = [Item(f"head{seat}", (x, y), art, name, pick=lily, kind="piece")]
    ahead = x + (30 if x < 180 else -30)
    if biting:
        items.append(_bubble(f"bite{seat}", (ahead, y + 4), view.biting, FRUITS[view.biting]))
    elif moving and view.leaving != EMPTY:
        items.append(Item(f"out{seat}", (x, y - 32), FOOD[view.leaving], kind="piece", like=f"out{seat}"))
    elif view.revealed and full:
        items.append(_bubble(f"last{seat}", (ahead, y - 20), view.mouths[seat], FRUITS[view.mouths[seat]]))
    return items


def _bubble(id: str, at: Point, colour: Colour, name: Text) -> Item:
    art = circle(20, CREAM, stroke=INK, stroke_width=1.5) + group(FOOD[colour], scale=1.2)
    return Item(id, at, art, name, kind="piece")


def _menu(lily: Point) -> list[Item]:
    """A thought bubble, far enough from the chosen lily to leave the other steps in reach."""
    side = 1 if lily[1] < MIDDLE else -1
    x, y = min(246, max(114, lily[0])), lily[1] + side * 140
    trail = "".join(
        circle(size, CREAM, (lily[0] - x) * far, -side * 140 * far, stroke=INK, stroke_width=1.2)
        for far, size in ((0.76, 3), (0.6, 5), (0.4, 7))
    )
    cloud = shape("thought", trail + rect(216, 62, CREAM, rx=31, stroke=INK, stroke_width=1.5), (x, y))
    choices = zip(COLOURS, FOOD, FRUITS, row(len(COLOURS), (x, y), 50), strict=True)
    return [
        cloud,
        *(Item(pick, at, group(art, scale=1.25), name, disc(23), pick) for pick, art, name, at in choices),
    ]

"""Wooden cars on a lane that winds through a meadow."""

from functools import cache

from playable.core import Seat, Text, Who, _, ngettext, whom
from playable.games.auto_hop.rules import ROLL, SPACES_PER_TILE, START, Race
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
    circle,
    die,
    group,
    lettering,
    path,
    rect,
    row,
    shape,
    stack,
    stroke,
    through,
    track,
)
from playable.scene.sides import coloured_sides
from playable.scene.words import say_holding

MEADOW = Palette(table="#a9cf7a", ink="#22301a", halo="#fffdf2")
TARMAC, KERB, TYRE = "#5b5d66", "#efe6cf", "#201d1c"
PAINTS = ("#e03b2f", "#3d8bf2", "#ffd23a", "#2fb35c", "#ff8f2b", "#b873e6")
COLUMNS, STEP, FIRST = 6, (56, 72), (40, 124)
LOT = 44  # the height of the start line
RISE = 17
HEADROOM = 3.6  # how many cars fit under the stretch of road above
TREE = rect(5, 12, "#7a4d2a", y=8) + circle(10, "#4f9a48", y=-3) + circle(6, "#6cb45c", -3, -6)
BODY = "M-23 6v-7q0-4 5-5l4-7q1-2 4-2h13q3 0 5 2l6 7q9 1 9 6v6Z"


@cache
def car(seat: Seat, leftwards: bool = False) -> Art:
    """The number on the door tells the cars apart without their colours."""
    body = (
        path(BODY, PAINTS[seat], stroke=TYRE, stroke_width=1.3)
        + path("M-14-6l3-6h6v6ZM4-12l6 6H2v-6Z", "#e5f5ff")
        + circle(2, "#fff7c2", 20, 0)
        + "".join(circle(5, TYRE, x, 6) + circle(2, KERB, x, 6) for x in (-14, 14))
    )
    facing = f'<g transform="scale(-1 1)">{body}</g>' if leftwards else body
    return facing + circle(6.5, "#fff", y=-1) + lettering(seat + 1, 11, TYRE, y=-1)


SIDES = coloured_sides(lambda seat: group(car(seat), y=2, scale=0.85))


def picture(view: Race, look: Look) -> Scene:
    spots = track(view.finish, FIRST, COLUMNS, STEP)
    last_lap = view.road // COLUMNS
    items: Items = [shape("road", _road(view.road)), Label((190, 13), _("START"), 12)]
    items += [
        Item(f"space-{space}", at, area=box(52, 46), pick=f"space-{space}", name=_place(view, space))
        for space, at in enumerate(spots, 1)
        if view.pile(space)
    ]
    for seat in sorted(view.arrivals, key=lambda seat: view.spaces[seat]):
        items.append(_racer(view, seat, spots))
    corner = (FIRST[0] + 10 if last_lap % 2 else 310, spots[-1][1] + 4)
    items.append(_die(view, look, corner))
    guidance = _(
        "Press the die. Land on a car to ride on it. The first over the line wins, or the top of its pile."
    )
    scores = [_to_go(view.finish - space) for space in view.spaces]
    return Scene((360, spots[-1][1] + 44), MEADOW, items, _prompt(view), guidance, scores, refusal=_refusal)


def _die(view: Race, look: Look, at: Point) -> Item:
    """For someone who has still to throw, the last throw would pass for their own."""
    art, name = die(view.die, 50), _("the die, showing {n}", n=view.die)
    if look.asked or not view.throws:
        art, name = die(0, 50) + lettering("?", 32, TYRE), _("the die")
    return Item("die", at, art, name, box(66), ROLL, "die", face=str(view.throws))


def _refusal(item: Item) -> Text:
    return _("{thing}. To drive, press the die.", thing=item.name or "")


def _racer(view: Race, seat: Seat, spots: list[Point]) -> Item:
    lot = row(len(view.spaces), (190, LOT + 2), 52)
    space = view.spaces[seat]
    if space == START:
        return Item(
            f"car{seat}", lot[seat], car(seat, True), _("{who}, at the start", who=Who(seat)), kind="piece"
        )
    pile, (x, y) = view.pile(space), spots[space - 1]
    others = [lot[other] if at == START else spots[at - 1] for other, at in enumerate(view.spaces)]
    # A tall pile shrinks rather than hide a car on the stretch of road behind it.
    crowded = any(abs(x - across) < 46 and 0 < y - down < 100 for across, down in others)
    scale = min(1, HEADROOM / len(pile)) if crowded else 1
    at = stack(len(pile), (x, y + 18 * (1 - scale)), RISE * scale)[pile.index(seat)]
    leftwards = (space - 1) // COLUMNS % 2 == 1
    return Item(f"car{seat}", at, group(car(seat, leftwards), scale=scale), kind="piece")


def _prompt(view: Race) -> Text:
    if riders := view.riders(view.driver):
        return _("Throw the die. You will carry {riders}.", riders=whom(riders))
    return _("Throw the die.")


def _to_go(spaces: int) -> Text:
    return ngettext("{n} to go", "{n} to go", spaces) if spaces else _("finished")


def _place(view: Race, space: int) -> Text:
    place = _("past the line") if space == view.finish else _("space {n}", n=space)
    pile = view.pile(space)
    if len(pile) == 1:
        return say_holding(place, Who(pile[0]))
    return _("{place}, from the bottom up: {cars}", place=place, cars=whom(pile))


@cache
def _road(spaces: int) -> Art:
    spots = track(spaces + 1, FIRST, COLUMNS, STEP)
    lane = through([(328, LOT), (FIRST[0], LOT), *spots])
    art = stroke(lane, KERB, 46) + stroke(lane, TARMAC, 40)
    art += rect(40, 5, "#fff", FIRST[0], LOT + 36)
    for number, (x, y) in enumerate(spots[:-1], 1):
        # Neighbouring tiles differ in shade, so that they can be counted.
        shade = "#767984" if (number - 1) // SPACES_PER_TILE % 2 else "#6a6c76"
        art += rect(48, 32, shade, x, y, rx=12) + lettering(number, 13, "#fff", x, y, opacity=0.85)
    return art + _finish(spots[-2], spots[-1]) + _trees(spots)


def _finish(before: Point, after: Point) -> Art:
    checks = "".join(
        rect(6.5, 6.5, "#fff" if (along + across) % 2 else TYRE, 6.5 * across - 3.25, 6.5 * along - 19.5)
        for along in range(7)
        for across in range(2)
    )
    middle = (before[0] + after[0]) / 2, (before[1] + after[1]) / 2
    cup = path("M-8-11H8V-4Q8 3 2 4V8H6V11H-6V8H-2V4Q-8 3-8-4Z", "#ffd23a") + stroke(
        "M-8-8h-4q0 7 5 7M8-8h4q0 7-5 7", "#ffd23a", 2
    )
    return group(checks, *middle, turn=90 * (before[0] == after[0])) + group(cup, *after)


def _trees(spots: list[Point]) -> Art:
    laps = sorted({y for _x, y in spots})
    return "".join(
        group(TREE, 110 + (lap * 53 + n * 71) % 150, y - 37, scale=0.75)
        for lap, y in enumerate(laps)
        for n in (0, 1)
    )

"""A ring of lily pads round the dice and the bag, and each frog's coins on the bank."""

from functools import cache, partial

from playable.core import Seat, Text, Who, _, ngettext
from playable.games.gute_freunde.rules import BAGS, DRAW, GOLD_WORTH, PADS, ROLL, Hoard, Pond
from playable.scene import (
    Art,
    Item,
    Look,
    Palette,
    Point,
    Scene,
    around,
    box,
    circle,
    counters,
    die,
    disc,
    ellipse,
    group,
    lettering,
    path,
    rect,
    row,
    shape,
    stroke,
)
from playable.scene.sides import BLUE, GREEN, RED, YELLOW, coloured_sides
from playable.scene.words import say_holding, say_points

INK, CREAM, RIPPLE = "#1d2f2a", "#fffbe8", "#5fb0c4"
WATER = Palette(table="#2f86a3", ink=CREAM, halo=INK)
SKINS = ("#e8452f", "#6cc4f5", "#2f9e44", "#ffd431")
CENTRE, RADIUS, BAG, BANK, HEIGHT = (180, 182), 144, (180, 222), 366, 452
SPOTS = [around(pad / PADS, RADIUS, CENTRE) for pad in range(PADS)]
# By the number of frogs on a pad: their size, and where each sits.
HUDDLES = {
    1: (1.0, ((0, -4),)),
    2: (0.8, ((-15, -4), (15, -4))),
    3: (0.7, ((0, -17), (-16, 6), (16, 6))),
    4: (0.66, ((-15, -17), (15, -17), (-15, 8), (15, 8))),
}
COINS = {
    "silver": circle(7, "#e3e8ee", stroke="#4d5763") + lettering(1, 10, "#4d5763"),
    "gold": circle(9, "#ffc21f", stroke="#7a4e00", stroke_width=1.3) + lettering(GOLD_WORTH, 12, "#7a4e00"),
}
STONE = path("M-7 2Q-7-5 0-5T7 1Q7 5 0 5T-7 2Z", "#17151a", stroke="#b7c4c9") + stroke("M-3-2h3", "#888", 1.2)
UNTHROWN = die(0, 36) + lettering("?", 24, INK)
HEART = path("M0 7C-13-2-6-11 0-4 6-11 13-2 0 7Z", "#ff5c8a", stroke=CREAM, stroke_width=1.3)
LEAF = (
    circle(33, "#1f6580", 1, 3)
    + path("M0-19L7-32A33 33 0 1 1-7-32Z", "#a5d670", stroke="#4c8a3a", stroke_width=1.5)
    + stroke("M0-8V27M0-8L-19 19M0-8L19 19M0-8L-27 0M0-8L27 0M0-8L-19-19M0-8L19-19", "#86bf58", 1.5)
)
LILY = "".join(
    group(path("M0 0Q-7-9 0-19 7-9 0 0Z", fill, stroke="#c9527f", stroke_width=0.8), turn=turn)
    for turn, fill in ((-80, "#f7a8c4"), (80, "#f7a8c4"), (-42, "#ffcadd"), (42, "#ffcadd"), (0, "#fff0f5"))
) + ellipse(4, 2.5, "#ffd431", y=-1)
SACK = path(
    "M-11-19L-19-33Q-9-29-5-34 0-28 6-34 10-29 19-33L11-19Q33-4 30 17 28 30 0 30T-30 17Q-33-4-11-19Z",
    "#c98d4e",
    stroke=INK,
    stroke_width=1.4,
) + stroke("M-12-19H12q8 2 9 10M12-19q8-4 13 1", "#a3271f", 3)
FISH = path("M-14 0Q0-11 11-1L19-7 17 0 19 7 11 1Q0 11-14 0Z", "#ff9a3d") + circle(1.2, INK, -8, -1)
REEDS = stroke("M0 0V-38M8 0Q8-16 14-28M-6 0Q-7-14-13-22", "#1e5c38", 2.5) + stroke(
    "M0-30v-12M12-24l5-10", "#6b3f22", 6
)


@cache
def frog(seat: Seat) -> Art:
    """The number on the belly tells the frogs apart without their colours."""
    skin = SKINS[seat]
    half = path(
        "M10 2Q21-7 23 3 23 11 16 15L25 17 21 19 22 21H8Z", skin, stroke=INK, stroke_width=1.2
    ) + circle(7, skin, 9, -17, stroke=INK, stroke_width=1.2)
    eyes = "".join(circle(4.8, "#fff", x, -17.5) + circle(2.5, INK, x * 0.92, -17) for x in (-9, 9))
    return (
        half
        + f'<g transform="scale(-1 1)">{half}</g>'
        + ellipse(13.5, 14, skin, y=6, stroke=INK, stroke_width=1.2)
        + ellipse(8, 9, CREAM, y=9.5)
        + ellipse(17.5, 9.5, skin, y=-7.5, stroke=INK, stroke_width=1.2)
        + eyes
        + stroke("M-11-7Q0 1 11-7M-2-10.5v.1M2-10.5v.1", INK, 1.4)
        + lettering(seat + 1, 13, INK, y=10)
    )


SIDES = coloured_sides(lambda seat: group(frog(seat), y=1, scale=0.8), (RED, BLUE, GREEN, YELLOW))


def picture(view: Pond, look: Look) -> Scene:
    seats = range(len(view.hops))
    items = [
        shape("pond", _pond()),
        *(_pad(view, pad) for pad in range(PADS)),
        *(_purse(view, seat) for seat in seats),
        *_dice(view, look),
        *(_frog(view, seat) for seat in view.race),
        *_coins(view),
        _bag(view),
    ]
    if view.friends:
        x, y = SPOTS[view.pad(view.friends[0])]
        items.append(shape("heart", HEART, (x, y - 28)))
    scores = [say_points(purse.points) for purse in view.purses]
    return Scene(
        (360, HEIGHT), WATER, items, *_step(view), scores, band=(0, BANK + 4), refusal=partial(_refusal, view)
    )


def _refusal(view: Pond, item: Item) -> Text | None:
    if item.pick == DRAW:
        return _("Only good friends draw: frogs that meet on a pad.")
    if item.pick is None:
        return None
    way_on = _("First draw from the bag.") if view.friends else _("To hop, press the dice.")
    return _("{thing}. {way_on}", thing=item.name or "", way_on=way_on)


def _step(view: Pond) -> tuple[Text, Text]:
    """The prompt, and its guidance."""
    if view.friends:
        return _("Good friends! Draw from the bag."), _(
            "Press the bag. Gold is worth 3 and silver 1, but a black stone costs you a coin."
        )
    return ngettext("Throw your die.", "Throw your {n} dice.", view.turn + 1), _(
        "Press the dice: frogs behind throw more. Land on the coins or on a friend. The richest frog wins."
    )


def _pad(view: Pond, pad: int) -> Item:
    name = _("pad {n}", n=pad + 1)
    coins = (view.treasure.said(),) if pad == view.treasure_pad and view.treasure.coins else ()
    if things := (*(Who(seat) for seat in view.frogs_on(pad)), *coins):
        name = say_holding(name, things)
    return Item(f"pad-{pad + 1}", SPOTS[pad], name=name, area=disc(33), pick=f"pad-{pad + 1}")


def _frog(view: Pond, seat: Seat) -> Item:
    company, (x, y) = view.frogs_on(view.pad(seat)), SPOTS[view.pad(seat)]
    scale, places = HUDDLES[len(company)]
    across, down = places[company.index(seat)]
    return Item(f"frog{seat}", (x + across, y + down), group(frog(seat), scale=scale), kind="piece")


def _dice(view: Pond, look: Look) -> list[Item]:
    """The dice as they fell. Those that are still to be thrown show no face."""
    thrown = view.dice if view.friends or not look.asked else ()
    faces = [die(pips, 36) for pips in thrown] or [UNTHROWN] * (view.turn + 1)
    count = len(faces)
    name = ngettext("{n} die", "{n} dice", count)
    return [Item("dice", (180, 142), name=name, area=box(max(60, 42 * count + 10), 54), pick=ROLL)] + [
        Item(f"die{n}", at, faces[n], kind="die", face=str(view.throws))
        for n, at in enumerate(row(count, (180, 142), 42))
    ]


def _bag(view: Pond) -> Item:
    name = _("the bag; coins: {coins}, black stones: {stones}", coins=view.bag.coins, stones=view.bag.stone)
    label = ellipse(17, 13, CREAM, y=9) + lettering(view.bag.coins, 18, INK, y=9)
    tip = _("The number counts the coins in the bag. The game ends when every coin is taken.")
    return Item("bag", BAG, SACK + label, name, box(72), DRAW, tip=tip)


def _bank(view: Pond, seat: Seat) -> Point:
    return row(len(view.hops), (180, BANK + 47), 89)[seat]


def _purse(view: Pond, seat: Seat) -> Item:
    purse, dice = view.purses[seat], view.order.index(seat) + 1
    art = rect(85, 70, "#f3e2b3", rx=9, stroke=SKINS[seat], stroke_width=3)
    art += group(frog(seat), -24, -17, scale=0.6) + lettering(purse.points, 21, INK, 24, -20)
    art += "".join(group(die(1, 7), 9 * (n % 2) - 4, 9 * (n // 2) - 24) for n in range(dice))
    name = _("{who}: {coins}; place {n} this round", who=Who(seat), coins=purse.said(), n=dice)
    return Item(f"purse{seat}", _bank(view, seat), art, name, box(85, 70))


def _coins(view: Pond) -> list[Item]:
    """Every coin and stone, so that each slides from the bag to a pad, a purse or the bottom of the pond."""
    x, y = SPOTS[view.treasure_pad]
    on_pad = row(view.treasure.coins, (x, y + (20 if view.frogs_on(view.treasure_pad) else 0)), 16)
    shares = {"gold": on_pad[: view.treasure.gold], "silver": on_pad[view.treasure.gold :]}
    items = []
    for metal, drop in (("gold", 5), ("silver", 23)):
        items += counters("bag", [BAG] * getattr(view.bag, metal), circle(5, "#c98d4e"), metal)
        items += counters("pad", shares[metal], group(COINS[metal], scale=1.25), metal)
        for seat, purse in enumerate(view.purses):
            items += counters(
                f"purse{seat}", _heap(_bank(view, seat), purse, metal, drop), COINS[metal], metal
            )
    sunk = BAGS[len(view.hops)].stone - view.bag.stone
    items += counters("bag", [BAG] * view.bag.stone, STONE, "stone")
    return items + counters("pond", row(sunk, (180, 269), 14), STONE, "stone")


def _heap(at: Point, purse: Hoard, metal: str, drop: float) -> list[Point]:
    return row(getattr(purse, metal), (at[0] - 30, at[1] + drop), 14, room=60, anchor="start")


@cache
def _pond() -> Art:
    art = circle(104, "#3b95b1", *CENTRE) + circle(
        96, "none", *CENTRE, stroke=RIPPLE, stroke_dasharray="26 16"
    )
    art += stroke("M152 104Q180 92 208 104m-6-9 6 9-10 3", CREAM, 2.5, opacity=0.75)
    art += group(FISH, 116, 206, turn=50) + group(FISH, 244, 212, turn=-60, scale=0.8)
    for pad, (x, y) in enumerate(SPOTS):
        art += group(LEAF, x, y, turn=pad * 360 / PADS + 25) + lettering(pad + 1, 12, "#3f7530", x, y)
    for x, y in ((30, 42), (330, 42)):
        art += ellipse(23, 8, "#4f9d4a", x, y) + group(LILY, x, y)
    art += group(REEDS, 22, BANK) + group(REEDS, 336, BANK)
    return art + path(f"M0 {BANK - 4}q45-8 90 2t90 2 90-2 90-2V{HEIGHT}H0Z", "#5f9a43")

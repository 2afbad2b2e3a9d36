"""The dice in their order of moving, above a ring of seven spaces with the bank at its heart."""

from playable.core import Pad, Seat, Side, Text, Who, _, ngettext
from playable.games.orbit.art import (
    ARROW,
    BADGES,
    CENTRE,
    DUSK,
    GOLD,
    HUES,
    INK,
    NIGHT,
    PALE,
    RADIUS,
    SKY,
    SPIN,
    STONES,
    TOKEN,
)
from playable.games.orbit.rules import (
    BANK,
    CARRIERS,
    COLOURS,
    END,
    FIRST_CALL,
    HIDDEN,
    LAST_EMPTYING,
    NOBODY,
    PLAY_ON,
    SPACES,
    WAYS,
    Carrier,
    Orbit,
)
from playable.scene import (
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    around,
    box,
    circle,
    die,
    disc,
    group,
    lettering,
    rect,
    row,
    shape,
)
from playable.scene.art import tag

PALETTE = Palette(table=NIGHT, ink=PALE, halo=NIGHT)
NAMES = (_("Sun"), _("Moon"), _("Star"), _("Comet"), _("Saturn"), _("Rocket"))
SIDES = list(map(Side, NAMES, BADGES))
PADS = dict(zip(COLOURS, map(Pad, CARRIERS, STONES), strict=True))
RING = [around(space / SPACES, RADIUS, CENTRE) for space in range(SPACES)]
LAMPS_TIP = _("From the third time, whoever empties the bank may end the game. The sixth ends it anyway.")
SLOTS = row(len(COLOURS), (180, 56), 58)
SCENERY = (
    SKY
    + rect(360, 82, DUSK, 180, 41)
    + "".join(group(stone, x, 19, scale=0.62) for stone, (x, _y) in zip(STONES, SLOTS, strict=True))
    + "".join(circle(32, "#0c1129", *at, stroke="#6876bd", stroke_width=1.5) for at in RING)
    + "".join(lettering(n + 1, 11, "#b9c2f0", *around(n / SPACES, 66, CENTRE)) for n in range(SPACES))
)


def holding(view: Orbit, seat: Seat) -> Text:
    return ngettext("{n} token", "{n} tokens", view.purses[seat])


def picture(view: Orbit, look: Look) -> Scene:
    items: Items = [shape("sky", SCENERY), *_dice(view), *_bank(view)]
    # What has moved lies on top of what it met.
    order = [carrier for carrier in range(len(COLOURS)) if carrier not in view.moved] + list(view.moved)
    places = {carrier: _place(view, carrier, order) for carrier in order}
    items += [_carrier(view, carrier, at) for carrier, at in places.items()]
    for seat, carrier in enumerate(view.claims):
        x, y = (15 + 23 * (seat % 3), 363 - 23 * (seat // 3)) if carrier == NOBODY else places[carrier]
        at = (x, y) if carrier == NOBODY else (x + 13, y - 17)
        items.append(Item(f"symbol{seat}", at, group(BADGES[seat], scale=0.56), kind="piece"))
    return Scene(
        (360, 378),
        PALETTE,
        items,
        _prompt(view),
        _("Each carrier moves by its die, in turn. Landing on one wins a token; on two, the bank."),
        scores=[
            _("secret") if tokens == HIDDEN else holding(view, seat)
            for seat, tokens in enumerate(view.purses)
        ],
        buttons={END: _("End the game"), PLAY_ON: _("Play on")},
        refusal=lambda item: _refusal(view, look, item),
    )


def _refusal(view: Orbit, look: Look, item: Item) -> Text | None:
    if not view.racing:
        return None
    if item.pick in COLOURS and (taken := view.objection(item.pick)):
        return taken
    if item.pick in COLOURS and look.seat is None:
        return _("Press that colour in your own row of buttons.")
    return (
        _("{die}. To claim, press the carrier.", die=item.name)
        if item.id.startswith("die") and item.name
        else None
    )


def _prompt(view: Orbit) -> Text:
    if view.caller != NOBODY:
        return _("End the game if you think that you have the most tokens.")
    if not view.racing:
        return _("Most tokens wins. When the dice fall, be quick to claim a carrier.")
    if max(view.claims) == NOBODY:
        return _("Which carrier will land on others? The first claim costs a token.")
    return _("Claim a free carrier: the last to do so pays a token.")


def _place(view: Orbit, carrier: Carrier, order: list[Carrier]) -> Point:
    if not view.direction:
        return SLOTS[carrier]
    sharing = [other for other in order if view.spaces[other] == view.spaces[carrier]]
    turns = sharing.index(carrier) / len(sharing) - 1 / 4
    return around(turns, 18 * (len(sharing) > 1), RING[view.spaces[carrier]])


def _carrier(view: Orbit, carrier: Carrier, at: Point) -> Item:
    name = CARRIERS[carrier]
    if view.direction:
        name = _(
            "{carrier}: space {n}, die {pips}",
            carrier=name,
            n=view.spaces[carrier] + 1,
            pips=view.dice[carrier],
        )
    if (owner := view.owner(carrier)) != BANK:
        name = _("{carrier}, claimed by {who}", carrier=name, who=Who(owner))
    art = group(STONES[carrier], scale=1.15)
    return Item(COLOURS[carrier], at, art, name, disc(32), COLOURS[carrier], "piece")


def _dice(view: Orbit) -> list[Item]:
    if not view.direction:
        return []
    thrown = str(view.round)
    way, flip = view.direction, 0 if view.direction > 0 else 180
    arrows = "".join(group(ARROW, x + 29, 19, flip) for x, _y in SLOTS[:-1]) + "".join(
        group(ARROW, *around((n + 0.5) / SPACES, RADIUS, CENTRE), (n + 0.5) * 360 / SPACES + flip, 1.3)
        for n in range(SPACES)
    )
    spin = die(0, 38) + tag("g", SPIN, transform=f"scale({way} 1)")
    name = _("Direction: {way}. The order is {carriers}.", way=WAYS[way], carriers=CARRIERS[::way])
    items = [
        shape("arrows", arrows),
        Item("direction", (330, 112), spin, name, box(38), kind="die", face=thrown),
    ]
    for carrier, pips in enumerate(view.dice):
        art = group(die(pips, 38, HUES[carrier], INK), opacity=0.35 if carrier in view.moved[:-1] else 1)
        if view.moved[-1:] == (carrier,):
            art += rect(46, 46, rx=11, stroke=PALE, stroke_width=2)
        name = _("Die for {carrier}: {pips}", carrier=CARRIERS[carrier], pips=pips)
        items.append(Item(f"die{carrier}", SLOTS[carrier], art, name, box(44), kind="die", face=thrown))
    return items


def _bank(view: Orbit) -> Items:
    x, y = CENTRE
    heap = "".join(
        group(TOKEN, *around(n * 0.382, 7.2 * n**0.5)) for n in reversed(range(min(view.bank, 30)))
    )
    total = circle(15, NIGHT, stroke=GOLD, stroke_width=1.5) + lettering(view.bank, 18, GOLD)
    art = circle(50, "#1d2650") + group(heap, 0, -10, scale=0.85) + group(total, 0, 14)
    lamps = "".join(
        circle(5, GOLD if n < view.emptied else NIGHT, across, stroke=GOLD, stroke_width=1.2)
        + (circle(7.5, x=across, stroke=PALE, stroke_width=0.8) if n >= FIRST_CALL - 1 else "")
        for n, (across, _y) in enumerate(row(LAST_EMPTYING, (0, 0), 16))
    )
    emptied = _("Bank emptied: {n} of {most}", n=view.emptied, most=LAST_EMPTYING)
    return [
        Item(
            "bank", CENTRE, art, ngettext("The bank: {n} token", "The bank: {n} tokens", view.bank), disc(44)
        ),
        Label((x, y + 38), _("Bank"), 11),
        Item("emptied", (305, 365), lamps, emptied, box(96, 24), tip=LAMPS_TIP),
        Label((354, 349), _("Emptied"), 11, anchor="end"),
        Label((8, 98), _("Round {n}", n=max(1, view.round)), 12, anchor="start"),
    ]

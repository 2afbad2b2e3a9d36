"""The seven districts within the walls, and below them the Greek camp: cards, heroes and calls."""

from functools import cache

from playable.core import Setup, Side, Text, _, ngettext
from playable.games.pferd_von_troja.art import (
    BAG,
    BUILDINGS,
    CLAY,
    GOLD,
    HORSE,
    INK,
    IVORY,
    PAINTS,
    PLAIN,
    SHIELDS,
    STREET,
    hero,
    hero_card,
    treasure_card,
)
from playable.games.pferd_von_troja.rules import (
    BONUSES,
    CODES,
    ENOUGH,
    HEROES,
    HIDDEN,
    KEEP,
    LOAD,
    NAMES,
    OUTSIDE,
    POSEIDON,
    District,
    Siege,
    conqueror,
)
from playable.scene import (
    SERIF,
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Scene,
    box,
    circle,
    disc,
    ellipse,
    group,
    lettering,
    path,
    rect,
    row,
    shape,
)
from playable.scene.sides import BLUE, GREEN, RED, YELLOW
from playable.scene.words import say_points

TROAD = Palette(table="#d9c184", ink=INK, halo=IVORY)
TEAMS = (RED, BLUE, YELLOW, GREEN)
CENTRES = [(93 + 174 * (n % 2), 60 + 105 * (n // 2)) for n in range(len(CODES))]
# Each district has its own ground, and a darker band for its name.
GROUNDS = (
    ("#cfe8ee", "#226a8e"), ("#f3dccb", "#a04a22"), ("#f5e3b5", "#86601a"), ("#fbe08a", "#8e2b24"),
    ("#d8e8b8", "#436b32"), ("#e6d8c2", "#6f5030"), ("#dcd8e4", "#54496e"),
)  # fmt: skip
RANKS = [(-21 + 21 * n, -10) for n in range(4)] + [(-11 + 21 * n, 28) for n in range(3)]  # where heroes stand
CAMP, ODDS = 486, "odds"
CAPTIONS = {38: _("Cards"), 148: _("Waiting heroes"), 289: _("Your call")}
TIPS = {
    "treasure": _(
        "Worth 0, 1 or 3 to whoever takes the district. Two heroes of your colour here let you see it."
    ),
    "horse": _("It holds two heroes. For each one pushed in, the one who has been inside longer drops out."),
    "deck": _("Of the 20 cards, six show 3, six show 2, three show 1, three show 0, and two are Poseidon."),
    "poseidon": _("Swap two treasures if you wish, and push in every waiting hero, whatever you called."),
}


def sides(setup: Setup) -> list[Side]:
    """Each of two players leads two colours."""
    colours = [range(seat, 4, 2) if setup.players == 2 else [seat] for seat in range(4)]
    return [
        Side(name, circle(21, "#f3e2b8") + _troop(list(own)))
        for name, own in zip(TEAMS, colours, strict=True)
    ]


def _troop(colours: list[int]) -> Art:
    spots = row(len(colours), (0, 1), 17)
    return "".join(group(hero(colour), *at, scale=0.85) for colour, at in zip(colours, spots, strict=True))


def picture(view: Siege, look: Look) -> Scene:
    items: Items = [shape("plain", PLAIN)]
    stands = CODES.index(look.chosen[0]) if view.step == "push" and look.chosen else view.stands
    for district in range(len(CODES)):
        items += _district(view, district, district != stands)
    items += [*_cards(view), *_waiting(view, look), *_calls(view, look), *_horse(view, stands)]
    items += [Label((x, CAMP - 43), caption, 12, IVORY) for x, caption in CAPTIONS.items()]
    scores = [say_points(points) for points in view.points()]
    if view.players == 2:
        scores = [
            _("with {ally}: {score}", ally=TEAMS[seat + 2], score=score) for seat, score in enumerate(scores)
        ]
    return Scene(
        (360, 526),
        TROAD,
        items,
        *_advice(view, look),
        scores=scores,
        buttons={KEEP: _("Leave the treasures alone"), ENOUGH: _("No more heroes")},
        switches={ODDS: _("Show the odds of each call")},
        band=(0, 434),
        refusal=lambda item: _refusal(view, look, item.pick or ""),
    )


def _refusal(view: Siege, look: Look, pick: str) -> Text | None:
    district, waiting = pick in tuple(CODES), pick.startswith("hero")
    if view.step == "call" and (district or waiting or pick == LOAD):
        return _("First call how many heroes: press 1, 2 or 3.")
    if view.step != "push":
        return None
    if district and not view.room(CODES.index(pick)):
        return _("That district is full.")
    return (
        _("First press the district where the horse is to stand.")
        if not look.chosen and (waiting or pick == LOAD)
        else None
    )


def _advice(view: Siege, look: Look) -> tuple[Text, Text]:
    if view.step == "load":
        return _("Press the horse, and two heroes climb in."), _(
            "Remember their colours: they will drop out in the same order."
        )
    if view.step == "swap":
        return _("Choose the other treasure.") if look.chosen else _(
            "Poseidon: choose two treasures to swap."
        ), TIPS["poseidon"]
    if view.step != "push":
        return _("How many heroes will you push in? Press a number."), _(
            "Then a card is turned. If it shows fewer heroes than you called, you lose the turn."
        )
    if not look.chosen:
        return _("Choose a district for the horse."), _(
            "The two already inside drop first. A district goes to its largest colour, but ties cancel."
        )
    return _("Choose the next hero to climb in."), _("The last two to go in stay inside for the next turn.")


@cache
def _ground(district: District, capacity: int, clear: bool) -> Art:
    """Where the horse stands, the building moves back to make room."""
    ground, band = GROUNDS[district]
    places = "".join(ellipse(8, 3, band, x, y + 19, opacity=0.3) for x, y in RANKS[:capacity])
    building = (
        group(BUILDINGS[district], -59, 28, scale=1.1)
        if clear
        else group(BUILDINGS[district], -66, -9, scale=0.6)
    )
    bonus = lettering(f"+{BONUSES[district]}", 15, GOLD, 69, -42) if BONUSES[district] else ""
    return (
        rect(170, 102, ground, rx=4)
        + rect(170, 19, band, y=-41.5, rx=4)
        + rect(170, 43, band, y=29.5, rx=4, opacity=0.12)
        + path(STREET, band, fill_rule="evenodd", opacity=0.22)
        + places
        + building
        + lettering(CODES[district], 11, IVORY, -77, -42, font_weight=400)
        + bonus
    )


def _district(view: Siege, district: District, clear: bool) -> Items:
    (x, y), code, counts = CENTRES[district], CODES[district], view.districts[district]
    troops = tuple(_("{who} {n}", who=TEAMS[colour], n=count) for colour, count in enumerate(counts) if count)
    name = _(
        "{place} ({code}), bonus {n}, room for {room}",
        place=NAMES[district],
        code=code,
        n=BONUSES[district],
        room=view.room(district),
    )
    items: Items = [
        Item(
            f"district-{code}",
            (x, y),
            _ground(district, view.capacity, clear),
            (name, *troops) if troops else name,
            box(168, 100),
            code,
        ),
        Label((x - 66, y - 42), NAMES[district], 14, IVORY, "start"),
        _treasure(view, district),
    ]
    # The largest groups stand first, so that majorities and ties can be read off.
    ranked = sorted(range(len(counts)), key=lambda colour: -counts[colour])
    heroes = [(colour, n) for colour in ranked for n in range(counts[colour])]
    for (colour, n), (across, down) in zip(heroes, RANKS, strict=False):
        art, at = group(hero(colour), scale=0.95), (x + across, y + down + 1)
        items.append(Item(f"hero-{code}{colour}-{n}", at, art, kind="piece", like=f"fallen{colour}"))
    if (leader := conqueror(counts)) is not None:
        leads = _(
            "{place}: {who} leads, for {n}", place=NAMES[district], who=TEAMS[leader], n=view.worth(district)
        )
        items.append(Item(f"banner-{code}", (x + 69, y + 30), _banner(leader, view.worth(district)), leads))
    return items


@cache
def _banner(colour: int, worth: int) -> Art:
    ink = INK if colour == 2 else IVORY
    return (
        path("M-12-18H12V18L0 12-12 18Z", PAINTS[colour], stroke=INK, stroke_width=0.8)
        + group(path(SHIELDS[colour], ink), y=-13, scale=0.5)
        + lettering(worth, 15, ink, y=3)
    )


def _treasure(view: Siege, district: District) -> Item:
    (x, y), code = CENTRES[district], CODES[district]
    worth = view.treasures[district] if view.treasures else HIDDEN
    if worth == HIDDEN:
        name, art = _("{place}: a treasure, face down", place=NAMES[district]), treasure_card(None)
    else:
        name, art = _("{place}: a treasure worth {n}", place=NAMES[district], n=worth), treasure_card(worth)
    # While districts are being chosen, a press on the card must reach the district.
    tip = None if view.step == "push" else TIPS["treasure"]
    pick = f"treasure-{code}"
    return Item(pick, (x + 69, y - 11), art, name, box(32, 38), pick, "card", face=str(worth), tip=tip)


def _horse(view: Siege, stands: District) -> list[Item]:
    x, y = (230, 378) if stands == OUTSIDE else (CENTRES[stands][0] - 60, CENTRES[stands][1] + 22)
    name = (
        _("The horse: outside the walls")
        if stands == OUTSIDE
        else _("The horse: {place}", place=NAMES[stands])
    )
    tip = None if view.step == "push" else TIPS["horse"]
    art = group(HORSE, scale=1.2 if stands == OUTSIDE else 0.78)
    items = [
        Item(
            "horse",
            (x, y),
            art,
            name,
            box(86, 90) if stands == OUTSIDE else box(50, 56),
            LOAD,
            "piece",
            tip=tip,
        )
    ]
    if (colour := view.climbing) is not None:
        art = circle(25, IVORY, stroke=PAINTS[colour], stroke_width=4) + hero(colour)
        items.append(
            Item(
                f"climbing{len(view.waiting)}",
                (x, y - 30),
                art,
                HEROES[colour],
                kind="piece",
                like=f"waiting{colour}",
            )
        )
    if (colour := view.falling) is not None:
        items.append(
            Item(
                "falling", (x - 2, y + 26), hero(colour), HEROES[colour], kind="piece", like=f"fallen{colour}"
            )
        )
    return items


def _cards(view: Siege) -> list[Item]:
    left, (heroes,) = sum(view.deck), view.bag
    back = hero_card(None) + lettering(left, 13, IVORY, -9, 19)
    in_deck = ngettext("{n} card in the deck", "{n} cards in the deck", left)
    in_bag = ngettext("{n} hero in the bag", "{n} heroes in the bag", heroes)
    items = [
        Item("bag", (304, 364), BAG + lettering(heroes, 18, IVORY, y=6), in_bag, box(44, 50)),
        shape("deck", hero_card(None), (24, CAMP + 2)),
        Item(
            f"card{left}", (25, CAMP), back, in_deck, box(44, 62), kind="card", face="down", tip=TIPS["deck"]
        ),
    ]
    if view.card is not None:
        trident = view.card == POSEIDON
        name = _("Poseidon’s trident!") if trident else _("The last card showed {n}", n=view.card)
        art, tip = hero_card(view.card, trident), TIPS["poseidon"] if trident else None
        items.append(
            Item(f"card{left + 1}", (51, CAMP), art, name, box(44, 62), kind="card", face="up", tip=tip)
        )
    return items


def _waiting(view: Siege, look: Look) -> list[Item]:
    items = [shape("tent", rect(144, 68, "#f3e2b8", rx=8), (148, CAMP))]
    for slot, (colour, (x, y)) in enumerate(zip(view.waiting, row(3, (148, CAMP), 47), strict=False)):
        pick, art = f"hero{slot + 1}", group(hero(colour), scale=1.25)
        if pick in look.chosen:
            art += circle(9, INK, -10, 20) + lettering(look.chosen.index(pick), 13, IVORY, -10, 20)
        name = _("Waiting in place {n}: {hero}", n=slot + 1, hero=HEROES[colour])
        items.append(
            Item(f"waiting{slot}-{colour}", (x, y), art, name, box(44, 62), pick, "piece", f"waiting{colour}")
        )
    return items


def _calls(view: Siege, look: Look) -> list[Item]:
    items = []
    for number, at in enumerate(row(3, (289, CAMP), 45), 1):
        open_ = number == view.called or (view.step == "call" and number <= len(view.waiting))
        art = circle(19, CLAY if open_ else "#57402e") + lettering(
            number, 20, IVORY if open_ else "#8d755f", font_family=SERIF
        )
        name = ngettext("Call {n} hero", "Call {n} heroes", number)
        if ODDS in look.switches and view.step == "call" and open_:
            chance = round(100 * sum(view.deck[number:]) / sum(view.deck))
            art += lettering(f"{chance}%", 13, IVORY, y=32)
            name = _("{call}, {n}% safe", call=name, n=chance)
        items.append(
            Item(f"call{number}", at, art, name if open_ else None, disc(21), str(number) if open_ else None)
        )
    return items

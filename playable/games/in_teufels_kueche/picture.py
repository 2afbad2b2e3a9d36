"""The kitchen from above; under it a counter with the dice, then the menu trays."""

from dataclasses import replace
from functools import cache, partial
from itertools import product
from math import dist

from playable.core import Setup, Side, Text, Who, _, ngettext
from playable.games.in_teufels_kueche import art
from playable.games.in_teufels_kueche.art import AT, CREAM, SOOT
from playable.games.in_teufels_kueche.components import (
    COLOUR_OF,
    DISH_NAMES,
    FEAST,
    FUSES,
    GRILLS,
    HOMES,
    MENU,
    MILK,
    POTS,
    ROUNDS,
    SEATING,
    STATIONS,
    WAYS,
    WING,
    Dish,
    Pot,
)
from playable.games.in_teufels_kueche.kitchen import BARE, OUT, Kitchen, Step
from playable.games.in_teufels_kueche.news import objection, say_devil, say_pot
from playable.games.in_teufels_kueche.rules import END, FIGHT, FLEE, PRESS, View
from playable.scene import (
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    box,
    circle,
    disc,
    group,
    lettering,
    path,
    rect,
    row,
    shape,
    stroke,
    through,
)
from playable.scene.sides import BLUE, GREEN, PURPLE, YELLOW

Known = dict[Pot, Dish]

HELL = Palette(table=art.CELLAR, ink=SOOT, halo=CREAM)
NAMES = (YELLOW, PURPLE, BLUE, GREEN)
COUNTER, TRAYS = 387, 432
# Where four stations meet, a pot can be pressed without covering any of them.
SEAMS = (16, 64, 122, 180, 238, 296, 344)
NOOKS = [(x, y) for x, y in product(SEAMS, SEAMS) if not {x, y} <= {SEAMS[0], SEAMS[-1]}]
BUTTONS = {END: _("End the turn"), FIGHT: _("Fight"), FLEE: _("Run home")}
STOVE_TIP = _("Press once, then twice, then three times, in turn. Whoever makes the boss burst out wins.")
GRILL_TIP = _("Bring 10 food points here. One of the first three pots must be a rival’s.")
MILK_TIP = _("A devil who serves milk is out of the game.")


def sides(setup: Setup) -> list[Side]:
    return [Side(NAMES[c], group(art.devil(c), y=2, scale=0.75)) for c in SEATING[setup.players]]


def picture(view: View, look: Look) -> Scene:
    kitchen, known = view.kitchen, dict(view.known)
    if kitchen.step is Step.MENU:
        if look.seat is not None and look.sealed:
            dishes = (MENU[sign] for sign in look.sealed.removeprefix("menu-"))
            known |= zip(POTS[kitchen.colours[look.seat]], dishes, strict=True)
        elif look.seat is not None and look.asked:  # perhaps ahead of its turn
            kitchen = replace(kitchen, seat=look.seat)
        known |= {pot: MENU[pick[-1]] for pot, pick in zip(POTS[kitchen.colour], look.chosen, strict=False)}
    reach = kitchen.within_reach() if kitchen.step is Step.MOVE and look.asked and not look.chosen else {}
    items = [shape("floor", art.floor()), *_stations(), *_corners(kitchen), *_devils(kitchen)]
    items += [*_pots(kitchen, known, reach), *_stove(kitchen, known), *_within_reach(kitchen, known, reach)]
    items += [*_counter(kitchen, known, look), *_trays(kitchen, known)]
    scores = [_("{n} of {goal} points", n=kitchen.food(colour), goal=FEAST) for colour in kitchen.colours]
    height = TRAYS + (20 if len(kitchen.colours) == 2 else 56)
    refusal = partial(_refusal, kitchen, look)
    return Scene(
        (360, height), HELL, items, *_words(kitchen, look), scores, BUTTONS, band=(0, 360), refusal=refusal
    )


@cache
def _stations() -> list[Item]:
    return [
        Item(
            f"cell-{at}", AT[at], "", _("{at}, leading to {ways}", at=at, ways=WAYS[at]), disc(25), at, "cell"
        )
        for at in STATIONS
    ]


def _corners(kitchen: Kitchen) -> Items:
    items: Items = []
    for seat, colour in enumerate(kitchen.colours):
        home, grill, food = HOMES[colour], GRILLS[colour], kitchen.food(colour)
        (x, y), name = AT[home], _("{at}, home of {who}", at=home, who=Who(seat))
        if BARE in map(kitchen.label, kitchen.team(colour)) and colour == kitchen.colour:
            items += [Item(f"cell-{home}", (x - 14, y), "", name, box(28, 54), home, "cell")]
            items += [Item("cell-bare", (x + 14, y), "", name, box(28, 54), BARE, "cell")]
        else:
            items += [Item(f"cell-{home}", (x, y), "", name, box(54), home, "cell")]
        tally = rect(38, 15, art.COATS[colour], y=15, rx=5) + lettering(f"{food}/{FEAST}", 13, SOOT, y=15)
        name = _("{at}, grill of {who}: {n} of 10", at=grill, who=Who(seat), n=food)
        items.append(Item(f"cell-{grill}", AT[grill], tally, name, box(50), grill, "cell", tip=GRILL_TIP))
    return items


def _stand(kitchen: Kitchen, n: int) -> tuple[Point, float]:
    """Where a devil is drawn, and how large. At home the hats stand on the left."""
    devil = kitchen.devils[n]
    here = [m for m, other in enumerate(kitchen.devils) if other.at == devil.at]
    here.sort(key=lambda m: not kitchen.devils[m].hat)
    x, y = row(len(here), AT[devil.at], 17 if len(here) > 2 else 24)[here.index(n)]
    return (x, y + 2 if devil.at in HOMES else y - 3), 0.75 if len(here) > 2 else 0.95


def _devils(kitchen: Kitchen) -> Items:
    items: Items = []
    for n, devil in enumerate(kitchen.devils):
        if devil.at != OUT:
            at, scale = _stand(kitchen, n)
            name = say_devil(kitchen, n)
            name = name if devil.hat else _("{devil}, bareheaded", devil=name)
            drawn = art.devil(devil.colour, devil.hat, bool(devil.pot))
            if n in kitchen.bonus:
                name = _("{devil}, with a step of his own", devil=name)
                drawn += circle(8, CREAM, -17, -15, **art.LINE) + lettering("+1", 11, SOOT, -17, -15)
            pick = kitchen.label(n) if devil.colour == kitchen.colour else devil.at
            items.append(Item(f"devil{n}", at, group(drawn, scale=scale), name, pick=pick, kind="piece"))
    return items


def _pot_name(pot: Pot, known: Known) -> Text:
    return _("{pot}, from {who}", pot=say_pot(pot, known.get(pot)), who=NAMES[COLOUR_OF[pot]])


def _pot(pot: Pot, known: Known, scale: float) -> str:
    """With a tag, if the viewer knows what is in it."""
    if pot not in known:
        return art.pot(pot, scale)
    sign = group(art.DISHES[MILK], scale=0.48) if known[pot] == MILK else lettering(known[pot], 11, CREAM)
    return group(art.pot(pot) + group(circle(7, SOOT) + sign, 10, -10), scale=scale)


def _pots(kitchen: Kitchen, known: Known, reach: dict[Pot, int]) -> Items:
    items: Items = []
    manned = {devil.at for devil in kitchen.devils}
    for pot, at in kitchen.lying:
        if pot in reach:
            continue
        here, (x, y) = kitchen.pots_at(at), AT[at]
        index = here.index(pot)
        if at in manned or len(here) > 4:
            spot, scale = row(len(here), (x - 6, y + 20), min(19, 54 / len(here)))[index], 0.7
        elif len(here) > 2:
            spot, scale = (x - 12 + 24 * (index % 2), y - 10 + 22 * (index // 2)), 0.82
        else:
            spot, scale = row(len(here), (x, y), 25)[index], 1.15 if len(here) == 1 else 0.9
        items.append(
            Item(f"pot-{pot}", spot, _pot(pot, known, scale), _pot_name(pot, known), None, at, "piece")
        )
    for n, devil in enumerate(kitchen.devils):
        if devil.pot and devil.pot not in reach:
            (x, y), _scale = _stand(kitchen, n)
            name, drawn = _("carrying {pot}", pot=_pot_name(devil.pot, known)), _pot(devil.pot, known, 0.8)
            items.append(Item(f"pot-{devil.pot}", (x + 19, y - 5), drawn, name, None, devil.at, "piece"))
    return items


def _within_reach(kitchen: Kitchen, known: Known, reach: dict[Pot, int]) -> Items:
    """A pot that may be picked up or put down stands out beside its devil, with an arrow for which."""
    items: Items = []
    free = list(NOOKS)
    for pot, n in reach.items():
        devil, said = kitchen.devils[n], _pot_name(pot, known)
        held, (x, y) = devil.pot == pot, AT[devil.at]
        at = min(free, key=partial(dist, (x + 5, y - 5) if held else (x - 5, y + 5)))
        free.remove(at)
        name = _("put down {pot}", pot=said) if held else _("pick up {pot}", pot=said)
        tail = stroke(through(((0, 0), ((x - at[0]) * 0.7, (y - at[1]) * 0.7))), CREAM, 5)
        arrow = circle(7, SOOT) + group(path("M0-5L5 1H2V5H-2V1H-5Z", CREAM), turn=180 * held)
        drawn = tail + circle(16, CREAM) + _pot(pot, known, 0.95) + group(arrow, -9, 11)
        items.append(Item(f"pot-{pot}", at, drawn, name, disc(16), f"pot-{pot}", "piece"))
    return items


def _stove(kitchen: Kitchen, known: Known) -> Items:
    name = _("the stove; presses so far: {n}", n=kitchen.pressed)
    drawn = art.stove(kitchen.volley, kitchen.boss)
    items: Items = [Item("stove", art.STOVE, drawn, name, disc(50), PRESS, "piece", tip=STOVE_TIP)]
    if kitchen.drawn and kitchen.step is Step.MOVE:
        items.append(shape("dish", group(art.menu_card(known[kitchen.drawn]), scale=2.3), art.STOVE))
    return items


def _counter(kitchen: Kitchen, known: Known, look: Look) -> Items:
    items: Items = [shape("counter", rect(354, 50, art.PLATE, rx=8), (180, COUNTER))]
    if kitchen.step is Step.MENU:
        return items + _menu(kitchen, look)
    if kitchen.step is Step.PLACE:
        drawn, name = _pot(kitchen.drawn, known, 1.5), _pot_name(kitchen.drawn, known)
        return [*items, Item(f"pot-{kitchen.drawn}", (180, COUNTER + 3), drawn, name, kind="piece")]
    if kitchen.duel:
        return items + _duel(kitchen)
    for n, face in enumerate(kitchen.dice):
        at: Point = (26 + 37 * n, COUNTER - 1)
        name = _("a wing") if face == WING else _("a die showing {n}", n=face)
        items.append(
            Item(f"die{n}", at, art.red_die(face), name, box(34), kind="die", face=str(kitchen.throws))
        )
    if kitchen.dice:
        words = _("round {n}/{total}", n=min(kitchen.round, ROUNDS), total=ROUNDS)
        items += [Label((350, COUNTER), words, 12, anchor="end"), Item("round", (320, COUNTER), name=words)]
    if kitchen.step is Step.MOVE:
        left = art.FEATHERS if kitchen.wings else lettering(kitchen.points, 20, SOOT)
        steps = ngettext("step left", "steps left", kitchen.points)
        items += [
            shape("points", circle(16, art.COATS[kitchen.colour], **art.LINE) + left, (113, COUNTER)),
            Label((135, COUNTER), _("one flight") if kitchen.wings else steps, 15, anchor="start"),
        ]
    return items


def _menu(kitchen: Kitchen, look: Look) -> Items:
    pot = POTS[kitchen.colour][len(look.chosen)]
    items: Items = [shape("filling", art.pot(pot, 1.6) + lettering("←", 24, SOOT, 46), (42, COUNTER + 3))]
    for (sign, dish), at in zip(MENU.items(), row(len(MENU), (232, COUNTER), 58), strict=True):
        if (pick := f"dish-{sign}") not in look.chosen:
            tip = MILK_TIP if dish == MILK else None
            items.append(
                Item(pick, at, art.menu_card(dish), DISH_NAMES[dish], box(48), pick, "card", tip=tip)
            )
    return items


def _duel(kitchen: Kitchen) -> Items:
    """The two devils, and between them a lamp for each press that the stove can bear."""
    drawn = ""
    for n, x in zip(kitchen.duel, (-150, 150), strict=True):
        drawn += group(art.devil(kitchen.devils[n].colour, kitchen.devils[n].hat), x, 3, scale=0.85)
    pressers = [kitchen.duel[(volley - 1) % 2] for volley in FUSES for _press in range(volley)]
    for press, spot in enumerate(row(len(FUSES), (0, 0), 21)):
        colour = kitchen.devils[pressers[press]].colour
        lamp = circle(9, art.COATS[colour], **art.LINE) + art.emblem(colour)
        drawn += group(lamp, *spot, opacity=0.2 if press < kitchen.pressed else 1)
    return [shape("duel", drawn, (180, COUNTER))]


def _trays(kitchen: Kitchen, known: Known) -> Items:
    """Each colour's four menu cards. One that has been served bears the waiter's sign."""
    waiters = {pot: colour for colour, pot, _dish in kitchen.served}
    items: Items = []
    for seat, colour in enumerate(kitchen.colours):
        centre = (91 + 178 * (seat % 2), TRAYS + 36 * (seat // 2))
        items.append(shape(f"tray{seat}", rect(176, 33, art.COATS[colour], rx=6), centre))
        for pot, at in zip(POTS[colour], row(4, centre, 43), strict=True):
            dish, name = known.get(pot), _pot_name(pot, known)
            drawn = rect(41, 29, CREAM, rx=4) + lettering(pot, 12, SOOT, -14, -7)
            if dish is None:
                drawn += lettering("?", 18, art.STONE, 4)
            else:
                drawn += group(art.DISHES[dish], 5, 0, scale=0.85) + lettering(
                    dish or "", 13, art.LAVA, -14, 7
                )
            if pot in waiters:
                name = _("{pot}, served by {who}", pot=name, who=NAMES[waiters[pot]])
                stamp = circle(7, art.COATS[waiters[pot]], **art.LINE) + art.emblem(waiters[pot])
                drawn = group(drawn, opacity=0.7) + group(stamp, 14, -8)
            items.append(Item(f"menu-{pot}", at, drawn, name, box(41, 29), kind="card", face=str(dish)))
    return items


def _words(kitchen: Kitchen, look: Look) -> tuple[Text | None, Text | None]:
    """The prompt and its guidance."""
    match kitchen.step:
        case Step.MENU:
            return _("What goes in pot {pot}?", pot=POTS[kitchen.colour][len(look.chosen)]), _(
                "Only you will know. Press a dish for each pot: the last one gets what is left."
            )
        case Step.PLACE:
            return _("Put pot {pot} on a round station.", pot=kitchen.drawn), _(
                "Your devils will carry pots to the grill of your colour. The first to serve 10 points wins."
            )
        case Step.ANSWER:
            return _(
                "You are challenged on {at}. Fight, or run home?", at=kitchen.devils[kitchen.duel[1]].at
            ), _("Running costs your pot and your place. Losing costs your hat too, or a bareheaded devil.")
        case Step.PRESS:
            return ngettext(
                "Press the stove: {n} push.", "Press the stove: {n} pushes.", kitchen.volley
            ), STOVE_TIP
        case Step.MOVE:
            return _moving(kitchen, look)
    return None, None


def _moving(kitchen: Kitchen, look: Look) -> tuple[Text, Text]:
    if look.chosen:
        return _("Choose where he goes."), _(
            "Stop by a pot, then press the pot to pick it up. Stop on a rival to challenge him."
        )
    if kitchen.wings:
        return _("Two wings! Choose a devil to fly."), _("He may fly to any round station, pot and all.")
    if not kitchen.points and kitchen.bonus:
        return _("The winner of the duel may take one more step."), _("No other devil may use it.")
    guidance = _("Press a pot with ↑ to pick it up, or one with ↓ to put it down. It costs no step.")
    if not kitchen.points:
        return _("No steps left. Press a pot with an arrow, or end the turn."), guidance
    prompt = ngettext("{n} step left. Choose a devil.", "{n} steps left. Choose a devil.", kitchen.points)
    return prompt, guidance if kitchen.within_reach() else _("Share the steps among your devils as you like.")


def _refusal(kitchen: Kitchen, look: Look, item: Item) -> Text | None:
    if (place := item.pick) is None or place not in AT:
        return None
    if kitchen.step is Step.PLACE:
        return objection(kitchen, place)
    if kitchen.step is not Step.MOVE:
        return _words(kitchen, look)[0]
    if look.chosen:
        return objection(kitchen, f"{look.chosen[0]}-{place}")
    if place in kitchen.crew():
        return _("He has nowhere to go with the steps that are left.")
    if kitchen.pots_at(place):
        return _("To take that pot, first walk one of your devils there.")
    return _("First press one of your own devils.")

"""The city; below it the Terrace, the bribery board, the dice and the wardrobes."""

from functools import partial

from playable.core import Seat, Side, Who, _, ngettext, put
from playable.games.verbotene_stadt import art, city, words
from playable.games.verbotene_stadt.art import CELL, GOLD, INK, PAPER
from playable.games.verbotene_stadt.city import DOORS, Square, Walk
from playable.games.verbotene_stadt.court import KEEP, NOBODY, Court, Step
from playable.games.verbotene_stadt.rules import View
from playable.games.verbotene_stadt.wardrobe import score
from playable.scene import (
    Item,
    Look,
    Palette,
    Scene,
    box,
    circle,
    disc,
    group,
    lettering,
    rect,
    row,
    shape,
    stroke,
    through,
)
from playable.scene.words import say_points

PALACE = Palette(table="#40201a", ink=INK, halo=PAPER)
SIDES = [
    Side(name, art.seal(seat)) for seat, name in enumerate((_("Fan"), _("Lantern"), _("Lotus"), _("Bamboo")))
]
PANEL, LIT = "#5a2e24", "#8a4a30"
CITY, CARDS_A_ROW, ROW = 360, 12, 33


def picture(view: View, look: Look) -> Scene:
    if look.seat is not None and look.sealed and look.sealed != KEEP:
        view = View(view.court, put(view.bribes, look.seat, look.sealed.removeprefix("bribe-")))
    court = view.court
    mine = NOBODY if look.seat is None else view.bribes[look.seat]
    walk = court.walk or (Walk(look.chosen[0], look.chosen[0]) if look.chosen else None)
    items = [*_city(court), *_trails(court, walk, mine, look), *_officials(court, mine)]
    items += [
        *_arrows(court, walk, mine, look),
        *_terrace(court, CITY + 15),
        *_instruments(court, mine, CITY + 53),
    ]
    top = CITY + 77
    for seat, hand in enumerate(court.hands):
        # Two players share all the cards between them, so each has a second row from the start.
        height = ROW * max(1 + (len(court.hands) == 2), -(-len(hand) // CARDS_A_ROW))
        items += _wardrobe(view, seat, top, height)
        top += height + 1
    return Scene(
        (360, top + 1),
        PALACE,
        items,
        *words.advice(court, mine, look.chosen),
        scores=[say_points(score(hand)) for hand in court.hands],
        buttons=words.BUTTONS,
        band=(0, CITY),
        refusal=partial(words.refusal, court, mine),
    )


def _city(court: Court) -> list[Item]:
    plan = _(
        "The city runs from a1 to o15. Yellow squares: f6 to j10, {paving}. Walls stand between {walls}.",
        paving=city.PAVING,
        walls=tuple("/".join(wall) for wall in city.WALLS),
    )
    items = [shape("ground", art.ground()), Item("plan", (180, 180), name=plan)]
    for n, (porch, *inside) in enumerate(city.PLANS):
        cards, at = len(court.stock(n)), art.middle(tuple(inside))
        name = ngettext(
            "Pavilion {number}, {n} card, entered from {porch} to {door}",
            "Pavilion {number}, {n} cards, entered from {porch} to {door}",
            cards,
            number=n + 1,
            porch=porch,
            door=inside[0],
        )
        drawn = art.pavilion(n, cards, n == court.active)
        items.append(Item(f"pavilion-{n}", at, drawn, name, box(45)))
    items.append(shape("enclosures", art.enclosures()))
    if court.active is not None:
        x, y = art.middle(city.PLANS[court.active][1:])
        items.append(Item("blue", (x, y - 9), art.blue_die(court.active), kind="piece"))
    return items


def _stops(court: Court, walk: Walk | None, mine: city.Official, look: Look) -> dict[Square, city.Heading]:
    """Only for the mover's eyes: an arrow into a pavilion can tell whom he has bribed."""
    return court.stops(walk, mine) if walk and court.step is Step.MOVE and look.seat == court.turn else {}


def _trails(court: Court, walk: Walk | None, mine: city.Official, look: Look) -> list[Item]:
    if not walk:
        return []
    here = art.centre(walk.at)
    lanes = "".join(through((here, art.centre(stop))) for stop in _stops(court, walk, mine, look))
    drawn = stroke(lanes, art.COBALT, 2.5, stroke_dasharray="1 5") if lanes else ""
    items = [shape("trails", drawn)]
    if walk.slides:
        cross, name = (
            stroke("M-5-5L5 5M5-5L-5 5", art.LACQUER, 2.2),
            _("He set out from {at}.", at=walk.origin),
        )
        items.append(Item("origin", art.centre(walk.origin), cross, name))
    return items


def _arrows(court: Court, walk: Walk | None, mine: city.Official, look: Look) -> list[Item]:
    items = []
    for stop, heading in _stops(court, walk, mine, look).items():
        name = _("{heading} to {stop}", heading=words.HEADINGS[heading], stop=stop)
        if stop in DOORS:
            name = _("{heading} into pavilion {n}", heading=words.HEADINGS[heading], n=DOORS[stop] + 1)
        items.append(Item(f"arrow-{stop}", art.centre(stop), art.arrow(heading), name, disc(13.5), stop))
    return items


def _officials(court: Court, mine: city.Official) -> list[Item]:
    items = []
    for square, official in sorted(court.standing, key=lambda entry: entry[1] == mine):
        name, drawn = (
            _("{at}: {official}", at=square, official=words.official(official)),
            art.official(official),
        )
        if official == mine:
            name, drawn = _("{official}, whom you have bribed", official=name), art.HALO + drawn
        items.append(
            Item(f"official-{official}", art.centre(square), drawn, name, box(CELL), square, "piece")
        )
    return items


def _terrace(court: Court, y: float) -> list[Item]:
    spots = row(city.TERRACE, (0, 0), CELL)
    drawn = "".join(
        circle(10.5, art.SAND, x) + lettering(n + 1, 10, "#7a6220", x) for n, (x, _y) in enumerate(spots)
    )
    drawn = rect(354, 26, art.SLATE, rx=6) + drawn
    drawn += stroke(f"M{spots[city.SWEEP][0] - CELL / 2:g}-12v24", art.LACQUER, 2.5)
    name = _("Terrace of Exile: {n} of 15", n=len(court.exiles))
    tip = _("After ten exiles a pavilion gives all its cards. The fifteenth ends the game.")
    return [Item("terrace", (180, y), drawn, name, box(354, 24), tip=tip)] + [
        Item(f"official-{official}", (180 + x, y), art.official(official, 0.9), kind="piece")
        for official, (x, _y) in zip(court.exiles, spots, strict=False)
    ]


def _instruments(court: Court, mine: city.Official, y: float) -> list[Item]:
    name = _("Your bribery board: {official}", official=words.official(mine)) if mine else None
    items = [Item("board", (60, y), art.bribery_board(mine), name, box(112, 44), kind="card", face=mine)]
    if court.active is not None:
        drawn, name = (
            group(art.blue_die(court.active), scale=1.3),
            _("Pavilion {n} is open.", n=court.active + 1),
        )
        items.append(Item("open", (150, y), drawn, name, box(36), kind="die", face=str(court.active)))
    for size, x in enumerate((230, 274, 324)):
        face = court.fate[1] if court.fate and court.fate[0] == size else None
        name = _("The {size} die of fate", size=words.SIZES[size])
        if face:
            name = _("The {size} die of fate: {face}.", size=words.SIZES[size], face=words.FACES[face])
        drawn, tip = art.fate_die(size, face), words.FATE_TIPS[size]
        items.append(
            Item(f"fate-{size}-{bool(face)}", (x, y), drawn, name, box(38), kind="die", face=face, tip=tip)
        )
    return items


def _wardrobe(view: View, seat: Seat, top: float, height: float) -> list[Item]:
    court, hand, y = view.court, view.court.hands[seat], top + ROW / 2
    tray = rect(356, height, LIT if seat == court.turn else PANEL, 160, (height - ROW) / 2, rx=6)
    tray += group(art.seal(seat), -1, scale=0.75)
    name = _("Wardrobe of {who}: {points}", who=Who(seat), points=say_points(score(hand)))
    items = [Item(f"wardrobe-{seat}", (20, y), tray, name, box(32), tip=words.SCORING)]
    for n, card in enumerate(hand):
        line, place = divmod(n, CARDS_A_ROW)
        at, name = (
            (50 + 24.2 * place, y + ROW * line),
            _("{card}, held by {who}", card=words.garment(card), who=Who(seat)),
        )
        items.append(Item(card, at, group(art.garment(card), scale=0.94), name, (24, 32, 4), card, "card"))
    bribed = view.bribes[seat]
    drawn = rect(26, 31, art.LACQUER, rx=4, stroke=GOLD) + lettering("?", 16, GOLD)
    name = _("The bribe of {who} is secret.", who=Who(seat))
    if bribed:
        drawn = rect(26, 31, art.SAND, rx=4, stroke=GOLD) + art.official(bribed)
        name = _("{who} has bribed {official}.", who=Who(seat), official=words.official(bribed))
    return [*items, Item(f"bribe-{seat}", (344, y), drawn, name, box(26, 31), kind="card", face=bribed)]

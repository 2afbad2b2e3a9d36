"""The city, whole or close up; below it the Terrace, the bribery board, the dice and the wardrobes."""

from typing import NamedTuple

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
    Point,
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
ZOOM, CLOSE_UP = "zoom", 1.7
PANEL, LIT = "#5a2e24", "#8a4a30"
CARDS_A_ROW, WAITING_A_ROW = 10, 10


class Lens(NamedTuple):
    """The part of the city that fills the top of the picture."""

    scale: float = 1
    corner: Point = (0, 0)

    def __call__(self, point: Point) -> Point:
        return (point[0] - self.corner[0]) * self.scale, (point[1] - self.corner[1]) * self.scale

    def shows(self, square: Square) -> bool:
        return all(6 < along < 354 for along in self(art.centre(square)))


def picture(view: View, look: Look) -> Scene:
    if look.seat is not None and look.sealed and look.sealed != KEEP:
        view = View(view.court, put(view.bribes, look.seat, look.sealed.removeprefix("bribe-")))
    court = view.court
    mine = NOBODY if look.seat is None else view.bribes[look.seat]
    walk = court.walk or (Walk(look.chosen[0], look.chosen[0]) if look.chosen else None)
    lens = _lens(court, walk, mine) if ZOOM in look.switches else Lens()
    items = [*_city(court, lens), *_trails(court, walk, mine, look, lens)]
    arrows = _arrows(court, walk, mine, look, lens)
    officials, top = _officials(court, mine, lens)
    # The counter hides whatever a close-up pushes below the city.
    items += [shape("counter", rect(360, 400, PALACE.table), (180, 560)), *officials, *arrows]
    items += [*_terrace(court, top + 15), *_instruments(court, mine, top + 54)]
    top += 80
    for seat, hand in enumerate(court.hands):
        height = 37 * max(1, -(-len(hand) // CARDS_A_ROW))
        items += _wardrobe(view, seat, top, height)
        top += height + 2
    return Scene(
        (360, top + 1),
        PALACE,
        items,
        *words.advice(court, mine, look.chosen),
        scores=[say_points(score(hand)) for hand in court.hands],
        buttons=words.BUTTONS,
        switches={ZOOM: _("Zoom in, and follow the action")},
    )


def _lens(court: Court, walk: Walk | None, mine: city.Official) -> Lens:
    """On the official who is moving, or else on one's own."""
    own = (square for square, official in court.standing if official == mine)
    x, y = art.centre(walk.at if walk else next(own, "h8"))
    span = 360 / CLOSE_UP
    left, top = (min(max(0, along - span / 2), 360 - span) for along in (x, y))
    return Lens(CLOSE_UP, (left, top))


def _city(court: Court, lens: Lens) -> list[Item]:
    scale, corner = lens.scale, lens((0, 0))
    plan = _(
        "The city runs from a1 to o15. Yellow squares: f6 to j10, {paving}. Walls stand between {walls}.",
        paving=city.PAVING,
        walls=tuple("/".join(wall) for wall in city.WALLS),
    )
    items = [shape("ground", group(art.ground(), scale=scale), corner), Item("plan", (180, 180), name=plan)]
    for n, (porch, *inside) in enumerate(city.PLANS):
        cards, at = len(court.stock(n)), lens(art.middle(tuple(inside)))
        name = ngettext(
            "Pavilion {number}, {n} card, entered from {porch} to {door}",
            "Pavilion {number}, {n} cards, entered from {porch} to {door}",
            cards,
            number=n + 1,
            porch=porch,
            door=inside[0],
        )
        drawn = group(art.pavilion(n, cards, n == court.active), scale=scale)
        items.append(Item(f"pavilion-{n}", at, drawn, name, box(45 * scale)))
    items.append(shape("enclosures", group(art.enclosures(), scale=scale), corner))
    if court.active is not None:
        x, y = art.middle(city.PLANS[court.active][1:])
        drawn, name = art.blue_die(court.active), _("Pavilion {n} is open.", n=court.active + 1)
        items.append(Item("blue", lens((x, y - 9)), group(drawn, scale=scale), name, kind="piece"))
    return items


def _stops(court: Court, walk: Walk | None, mine: city.Official, look: Look) -> dict[Square, city.Heading]:
    """Only for the mover's eyes: an arrow into a pavilion can tell whom he has bribed."""
    return court.stops(walk, mine) if walk and court.step is Step.MOVE and look.seat == court.turn else {}


def _trails(court: Court, walk: Walk | None, mine: city.Official, look: Look, lens: Lens) -> list[Item]:
    if not walk:
        return []
    here = lens(art.centre(walk.at))
    lanes = "".join(through((here, lens(art.centre(stop)))) for stop in _stops(court, walk, mine, look))
    drawn = stroke(lanes, art.COBALT, 2.5, stroke_dasharray="1 5") if lanes else ""
    items = [shape("trails", drawn)]
    if walk.slides:
        cross, name = (
            stroke("M-5-5L5 5M5-5L-5 5", art.LACQUER, 2.2),
            _("He set out from {at}.", at=walk.origin),
        )
        items.append(Item("origin", lens(art.centre(walk.origin)), group(cross, scale=lens.scale), name))
    return items


def _arrows(court: Court, walk: Walk | None, mine: city.Official, look: Look, lens: Lens) -> list[Item]:
    """One that a close-up would leave out waits at its edge."""
    items = []
    for stop, heading in _stops(court, walk, mine, look).items():
        x, y = (min(max(14, along), 346) for along in lens(art.centre(stop)))
        name = _("{heading} to {stop}", heading=words.HEADINGS[heading], stop=stop)
        if stop in DOORS:
            name = _("{heading} into pavilion {n}", heading=words.HEADINGS[heading], n=DOORS[stop] + 1)
        drawn = group(art.arrow(heading), scale=min(lens.scale, 1.3))
        items.append(Item(f"arrow-{stop}", (x, y), drawn, name, disc(13.5 * min(lens.scale, 1.4)), stop))
    return items


def _officials(court: Court, mine: city.Official, lens: Lens) -> tuple[list[Item], float]:
    """And where they end. Those outside a close-up wait in rows under it, with their squares."""
    items, waiting = [], 0
    for square, official in sorted(court.standing, key=lambda entry: entry[1] == mine):
        at, scale = lens(art.centre(square)), lens.scale
        name = _("{at}: {official}", at=square, official=words.official(official))
        under = art.HALO if official == mine else ""
        if official == mine:
            name = _("{official}, whom you have bribed", official=name)
        if not lens.shows(square):
            line, place = divmod(waiting, WAITING_A_ROW)
            at, scale, waiting = (20 + 35.5 * place, 377 + 40 * line), 1.1, waiting + 1
            under = rect(30, 35, art.STONE, y=4, rx=4) + under + lettering(square, 9, INK, y=16.5)
        drawn = group(under + art.official(official), scale=scale)
        items.append(Item(f"official-{official}", at, drawn, name, box(CELL * scale), square, "piece"))
    return items, 360 + 40 * -(-waiting // WAITING_A_ROW)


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
        items.append(shape("open", group(art.blue_die(court.active), scale=1.3), (150, y)))
    for size, x in enumerate((230, 274, 324)):
        face = court.fate[1] if court.fate and court.fate[0] == size else None
        name = _("The {size} die of fate", size=words.SIZES[size])
        if face:
            name = _("The {size} die of fate: {face}.", size=words.SIZES[size], face=words.FACES[face])
        drawn, tip = art.fate_die(size, face), words.FATE_TIPS[size]
        items.append(Item(f"fate-{size}-{bool(face)}", (x, y), drawn, name, box(38), kind="die", tip=tip))
    return items


def _wardrobe(view: View, seat: Seat, top: float, height: float) -> list[Item]:
    court, hand, y = view.court, view.court.hands[seat], top + 18.5
    tray = rect(354, height, LIT if seat == court.turn else PANEL, 158, height / 2 - 18.5, rx=6)
    tray += group(art.seal(seat), -2, scale=0.8) + lettering(score(hand), 16, PAPER, 25)
    name = _("Wardrobe of {who}: {points}", who=Who(seat), points=say_points(score(hand)))
    items = [Item(f"wardrobe-{seat}", (22, y), tray, name, box(36), tip=words.SCORING)]
    for n, card in enumerate(hand):
        line, place = divmod(n, CARDS_A_ROW)
        at, name = (
            (75 + 26.5 * place, y + 37 * line),
            _("{card}, held by {who}", card=words.garment(card), who=Who(seat)),
        )
        items.append(Item(card, at, art.garment(card), name, (26, 34, 4), card, "card"))
    bribed = view.bribes[seat]
    drawn = rect(26, 31, art.LACQUER, rx=4, stroke=GOLD) + lettering("?", 16, GOLD)
    name = _("The bribe of {who} is secret.", who=Who(seat))
    if bribed:
        drawn = rect(26, 31, art.SAND, rx=4, stroke=GOLD) + art.official(bribed)
        name = _("{who} has bribed {official}.", who=Who(seat), official=words.official(bribed))
    return [*items, Item(f"bribe-{seat}", (342, y), drawn, name, kind="card", face=bribed)]

"""The whole realm at a glance; below it the decks, one's own hand, and the rivals' open hands."""

from functools import cache, partial

from playable.core import CHANCE, Pick, Seat, Text, Who, _, ngettext, whom
from playable.games.jagd_der_vampire import art, box, words
from playable.games.jagd_der_vampire.art import BONE, KETCHUP, SOOT
from playable.games.jagd_der_vampire.realm import AT, GAP_AT, REALM, TOWER_AT
from playable.games.jagd_der_vampire.refusals import refusal
from playable.games.jagd_der_vampire.roads import exits
from playable.games.jagd_der_vampire.rules import Sight
from playable.games.jagd_der_vampire.strategy import affordable
from playable.games.jagd_der_vampire.table import Duel, Table
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    circle,
    die,
    group,
    lettering,
    rect,
    row,
    shape,
    stroke,
)
from playable.scene.sides import coloured_sides

NIGHT = Palette(table="#211a38", ink="#fff6e0", halo=SOOT)
SIDES = coloured_sides(lambda seat: group(art.vampire(seat), y=4, scale=0.9))
DECKS, HAND, RIVALS, RIVAL_ROW = 386, 438, 466, 30
PANEL, LIT = "#372d57", "#5a4890"
LOCK = (
    stroke("M-4-2v-3a4 4 0 0 1 8 0v3", BONE, 2)
    + rect(13, 10, "#f0c868", y=3, rx=2, stroke=SOOT)
    + circle(1.6, SOOT, y=3)
)
ODDS, COUNT = "odds", "count"


def picture(view: Sight, look: Look) -> Scene:
    table = view.table
    players = len(table.vampires)
    # An onlooker's large hand is the mover's, so that people who share a screen can press their cards.
    acting = table.turn if table.mover == CHANCE or table.task.kind == "watch" else table.mover
    first = acting if look.seat is None else look.seat
    items: Items = [shape("realm", REALM), *_spaces(), *_gaps(table), *_towers(view)]
    items += [
        *_vampires(table),
        *_fares(table, look),
        *_decks(table, COUNT in look.switches),
        *_own(table, first),
    ]
    for place in range(players - 1):
        corner = 180 * (place % 2), RIVALS + RIVAL_ROW * (place // 2 + 0.5)
        items += _rival(table, (first + 1 + place) % players, corner)
    items += _duel(table, table.duel) if table.duel else _dice(table, (22, 74), (56, 74), 26)
    height = RIVALS + RIVAL_ROW * (players // 2) + 2
    odds = [Label((180, height + 9), _odds(table, first))] if ODDS in look.switches else []
    items += [*_reading(table), *odds]
    return Scene(
        (360, height + 22 * len(odds)),
        NIGHT,
        items,
        *words.advice(table, look.chosen),
        scores=[words.bottles(vampire.bottles) for vampire in table.vampires],
        buttons=words.buttons(table),
        switches={ODDS: _("Odds of the toll"), COUNT: _("Count the fate cards for me")},
        band=(0, 360),
        refusal=partial(refusal, table, look.chosen),
    )


@cache
def _spaces() -> list[Item]:
    tips = dict.fromkeys(box.TRUCE, _("No duels are fought beside the starting spaces.")) | {
        box.COURT: _("Pay a throw of both dice in bottles, then open a tower."),
        box.PRISON: _("Leave by a bribe, on bail, or over a bridge on the ditch."),
    }
    areas = {box.COURT: (50, 32, 10), box.PRISON: (66, 40, 7)}
    return [
        Item(
            f"cell-{space}",
            at,
            "",
            _space_name(space),
            areas.get(space, (39, 34, 17)),
            space,
            tip=tips.get(space),
        )
        for space, at in AT.items()
    ]


def _space_name(space: box.Space) -> Text:
    if space == box.COURT:
        return words.place(space)
    name = words.place(space)
    if space in box.COLOURS:
        name = _("{place} ({colour})", place=name, colour=words.COLOURS[box.COLOURS[space]])
    return _("{place}, leading to {exits}", place=name, exits=exits(space, (), True))


def _gaps(table: Table) -> list[Item]:
    items = [] if table.unlocked else [shape("lock", LOCK, (330, 103))]
    broken = stroke("M-8-10v20M8-10v20", art.WOOD, 1.5, stroke_dasharray="2 4")
    for gap, at in GAP_AT.items():
        ends = tuple(map(words.place, box.GAPS[gap]))
        name = _("{gap}, between {ends}", gap=words.GAPS[gap], ends=ends)
        items.append(
            Item(f"gap-{gap}", at, broken, name, (38, 28, 7), gap, tip=_("Only a bridge crosses this gap."))
        )
        if gap in table.bridges:
            items.append(Item(f"bridge-{gap}", at, art.PLANKS, _("bridged"), None, gap, "piece", "bridge"))
    for spare in range(box.BRIDGES - len(table.bridges)):
        planks, name = group(art.PLANKS, scale=0.62), _("a bridge not yet laid")
        items.append(
            Item(f"spare-{spare}", (144 + 18 * spare, DECKS), planks, name, kind="piece", like="bridge")
        )
    return items


def _towers(view: Sight) -> list[Item]:
    table, items = view.table, []
    for tower, at in TOWER_AT.items():
        inside, contents = "", _("contents unknown")
        if tower == view.tomato:
            inside, contents = art.TOMATO, _("the Great Tomato")
        elif tower in view.onions:
            inside, contents = art.ONION, _("an onion")
        opened, pick = tower in table.opened, f"tower-{tower}"
        name = (
            _("Tower {n}, opened: {what}", n=tower, what=contents)
            if opened
            else _("Tower {n}: {what}", n=tower, what=contents)
        )
        items.append(
            Item(pick, at, art.tower(tower, inside, opened), name, (38, 54, 7), pick, face=str(opened))
        )
        spies = [seat for seat, vampire in enumerate(table.vampires) if tower in vampire.peeked]
        if spies and not opened:
            eyes = "".join(
                group(circle(8, art.CAPES[seat]) + art.EYE, *spot, scale=0.75)
                for seat, spot in zip(spies, row(len(spies), (0, -12), 7), strict=True)
            )
            items.append(
                Item(f"eyes-{tower}", at, eyes, _("peeped into by {who}", who=whom(spies)), pick=pick)
            )
    if table.winner is not None:
        prize = circle(62, "#ffdf7e", stroke=SOOT, stroke_width=3) + group(
            art.vampire(table.winner), 0, 18, scale=2
        )
        items.append(shape("triumph", prize + group(art.TOMATO, 26, 24, scale=1.9), (180, 205)))
    return items


def _vampires(table: Table) -> list[Item]:
    items = []
    for space in filter(None, dict.fromkeys(table.taken)):
        seats = [seat for seat, at in enumerate(table.taken) if at == space]
        x, y = AT[space]
        for seat, at in zip(seats, row(len(seats), (x, y - 1), min(20, 56 / len(seats))), strict=True):
            figure = group(art.vampire(seat), scale=1 if len(seats) == 1 else 0.85)
            items.append(Item(f"vampire-{seat}", at, figure, Who(seat), None, space, "piece"))
    return items


def _tag_spot(space: box.Space, taken: bool) -> Point:
    """Over a rival's shoulder, so as not to hide him."""
    x, y = AT[space]
    return (x + (25 if x < 300 else -25), y - 20) if taken else (x, y + 7)


def _fares(table: Table, look: Look) -> list[Item]:
    if table.task.kind != "turn" or look.chosen or look.seat not in (None, table.turn):
        return []
    return [
        Item(
            f"fare-{end}",
            _tag_spot(end, end in table.taken),
            art.fare_tag(fare),
            _("costs {bottles}", bottles=words.bottles(fare)),
            pick=end,
        )
        for end, fare in table.fares().items()
        if fare
    ]


def _decks(table: Table, counting: bool) -> list[Item]:
    items = []
    for colour in range(len(box.FATES)):
        fates = table.next_fates(colour) if counting else box.FATES[colour]
        face = art.fate_card(colour, fates[0] if len(fates) == 1 else None)
        name = _("Fate deck, {colour}", colour=words.COLOURS[colour])
        tip = _("The next card is among these: {fates}.", fates=tuple(map(words.fate, fates)))
        items.append(Item(f"fate-{colour}", (25 + 41 * colour, DECKS), face, name, (38, 46, 5), tip=tip))
    left = sum(table.deck().values())
    back = art.MAGIC_BACK + lettering(left, 13, BONE, y=12)
    items.append(
        Item("deck", (198, DECKS), back, _("Magic deck: {cards}", cards=words.cards(left)), (38, 46, 5))
    )
    return items + _cards(tuple(sorted(table.shown)), "take-", None, (246, DECKS), 44, 1)


def _cards(
    cards: tuple[box.Card, ...], prefix: Pick, seat: Seat | None, first: Point, step: float, scale: float
) -> list[Item]:
    """A row of cards. Like cards lie together, and are pressed as one. With no seat, they are on offer."""
    items, (left, y), owner = [], first, "shown" if seat is None else f"hand{seat}"
    for card in dict.fromkeys(cards):
        place, count, pick = cards.index(card), cards.count(card), prefix + card
        middle, area = (left + step * (place + (count - 1) / 2), y), (step * count - 0.5, 46 * scale + 2, 5)
        like = (words.CARDS[card],) * count
        name = (
            _("On offer: {cards}", cards=like)
            if seat is None
            else _("{who}: {holding}", who=Who(seat), holding=like)
        )
        items.append(Item(f"{owner}-{card}", middle, "", name, area, pick, tip=words.TIPS[card]))
        face = group(art.magic_card(card), scale=scale)
        items += [
            Item(f"{owner}-{card}-{n}", (left + step * (place + n), y), face, kind="card", like=card)
            for n in range(count)
        ]
    return items


def _holdings(table: Table, seat: Seat) -> Text:
    vampire = table.vampires[seat]
    onions = ngettext("{n} onion", "{n} onions", vampire.onions)
    goods = words.bottles(vampire.bottles), onions, words.cards(len(vampire.cards))
    return _("{who} holds {goods}", who=Who(seat), goods=goods)


def _onions(count: int, x: float, y: float, scale: float) -> Art:
    return "".join(group(art.ONION, x + 7 * n * scale, y, scale=scale) for n in range(count))


def _own(table: Table, seat: Seat) -> list[Item]:
    me = table.vampires[seat]
    tray = rect(354, 52, LIT if seat == table.turn else PANEL, rx=8) + group(art.vampire(seat), -156, 4)
    for n in range(box.MOST_BOTTLES):
        x, y = -129 + 11.5 * (n % 4), -11 + 23 * (n // 4)
        tray += group(art.BOTTLE, x, y) if n < me.bottles else circle(1.5, art.STONE, x, y)
    tray += _onions(me.onions, -167, 16, 0.6)
    hand = _cards(me.cards, "", seat, (116, HAND), 43.5, 1)
    return [Item(f"seat-{seat}", (50, HAND), group(tray, 130), _holdings(table, seat), (88, 50, 8)), *hand]


def _rival(table: Table, seat: Seat, corner: Point) -> list[Item]:
    rival, (x, y) = table.vampires[seat], corner
    tray = rect(176, 29, LIT if seat == table.turn else PANEL, 66, rx=6) + group(
        art.vampire(seat), -9, 2, scale=0.62
    )
    tray += (
        lettering(rival.bottles, 15, BONE, 8)
        + group(art.BOTTLE, 19, scale=0.85)
        + _onions(rival.onions, -16, 8, 0.45)
    )
    step = 25 if len(rival.cards) <= box.MOST_CARDS else 20.5
    hand = _cards(rival.cards, f"{seat + 1}-", seat, (x + 63, y), step, 0.58)
    return [Item(f"seat-{seat}", (x + 24, y), tray, _holdings(table, seat)), *hand]


def _dice(table: Table, red: Point, black: Point, size: float) -> list[Item]:
    looks = (red, KETCHUP), (black, "#3a3644")
    return [
        Item(
            f"die-{n}",
            at,
            die(pips, size, colour, BONE),
            _("a die showing {n}", n=pips),
            kind="die",
            face=str(table.dice),
        )
        for n, (pips, (at, colour)) in enumerate(zip(table.dice, looks, strict=False))
    ]


def _duel(table: Table, duel: Duel) -> list[Item]:
    stage = rect(250, 124, "#f3e6c4", rx=14, stroke=SOOT, stroke_width=3) + group(art.SWORDS, y=-18, scale=2)
    for seat, bonus, side, colour in (
        (duel.red, duel.red_bonus, -1, KETCHUP),
        (duel.black, duel.black_bonus, 1, SOOT),
    ):
        stage += group(art.vampire(seat), 76 * side, -14, scale=1.7)
        stage += rect(28, 28, colour, 76 * side, 38, rx=6) + lettering("?", 18, BONE, 76 * side, 38)
        stage += group(art.magic_card(f"duel{bonus}"), 36 * side, 37, scale=0.8) if bonus else ""
    totals = _(
        "Red die: {who}, +{n}. Black die: {rival}, +{m}.",
        who=Who(duel.red),
        n=duel.red_bonus,
        rival=Who(duel.black),
        m=duel.black_bonus,
    )
    return [Item("duel", (180, 210), stage, totals), *_dice(table, (104, 248), (256, 248), 32)]


def _reading(table: Table) -> list[Item]:
    if not table.reading:
        return []
    y = 290 if AT[table.vampires[table.turn].at][1] < 200 else 130  # clear of the vampire
    face = group(art.fate_card(*table.reading), scale=2.2)
    return [Item("reading", (180, y), face, words.fate(table.reading[1]), kind="card")]


def _odds(table: Table, seat: Seat) -> Text:
    bottles = table.vampires[seat].bottles
    return _(
        "With {bottles} you can pay {n}% of tolls",
        bottles=words.bottles(bottles),
        n=round(100 * affordable(bottles)),
    )
